"""Records the lines that have no clip, and takes again those that a recogniser mishears."""

import sys

from scenes.shell.arguments import Parser, whole_number
from tools.bake.voice import languages, remove_stale_clips
from tools.record.report import audition, report
from tools.record.studio import Studio
from tools.record.voices import FILE, Voice, voices

_AUDITION_LINES = 12


def record(chosen: dict[str, Voice], takes: int) -> None:
    studios = {}
    for language, voice in chosen.items():
        remove_stale_clips(language)
        studios[language] = Studio(language, voice)
        studios[language].record_first_takes()
    for language, studio in studios.items() if takes else ():
        studio.choose_takes(takes)
        for line in studio.misheard().values():
            print(f"{language}: still misheard: {line}")


def main(arguments: list[str]) -> None:
    parser = Parser(prog="record", description=__doc__)
    add = parser.add_argument
    add("--language", choices=languages(), action="append", help="just this language")
    add("--takes", type=int, choices=range(4), default=3, help="at most; 0 records, unheard")
    add("--report", action="store_true", help="only measure the clips, with another recogniser")
    add("--audition", nargs="+", metavar="VOICE", help="only measure these voices")
    add("--sample", type=whole_number, metavar="LINES", help="measure a seeded random sample")
    flags, known = parser.parse_args(arguments), voices()
    wanted = flags.language or [language for language in known if language in languages()]
    if flags.report:
        for language in wanted:
            report(language, flags.sample)
    elif voiceless := [language for language in wanted if language not in known]:
        parser.error(f"{FILE} has no voice for {', '.join(voiceless)}")
    elif flags.audition:
        for language in wanted:
            for name in flags.audition:
                audition(language, known[language], name, flags.sample or _AUDITION_LINES)
    else:
        record({language: known[language] for language in wanted}, flags.takes)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except (OSError, ValueError) as error:
        sys.exit(f"Recording stopped, and resumes from here: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
