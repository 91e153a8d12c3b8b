"""The clock of a short animation."""

from tui.app.stack import App

_FRAME = 0.05


class Motion:
    """Times one animation at a time. With motion off, each is over at once."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._began = self._seconds = 0.0

    def start(self, seconds: float) -> None:
        """Begin an animation of so many seconds."""
        self._began = self._app.clock()
        self._seconds = seconds if self._app.setting("motion") == "on" else 0.0

    def stop(self) -> None:
        """Skip to its end."""
        self._seconds = 0.0

    def progress(self) -> float | None:
        """How far it has got, from 0 to 1, or None once it is over."""
        elapsed = self._app.clock() - self._began
        if elapsed >= self._seconds:
            self.stop()
            return None
        return elapsed / self._seconds

    def next_frame(self) -> float | None:
        """When to draw again, if it is still going."""
        return self._app.clock() + _FRAME if self._seconds else None
