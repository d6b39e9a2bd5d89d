from collections import Counter
from random import Random

import pytest

from game.bots.belief import Memory
from game.core.cards import deck, face_down, private, public
from game.core.events import as_seen
from game.core.table import Table
from game.party.bots import memory_for
from tests.matches import Setup, positions


def memory(match, seat):
    view = match.view(seat)
    remembered = memory_for(view) if match.game.id == "party" else Memory(match.game.rules, view)
    for event in match.events(seat):
        remembered.notice(event)
    return remembered


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_guessed_dam_table_looks_the_same_and_keeps_the_cards_known(seats):
    rng, known = Random(1), 0
    for number, match in enumerate(positions(Setup("dam", seats, {}))):
        if number % 4:
            continue
        remembered = memory(match, 0)
        guess = remembered.guess(rng)
        assert guess.view(0) == match.view(0)
        assert guess.census() == match.table.census()
        assert match.game.rules.is_possible(guess)
        for seat in range(1, seats):
            surely = Counter(remembered.surely_in(f"hand/{seat}"))
            assert surely <= Counter(match.table.faces(f"hand/{seat}"))
            assert surely <= Counter(guess.faces(f"hand/{seat}"))
            known += surely.total()
    assert known


@pytest.mark.parametrize("seats", [2, 3, 5])
def test_a_party_hand_that_has_been_seen_is_known_and_the_others_are_guessed(seats):
    rng = Random(1)
    for match in positions(Setup("party", seats, {})):
        table, remembered = match.table, memory(match, 0)
        guesses = [remembered.guess(rng) for _ in range(3)]
        for seat in range(1, seats):
            held = sorted(table.faces(f"hand/{seat}") + table.faces(f"pick/{seat}"))
            right = [sorted(guess.faces(f"hand/{seat}")) == held for guess in guesses]
            assert all(right) == (seat <= table.facts.kept)


class Story:
    """Rules enough for a memory: seat 0 watches seat 1 draw from a pile of lettered cards."""

    def __init__(self, letters):
        self.letters = letters
        self.table = self.lay_out(2, 0, None)
        self.table.shuffle("pile", Random(0))

    def lay_out(self, seats, youngest, options):
        zones = {"pile": face_down(deck(Counter(self.letters))), "open": public()}
        zones |= {"mine": private(0), "theirs": private(1), "third": private(2)}
        return Table(seats, youngest, options, None, zones)

    def moves(self, source, target, letters):
        for letter in letters:
            self.table.move(source, target, letter)

    def reshuffle(self):
        self.table.move_all("open", "pile")
        self.table.shuffle("pile", Random(0))

    def guesses(self, *zones):
        seen = [as_seen(event, 0, self.table.zones) for event in self.table.events]
        remembered, rng = Memory(self, self.table.view(0), seen), Random(0)
        tables = [remembered.guess(rng) for _ in range(100)]
        return {tuple("".join(sorted(t.faces(zone))) for zone in zones) for t in tables}


def test_every_deal_that_agrees_is_guessed_and_no_other():
    story = Story("abcd")
    story.moves("pile", "mine", "a")
    story.moves("pile", "theirs", "b")
    story.moves("mine", "theirs", "a")
    assert story.guesses("theirs") == {("ab",), ("ac",), ("ad",)}


def test_a_reshuffled_pile_holds_only_what_was_shuffled_into_it():
    story = Story("abcd")
    story.moves("pile", "theirs", "ab")
    story.moves("pile", "open", "cd")
    story.reshuffle()
    story.moves("pile", "theirs", "c")
    assert story.guesses("theirs", "pile") == {("abc", "d"), ("abd", "c")}


def test_a_card_shown_may_come_from_either_shuffle_until_a_later_one_settles_it():
    story = Story("aabc")
    story.moves("pile", "theirs", "b")
    story.moves("pile", "third", "a")
    story.moves("pile", "open", "ac")
    story.reshuffle()
    story.moves("pile", "theirs", "a")
    story.moves("theirs", "mine", "a")
    zones = "theirs", "third", "pile"
    assert story.guesses(*zones) == {("b", "a", "c"), ("a", "b", "c"), ("c", "b", "a")}
    story.moves("third", "mine", "a")
    assert story.guesses(*zones) == {("b", "", "c")}


def test_a_hand_is_followed_through_a_swap_between_others():
    story = Story("abcd")
    story.moves("pile", "open", "a")
    story.moves("open", "theirs", "a")
    story.moves("pile", "third", "b")
    story.table.pass_along({"theirs": "third", "third": "theirs"})
    assert story.guesses("third") == {("a",)}


def test_without_events_the_unseen_cards_are_dealt_at_random_to_their_own_piles():
    for match in positions(Setup("dam", 3, {}), most=60):
        guess = Memory(match.game.rules, match.view(0)).guess(Random(1))
        assert guess.view(0) == match.view(0)
        assert match.game.rules.is_possible(guess)
