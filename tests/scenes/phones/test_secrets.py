"""Two deals that differ only in other seats' secrets, played side by side."""

from itertools import product
from random import Random

import pytest

from game.core.cards import Card
from game.core.match import Match
from game.core.rules import SecretChoice
from game.play.dealing import dealt
from game.storage.decks import options_for
from scenes.catalog import GAME_SCREENS
from scenes.stage.painter import Painter
from tests.screens import listen
from tools import autoplay
from tools.backstage import show_sitting
from tools.gallery.cast import cast

every_game = pytest.mark.parametrize("game", GAME_SCREENS)
MOST_MOVES = 9


def twins(game, lineup, first, second):
    """Between them, two hands have swapped a card, and every card has another's underside."""
    screens = GAME_SCREENS[game]
    options = options_for(screens.game, screens.usual_choices(lineup))
    one, other = (dealt(screens.game, lineup, options, seed=1) for _ in range(2))
    zones = other.match.table.zones
    left, right = zones[f"hand/{first}"].cards, zones[f"hand/{second}"].cards
    if sorted(card.up for card in left) != sorted(card.up for card in right):
        n, m = next((n, m) for n, m in product(range(3), repeat=2) if left[n] != right[m])
        left[n], right[m] = right[m], left[n]
    two_faced = [zone.cards for zone in zones.values() if zone.cards and zone.cards[0].down]
    undersides = [cards[0].down for cards in two_faced]
    for cards, underside in zip(two_faced, undersides[1:] + undersides[:1], strict=True):
        cards[0] = Card(cards[0].up, underside)
    assert one.match.table != other.match.table
    return one, other


def copied(match):
    return Match(match.game, match.seed, match.table.copy(), match.log[:])


def scripts(matches, viewer):
    """Moves for both that look alike to the viewer, and differ wherever they can."""
    rng, pairs = Random(1), []

    def after(match, seat, move):
        (match := copied(match)).play(seat, move)
        return match

    def seen(match):
        return match.view(viewer), match.events(viewer, len(match.log) - 1)

    for _ in range(MOST_MOVES):
        due = [seat for seat in range(matches[0].table.seats) if matches[0].moves(seat)]
        is_a_ballot = isinstance(matches[0].moves(due[0])[0], SecretChoice)  # phones go first
        seat = due[0] if is_a_ballot else min(due, key=matches[0].moves_made)
        outcomes = [
            [(move, seen(after(match, seat, move))) for move in match.moves(seat)]
            for match in matches
        ]
        alike = [(a, b) for (a, this), (b, that) in product(*outcomes) if this == that]
        if not alike:
            break
        pair = rng.choice([(a, b) for a, b in alike if a != b] or alike)
        pairs.append((seat, pair))
        matches = [after(match, seat, move) for match, move in zip(matches, pair, strict=True)]
    return [[(seat, pair[n]) for seat, pair in pairs] for n in range(2)]


def play(rig, monkeypatch, sitting, script):
    """Through everybody's own controls. The first at the screen to be offered a hint takes it."""
    match, hinted = sitting.match, []

    def wish(table, seat, wishes):
        if "hint" in rig.canvas.targets and not hinted:
            hinted.append(rig.press("hint"))
            rig.wait(1)
        own = [move for mover, move in script if mover == seat][match.moves_made(seat) :]
        is_next = script[len(match.log) - 1 :][:1] == [(seat, *own[:1])]
        return own[0] if own and (is_next or isinstance(own[0], SecretChoice)) else None

    monkeypatch.setattr(autoplay, "_wish", wish)
    rig.seat_phones(sitting.lineup)
    table = show_sitting(rig, sitting)

    def is_done():
        chosen = [seat for seat in table.choices.blind if not table.choices.is_choosing(seat)]
        return len(match.log) - 1 + len(chosen) >= len(script)

    autoplay.play_on(rig, until=is_done, most_seconds=100)
    rig.until(lambda: not table.playback.is_playing)
    assert len(script) > 1


@every_game
def test_a_phone_receives_the_same_bytes(start, monkeypatch, game):
    lineup = cast("phone/0", "phone/1", "human", "human")
    sittings, painter, received = twins(game, lineup, 1, 2), Painter(0.2), []
    for sitting, script in zip(sittings, scripts([s.match for s in sittings], 0), strict=True):
        rig = start(speed="fast")
        play(rig, monkeypatch, sitting, script)
        received.append(rig.phones[0].received(painter))
    assert received[0] == received[1]


@every_game
def test_the_big_screen_shows_and_says_nothing_of_the_phones_hands(start, monkeypatch, game):
    lineup = cast("phone/0", "phone/1", "phone/2")
    sittings, shown = twins(game, lineup, 0, 1), []
    for sitting, script in zip(sittings, scripts([s.match for s in sittings], None), strict=True):
        rig = start(speed="instant")
        heard = listen(rig)
        play(rig, monkeypatch, sitting, script)
        rig.wait(2)
        shown.append((rig.canvas.stamps, heard))
    assert shown[0] == shown[1]
