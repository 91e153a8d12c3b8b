"""All the characters, to browse."""

from hanzi.rules.cards import CHARACTERS
from hanzi.screens.figures import draw_character
from hanzi.screens.names import ability_name, age_style, named
from tui.app.stack import App, Screen
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import key_line, title_bar
from tui.drawing.style import CURSOR, MUTED
from tui.drawing.text import pad
from tui.input import keys

_LIST_COLUMNS = 13


class Gallery(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._characters = list(CHARACTERS)
        self._first_age = sum(facts.age == 1 for facts in CHARACTERS.values())
        self._cursor = 0

    def draw(self, canvas: Canvas) -> None:
        look = self.app.look
        title_bar(canvas, self.app.presentation.full_title(look), "Gallery")
        area = canvas.area.inset(1, 2).centred(120, 30)
        rows = {1: area.y, 2: area.y}
        for number, (character, facts) in enumerate(CHARACTERS.items()):
            x = area.x + (facts.age - 1) * _LIST_COLUMNS
            canvas.write(x + 1, area.y, f"Age {facts.age}", MUTED)
            rows[facts.age] += 1
            place = Rect(x, rows[facts.age], _LIST_COLUMNS - 1, 1)
            style = CURSOR if number == self._cursor else age_style(facts.age)
            canvas.write(place.x, place.y, pad(f" {named(character, look)}", place.width), style)
            canvas.spots[str(number)] = place
        character, left = self._characters[self._cursor], 2 * _LIST_COLUMNS
        figure = Rect(area.x + left, area.y + 1, area.width - left, area.height - 3)
        draw_character(canvas, figure, character, look, f"◆ {ability_name(character, look)}")
        canvas.centre(
            area,
            area.bottom - 1,
            "Drawn by an AI model after the historical forms; not scholarly copies.",
            MUTED,
        )
        key_line(canvas, [(keys.ARROW_SIGNS, "move"), (keys.ESC, "back")])

    def press(self, key: str) -> None:
        last = len(self._characters) - 1
        if key in (keys.UP, keys.DOWN, keys.SPACE, keys.TAB, keys.ENTER):
            self._cursor = (self._cursor + (-1 if key == keys.UP else 1)) % (last + 1)
        elif key in (keys.LEFT, keys.RIGHT):
            across = self._first_age if self._cursor < self._first_age else -self._first_age
            self._cursor = min(self._cursor + across, last)
        elif key in (keys.ESC, keys.QUIT):
            self.app.close()

    def click(self, spot: str) -> None:
        self._cursor = int(spot)
