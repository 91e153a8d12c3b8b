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
        self._window = Rect(0, 0, 0, 0)
        self._images: dict[Piece, _Image] = {}
        """The one that was shown longest ago comes first."""
        self._shown: dict[Rect, tuple[Piece, int]] = {}
        self._waiting: dict[Rect, Piece] = {}

    @property
    def is_done(self) -> bool:
        """Is every picture of the last canvas on the screen?"""
        return not self._waiting

    def take_down(self, canvas: Canvas) -> bytes:
        """Remove all that this canvas doesn't have. That never waits for a picture to be made."""
        across, down = self.protocol.cell
        wanted = canvas.pieces((_MOST_PIXELS // across, _MOST_PIXELS // down))
        self._window = canvas.area
        gone = [place for place, (piece, _) in self._shown.items() if wanted.get(place) != piece]
        hidden = [self.protocol.hide(self._shown.pop(place)[1], place) for place in gone]
        self._waiting = {place: one for place, one in wanted.items() if place not in self._shown}
        return b"".join(hidden)

    def put_up_one(self) -> bytes:
        """Show the next piece that is waiting, after making it if it is new."""
        place = next(iter(self._waiting))
        piece, dropped = self._waiting.pop(place), b""
        image = self._images.pop(piece, None)
        if image is None:
            cell, number = self.protocol.cell, next(self._numbers)
            raster = rasterise(piece.picture, cell).cut(piece.part, cell)
            image, dropped = _Image(number, self.protocol.encode(raster, number)), self._make_room()
        self._images[piece], self._shown[place] = image, (piece, image.number)
        return dropped + self.protocol.show(image.encoded, image.number, place)

    def _make_room(self) -> bytes:
        cells = sum(part.width * part.height for _, part in self._images)
        excess = cells - _WINDOWS_KEPT * self._window.width * self._window.height
        if excess <= 0:
            return b""
        in_use, dropped = {number for _, number in self._shown.values()}, []
        for piece, (number, _) in list(self._images.items()):
            if excess > 0 and number not in in_use:
                excess -= piece.part.width * piece.part.height
                dropped.append(self._images.pop(piece).number)
        return self.protocol.forget(dropped)

    def wipe(self, window: Rect) -> bytes:
        """Remove everything, from a window that may have another size by now."""
        self._shown, self._waiting = {}, {}
        return self.protocol.wipe(window)
