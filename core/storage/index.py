"""What has been worked out from each log, kept so that it need not be replayed again.

An index only saves time. A row counts only while its log and the card data are as they were.
"""

import json
import os
import sqlite3
from collections.abc import Callable, Set
from contextlib import closing, suppress
from typing import Any, TypeVar

from core.rules.game import AnyGame
from core.storage import saves

Result = TypeVar("Result")

_VERSION = 4
"""Raise it whenever the same log would be given another row."""


def mark_of(game: AnyGame, name: str, status: os.stat_result) -> str:
    """What a log is indexed by. It changes whenever the file or the card data does."""
    times = f"{status.st_mtime_ns} {status.st_ctime_ns}"
    return f"{_VERSION} {game.fingerprint} {status.st_size} {times} {name!a}"


class Index:
    """One database, with some JSON for each log's mark. A damaged one is deleted."""

    def __init__(self, game: AnyGame, name: str) -> None:
        self._path = saves.folder(game) / f"{name}.index"

    def load(self, marks: Set[str], read: Callable[[Any], Result]) -> dict[str, Result]:
        """What is kept for these marks. Give those of all the logs, since any other is dropped."""
        rows = self._column("value", marks)
        try:
            return {mark: read(json.loads(value)) for mark, value in rows.items()}
        except (ValueError, TypeError):
            self._delete()
            return {}

    def finished(self, marks: Set[str]) -> set[str]:
        """Which of all the logs are known to be over. It is far quicker than `load`."""
        return {mark for mark, is_over in self._column("is_over", marks).items() if is_over}

    def _column(self, name: str, marks: Set[str]) -> dict[str, Any]:
        rows = dict(self._run(f"SELECT mark, {name} FROM logs")) if marks else {}
        if gone := rows.keys() - marks:
            self._run("DELETE FROM logs WHERE mark = ?", *zip(gone))
        return {mark: value for mark, value in rows.items() if mark in marks}

    def add(self, mark: str, value: object, *, is_over: bool = True) -> None:
        """Keep a value for a log."""
        self._run("REPLACE INTO logs VALUES (?, ?, ?)", (mark, is_over, json.dumps(value)))

    def _run(self, statement: str, *rows: tuple[object, ...]) -> list[Any]:
        try:
            with closing(sqlite3.connect(self._path, timeout=1)) as database, database:
                database.execute("PRAGMA synchronous = OFF")
                database.execute(
                    "CREATE TABLE IF NOT EXISTS logs (mark PRIMARY KEY, is_over, value)"
                )
                return list(
                    database.executemany(statement, rows) if rows else database.execute(statement)
                )
        except sqlite3.Error:
            self._delete()
            return []

    def _delete(self) -> None:
        with suppress(OSError):
            self._path.unlink()
