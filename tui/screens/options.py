"""The settings screen, with its check that the display lines up."""

from functools import partial

from core.rules.messages import Message
from tui.app.settings import CHOICES
from tui.app.stack import App
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.style import MUTED
from tui.drawing.text import ASCII, BLOCKS
from tui.language import gettext, worded
from tui.widgets.form import Form, Row, turned

ON_OR_OFF = {"on": Message("on"), "off": Message("off")}

_ROWS: dict[str, tuple[Message, dict[str, Message], Message]] = {
    "characters": (
        Message("Display"),
        {
            "auto": Message("automatic"),
            "full": Message("everything"),
            "blocks": Message("block drawings"),
            "borders": Message("ASCII borders"),
            "ascii": Message("pure ASCII"),
        },
        Message(
            "Does the box below line up, with no gaps or question marks? If its right edge is "
            "ragged, choose ASCII borders. If the dots are missing, block drawings. "
            "If the Chinese is, pure ASCII."
        ),
    ),
    "lang": (
        Message("Captions"),
        {
            "en": Message("English meaning"),
            "zh": Message("Chinese pinyin"),
            "ja": Message("Japanese kana"),
        },
        Message("This is what is written beside each character on the cards."),
    ),
    "hands": (
        Message("Hands"),
        {"secret": Message("secret"), "open": Message("open")},
        Message(
            "With open hands there is no curtain and no peeking: people see each other's cards."
        ),
    ),
    "motion": (
        Message("Motion"),
        ON_OR_OFF,
        Message("Flips and wins are animated. Any key skips that."),
    ),
    "pace": (
        Message("Computer's pace"),
        {"normal": Message("normal"), "fast": Message("fast"), "slow": Message("slow")},
        Message("This is how long each of a computer's moves stays on screen."),
    ),
    "mouse": (
        Message("Mouse"),
        ON_OR_OFF,
        Message("Turn it off to select and copy text in the terminal. Keys do all that clicks do."),
    ),
}


def setting_row(app: App, name: str) -> Row:
    """The row of a form that changes one setting."""

    def turn(by: int) -> None:
        app.change(name, turned(CHOICES[name], app.setting(name), by))

    label, values, note = _ROWS[name]
    return Row(worded(label), worded(values[app.setting(name)]), worded(note), turn)


class Options(Form):
    """The form of settings, with a sample that shows whether the display lines up."""

    title = Message("Settings")

    def rows(self) -> list[Row]:
        names = [name for name in _ROWS if name != "lang" or self.app.presentation.has_captions]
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
