"""The two ways to put pixels on a terminal: kitty's graphics protocol, and sixel."""

import base64
import math
import re
import struct
import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import lru_cache

from tui.drawing.art import Colour
from tui.drawing.canvas import Rect
from tui.drawing.raster import Raster

Cell = tuple[int, int]
"""A cell's width and height in pixels."""

_LONGEST_CHUNK = 4096
_SIXEL_COLOURS = 15
"""As a VT340, xterm has 16. The first is left black, since Konsole uses it for what is clear."""
_BAND, _BLACK = 6, b"#0;2;0;0;0"
_SIXEL_LETTERS = bytes(range(63, 127)).ljust(256)
_LONG_RUN = re.compile(rb"(\?\?\?\?+|~~~~+)")


class Protocol(ABC):
    """The bytes that show and remove images. Each image has a number, and each place is a block."""

    def __init__(self, cell: Cell) -> None:
        self.cell = cell

    @abstractmethod
    def encode(self, raster: Raster, number: int) -> bytes:
        """An image, in the form that `show` takes."""

    @abstractmethod
    def show(self, image: bytes, number: int, place: Rect) -> bytes:
        """Put an image on the screen."""

    @abstractmethod
    def hide(self, number: int, place: Rect) -> bytes:
        """Take it off again, and leave its cells blank."""

    @abstractmethod
    def forget(self, numbers: Iterable[int]) -> bytes:
        """Have the terminal drop whatever it keeps of these images."""

    @abstractmethod
    def wipe(self, window: Rect) -> bytes:
        """Take every image off, wherever a resize may have left it."""


def _at(x: int, y: int) -> bytes:
    return b"\x1b[%d;%dH" % (y + 1, x + 1)


class Kitty(Protocol):
    """An image is sent once, and placed any number of times. No text removes it."""

    def __init__(self, cell: Cell) -> None:
        super().__init__(cell)
        self._sent: set[int] = set()

    def encode(self, raster: Raster, number: int) -> bytes:
        text = base64.standard_b64encode(png(raster))
        chunks = [text[n : n + _LONGEST_CHUNK] for n in range(0, len(text), _LONGEST_CHUNK)]
        keys = [b"a=t,f=100,i=%d," % number, *[b""] * len(chunks[1:])]
        return b"".join(
            _command(b"%sm=%d" % (own, count < len(chunks)), b";" + chunk)
            for count, (own, chunk) in enumerate(zip(keys, chunks, strict=True), 1)
        )

    def show(self, image: bytes, number: int, place: Rect) -> bytes:
        sending = b"" if number in self._sent else image
        self._sent.add(number)
        keys = b"a=p,i=%d,p=%d,c=%d,r=%d,C=1" % (number, _name(place), place.width, place.height)
        return sending + _at(place.x, place.y) + _command(keys)

    def hide(self, number: int, place: Rect) -> bytes:
        return _command(b"a=d,d=i,i=%d,p=%d" % (number, _name(place)))

    def forget(self, numbers: Iterable[int]) -> bytes:
        known = sorted(self._sent.intersection(numbers))
        self._sent.difference_update(known)
        return b"".join(_command(b"a=d,d=I,i=%d" % number) for number in known)

    def wipe(self, window: Rect) -> bytes:
        return self.forget(self._sent) + _command(b"a=d,d=A")


def _command(keys: bytes, payload: bytes = b"") -> bytes:
    return b"\x1b_G%s,q=2%s\x1b\\" % (keys, payload)  # q=2 asks for no reply


def _name(place: Rect) -> int:
    return 1 + place.x + (place.y << 16)


