"""The manual's tables of keys, written from the program's own bindings."""

import re

from hanzi.screens.keymap import KEYMAP as HANZI
from tienzique.screens.keymap import KEYMAP as TIENZIQUE
from tui.presentation import bindings
from tui.presentation.keymap import Keymap


def _own_rows(keymap: Keymap) -> list[tuple[str, str]]:
    return [row for row in keymap.help() if row not in bindings.TABLE.help()]


def with_key_tables(page: str) -> str:
    """The page, with the table under each `<!-- keys: NAME -->` written afresh."""
    tables = {
        "table": bindings.TABLE.help(),
        "hanzi": _own_rows(HANZI),
        "tienzique": _own_rows(TIENZIQUE),
        "review": bindings.REVIEW.help(),
        "viewer": bindings.VIEWER.help(),
        "games": bindings.GAMES.help(),
    }

    def table(found: re.Match[str]) -> str:
        rows = "".join(f"| `{keys}` | {does} |\n" for keys, does in tables[found[2]])
        return f"{found[1]}| Key | Does |\n|---|---|\n{rows}"

    return re.sub(r"(<!-- keys: (\w+) -->\n\n)(?:\|.*\n)*", table, page)
