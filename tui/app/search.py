"""A long look through the saved games, made beside the loop that reads keys."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from core.rules.errors import GameError
from core.storage.listing import Progress
from tui.app.stack import App

Found = TypeVar("Found")

SECONDS_A_FRAME = 0.05
"""Between two looks at a search that a screen is waiting for."""


class Search(Generic[Found]):
    """It starts at once, and keeps what it finds and how far it has got."""

    def __init__(self, app: App, finding: Iterable[Found | Progress]) -> None:
        self.progress: Progress | None = None
        self._found: list[Found] = []
        self.fault: GameError | None = None
        """Why it has failed, if it has."""
        self._is_wanted = True
        self.future = app.in_background(lambda: self._run(finding))

    def _run(self, finding: Iterable[Found | Progress]) -> None:
        try:
            for one in finding:
                if not self._is_wanted:
                    return
                if isinstance(one, Progress):
                    self.progress = one
                else:
                    self._found.append(one)
        except GameError as error:
            self.fault = error

    def stop(self) -> list[Found]:
        """End it, and give what it has found. A fault in the program is raised here."""
        self._is_wanted = False
        if self.future.done():
            self.future.result()
        return list(self._found)
