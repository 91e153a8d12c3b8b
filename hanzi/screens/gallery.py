"""All the characters, to browse."""

from core.rules.messages import Message
from hanzi.card_data import STANDARD
from hanzi.screens.figures import Exhibit, draw_exhibit
from hanzi.screens.glyphs import glyph
from hanzi.screens.names import Names, age_in_words, age_style
from tui.app.stack import App, Screen
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import key_line, title_bar
from tui.drawing.style import CURSOR, MUTED
from tui.drawing.text import pad
from tui.language import gettext, labelled, one_after_another, with_detail, worded
from tui.presentation import bindings
from tui.presentation.commands import Axis, Command, Go
from tui.presentation.pages import Page, page, point
from tui.presentation.voice import Look

_LIST_COLUMNS = 13


class Gallery(Screen):
    """The screen that lists the characters, with the one under the cursor shown large."""

    title = Message("Gallery")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._characters = list(STANDARD.characters)
        self._first_age = len(STANDARD.missions_of_age(1))
        self._cursor = 0

    def draw(self, canvas: Canvas) -> None:
        names = Names(STANDARD, self.app.look)
        title_bar(canvas, self.app.presentation.full_title(names.look), worded(self.title))
        area = canvas.area.inset(1, 2).centred(150, 32)
        rows = {1: area.y, 2: area.y}
        for number, (character, facts) in enumerate(STANDARD.characters.items()):
            x = area.x + (facts.age - 1) * _LIST_COLUMNS
            canvas.write(x + 1, area.y, age_in_words(facts.age), MUTED)
            rows[facts.age] += 1
            place = Rect(x, rows[facts.age], _LIST_COLUMNS - 1, 1)
            style = CURSOR if number == self._cursor else age_style(facts.age)
            canvas.write(place.x, place.y, pad(f" {names.of(character)}", place.width), style)
            canvas.spots[str(number)] = place
        character, left = self._characters[self._cursor], 2 * _LIST_COLUMNS
        figure = Rect(area.x + left, area.y + 1, area.width - left, area.height - 3)
        draw_exhibit(canvas, figure, Exhibit(character, f"◆ {names.ability(character)}"), names)
        canvas.centre(
            area,
            area.bottom - 1,
            gettext("Drawn by an AI model after the historical forms; not scholarly copies."),
            MUTED,
        )
        key_line(canvas, bindings.GALLERY.key_line())

    def press(self, key: str) -> None:
        last = len(self._characters) - 1
        match bindings.GALLERY.action(key):
            case Go(Axis.DOWN, by):
                self._cursor = (self._cursor + by) % (last + 1)
            case Go(Axis.ACROSS):
                across = self._first_age if self._cursor < self._first_age else -self._first_age
                self._cursor = min(self._cursor + across, last)
            case Command.BACK:
                self.app.close()

    def click(self, spot: str) -> None:
        self._cursor = int(spot)


def gallery_in_words(look: Look) -> Page:
    """Every character with its sound, its story and its ability, for plain mode."""
    names = Names(STANDARD, look)
    lines = [
        labelled(
            with_detail(names.of(character), facts.pinyin),
            one_after_another(glyph(character).story, names.ability_text(character)),
        )
        for character, facts in STANDARD.characters.items()
    ]
    return page(worded(Gallery.title), *map(point, lines))
