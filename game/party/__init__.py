"""Animal Party: keep a card, pass the rest on, and throw the best party."""

from game.core.rules import Game
from game.party.bots import Easy, Hard, Medium
from game.party.events import Announced
from game.party.puzzles import PartyPuzzles
from game.party.rules import Facts, Options, Party, Pick

GAME = Game(
    id="party",
    seat_counts=range(2, 6),
    rules=Party(),
    bots={"easy": Easy, "medium": Medium, "hard": Hard},
    options_type=Options,
    facts_type=Facts,
    move_type=Pick,
    announcement_type=Announced,
    puzzles=PartyPuzzles(),
    head_starts=(3, 6, 10),
)
