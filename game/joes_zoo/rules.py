"""Joe walks round a ring of two-faced cards, and everyone guesses what is under his."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from game.core.cards import Card, Face, face_down, private, public
from game.core.events import Event
from game.core.outcome import Outcome, highest_wins
from game.core.rules import BaseMove, Rules, SecretChoice
from game.core.table import Table as SharedTable
from game.core.view import View as SharedView
from game.joes_zoo.events import AllGuessed, LookingFirst, Placed, Rewarded, Rolled

ANIMALS = ("tiger", "anteater", "flamingo", "crocodile", "zebra")
PAIRS = tuple(combinations(ANIMALS, 2))
RING = tuple(f"ring/{slot}" for slot in range(len(PAIRS)))  # clockwise
TREATS_TO_WIN = 6


class Options(Struct, frozen=True):
    look_first: bool = False


class Facts(Struct, frozen=True):
    treats: tuple[Annotated[int, Meta(ge=0, le=TREATS_TO_WIN)], ...]
    roller: int
    joe: Annotated[int, Meta(ge=0, lt=len(RING))] = 0
    die: Annotated[int, Meta(ge=1, le=6)] = 6
    guessing: bool = False
    rounds: int = 0


class Roll(BaseMove, frozen=True):
    pass


class Guess(SecretChoice, frozen=True):
    animal: Face


Move = Roll | Guess
Table = SharedTable[Options, Facts]
View = SharedView[Options, Facts]


class JoesZoo(Rules[Options, Facts, Move]):
    def lay_out(self, seats: int, youngest: int, options: Options) -> Table:
        zones = {"deck": face_down([Card(*pair) for pair in PAIRS])}
        zones |= {slot: public() for slot in RING}
        for seat in range(seats):
            zones[f"hand/{seat}"] = private(seat, [Card(animal) for animal in ANIMALS])
            zones[f"guess/{seat}"] = private(seat)
            zones[f"shown/{seat}"] = public()
        return SharedTable(seats, youngest, options, Facts((0,) * seats, youngest), zones)

    def deal(self, table: Table, chance: Random) -> None:
        table.shuffle("deck", chance)
        table.deal("deck", list(RING))
        table.set_facts(joe=chance.randrange(len(RING)))
        table.announce(Placed(table.facts.joe))
        if table.options.look_first:
            table.announce(LookingFirst())
            for slot in RING:
                table.turn(slot)
                table.turn(slot)

    def moves(self, view: View) -> Sequence[Move]:
        facts = view.facts
        if TREATS_TO_WIN in facts.treats:
            return ()
        if facts.guessing:
            return () if view.count(f"guess/{view.seat}") else [Guess(each) for each in ANIMALS]
        return [Roll()] if view.seat == facts.roller else ()

    def apply(self, table: Table, seat: int, move: Move, chance: Random) -> None:
        match move:
            case Roll():
                die = chance.randint(1, 6)
                table.set_facts(die=die, joe=(table.facts.joe + die) % len(RING), guessing=True)
                table.announce(Rolled(seat, die))
            case Guess(animal):
                table.move(f"hand/{seat}", f"guess/{seat}", animal)
                if all(table.count(f"guess/{each}") for each in range(table.seats)):
                    _reveal(table)

    def outcome(self, table: Table) -> Outcome | None:
        treats = table.facts.treats
        return highest_wins(treats) if TREATS_TO_WIN in treats else None

    def scores(self, table: Table) -> list[int]:
        return list(table.facts.treats)

    def is_possible(self, table: Table) -> bool:
        facts, seats = table.facts, range(table.seats)
        guesses = sum(table.count(f"guess/{seat}") for seat in seats)
        return (
            len(facts.treats) == table.seats
            and facts.roller in seats
            and guesses < (table.seats if facts.guessing else 1)
            and all([card.down in ANIMALS for card in table.zones[s].cards] == [True] for s in RING)
            and all(
                table.count(f"guess/{seat}") <= 1
                and sorted(table.faces(f"hand/{seat}") + table.faces(f"guess/{seat}"))
                == sorted(ANIMALS)
                for seat in seats
            )
        )

    def report(self, table: Table) -> dict[str, object]:
        return {"rounds": table.facts.rounds}

    def feats(self, table: Table, events: Sequence[Event], seat: int) -> set[str]:
        rounds = [each for each in events if isinstance(each, Rewarded)]
        marks = "".join("+" if seat in each.right else "-" for each in rounds)
        found = {each.animal for each in rounds if seat in each.right}
        earned = {"three-in-a-row": "+++" in marks, "all-five": len(found) == len(ANIMALS)}
        return {feat for feat, done in earned.items() if done}


def _reveal(table: Table) -> None:
    facts, seats = table.facts, range(table.seats)
    table.announce(AllGuessed())
    guesses = [table.move(f"guess/{seat}", f"shown/{seat}") for seat in seats]
    hiding = table.turn(RING[facts.joe])
    right = tuple(seat for seat in seats if guesses[seat] == hiding)
    treats = tuple(held + (seat in right) for seat, held in enumerate(facts.treats))
    table.announce(Rewarded(right, hiding, treats))
    for seat in seats:
        table.move(f"shown/{seat}", f"hand/{seat}")
    table.set_facts(
        treats=treats,
        roller=table.left_of(facts.roller),
        guessing=False,
        rounds=facts.rounds + 1,
    )
