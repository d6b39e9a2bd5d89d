"""The album's stickers, in its order, and how Joe says that each is earned."""

from scenes.stage.words import Line

STICKERS = {
    "pupil": Line("Let me show you how to play a game."),
    "first-game": Line("Play one game to the end."),
    "five-games": Line("Play five games."),
    "twenty-games": Line("Play twenty games."),
    "fifty-games": Line("Play fifty games."),
    "all-games": Line("Play every game in my park."),
    "first-win": Line("Win a game."),
    "five-wins": Line("Win five games."),
    "shared-win": Line("Win together with somebody else."),
    "beat-hard": Line("Win against the robot with three stars."),
    "good-sport": Line("Play again after a game that you did not win."),
    "full-table": Line("Play a game with five players."),
    "joes-zoo-played": Line("Play a game of Joe’s Zoo."),
    "three-in-a-row": Line("In Joe’s Zoo, guess right three times in a row."),
    "all-five": Line("Find all five animals in one game of Joe’s Zoo."),
    "animal-zoo-played": Line("Play a game of Animal Zoo."),
    "big-trade": Line("In Animal Zoo, trade four cards at once."),
    "busy-trader": Line("Trade ten times in one game of Animal Zoo."),
    "dam-played": Line("Play a game of Building a Dam."),
    "chain": Line("Have a card that you set aside join your dam."),
    "four-materials": Line("Build a dam with all four materials."),
    "party-played": Line("Play a game of Animal Party."),
    "four-balloons": Line("Bring four balloons to your party."),
    "full-house": Line("Have all four animals come to your party."),
}
