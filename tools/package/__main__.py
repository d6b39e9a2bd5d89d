"""Builds the executable for this system, and its archive, into dist/."""

import sys

from scenes.shell.arguments import Parser
from tools.package import executable, trial, wheel


def main(arguments: list[str]) -> None:
    parser = Parser(prog="package", description=__doc__)
    parser.add_argument("--wheel", action="store_true", help="build the wheel instead")
    parser.add_argument("--play", action="store_true", help="then install it and play every game")
    flags = parser.parse_args(arguments)
    kind = wheel if flags.wheel else executable
    package = kind.build()
    print(f"{package} ({package.stat().st_size / 1e6:.1f} MB)", flush=True)
    if flags.play:
        trial.try_out(package, kind.install)


if __name__ == "__main__":
    main(sys.argv[1:])
