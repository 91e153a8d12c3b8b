"""The list of the logs that are kept outside our folder, and that of the deleted ones."""

import os
from pathlib import Path
from typing import Any

from core.rules.game import AnyGame
from core.rules.messages import Message, sentences
from core.storage import saves
from core.storage.json_file import Broken, JsonFile, see

_MOST_MISSING = 1000
"""A log on an unplugged drive may return, so it is forgotten only once so many have come since."""


class _List(JsonFile[list[str]]):
    unused = Message("The list of games kept elsewhere can't be read, so they are left out.")

    def __init__(self, game: saves.Named, deleted: bool) -> None:
        super().__init__(saves.folder(game, deleted=deleted) / "elsewhere.json")

    def blank(self) -> list[str]:
        return []

    def sifted(self, stored: Any) -> tuple[list[str], Message | None]:
        if not isinstance(stored, list):
            raise Broken(Message("The file must hold a list in [ ]."))
        bad = next((n for n, path in enumerate(stored, 1) if not isinstance(path, str)), None)
        damage = Message(
            "Entry {number} of the games kept elsewhere is no path, and is left out.", number=bad
        )
        return [path for path in stored if isinstance(path, str)], damage if bad else None


def paths(game: saves.Named, *, deleted: bool = False) -> list[Path]:
    """The logs on a list, the latest first. Some may have gone."""
    return list(map(Path, _List(game, deleted).read()))


def notices(game: AnyGame) -> list[Message]:
    """Why games may be missing from the lists and the record, for as long as they may."""
    found = []
    for listed in (_List(game, deleted=False), _List(game, deleted=True)):
        listed.read()
        if listed.notice:
            found.append(listed.notice)
        elif os.path.lexists(listed.first_copy):
            remedy = Message(
                "Some games kept elsewhere may be left out. To get them back, copy their paths "
                "from {copy} into {name}, and then delete {copy}.",
                copy=listed.first_copy.name,
                name=listed.path.name,
            )
            found.append(sentences(remedy, see(listed.first_copy)))
    return found


def remember(game: AnyGame, path: Path, *, is_copy: bool = False) -> Message | None:
    """Have a log outside the folder listed, and a copy found. Gives any news of the list."""
    if not os.path.lexists(path):  # its own fault says more
        return None
    try:
        if is_copy or not (saves.is_in(saves.folder(game), path) and saves.is_a_log(path.name)):
            return put_on_list(game, path, deleted=False)
    except OSError as error:
        unlisted = Message("This game can't be listed, so it won't be on the record.")
        return sentences(unlisted, _List(game, deleted=False).save_fault(error))
    return None


def put_on_list(game: AnyGame, path: Path, *, deleted: bool) -> Message | None:
    """List a log as deleted or as saved, and not as the other. Raises OSError."""
    name, onto, off = str(path.absolute()), _List(game, deleted), _List(game, not deleted)

    def without(listed: list[str]) -> list[str]:
        return [
            other
            for place, other in enumerate(listed)
            if other != name and (place < _MOST_MISSING or os.path.lexists(other))
        ]

    if onto.read()[:1] != [name]:
        onto.change(lambda listed: [name, *without(listed)])
    if name in off.read():
        off.change(without)
    return onto.notice
