import pytest

from game.party import GAME
from game.party.advice import KeptFrom, ScoresLater, reason_to_keep
from game.storage.decks import options_for

DECK = options_for(GAME, {}).deck


@pytest.mark.parametrize(
    ("mine", "theirs", "card", "reason"),
    [
        ("", "", "present", ScoresLater(("present",), 9)),
        ("", "", "mouse", ScoresLater(("cake",), 3)),
        ("", "", "hat", ScoresLater(("beaver",), 2)),
        ("bird bird", "cake cake", "mouse", KeptFrom(1, 6)),
        ("balloon " * 4, "balloon " * 3 + "hat", "balloon", KeptFrom(1, 7)),
        ("present " * 2, "present " * 3, "present", KeptFrom(1, 9)),
    ],
)
def test_a_card_is_kept_for_what_may_come_or_from_a_rival(mine, theirs, card, reason):
    assert reason_to_keep(DECK, [mine.split(), theirs.split()], 0, card) == reason


def test_no_hope_rests_on_cards_that_are_all_gone():
    assert reason_to_keep(DECK, [[], ["cake"] * 6], 0, "mouse") == KeptFrom(1, 18)
    assert reason_to_keep(DECK, [[], ["present"] * 5], 0, "present") == KeptFrom(1, 9)
    parties = [
        ["balloon"] * 7,
        [],
        ["cake"] * 6 + ["hat"] * 4,
    ]  # the hand ends before it reaches the cakes
    assert reason_to_keep(DECK, parties, 0, "mouse") is None
