"""How well a player knows each character, going by the quiz."""

from typing import NamedTuple

from core.learning import schedule
from core.learning.notebook import Notebook
from core.rules.messages import Message
from hanzi.card_data import STANDARD
from hanzi.rules.cards import Mission
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import spans_width
from tui.drawing.style import BOLD, GOLD, KEY, MUTED, PLAIN, Span, Style
from tui.drawing.text import clip
from tui.language import gettext, ngettext
from tui.presentation.voice import NAME_COLUMNS, name_without_a_seat


class Mastery(NamedTuple):
    """One degree of knowing a character."""

    sign: str
    word: Message
    style: Style


KNOWN, LEARNING, MISSED, NEW = MARKS = (
    Mastery("★", Message("known"), GOLD),
    Mastery("▲", Message("learning"), KEY),
    Mastery("○", Message("to try again"), MUTED),
    Mastery(" ", Message("new"), MUTED),
)


def marks_of(notebook: Notebook, name: str) -> dict[Mission, Mastery]:
    """A player's mark for every character."""
    standings, marks = notebook.standings(name), dict.fromkeys(STANDARD.characters, NEW)
    for character in marks.keys() & standings.keys():
        level = standings[character].level
        marks[character] = KNOWN if level >= schedule.KNOWN else LEARNING if level else MISSED
    return marks


def tally(notebook: Notebook, name: str) -> list[tuple[Mastery, str]]:
    """Each mark, with words such as "3 known"."""
    marks = list(marks_of(notebook, name).values())
    return [
        (mark, gettext("{number} {mark}", number=marks.count(mark), mark=mark.word))
        for mark in MARKS
    ]


def draw_tally(canvas: Canvas, within: Rect, y: int, notebook: Notebook, name: str) -> None:
    """Draw the same on one line, where it is the key to the marks as well."""
    shown = clip(name_without_a_seat(name, canvas.charset), NAME_COLUMNS)
    for gap in ("   ", "  "):
        spans: list[Span] = [(shown, BOLD)]
        for mark, words in tally(notebook, name):
            spans += [
                (f"{gap}{mark.sign} " if mark.sign.strip() else gap, mark.style),
                (words, PLAIN),
            ]
        if spans_width(spans) <= within.width:
            break
    canvas.spans(within.centred(spans_width(spans), 1).x, y, spans)


def what_is_next(notebook: Notebook, name: str) -> str:
    """A sentence on when another quiz is worth taking."""
    standings, day = notebook.standings(name), schedule.today()
    met = [standings[character] for character in STANDARD.characters if character in standings]
    if due := sum(standing.is_due(day) for standing in met):
        return ngettext("{count} character is due again.", "{count} characters are due again.", due)
    if new := len(STANDARD.characters) - len(met):
        return ngettext("{count} is still to be met.", "{count} are still to be met.", new)
    days = (min(standing.due for standing in met) - day).days
    return ngettext("Come back in {count} day.", "Come back in {count} days.", days)
