"""Who may see what, as the rules have it. tests/twins.py says how this is used."""

from game.animal_zoo.rules import Offer


def may_see(zone, seat, viewer, options):
    if zone in ("hand", "crate", "offer"):
        is_open = options.hands in ("open", "open-crates")
        return is_open or (options.hands == "hidden" and seat == viewer)
    return zone == "shown"


def public_part(move, options):
    return move.count if isinstance(move, Offer) and options.hands == "hidden" else move
