"""The clock of a short animation."""

from tui.app.stack import App

_FRAME = 0.05


class Motion:
    def __init__(self, app: App) -> None:
        self._app = app
        self._began = self._seconds = 0.0

    def start(self, seconds: float) -> None:
        self._began = self._app.clock()
        self._seconds = seconds if self._app.setting("motion") == "on" else 0.0

    def stop(self) -> None:
        self._seconds = 0.0

    def progress(self) -> float | None:
        """From 0 to 1. Once it has given None, the last frame is drawn and no more are due."""
        elapsed = self._app.clock() - self._began
        if elapsed >= self._seconds:
            self.stop()
            return None
        return elapsed / self._seconds

    def next_frame(self) -> float | None:
        return self._app.clock() + _FRAME if self._seconds else None
