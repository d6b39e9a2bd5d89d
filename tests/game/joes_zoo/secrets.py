"""Who may see what, as the rules have it. tests/twins.py says how this is used."""

from game.joes_zoo.rules import Guess


def may_see(zone, seat, viewer, options):
    if zone == "hand" and (options.open_guesses or options.monkey):
        return True
    return zone in ("ring", "shown") or (zone in ("hand", "guess") and seat == viewer)


def public_part(move, options):
    return "a guess" if isinstance(move, Guess) else move
