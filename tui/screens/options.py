"""The settings screen, with its check that the display lines up."""

from functools import partial

from tui.app.settings import CHOICES
from tui.app.stack import App
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.style import MUTED
from tui.drawing.text import ASCII, BLOCKS
from tui.widgets.form import Form, Row, turned

_ROWS: dict[str, tuple[str, dict[str, str], str]] = {
    "characters": (
        "Display",
        {
            "auto": "automatic",
            "full": "everything",
            "blocks": "block drawings",
            "borders": "ASCII borders",
            "ascii": "pure ASCII",
        },
        "Does the box below line up, with no gaps or question marks? If its right edge is ragged, "
        "choose ASCII borders. If the dots are missing, block drawings. "
        "If the Chinese is, pure ASCII.",
    ),
    "lang": (
        "Captions",
        {"en": "English meaning", "zh": "Chinese pinyin", "ja": "Japanese kana"},
        "What is written beside each character on the cards.",
    ),
    "hands": (
        "Hands",
        {"secret": "secret", "open": "open"},
        "With open hands there is no curtain and no peeking: people see each other's cards.",
    ),
    "motion": ("Motion", {"on": "on", "off": "off"}, "Flips and celebrations. Any key skips them."),
    "pace": (
        "Computer's pace",
        {"normal": "normal", "fast": "fast", "slow": "slow"},
        "How long each of a computer's moves stays on screen.",
    ),
    "mouse": (
        "Mouse",
        {"on": "on", "off": "off"},
        "Turn it off to select and copy text in the terminal. Keys do all that clicks do.",
    ),
}


def setting_row(app: App, name: str) -> Row:
    def turn(by: int) -> None:
        app.change(name, turned(CHOICES[name], app.setting(name), by))

    label, wording, note = _ROWS[name]
    return Row(label, wording[app.setting(name)], note, turn)


class Options(Form):
    title = "Settings"

    def rows(self) -> list[Row]:
        names = [name for name in _ROWS if name != "lang" or self.app.presentation.has_captions]
        done = Row("Done", enter=self.app.close, gap_above=True)
        return [*map(partial(setting_row, self.app), names), done]

    def draw_below(self, canvas: Canvas, area: Rect) -> None:
        charset, frame = self.app.look.charset, Rect(area.x + 2, area.y + 1, 22, 5)
        samples = [
            "letters only" if charset == ASCII else "甲乙丙丁戊己",
            "●○←↑↓→░░▒▒◆★",
            {ASCII: "############", BLOCKS: "▀▄█▀▄█▀▄█▀▄█"}.get(charset, "⣿⠿⣶⠛⣤⠉⣿⠿⣶⠛⣤⠉"),
        ]
        canvas.box(frame)
        for y, sample in enumerate(samples, frame.y + 1):
            canvas.centre(frame, y, sample)
        canvas.write(frame.right + 2, frame.y + 2, "Does this line up?", MUTED)
