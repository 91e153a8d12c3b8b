"""The settings screen, with its check that the display lines up."""

from functools import partial

from tui.app.setting_words import SETTING_WORDS, settings_of, turned, value_of
from tui.app.settings import CHOICES
from tui.app.stack import App
from tui.app.start_menu import SETTINGS
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.style import MUTED
from tui.drawing.text import ASCII, BLOCKS
from tui.language import gettext, worded
from tui.widgets.form import Form, Row


def setting_row(app: App, name: str) -> Row:
    """The row of a form that changes one setting."""

    def turn(by: int) -> None:
        app.change(name, turned(CHOICES[name], app.setting(name), by))

    label, _, note = SETTING_WORDS[name]
    return Row(worded(label), value_of(app, name), worded(note), turn)


class Options(Form):
    """The form of settings, with a sample that shows whether the display lines up."""

    title = SETTINGS.label

    def rows(self) -> list[Row]:
        names = settings_of(self.app)
        done = Row(gettext("Done"), enter=self.app.close, gap_above=True)
        return [*map(partial(setting_row, self.app), names), done]

    def draw_below(self, canvas: Canvas, area: Rect) -> None:
        charset, frame = self.app.look.charset, Rect(area.x + 2, area.y + 1, 22, 5)
        samples = [
            gettext("letters only") if charset == ASCII else "甲乙丙丁戊己",
            "●○←↑↓→░░▒▒◆★",
            {ASCII: "############", BLOCKS: "▀▄█▀▄█▀▄█▀▄█"}.get(charset, "⣿⠿⣶⠛⣤⠉⣿⠿⣶⠛⣤⠉"),
        ]
        canvas.box(frame)
        for y, sample in enumerate(samples, frame.y + 1):
            canvas.centre(frame, y, sample)
        canvas.write(frame.right + 2, frame.y + 2, gettext("Does this line up?"), MUTED)
