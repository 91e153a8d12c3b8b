"""What has been worked out from each log, kept so that it need not be replayed again.

An index only saves time. A line counts only while it is whole, and its log and the card data are
as they were.
"""

import json
import os
import zlib
from collections.abc import Set
from contextlib import suppress
from typing import Any

from core.log.summary import Summary
from core.rules.game import AnyGame, ScoredHand
from core.storage import disk, saves


def mark_of(game: AnyGame, name: str, status: os.stat_result) -> str:
    """What a log is indexed by. It changes whenever the file or the card data does."""
    return f"{game.fingerprint} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {name!a}"


class Index:
    """One file, with a line for each log: its mark, some JSON, and a checksum."""

    version = 1
    """Raise it whenever the same log would be given another line."""

    def __init__(self, game: AnyGame, name: str) -> None:
        self._path = saves.folder(game) / f"{name}.index"
        self._lines: dict[str, bytes] = {}

    def load(self, marks: Set[str]) -> None:
        """Read the file. Give the marks of all the logs, since any other is forgotten."""
        try:
            lines = list(filter(None, self._path.read_bytes().split(b"\n")))
        except OSError:
            return
        for line in lines:
            if (mark := line.partition(b"\t")[0].decode("ascii", "replace")) in marks:
                self._lines[mark] = line
        if len(lines) > 2 * len(self._lines) + 100:
            with suppress(OSError):
                disk.replace_file(self._path, b"\n".join(self._lines.values()))

    def get(self, mark: str) -> Any:
        """What was added for a log, or None."""
        text = self._json(mark)
        return json.loads(text) if text else None

    def _json(self, mark: str) -> str:
        body = self._lines.get(mark, b"").rpartition(b"\t")[0]
        is_whole = body and self._lines[mark] == self._sealed(body)
        return body.partition(b"\t")[2].decode() if is_whole else ""

    def add(self, mark: str, value: object) -> None:
        """Keep a value for a log."""
        line = self._sealed(f"{mark}\t{json.dumps(value, separators=(',', ':'))}".encode())
        with suppress(OSError), open(self._path, "ab") as file:
            file.write(b"\n" + line)  # the break comes first, in case a crash tore the last line

    def _sealed(self, body: bytes) -> bytes:
        return b"%s\t%08x" % (body, zlib.crc32(body, self.version))


class Summaries(Index):
    """The index of each log's summary."""

    version = 2

    def __init__(self, game: AnyGame) -> None:
        super().__init__(game, "games")

    def says_over(self, mark: str) -> bool:
        """Is this log known to be finished? It is quicker than `get`."""
        return self._json(mark).startswith("[true,")

    def get(self, mark: str) -> Summary | None:
        if (values := super().get(mark)) is None:
            return None
        values[-1] = list(map(ScoredHand._make, values[-1]))
        return Summary._make(values)
