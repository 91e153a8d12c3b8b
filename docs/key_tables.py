"""The manual's tables of keys, written from the program's own bindings."""

import re

from hanzi.screens.keymap import KEYMAP as HANZI
from tienzique.screens.keymap import KEYMAP as TIENZIQUE
from tui.features.replay.screen import KEYS as VIEWER
from tui.features.review.screen import KEYS as REVIEW
from tui.features.saved.screen import KEYS as GAMES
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
        "review": REVIEW.help(),
        "viewer": VIEWER.help(),
        "games": GAMES.help(),
    }

    def table(found: re.Match[str]) -> str:
        rows = "".join(f"| `{keys}` | {does} |\n" for keys, does in tables[found[2]])
        return f"{found[1]}| Key | Does |\n|---|---|\n{rows}"

    return re.sub(r"(<!-- keys: (\w+) -->\n\n)(?:\|.*\n)*", table, page)
