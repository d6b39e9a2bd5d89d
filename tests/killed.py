"""Kills the running program again and again, at random moments. Run by `test_faults.py`.

Each life is a fork, which spares the start-up, and tells a pipe of every move before saving it.
"""

import os
import signal
import sys
import time
import traceback
from pathlib import Path
from random import Random

from game.catalog import GAMES
from game.core.match import Match
from game.storage.folder import DataFolder
from game.storage.players import Players
from game.storage.saves import load_game
from game.storage.settings import load_settings
from scenes.catalog import GAME_SCREENS
from scenes.shell.flags import Launch
from tools.gallery.cast import cast
from tools.rig import Rig


def live(data_dir, game, pipe):
    rig = Rig(Launch(speed="instant", size=(320, 200), data_dir=data_dir))
    app, record = rig.app, Match._record

    def record_and_tell(match, seat, move):
        record(match, seat, move)
        os.write(pipe, f"{match.seed} {len(match.log)} {int(bool(match.winners))}\n".encode())

    Match._record = record_and_tell
    if sitting := load_game(app.folder, game):
        app.push(GAME_SCREENS[game.id].table(app, GAME_SCREENS[game.id], sitting, None))
    while True:
        rig.step()
        if "resume" in rig.canvas.targets:
            rig.press("resume")
        elif not hasattr(rig.scene, "match"):
            rig.sit_down(game.id, cast("easy", "medium", "medium"))
        app.save_settings()
        app.players.save(app.players.all()[0])


def main(data_dir, kills):
    rng, folder = Random(1), DataFolder(data_dir)
    player = Players(folder).create("Mia", 1)
    settings = load_settings(folder)
    settings.voice = 1
    folder.write("settings.json", settings)
    for life in range(kills):
        game = GAMES[list(GAME_SCREENS)[life % len(GAME_SCREENS)]]
        reading, writing = os.pipe()
        if not (child := os.fork()):
            os.close(reading)  # so that it cannot outlive us
            try:
                live(data_dir, game, writing)
            finally:
                traceback.print_exc()
                os._exit(1)
        os.close(writing)
        with os.fdopen(reading) as pipe:
            told = [pipe.readline(), pipe.readline(), pipe.readline()]
            time.sleep(rng.uniform(0, 0.01))
            os.kill(child, signal.SIGKILL)
            assert os.waitpid(child, 0)[1] == signal.SIGKILL
            moves = [tuple(map(int, line.split())) for line in told + pipe.readlines()]
        folder = DataFolder(data_dir)
        if sitting := load_game(folder, game):
            assert (sitting.match.seed, len(sitting.match.log), 0) in moves[-2:], moves[-4:]
        else:
            assert any(is_won for _, _, is_won in moves[-2:])
        assert load_settings(folder) == settings
        assert Players(folder).all() == [player]
        assert folder.problems == []
    print(f"survived {kills}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
