"""Who may see what, as the rules have it. tests/twins.py says how this is used."""


def may_see(zone, seat, viewer, options):
    if zone == "hand":
        return options.open_hands or seat == viewer
    return zone in ("open", "shown", "party") or (zone in ("pick", "markers") and seat == viewer)


def public_part(move, options):
    return "a pick"
