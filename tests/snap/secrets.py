def may_see(zone, seat, viewer, options):
    return zone in ("played", "taken") or (
        zone == "hand" and (options.open_hands or seat == viewer)
    )


def public_part(move, options):
    return move
