"""Which pictures the terminal shows, and the bytes that bring it up to date with a canvas."""

from itertools import count
from typing import NamedTuple

from tui.drawing.canvas import Canvas, Piece, Rect
from tui.drawing.raster import rasterise
from tui.terminal.protocols import Protocol

_MOST_PIXELS = 990
"""Across or down. xterm drops an image of over 1,000."""
_WINDOWS_KEPT = 4
"""Images are kept until they would fill the window so many times."""


class _Image(NamedTuple):
    number: int
    encoded: bytes


class Easel:
    """Each method that returns bytes takes them to be written."""

    def __init__(self, protocol: Protocol) -> None:
        self.protocol, self._numbers = protocol, count(1)
        self._canvas: Canvas | None = None
        self._images: dict[Piece, _Image] = {}
        """The one that was shown longest ago comes first."""
        self._shown: dict[Rect, tuple[Piece, int]] = {}
        self._waiting: dict[Rect, Piece] = {}
        self._unmade: list[Piece] = []

    @property
    def is_done(self) -> bool:
        """Is every picture of the last canvas on the screen?"""
        return not self._waiting

    def is_set_for(self, canvas: Canvas) -> bool:
        """Has this canvas the last one's pictures, with text in the same cells of them?"""
        return self._canvas is not None and canvas.has_pictures_of(self._canvas)

    def take_down(self, canvas: Canvas) -> bytes:
        """Remove all that this canvas doesn't have. That never waits for a picture to be made."""
        across, down = self.protocol.cell
        self._canvas, wanted = canvas, canvas.pieces((_MOST_PIXELS // across, _MOST_PIXELS // down))
        gone = [place for place, (piece, _) in self._shown.items() if wanted.get(place) != piece]
        hidden = [self.protocol.hide(self._shown.pop(place)[1], place) for place in gone]
        self._waiting = {place: one for place, one in wanted.items() if place not in self._shown}
        self._unmade = [piece for piece in self._waiting.values() if piece not in self._images]
        return b"".join(hidden) + self._make_room(canvas.area)

    def make_one(self) -> bool:
        """Make the next image that is wanted. False if there is none."""
        if not self._unmade:
            return False
        if (piece := self._unmade.pop(0)) not in self._images:
            cell, number = self.protocol.cell, next(self._numbers)
            raster = rasterise(piece.picture, cell).cut(piece.part, cell)
            self._images[piece] = _Image(number, self.protocol.encode(raster, number))
        return True

    def put_up_ready(self) -> bytes:
        """Show each piece that is waiting and has been made."""
        shown = []
        for place, piece in list(self._waiting.items()):
            if image := self._images.pop(piece, None):
                self._images[piece] = image
                self._shown[place] = self._waiting.pop(place), image.number
                shown.append(self.protocol.show(image.encoded, image.number, place))
        return b"".join(shown)

    def _make_room(self, window: Rect) -> bytes:
        cells = sum(part.width * part.height for _, part in self._images)
        excess = cells - _WINDOWS_KEPT * window.width * window.height
        if excess <= 0:
            return b""
        shown = {piece for piece, _ in self._shown.values()}
        hidden = {piece: one.number for piece, one in self._images.items() if piece not in shown}
        waiting = set(self._waiting.values())
        for piece in hidden:
            if excess > 0 and piece not in waiting:
                del self._images[piece]
                excess -= piece.part.width * piece.part.height
        # Told to drop one image, kitty 0.26 drops all that are out of sight.
        return self.protocol.forget(hidden.values())

    def wipe(self, window: Rect) -> bytes:
        """Remove everything, from a window that may have another size by now."""
        self._canvas, self._shown, self._waiting, self._unmade = None, {}, {}, []
        return self.protocol.wipe(window)
