"""Pairs of matches that differ only in what one viewer may not see.

The code is never asked what is secret. Each game's tests declare it, in `secrets.py`:

    may_see(zone, seat, viewer, options)   whether the upper faces of a kind of zone show
    public_part(move, options)             as much of a move as the other seats may know
"""

from functools import cache
from random import Random
from typing import NamedTuple

from game.core.cards import zone_kind, zone_numbers
from game.core.events import Moved, Passed, Shuffled, Turned
from game.core.match import Match
from game.storage.decks import options_for
from tests.box import EVERY_GAME, secrets_of

TRIES = 60
ENOUGH = 8  # swaps


class _Rigged(Random):
    """Shuffles as its seed would, and then swaps some pairs of cards."""

    swaps = ()

    def shuffle(self, cards):
        super().shuffle(cards)
        for size, first, second in self.swaps:
            if size == len(cards):
                cards[first], cards[second] = cards[second], cards[first]


class Play(NamedTuple):
    """All that it takes to play one match again."""

    setup: object
    seed: int
    swaps: tuple = ()  # each the size of a pile, and two places in it
    moves: tuple = ()  # each a seat and its move

    def dealt(self):
        swaps = self.swaps

        class RiggedMatch(Match):
            def chance(self, purpose):
                chance = _Rigged()
                chance.setstate(super().chance(purpose).getstate())
                chance.swaps = swaps
                return chance

        game = EVERY_GAME[self.setup.game]
        options = options_for(game, self.setup.choices)
        return RiggedMatch.begin(game, self.setup.seats, options, self.seed)

    def positions(self):
        """The same match again and again: as dealt, and after each move."""
        yield (match := self.dealt())
        for seat, move in self.moves:
            assert match.play(seat, move)
            yield match


def may_see(match, viewer, zone):
    return secrets_of(match.game.id).may_see(*_kind_and_seat(zone), viewer, match.table.options)


@cache
def _kind_and_seat(zone):
    return zone_kind(zone), next(iter(zone_numbers(zone)), None)


def twins(setup, viewer, moves, seed=1):
    """Random play, and the same with as many secrets changed as a few tries can find."""
    first, rng = _random_play(setup, seed, moves), Random(seed)
    known = [_known(match, viewer) for match in first.positions()]
    dealt = first.dealt()
    box = dealt.game.rules.lay_out(setup.seats, 0, dealt.table.options)
    piles = [box.count(each.zone) for each in dealt.log[0].events if isinstance(each, Shuffled)]
    second = first
    for _ in range(TRIES):
        size = rng.choice(piles)
        swaps = *second.swaps, (size, *rng.sample(range(size), 2))
        second = _alike(second._replace(swaps=swaps), viewer, known, None, rng) or second
        if len(second.swaps) == ENOUGH:
            break
    for vary in range(len(first.moves)):
        second = _alike(second, viewer, known, vary, rng) or second
    return first, second


def differ(first, second):
    *_, one = first.positions()
    *_, other = second.positions()
    return (one.table.zones, first.moves) != (other.table.zones, second.moves)


def _random_play(setup, seed, count):
    match, rng, moves = Play(setup, seed).dealt(), Random(seed), []
    while len(moves) < count and match.outcome is None:
        seat = rng.choice([seat for seat in range(setup.seats) if match.moves(seat)])
        # By kind first, or the kinds with many variations would crowd out the rest.
        kind = type(rng.choice(list({type(each): each for each in match.moves(seat)}.values())))
        moves.append((seat, rng.choice([each for each in match.moves(seat) if type(each) is kind])))
        match.play(*moves[-1])
    return Play(setup, seed, (), tuple(moves))


def _alike(play, viewer, known, vary, rng):
    """The play with moves that look the same, if the viewer then knows just what they knew."""
    match, moves = play.dealt(), []
    public_part, options = secrets_of(play.setup.game).public_part, match.table.options
    if _known(match, viewer) != known[0]:
        return None
    for number, (seat, move) in enumerate(play.moves):
        legal = match.moves(seat)
        if seat != viewer and (move not in legal or number == vary):
            looks = public_part(move, options)
            others = [each for each in legal if each != move]
            move = rng.choice([m for m in others if public_part(m, options) == looks] or [move])
        if not match.play(seat, move) or _known(match, viewer) != known[number + 1]:
            return None
        moves.append((seat, move))
    return play._replace(moves=tuple(moves))


def _known(match, viewer):
    """The faces that the viewer may see now, and those that the last move took past their eyes."""
    zones = match.table.zones
    seen = {zone for zone in zones if may_see(match, viewer, zone)}
    passing = []
    for event in match.log[-1].events:
        if isinstance(event, Moved):
            passing.append(
                (
                    event.source,
                    event.target,
                    event.face if seen & {event.source, event.target} else None,
                )
            )
        elif isinstance(event, Passed):
            passing += [each.faces for each in event.routes if seen & {each.source, each.target}]
        elif isinstance(event, Turned):
            passing.append(event)
    lying = {
        zone: match.table.faces(zone) if zone in seen else len(zones[zone].cards) for zone in zones
    }
    # That somebody has a move is no secret: the table waits for them.
    return (
        lying,
        passing,
        match.outcome,
        [bool(match.moves(seat)) for seat in range(match.table.seats)],
    )
