"""The ancient forms, drawn to any size."""

from core.rules.messages import commas
from hanzi.rules.cards import Mission
from hanzi.screens.glyphs import Form, glyph
from hanzi.screens.names import Names, age_in_words, age_style
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.strokes import blocks, braille
from tui.drawing.style import BOLD, GOLD, MUTED, PLAIN, Style
from tui.drawing.text import ASCII, BLOCKS, wrap
from tui.language import worded

FIGURE_ROWS = 13
"""The fewest that show a character with drawings of 32×32 dots."""
_FEWEST_DOTS_FOR_DETAIL = 20
_CAPTION_ROWS = 5


def can_draw(rect: Rect, charset: str) -> bool:
    """Can this terminal show a drawing in so little room?"""
    return charset != ASCII and (charset != BLOCKS or rect.height >= 5)


def draw_form(canvas: Canvas, rect: Rect, form: Form, style: Style, gap: int = 0) -> None:
    """Draw an ancient form in dots, blocks or words, whichever the terminal has."""
    if not can_draw(rect, canvas.charset):
        lines = wrap(worded(form.looks), rect.width)[: rect.height]
        for y, line in enumerate(lines, rect.y + (rect.height - len(lines)) // 2):
            canvas.centre(rect, y, line, style)
        return
    render, dots_a_row = (blocks, 2) if canvas.charset == BLOCKS else (braille, 4)
    strokes = form.strokes if rect.height * dots_a_row >= _FEWEST_DOTS_FOR_DETAIL else form.small
    for y, line in enumerate(render(strokes, rect.width, rect.height, gap), rect.y):
        canvas.write(rect.x, y, line, style)


def draw_character(
    canvas: Canvas, rect: Rect, character: Mission, names: Names, remark: str, won: bool = False
) -> None:
    """Draw a character large: both ancient forms, then its sound, meaning and story."""
    facts, ancient, look = names.rules.characters[character], glyph(character), names.look
    rows = min(rect.height - _CAPTION_ROWS, (rect.width - 4) // 4)
    style = GOLD if won else names.style(character)._replace(bold=True)
    left = rect.x + (rect.width - 4 * rows - 2) // 2
    for x, form in ((left, ancient.older), (left + 2 * rows + 2, ancient.later)):
        place = Rect(x, rect.y, 2 * rows, rows)
        draw_form(canvas, place if look.chinese else place.below(rows - 5), form, style)
        canvas.centre(place, place.bottom, worded(form.script), MUTED)
    y = rect.y + rows + 1
    readings = [facts.pinyin, *([facts.kana] if look.lang == "ja" and look.chinese else [])]
    modern = f"{character}  " if look.chinese else ""
    canvas.centre(rect, y, f"{modern}{' · '.join([*readings, facts.keyword])}", BOLD)
    canvas.centre(rect, y + 1, remark, GOLD if won else PLAIN)
    for row, line in enumerate(wrap(worded(ancient.story), rect.width)[:2], y + 2):
        canvas.centre(rect, row, line, MUTED)


def draw_front(canvas: Canvas, rect: Rect, cell: str, form: Form, age: int) -> None:
    """Draw a face-down tablet large. Nothing here says which character it is."""
    rows = rect.height - _CAPTION_ROWS
    frame = Rect(rect.x, rect.y, rect.width, rows + 2).centred(2 * rows + 4, rows + 2)
    canvas.box(frame, age_style(age))
    canvas.write(frame.x + 1, frame.y, f" {worded(commas([cell, age_in_words(age)]))} ", BOLD)
    draw_form(canvas, frame.inset(2, 1), form, BOLD)
    if can_draw(frame, canvas.charset):
        for y, line in enumerate(wrap(worded(form.looks), rect.width)[:2], frame.bottom):
            canvas.centre(rect, y, line, MUTED)
