"""A screen that follows pictures too, and does the worst that any real terminal was seen to do."""

import base64
import re
from itertools import product

import pyte

_SIXEL_SIZE = re.compile(r'P0;1q"1;1;(\d+);(\d+)')


class Stream(pyte.Stream):
    """Curses may scroll by several lines at once, in escapes that pyte doesn't know."""

    csi = pyte.Stream.csi | {"S": "scroll_up", "T": "scroll_down"}
    events = pyte.Stream.events | {"scroll_up", "scroll_down"}


class Glass(pyte.Screen):
    """Only a command removes a kitty picture, though clearing the screen may drop its data.

    Dropping one image's data drops that of every image that is out of sight, as in kitty 0.26.

    A sixel picture goes only under blanks with a colour, though anything written there spoils it.
    """

    def __init__(self, columns, lines, cell):
        self.cell, self.images, self.placements, self.sixels = cell, {}, {}, {}
        self.transmissions, self._arriving = 0, None
        super().__init__(columns, lines)

    def take_string(self, string):
        if string.startswith("_G"):
            keys, _, payload = string[2:].partition(";")
            self._kitty(dict(key.split("=") for key in keys.split(",")), payload)
            return
        width, height = map(int, _SIXEL_SIZE.match(string).groups())
        place = (self.cursor.x, self.cursor.y, width // self.cell[0], height // self.cell[1])
        assert max(width, height) <= 1000, "xterm would drop it"
        assert place[1] + place[3] < self.lines, "it would scroll the screen"
        self.transmissions += 1
        for x, y in _cells(place):
            self.sixels[x, y] = place, f"\x1b{string}\x1b\\".encode()
            self.buffer[y][x] = self.buffer[y][x]._replace(strikethrough=True)

    def _kitty(self, keys, payload):
        assert keys.get("a") == "q" or keys["q"] == "2", "a reply would come"
        assert len(payload) <= 4096
        assert (self._arriving is None) == ("a" in keys), "a transmission was broken off"
        match keys.get("a"), keys.get("d"):
            case ("t" | None, _):
                number, so_far = self._arriving or (keys["i"], "")
                self._arriving = (number, so_far + payload)
                if keys["m"] == "0":
                    self.images[number], self._arriving = base64.b64decode(so_far + payload), None
                    self.transmissions += 1
            case ("p", _):
                place = (self.cursor.x, self.cursor.y, int(keys["c"]), int(keys["r"]))
                self.placements[keys["i"], keys["p"]] = place, self.images[keys["i"]]
            case ("d", "i"):
                del self.placements[keys["i"], keys["p"]]
            case ("d", "I"):
                self.placements = {k: v for k, v in self.placements.items() if k[0] != keys["i"]}
                self.images = {number: self.images[number] for number, _ in self.placements}
            case ("d", "A"):
                self.placements = {}

    def draw(self, data):
        if self.cursor.attrs.bg != "default" and not data.strip(" "):
            for x in range(self.cursor.x, self.cursor.x + len(data)):
                self.sixels.pop((x, self.cursor.y), None)
        super().draw(data)

    def erase_in_display(self, how=0, *args, **kwargs):
        if how == 2:
            self.images = {}
        super().erase_in_display(how, *args, **kwargs)

    def scroll_up(self, lines):
        self._scroll(self.index, self.margins.bottom if self.margins else self.lines - 1, lines)

    def scroll_down(self, lines):
        self._scroll(self.reverse_index, self.margins.top if self.margins else 0, lines)

    def _scroll(self, by_a_line, edge, lines):
        y, self.cursor.y = self.cursor.y, edge
        for _ in range(lines or 1):
            by_a_line()
        self.cursor.y = y

    def resize(self, lines, columns):
        self.sixels = {(x, y): s for (x, y), s in self.sixels.items() if x < columns and y < lines}
        super().resize(lines, columns)

    @property
    def pictures(self):
        """Each image that shows at all, by its place. One that has been spoilt is None."""
        shown = {}
        for place, image in (*self.placements.values(), *self.sixels.values()):
            shown[place] = image if shown.get(place, image) == image else None
        for place, _ in set(self.sixels.values()):
            if not all(self.buffer[y][x].strikethrough for x, y in _cells(place)):
                shown[place] = None
        return shown


def _cells(place):
    x, y, columns, rows = place
    return product(range(x, x + columns), range(y, y + rows))
