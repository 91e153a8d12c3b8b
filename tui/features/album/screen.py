"""What every game's album has: a tab for each person, and a cursor on one of its places."""

from collections.abc import Sequence

from core.learning.albums import Albums
from core.record import Album
from core.rules.messages import Message
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import key_line, tabs
from tui.drawing.style import GOLD, MUTED
from tui.drawing.text import clip, width
from tui.features.album.words import NO_ALBUMS, how_full
from tui.kit.chooser import next_place
from tui.kit.stack import App, Screen
from tui.language import worded
from tui.presentation import bindings
from tui.presentation.keymap import Binding, Command, Keymap
from tui.presentation.voice import NAME_COLUMNS, name_without_a_seat
from tui.terminal import keys

_LARGEST = (170, 46)
_OWNER_SPOT = "owner "
_KEYS = Keymap(
    Binding(
        dict.fromkeys((*keys.ARROWS, keys.SPACE, keys.ENTER), Command.POINT),
        short=bindings.MOVE,
        sign=bindings.ARROW_SIGNS,
    ),
    Binding({"n": Command.NEXT, keys.TAB: Command.NEXT}, short=Message("next player")),
    bindings.LEAVE,
)


class AlbumScreen(Screen):
    """One person's album at a time. A game's subclass draws the page."""

    title: Message
    items: Sequence[str]

    def __init__(self, app: App, albums: Albums) -> None:
        super().__init__(app)
        self._albums, self._page, self.cursor = albums, 0, self.items[0]
        self.cursor = next((item for item in self.items if item in self.album), self.cursor)

    @property
    def owner(self) -> str:
        """Whose album is open. It is empty while nobody has played."""
        return [*self._albums, ""][self._page]

    @property
    def album(self) -> Album:
        """Theirs."""
        return self._albums.get(self.owner, {})

    def draw_page(self, canvas: Canvas, area: Rect) -> None:
        """Draw every item, or the gap where it will go, and leave a spot by its name."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, worded(self.title))
        area = canvas.area.inset(1, 1).centred(*_LARGEST)
        if self._albums:
            filled = "★ " + how_full(self.album, self.items)
            self._draw_owners(canvas, area._replace(width=area.width - width(filled) - 1))
            canvas.right(area.right, area.y, filled, GOLD)
        else:
            canvas.write(area.x, area.y, worded(NO_ALBUMS), GOLD)
        self.draw_page(canvas, area.below(1))
        key_line(canvas, _KEYS.key_line(() if len(self._albums) > 1 else [Command.NEXT]))

    def _draw_owners(self, canvas: Canvas, area: Rect) -> None:
        """As many tabs as fit, with the open one among them."""
        names = [clip(name_without_a_seat(n, canvas.charset), NAME_COLUMNS) for n in self._albums]
        first, stop = 0, len(names)
        while sum(width(name) + 3 for name in names[first:stop]) > area.width:
            first, stop = (first, stop - 1) if stop > self._page + 1 else (first + 1, stop)
        labels = {f"{_OWNER_SPOT}{number}": names[number] for number in range(first, stop)}
        tabs(canvas, area.x, area.y, labels, f"{_OWNER_SPOT}{self._page}", MUTED)

    def press(self, key: str) -> None:
        match _KEYS.action(key):
            case Command.POINT:
                spots = self.app.canvas.spots
                places = {item: spots[item] for item in self.items if item in spots}
                self.cursor = next_place(places, self.cursor, key) or self.cursor
            case Command.NEXT if len(self._albums) > 1:
                self._page = (self._page + 1) % len(self._albums)
            case Command.BACK:
                self.app.close()
            case _:
                self.app.no_use_for(key)

    def click(self, spot: str) -> None:
        if spot.startswith(_OWNER_SPOT):
            self._page = int(spot.removeprefix(_OWNER_SPOT))
        else:
            self.cursor = spot