def png(raster: Raster) -> bytes:
    """The raster as a PNG file with a palette."""
    width, height, pixels, colours, _ = raster
    rows = b"".join([b"\0" + pixels[n : n + width] for n in range(0, len(pixels), width)])
    chunks = (
        b"IHDR" + struct.pack(">2I5B", width, height, 8, 3, 0, 0, 0),
        b"PLTE" + bytes([part for colour in colours for part in colour[:3]]),
        b"tRNS" + bytes([colour[3] for colour in colours]),
        b"IDAT" + zlib.compress(rows, 2),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


class Sixel(Protocol):
    """An image is sent each time that it is shown, and terminals differ on what removes it.

    In most, text does. Konsole keeps it under the text until kitty's command deletes it.
    """

    def encode(self, raster: Raster, number: int) -> bytes:
        width, height, pixels, colours, inks = raster
        registers, register_of = _fewer_colours(colours, inks)
        pixels = pixels.translate(register_of) + bytes(-height % _BAND * width)
        rows = [pixels[n : n + width] for n in range(0, len(pixels), width)]
        planes, size = [b"".join(rows[bit::_BAND]) for bit in range(_BAND)], len(pixels) // _BAND
        bands: list[list[bytes]] = [[] for _ in range(size // width)]
        head = _BLACK
        for register, colour in enumerate(registers, 1):
            if register not in pixels:
                continue
            head += b"#%d;2;%d;%d;%d" % (register, *(round(part / 2.55) for part in colour))
            # A whole plane is one large number, so that adding them needs no loop over pixels.
            bits = sum(
                int.from_bytes(plane.translate(_only(register, 1 << bit)), "big")
                for bit, plane in enumerate(planes)
            )
            letters = bits.to_bytes(size, "big").translate(_SIXEL_LETTERS)
            for band, start in zip(bands, range(0, size, width), strict=True):
                if line := letters[start : start + width].rstrip(b"?"):
                    band.append(b"#%d%s" % (register, line))
        parts = _LONG_RUN.split(b"-".join(map(b"$".join, bands)))
        parts[1::2] = [b"!%d%c" % (len(run), run[0]) for run in parts[1::2]]
        return _sixel(width, height, head + b"".join(parts))

    def show(self, image: bytes, number: int, place: Rect) -> bytes:
        return _at(place.x, place.y) + image

    def hide(self, number: int, place: Rect) -> bytes:
        """Erasing is not trusted with a secret, so it is first covered with black."""
        width, height = place.width * self.cell[0], place.height * self.cell[1]
        bands = (min(_BAND, height - top) for top in range(0, height, _BAND))
        black = b"-".join(b"!%d%c" % (width, 62 + 2**rows) for rows in bands)
        cover = _sixel(width, height, _BLACK + b"#0" + black)
        deleted = _at(place.x, place.y) + _command(b"a=d,d=C")
        return self.show(cover, number, place) + deleted + _blanked(place)

    def forget(self, numbers: Iterable[int]) -> bytes:
        return b""

    def wipe(self, window: Rect) -> bytes:
        return _command(b"a=d,d=A") + _blanked(window)


def _blanked(place: Rect) -> bytes:
    """Blanks with a colour, which a terminal can't take for nothing, and then plain ones."""
    blanks = b"".join(_at(place.x, y) + b" " * place.width for y in range(place.y, place.bottom))
    return b"\x1b[0;40m" + blanks + b"\x1b[m" + blanks


def _sixel(width: int, height: int, body: bytes) -> bytes:
    return b'\x1bP0;1q"1;1;%d;%d%s\x1b\\' % (width, height, body)  # unset pixels stay as they are


@lru_cache(maxsize=_SIXEL_COLOURS * _BAND)
def _only(byte: int, becomes: int) -> bytes:
    return bytes([becomes if other == byte else 0 for other in range(256)])


@lru_cache(maxsize=8)
def _fewer_colours(
    colours: tuple[Colour, ...], inks: frozenset[Colour]
) -> tuple[list[Colour], bytes]:
    """The inks and the blends least like them, and a table from each colour to one, or to 0."""
    solid = {number: colour[:3] for number, colour in enumerate(colours) if colour[3] > 127}
    chosen: list[Colour] = []
    nearest, distances = bytearray(256), dict.fromkeys(solid, math.inf)
    pure = [number for number in solid if colours[number] in inks]
    while solid and len(chosen) < _SIXEL_COLOURS:
        chosen.append(solid[pure.pop(0) if pure else max(solid, key=distances.__getitem__)])
        for number, colour in solid.items():
            if (distance := math.dist(colour, chosen[-1])) < distances[number]:
                nearest[number], distances[number] = len(chosen), distance
    return chosen, bytes(nearest)
