"""Apples are worked out from what a player has finished, so none can be lost or earned twice."""

from game.play.progress import Player

FOR_A_GAME = 3
FOR_A_PUZZLE = 1


def earned(player: Player) -> int:
    return FOR_A_GAME * player.games + FOR_A_PUZZLE * player.puzzles
