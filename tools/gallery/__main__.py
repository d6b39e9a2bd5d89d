"""Saves a PNG of every screen and every phase of every game, drawn by the real scenes."""

import sys
from collections.abc import Iterator
from pathlib import Path

import pygame

from scenes.shell.arguments import Parser
from scenes.shell.flags import Launch, window_size
from scenes.stage.words import LANGUAGES
from tools.gallery import TOURS
from tools.gallery.filters import FILTERS
from tools.rig import Rig, fresh_rig
from tools.rig_phone import SIZES


def main(arguments: list[str]) -> None:
    parser = Parser(prog="gallery", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", choices=TOURS, action="append", help="just this tour")
    parser.add_argument("--size", type=window_size, default=(1920, 1080), metavar="WxH")
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--no-text", action="store_true", help="as a child who cannot read sees it")
    parser.add_argument("--filter", choices=FILTERS, help="as other eyes see it")
    flags = parser.parse_args(arguments)
    flags.folder.mkdir(parents=True, exist_ok=True)
    for title in flags.only or TOURS:
        launch = Launch(seed=1, size=flags.size, language=flags.language)
        with fresh_rig(launch, blanks_text=flags.no_text) as rig:
            for name in TOURS[title](rig):
                for suffix, picture in _pictures(rig, name, flags.no_text):
                    path = flags.folder / f"{title}-{name}{suffix}.png"
                    pygame.image.save(picture, path)
                    if flags.filter:
                        FILTERS[flags.filter](path)
                    print(path)


def _pictures(rig: Rig, name: str, blanks_text: bool) -> Iterator[tuple[str, pygame.Surface]]:
    yield "", rig.picture()
    if name.startswith("phone-"):
        for label, size in SIZES.items():
            yield f"-{label}", rig.phones[min(rig.phones)].picture(size, blanks_text)


main(sys.argv[1:])
