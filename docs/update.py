"""Photograph the real program for the README, and make its rules and keys from its own text.

The photographs need Debian's kitty, libgl1-mesa-dri, fonts-noto-cjk, xvfb, xdotool and imagemagick,
and that of the web page needs chromium.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

DOCS = Path(__file__).resolve().parent
sys.path.insert(0, str(DOCS.parent))

from docs.key_tables import with_key_tables  # noqa: E402
from hanzi.screens.presentation import PRESENTATION as HANZI  # noqa: E402
from tests.camera import Window, missing  # noqa: E402
from tienzique.screens.presentation import PRESENTATION as TIENZIQUE  # noqa: E402
from tui.presentation.presentation import Presentation  # noqa: E402
from tui.presentation.voice import Look  # noqa: E402

SIZE, SECONDS_A_STEP = (120, 36), 3
SCENES = {
    # The stored game, the line to cut it at, and the keys to press once it is resumed.
    "hanzi": ("showdown-ancient-fronts.log", 30, []),
    "tienzique": ("tienzique.log", 208, ["space"]),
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


def photograph(game: str, log: str, lines: int, keys: list[str]) -> bytes:
    stored = (DOCS.parent / "tests" / "fixtures" / "format1" / log).read_bytes()
    with tempfile.TemporaryDirectory() as folder, Window("kitty", SIZE, folder) as window:
        Path(folder, log).write_bytes(b"".join(stored.splitlines(keepends=True)[:lines]))
        window.enter(f"{sys.executable} -m {game} resume --no-motion {log}")
        for key in keys:
            time.sleep(SECONDS_A_STEP)
            window.press(key)
        time.sleep(SECONDS_A_STEP)
        return window.photograph("png")


def photograph_the_page(chromium: str) -> None:
    from playwright.sync_api import sync_playwright

    log = DOCS.parent / "tests" / "fixtures" / "format1" / "tienzique.log"
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        file = Path(folder, "page.html")
        export = [sys.executable, "-m", "tienzique", "export", log, "-o", file]
        subprocess.run(export, cwd=DOCS.parent, check=True, stdout=subprocess.DEVNULL)
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1280, "height": 760})
        page.goto(file.as_uri())
        page.locator(".mark.mistake").nth(1).click()
        page.screenshot(path=DOCS / "page.png")


def main() -> None:
    keys = DOCS / "keys-and-options.md"
    keys.write_text(with_key_tables(keys.read_text(encoding="utf-8")), encoding="utf-8")
    for presentation in (HANZI, TIENZIQUE):
        name = presentation.game.name
        (DOCS / f"{name}.md").write_text(rules_page(presentation), encoding="utf-8")
        if lacking := missing("kitty"):
            print(f"{name}.png is left as it is, for lack of {', '.join(lacking)}.")
        else:
            (DOCS / f"{name}.png").write_bytes(photograph(name, *SCENES[name]))
    if chromium := shutil.which("chromium"):
        photograph_the_page(chromium)
    else:
        print("page.png is left as it is, for lack of chromium.")


if __name__ == "__main__":
    main()
