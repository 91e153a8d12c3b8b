"""Make the README's pictures from the real program, and its rules and keys from its own text.

Run it with a Python that has pyte, such as the one that .ci/test makes under .venvs.
"""

import os
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from html import escape
from itertools import product
from pathlib import Path

DOCS = Path(__file__).resolve().parent
sys.path.insert(0, str(DOCS.parent))

import pyte  # noqa: E402

from docs.key_tables import with_key_tables  # noqa: E402
from hanzi.screens.presentation import PRESENTATION as HANZI  # noqa: E402
from tests.terminals import Terminal  # noqa: E402
from tienzique.screens.presentation import PRESENTATION as TIENZIQUE  # noqa: E402
from tui.presentation.presentation import Presentation  # noqa: E402
from tui.presentation.voice import Look  # noqa: E402

WIDE, HIGH = 10, 20
INK, PAPER = "#d8d8d8", "#121212"
DOTS = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)]
COLUMNS, ROWS = 120, 36
SCENES = {
    # The stored game, the line to cut it at, and the keys to press once it is resumed.
    "hanzi": ("hanzi-two.log", 76, ""),
    "tienzique": ("tienzique.log", 40, " "),
}
_ARMS = {
    # The lines that leave a cell's middle: left, right, up, down.
    **dict.fromkeys("─━┄", "lr"), **dict.fromkeys("│┃┆", "ud"),
    **dict.fromkeys("╭┏", "rd"), **dict.fromkeys("╮┓", "ld"),
    **dict.fromkeys("╰┗", "ru"), **dict.fromkeys("╯┛", "lu"),
}  # fmt: skip


def rules_page(presentation: Presentation) -> str:
    note = f"{presentation.credit} `python -m {presentation.game.name} rules` prints this page."
    return (
        "\n\n".join(
            [
                f"# {presentation.title}",
                note,
                *(p.text for p in presentation.standard_pages(Look())),
            ]
        )
        + "\n"
    )


def shapes(screen: pyte.Screen) -> Iterator[str]:
    """Each cell is placed by itself, so that any font lines up. A colour's marks are one path."""
    papers, dots, lines = (defaultdict(list) for _ in range(3))
    texts = []
    steps = {
        "l": f"h-{WIDE // 2}",
        "r": f"h{WIDE // 2}",
        "u": f"v-{HIGH // 2}",
        "d": f"v{HIGH // 2}",
    }
    for row, column in product(range(screen.lines), range(screen.columns)):
        cell, x, y = screen.buffer[row][column], column * WIDE, row * HIGH
        ink = INK if cell.fg == "default" else f"#{cell.fg}"
        paper = PAPER if cell.bg == "default" else f"#{cell.bg}"
        ink, paper = (paper, ink) if cell.reverse else (ink, paper)
        wide = screen.buffer[row][column + 1].data == ""
        if paper != PAPER and cell.data:
            papers[paper].append(f"M{x} {y}h{WIDE * (1 + wide)}v{HIGH}H{x}z")
        if "\u2800" <= cell.data <= "\u28ff":
            inked = (dot for bit, dot in enumerate(DOTS) if ord(cell.data) >> bit & 1)
            dots[ink] += [f"M{x + 5 * across + 2} {y + 5 * down + 2}h0" for across, down in inked]
        elif cell.data in ("▀", "▄"):
            papers[ink].append(f"M{x} {y + HIGH // 2 * (cell.data == '▄')}h{WIDE}v{HIGH // 2}H{x}z")
        elif cell.data in _ARMS:
            middle = f"M{x + WIDE // 2} {y + HIGH // 2}"
            lines[ink] += [middle + steps[arm] for arm in _ARMS[cell.data]]
        elif cell.data.strip():
            bold = ' font-weight="bold"' * cell.bold
            texts.append(
                f'<text x="{x + wide}" y="{y + 15}" fill="{ink}"{bold}>{escape(cell.data)}</text>'
            )
    for colour, path in papers.items():
        yield f'<path fill="{colour}" d="{"".join(path)}"/>'
    for marks, pen in ((lines, 1.5), (dots, 4.5)):
        for colour, path in marks.items():
            stroke = f'stroke="{colour}" stroke-width="{pen}" stroke-linecap="round"'
            yield f'<path {stroke} d="{"".join(path)}"/>'
    yield from texts


def picture(game: str, log: str, lines: int, keys: str, folder: str) -> str:
    stored = (DOCS.parent / "tests" / "fixtures" / "format1" / log).read_bytes()
    cut = Path(folder, log)
    cut.write_bytes(b"".join(stored.splitlines(keepends=True)[:lines]))
    command = [sys.executable, "-m", game, "resume", "--no-motion", str(cut)]
    with Terminal(command, (COLUMNS, ROWS)) as terminal:
        terminal.shows("q quit")
        if keys:
            terminal.at_the_curtain().send(keys)
        while terminal.read(0.5):
            pass
        body = "\n".join(shapes(terminal.screen))
    return (
        '<svg xmlns="http://www.w3.org/2000/svg"'
        f' viewBox="-10 -10 {COLUMNS * WIDE + 20} {ROWS * HIGH + 20}"'
        ' font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="17">\n'
        f'<rect x="-10" y="-10" width="100%" height="100%" rx="8" fill="{PAPER}"/>\n'
        f"{body}\n</svg>\n"
    )


def main() -> None:
    keys = DOCS / "keys-and-options.md"
    keys.write_text(with_key_tables(keys.read_text(encoding="utf-8")), encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_DATA_HOME"] = folder
        for presentation in (HANZI, TIENZIQUE):
            name = presentation.game.name
            (DOCS / f"{name}.md").write_text(rules_page(presentation), encoding="utf-8")
            (DOCS / f"{name}.svg").write_text(
                picture(name, *SCENES[name], folder), encoding="utf-8"
            )


if __name__ == "__main__":
    main()
