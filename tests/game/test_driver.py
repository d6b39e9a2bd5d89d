from dataclasses import replace

from game.bots.driver import Driver, play_out
from game.core.bot import Bot, Decision
from game.core.match import Match
from game.joes_zoo import GAME
from game.joes_zoo.rules import Options, Roll


class Searcher(Bot):
    def think(self, sight):
        for _ in range(10):
            yield
        return Decision(sight.moves[0], delay=1)


class Sleeper(Bot):
    def think(self, sight):
        return Decision(None, delay=1)


def begin(bot):
    return Match.begin(replace(GAME, bots={"bot": bot}), 2, Options(), seed=1)


def test_a_search_advances_only_while_there_is_time():
    driver, frames = Driver(begin(Searcher), {0: "bot"}), 0
    while not driver.wait(1):
        driver.think(has_time=lambda: False)
        frames += 1
    assert frames == 11


def test_a_move_falls_due_after_its_delay():
    driver = Driver(begin(Searcher), {0: "bot", 1: "bot"})
    driver.think()
    assert driver.wait(0.9) == []
    assert driver.wait(0.2) == [(0, Roll())]


def test_the_cap_ends_a_game_unfinished_even_if_bots_only_wait():
    for bot, moves in ((Searcher, 5), (Sleeper, 0)):
        match = begin(bot)
        play_out(match, {0: "bot", 1: "bot"}, most_moves=4)
        assert not match.winners
        assert len(match.log) - 1 in range(moves - 1, moves + 1)


def test_moves_of_one_frame_are_ordered_by_chance_and_each_seats_own_stay_in_order():
    made = [(0, "first"), (1, "only"), (0, "second")]
    orders = {
        tuple(Match.begin(GAME, 2, Options(), seed).in_fair_order(made)) for seed in range(20)
    }
    assert orders == {(made[0], made[2], made[1]), (made[1], made[0], made[2])}
