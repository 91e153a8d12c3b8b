"""Make the README's pictures from the real program, and its rules and keys from its own text.

Run it with a Python that has pyte, such as the one that .ci/test makes under .venv.
"""

import os
import sys
import tempfile
from collections.abc import Iterator
from html import escape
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
SCENES = {
    # The stored game, the line to cut it at, and the keys to press once it is resumed.
    "hanzi": ("hanzi-two.log", 48, ""),
    "tienzique": ("tienzique.log", 33, " "),
}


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
    """Each cell is placed by itself, so that any font lines up."""
    for row in range(screen.lines):
        for column in range(screen.columns):
            cell, x, y = screen.buffer[row][column], column * WIDE, row * HIGH
            ink = INK if cell.fg == "default" else f"#{cell.fg}"
            paper = PAPER if cell.bg == "default" else f"#{cell.bg}"
            ink, paper = (paper, ink) if cell.reverse else (ink, paper)
            wide = screen.buffer[row][column + 1].data == ""
            box = f'x="{x}" y="{y}" width="{WIDE * (1 + wide)}" height="{HIGH}"'
            if paper != PAPER and cell.data:
                yield f'<rect {box} fill="{paper}"/>'
            if "\u2800" <= cell.data <= "\u28ff":
                for bit, (across, down) in enumerate(DOTS):
                    if ord(cell.data) >> bit & 1:
                        centre = f'cx="{x + 5 * across + 2}" cy="{y + 5 * down + 2}"'
                        yield f'<circle {centre} r="2" fill="{ink}" shape-rendering="auto"/>'
            elif cell.data in ("░", "▒"):
                yield f'<rect {box} fill="{ink}" opacity="0.4"/>'
            elif cell.data.strip():
                bold = ' font-weight="bold"' * cell.bold
                place = f'x="{x + wide}" y="{y + 15}"'
                yield f'<text {place} fill="{ink}"{bold}>{escape(cell.data)}</text>'


def picture(game: str, log: str, lines: int, keys: str, folder: str) -> str:
    stored = (DOCS.parent / "tests" / "fixtures" / "format1" / log).read_bytes()
    cut = Path(folder, log)
    cut.write_bytes(b"".join(stored.splitlines(keepends=True)[:lines]))
    with Terminal([sys.executable, "-m", game, "resume", "--no-motion", str(cut)]) as terminal:
        terminal.shows("q quit").send(keys)
        while terminal.read(0.5):
            pass
        body = "\n".join(shapes(terminal.screen))
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" shape-rendering="crispEdges"'
        f' viewBox="-10 -10 {80 * WIDE + 20} {24 * HIGH + 20}"'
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
