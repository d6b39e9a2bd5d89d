"""Bakes the art, the sounds and the translations, and removes clips that Joe no longer says."""

import sys
from importlib import import_module

from scenes.shell.arguments import Parser

KINDS = ("art", "sounds", "translations", "voice")


def main(arguments: list[str]) -> None:
    parser = Parser(prog="assets", description=__doc__)
    parser.add_argument("--only", choices=KINDS, action="append", help="just this kind")
    for kind in parser.parse_args(arguments).only or KINDS:
        print(f"Baking {kind}", flush=True)
        import_module(f"tools.bake.{kind}").bake()


if __name__ == "__main__":
    main(sys.argv[1:])
