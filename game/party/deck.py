"""The kinds of party card. Each is one of eight scoring rules, with its figures from the deck."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from game.core.cards import Face
from game.core.decks import N_, Copies, DeckFault, check_size

Picture = Literal[
    "cake", "balloon", "present", "music", "hat", "beaver", "bird", "mouse", "mole",
    "tiger", "anteater", "flamingo", "crocodile", "zebra",
]  # fmt: skip
PICTURES: tuple[str, ...] = get_args(Picture)
HAND_SIZES = {2: 10, 3: 9, 4: 8, 5: 8}
MOST_KINDS = 12

Name = Annotated[str, Meta(min_length=1, max_length=16, pattern=r"\A[^\x00-\x1f\x7f-\x9f]*\Z")]
Points = Annotated[int, Meta(ge=0, le=20)]
Total = Annotated[int, Meta(ge=0, le=99)]
Counts = Mapping[Face, int]  # a party: how many it has of every kind in the deck


class _Kind(
    Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, tag_field="rule", tag=str.lower
):
    name: Name  # also the face of its cards
    copies: Copies
    picture: Picture | None = None

    def __post_init__(self) -> None:
        if self.art not in PICTURES:
            template = N_("it needs a “picture”, which is one of {choices}")
            raise DeckFault(template, choices=", ".join(PICTURES))

    @property
    def art(self) -> str:
        """Which of PICTURES the card shows."""
        return self.picture or self.name

    @property
    def rests_on(self) -> tuple[Face, ...]:
        """The kinds that its rule names."""
        return ()

    def score(self, party: Counts, rivals: Sequence[Counts]) -> int:
        """The points of all the party's cards of this kind."""
        raise NotImplementedError

    def earning(self, party: Counts, rivals: Sequence[Counts]) -> int:
        """How many of those cards get what the rule offers. The others miss it."""
        return party[self.name]


class Flat(_Kind, frozen=True, kw_only=True):
    points: Points

    def score(self, party: Counts, rivals: Sequence[Counts]) -> int:
        return party[self.name] * self.points


class Ladder(_Kind, frozen=True, kw_only=True):
    steps: Annotated[tuple[Total, ...], Meta(min_length=1, max_length=6)]

    def score(self, party: Counts, rivals: Sequence[Counts]) -> int:
        climbed = self.earning(party, rivals)
        return self.steps[climbed - 1] if climbed else 0

    def earning(self, party: Counts, rivals: Sequence[Counts]) -> int:
        return min(party[self.name], len(self.steps))


class Set(_Kind, frozen=True, kw_only=True):
    size: Annotated[int, Meta(ge=2, le=5)]
    points: Total

    def score(self, party: Counts, rivals: Sequence[Counts]) -> int:
        return party[self.name] // self.size * self.points

    def earning(self, party: Counts, rivals: Sequence[Counts]) -> int:
        return party[self.name] // self.size * self.size


class Most(_Kind, frozen=True, kw_only=True):
    points: Points
    bonus: Points

    def score(self, party: Counts, rivals: Sequence[Counts]) -> int:
        return party[self.name] * self.points + (self.bonus if self.earning(party, rivals) else 0)

    def earning(self, party: Counts, rivals: Sequence[Counts]) -> int:
        count = party[self.name]
        return count if count and all(rival[self.name] <= count for rival in rivals) else 0


class _Conditional(_Kind, frozen=True, kw_only=True):
    other: Name
    points: Points
    otherwise: Points = 0

    @property
    def rests_on(self) -> tuple[Face, ...]:
        return (self.other,)

    def score(self, party: Counts, rivals: Sequence[Counts]) -> int:
        return party[self.name] * (self.points if self.earning(party, rivals) else self.otherwise)


class With(_Conditional, frozen=True, kw_only=True):
    def earning(self, party: Counts, rivals: Sequence[Counts]) -> int:
        return party[self.name] if party[self.other] else 0


class Without(_Conditional, frozen=True, kw_only=True):
    def earning(self, party: Counts, rivals: Sequence[Counts]) -> int:
        return 0 if party[self.other] else party[self.name]


class Per(_Kind, frozen=True, kw_only=True):
    other: Name
    points: Points

    @property
    def rests_on(self) -> tuple[Face, ...]:
        return (self.other,)

    def score(self, party: Counts, rivals: Sequence[Counts]) -> int:
        return party[self.name] * party[self.other] * self.points

    def earning(self, party: Counts, rivals: Sequence[Counts]) -> int:
        return party[self.name] if party[self.other] else 0


class Variety(_Kind, frozen=True, kw_only=True):
    others: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=6)]
    points: Points

    @property
    def rests_on(self) -> tuple[Face, ...]:
        return self.others

    def score(self, party: Counts, rivals: Sequence[Counts]) -> int:
        return party[self.name] * len([each for each in self.others if party[each]]) * self.points

    def earning(self, party: Counts, rivals: Sequence[Counts]) -> int:
        return party[self.name] if any(party[each] for each in self.others) else 0


Kind = Flat | Ladder | Set | Most | With | Without | Per | Variety


class Deck(Struct, frozen=True, forbid_unknown_fields=True):
    cards: tuple[Kind, ...]

    def __post_init__(self) -> None:
        if len(self.cards) > MOST_KINDS:
            template = N_("it has {count} kinds of card, and the limit is {most}")
            raise DeckFault(template, count=len(self.cards), most=MOST_KINDS)
        for entry, kind in enumerate(self.cards):
            self._check_against_the_others(entry, kind)
        largest_deal = max(seats * size for seats, size in HAND_SIZES.items())
        check_size(sum(self.copies.values()), fewest=largest_deal)

    @property
    def copies(self) -> dict[Face, int]:
        return {kind.name: kind.copies for kind in self.cards}

    def kind(self, face: Face) -> Kind:
        return next(kind for kind in self.cards if kind.name == face)

    def _check_against_the_others(self, entry: int, kind: Kind) -> None:
        for earlier in self.cards[:entry]:
            if earlier.name == kind.name:
                raise DeckFault(N_("an earlier card has the same name"), entry=entry)
            if earlier.art == kind.art:
                raise DeckFault(N_("“{name}” has the same picture"), entry=entry, name=earlier.name)
        for name in kind.rests_on:
            if name not in self.copies:
                raise DeckFault(N_("the deck has no card named “{name}”"), entry=entry, name=name)
            if kind.rests_on.count(name) > 1:
                raise DeckFault(N_("“{key}” is given twice"), entry=entry, key=name)
