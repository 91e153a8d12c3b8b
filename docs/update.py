"""Photograph the real program for the manual, and make its rules and keys from its own text.

The photographs need Debian's kitty, libgl1-mesa-dri, fonts-noto-cjk, xvfb, xdotool and imagemagick,
and that of the web page needs chromium. Name some pictures to take only those.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

DOCS = Path(__file__).resolve().parent
sys.path.insert(0, str(DOCS.parent))

from hanzi.screens.presentation import PRESENTATION as HANZI  # noqa: E402
from tests.camera import Window, missing  # noqa: E402
from tienzique.screens.presentation import PRESENTATION as TIENZIQUE  # noqa: E402
from tui.presentation.presentation import AnyPresentation  # noqa: E402
from tui.presentation.voice import Look  # noqa: E402

LOGS = DOCS.parent / "tests" / "fixtures" / "format1"
KEYS_HEADING, SECONDS_A_STEP = "## All the keys\n", 2


class Shot(NamedTuple):
    """A command and the keys to press, with one stored game saved up to a line."""

    command: str
    log: str
    lines: int | None = None
    keys: str = ""
    size: tuple[int, int] = (100, 30)


SHOTS = {
    "hanzi": Shot("hanzi resume", "showdown-ancient-fronts.log", 30, size=(120, 36)),
    "tienzique": Shot("tienzique resume", "tienzique.log", 208, "space", (120, 36)),
    "start": Shot("hanzi", "hanzi-two.log", size=(80, 24)),
    "hanzi-table": Shot("hanzi resume", "hanzi-two.log", 58),
    "hanzi-card": Shot("hanzi resume", "hanzi-two.log", 55),
    "tienzique-table": Shot("tienzique resume", "tienzique.log", 41, "space"),
    "in-text": Shot("tienzique resume --pictures text", "tienzique.log", 41, "space", (80, 24)),
    "new-game": Shot("hanzi", "hanzi-ancient-fronts.log", None, "1 Up Up Up Right", size=(80, 24)),
    "review": Shot("tienzique replay", "tienzique.log", None, "r n"),
    "album": Shot("hanzi", "hanzi-two.log", None, "6"),
}


def rules_page(presentation: AnyPresentation) -> str:
    """The rules, as the game gives them."""
    note = f"{presentation.credit} `python -m {presentation.game.name} rules` prints this page."
    texts = (page.text for page in presentation.standard_pages(Look()))
    return "\n\n".join([f"# {presentation.title}", note, *texts]) + "\n"


def with_keys(page: str, presentation: AnyPresentation) -> str:
    """The page, ending in the table's keys."""
    rows = "".join(f"| `{keys}` | {does} |\n" for keys, does in presentation.keymap.help())
    return f"{page.partition(KEYS_HEADING)[0]}{KEYS_HEADING}\n| Key | Does |\n|---|---|\n{rows}"


def photograph(shot: Shot) -> bytes:
    """The window, as a PNG file."""
    lines = (LOGS / shot.log).read_bytes().splitlines(keepends=True)[: shot.lines]
    with tempfile.TemporaryDirectory() as home, Window("kitty", shot.size, home) as window:
        (saved := Path(home, ".local/share/hotseat-cards", shot.command.split()[0])).mkdir(
            parents=True
        )
        (saved / shot.log).write_bytes(b"".join(lines))
        window.enter(f"{sys.executable} -m {shot.command} --no-motion")
        for key in shot.keys.split():
            time.sleep(SECONDS_A_STEP)
            window.press(key)
        time.sleep(2 * SECONDS_A_STEP)
        return window.photograph("png")


def photograph_the_page(chromium: str) -> bytes:
    """A shared game at one of its mistakes, as a PNG file."""
    from playwright.sync_api import sync_playwright

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        file = Path(folder, "page.html")
        export = [sys.executable, "-m", "tienzique", "export", LOGS / "tienzique.log", "-o", file]
        subprocess.run(export, cwd=DOCS.parent, check=True, stdout=subprocess.DEVNULL)
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1280, "height": 760})
        page.goto(file.as_uri())
        page.locator(".mark.mistake").nth(1).click()
        return page.screenshot()


def main() -> None:
    for presentation in (HANZI, TIENZIQUE):
        name = f"{presentation.game.name}.md"
        (DOCS / "rules" / name).write_text(rules_page(presentation), encoding="utf-8")
        page = (DOCS / name).read_text(encoding="utf-8")
        (DOCS / name).write_text(with_keys(page, presentation), encoding="utf-8")
    chromium = shutil.which("chromium")
    for name in sys.argv[1:] or [*SHOTS, "page"]:
        if lacking := missing("kitty") if name in SHOTS else ["chromium"] * (not chromium):
            print(f"{name}.png is left as it is, for lack of {', '.join(lacking)}.")
        else:
            taken = photograph(SHOTS[name]) if name in SHOTS else photograph_the_page(chromium)
            (DOCS / "pictures" / f"{name}.png").write_bytes(taken)


if __name__ == "__main__":
    main()
