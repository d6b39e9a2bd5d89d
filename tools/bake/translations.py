"""Brings each language's .po file up to date with the source, and compiles it."""

import sys
from io import BytesIO
from pathlib import Path

from babel import UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from scenes.stage.words import DOMAIN
from tools.bake import ASSETS
from tools.bake.messages import messages


class _Undated(Catalog):
    """Babel's own header has made-up addresses, and dates that would change at every bake."""

    @property  # type: ignore[misc]
    def mime_headers(self) -> list[tuple[str, str]]:
        return [
            ("Project-Id-Version", DOMAIN),
            ("Language", str(self.locale_identifier)),
            ("Plural-Forms", self.plural_forms),
            ("MIME-Version", "1.0"),
            ("Content-Type", "text/plain; charset=utf-8"),
            ("Content-Transfer-Encoding", "8bit\n"),
        ]


def translated() -> list[str]:
    """Each folder is a language, even an empty one."""
    return sorted(path.name for path in (ASSETS / "translations").iterdir() if path.is_dir())


def po_file(language: str) -> Path:
    return ASSETS / "translations" / language / "LC_MESSAGES" / f"{DOMAIN}.po"


def stored(language: str) -> Catalog:
    if not po_file(language).exists():
        return Catalog(header_comment=f"# Joe’s Zoo: {language}.")
    with po_file(language).open("rb") as po:
        return read_po(po, abort_invalid=True)


def updated(language: str) -> Catalog:
    """Today's messages, with the translations that the .po file has for them."""
    old = stored(language)
    new = _Undated(language, header_comment=old.header_comment, fuzzy=False)
    for text, file, is_spoken, plural in messages():
        key = (text, plural) if plural else text
        known = old.get(text)
        if known is None or known.id != key:
            known = Message(key, [""] * new.num_plurals if plural else "")
        new.add(
            key,
            known.string,
            locations=[(file, 0)],
            flags=["fuzzy"] if known.fuzzy else [],
            auto_comments=["Joe says this."] if is_spoken else [],
            user_comments=known.user_comments,
        )
    return new


def forms(message: Message) -> list[str]:
    """Its translation, or one for each of the language's plural forms."""
    string = message.string or ""
    return [string] if isinstance(string, str) else list(string)


def is_done(message: Message) -> bool:
    return not message.fuzzy and all(form.strip() for form in forms(message))


def compiled(catalog: Catalog) -> bytes:
    mo = BytesIO()
    write_mo(mo, catalog)
    return mo.getvalue()


def bake() -> None:
    for language in translated():
        path = po_file(language)
        try:
            catalog = updated(language)
        except (PoFileError, UnicodeDecodeError) as error:
            sys.exit(f"{path} cannot be read, and has been left as it is: {error}")
        except (UnknownLocaleError, ValueError):
            sys.exit(f"{path.parents[1]} must be named by a language's code, such as it or pl")
        for message in stored(language):
            if message.id and any(forms(message)) and message.id not in catalog:
                print(f"{language}: no longer used: {message.id!r} = {message.string!r}")
        for message in catalog:
            if not is_done(message):
                print(f"{language}: not translated yet: {message.id!r}")
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as po:
            write_po(po, catalog, width=100, include_lineno=False)
        path.with_suffix(".mo").write_bytes(compiled(catalog))


if __name__ == "__main__":
    bake()
