"""Whether a stored table is one that play can go on from."""

from game.animal_zoo.hands import (
    ANIMALS,
    FULL_ZOO,
    Table,
    animals_by_group,
    bells,
    holding,
    is_complete,
)


def can_go_on(table: Table) -> bool:
    facts, seats = table.facts, range(table.seats)
    if len(facts.offered_crates) != table.seats or not all(_is_in_order(table, s) for s in seats):
        return False
    if not (facts.started and facts.turn in seats if table.options.turns else facts.turn is None):
        return False
    if not _has_its_bells(table):
        return False
    offers = {seat: size for seat in seats if (size := table.count(f"offer/{seat}"))}
    complete = [seat for seat in seats if is_complete(table, seat)]
    if not facts.started:
        return not (offers or complete or facts.winners or (facts.trades and not facts.rung))
    if table.options.turns:
        rightly_won = bool(facts.winners) == bool(complete)
    else:
        rightly_won = len(facts.winners) <= 1
    return (
        rightly_won
        and all(seat in complete for seat in facts.winners)
        and len(set(offers.values())) == len(offers)  # or they would have traded
        and not any(seat in offers for seat in (*complete, facts.turn))
    )


def _has_its_bells(table: Table) -> bool:
    """Just the winners have enough. A single deal that a release stored has rung none."""
    seats, needed = range(table.seats), table.options.bells
    if len(table.options.head_start) not in (0, table.seats) or set(table.facts.rung) - set(seats):
        return False
    if needed == 1 and not table.facts.rung:
        return not any(table.options.head_start)
    return [seat for seat in seats if bells(table, seat) >= needed] == list(table.facts.winners)


def _is_in_order(table: Table, seat: int) -> bool:
    """Nine cards, each where it belongs."""
    animals, offered = animals_by_group(table, seat), set(table.faces(f"offer/{seat}"))
    if (
        len(holding(table, seat)) != FULL_ZOO
        or table.count(f"shown/{seat}") != (FULL_ZOO if table.facts.winners else 0)
        or sorted(animals) != sorted(ANIMALS[: table.seats])
        or len(offered) > 1
    ):
        return False
    crate = table.facts.offered_crates[seat]
    if not table.options.has_crates:
        return crate is None and animals == list(ANIMALS[: table.seats])
    return crate == (animals.index(offered.pop()) if offered else None) and all(
        set(table.faces(f"crate/{seat}/{place}")) <= {animal}
        for place, animal in enumerate(animals)
    )
