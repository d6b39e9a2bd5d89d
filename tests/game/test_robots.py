from itertools import product

import msgspec

from game.play.lineup import LEVELS, Lineup, Seat


def test_no_two_bots_at_a_table_are_alike():
    for levels in product(LEVELS, repeat=5):
        robots = {seat.robot for seat in Lineup(tuple(map(Seat, levels))).seats}
        assert len(robots - {0}) == 5


def test_a_bot_keeps_its_face_when_another_leaves_and_when_it_is_stored():
    lineup = Lineup((Seat("easy"), Seat("easy"), Seat()))
    left = msgspec.json.decode(msgspec.json.encode(lineup.without_seat(0)), type=Lineup)
    assert left.seats[0] == lineup.seats[1]
