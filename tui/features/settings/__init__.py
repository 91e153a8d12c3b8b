"""Changing the settings, with a check that the display lines up."""

from functools import partial

from core.rules.messages import Message, commas
from tui.drawing.art import Slab, colour_of
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.style import MUTED
from tui.drawing.text import ASCII, BLOCKS
from tui.kit.form import Form, Row, Values, done_row
from tui.kit.form_plain import change, fill_in
from tui.kit.form_screen import FormScreen
from tui.kit.stack import App, Entry
from tui.language import gettext, worded
from tui.language.locales import LOCALES
from tui.presentation.offers import Setting


def setting_row(app: App, setting: Setting) -> Row:
    """The row of a form that changes one setting."""

    def called(value: str) -> str:
        words = worded(setting.values[value])
        return words if app.look.chinese or words.isascii() else value

    name = setting.name
    values = Values(app.setting(name), list(setting.values), partial(app.change, name), called)
    label, note = worded(setting.label), worded(setting.note)
    return Row(label, note, values, is_for_screens=setting.is_for_screens)


class SettingsForm(Form):
    """A row for each setting that this game has."""

    title = Message("Settings")

    def rows(self) -> list[Row]:
        settings = self.app.settings.known.values()
        return [*(setting_row(self.app, setting) for setting in settings), done_row()]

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
        if canvas.has_pixels:
            disc = Rect(frame.right + 2, frame.y + 2, 4, 2)
            canvas.paint(disc, (Slab(colour_of("amber"), radius=2),))
            caption = gettext("← A disc shows that pictures work.")
            canvas.write(disc.right + 1, disc.y, caption, MUTED)


SETTINGS = Entry(
    SettingsForm.title,
    Message("Change the display and the pace."),
    lambda app: FormScreen(SettingsForm(app)),
    lambda app, console: fill_in(SettingsForm(app), console),
)
LANGUAGE = Entry(
    Message("Language"),
    commas(locale.name for locale in LOCALES.values()),
    None,
    lambda app, console: change(app, console, setting_row(app, app.settings.known["locale"])),
)
