"""Hatch's hook for the wheel: `core`, `tui` and `data` go under one name of ours.

At top level they would hide, or be hidden by, anybody else's packages of those names.
"""

import re
import shutil
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

OURS = "hotseat_cards"
SHARED = ("core", "tui")
GAMES = ("hanzi", "tienzique")
SOURCES = (".py", ".html", ".css", ".js")
FROM_SHARED = re.compile(rf"^([ \t]*from )(?=(?:{'|'.join(SHARED)})\b[\w.]* import )", re.M)
BARE_IMPORT = re.compile(rf"^[ \t]*import (?:{'|'.join(SHARED)})\b", re.M)


def rewritten(source: Path) -> str:
    text = source.read_text(encoding="utf-8")
    if BARE_IMPORT.search(text):
        raise ValueError(f"{source}: write 'from core... import', the only form that is rewritten")
    return FROM_SHARED.sub(rf"\1{OURS}.", text)


def stage(root: Path, staged: Path) -> None:
    """Lay out in `staged` all that is to be installed."""
    for package in (*SHARED, *GAMES):
        home = staged / OURS if package in SHARED else staged
        for source in (root / package).rglob("*"):
            if source.suffix in SOURCES:
                target = home / source.relative_to(root)
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(rewritten(source).encode())
    (staged / OURS / "data").mkdir()
    for source in (root / "data").glob("*.json"):
        shutil.copy(source, staged / OURS / "data")
    sources = shutil.ignore_patterns("*.po")
    shutil.copytree(root / "data" / "locale", staged / OURS / "data" / "locale", ignore=sources)
    (staged / OURS / "__init__.py").write_bytes(b'"""What the games share. It is private."""\n')
    for package in (OURS, *GAMES):
        (staged / package / "py.typed").touch()


class Hook(BuildHookInterface):
    def initialize(self, version, build_data):
        self._staged = Path(tempfile.mkdtemp())
        if version != "editable":  # which runs from the clone, as it is
            stage(Path(self.root), self._staged)
            for package in self._staged.iterdir():
                build_data["force_include"][str(package)] = package.name

    def finalize(self, version, build_data, artifact_path):
        shutil.rmtree(self._staged)
