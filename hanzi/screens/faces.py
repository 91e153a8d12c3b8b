"""One tablet, face up, with its character as large as the terminal can make it."""

from hanzi.rules.cards import Mission, Tablet, character_of
from hanzi.screens import art
from hanzi.screens.figures import draw_modern, glyph
from hanzi.screens.names import Names
from tui.drawing.canvas import HEAVY, ROUNDED, Canvas, Rect
from tui.drawing.parts import centred_lines
from tui.drawing.pictures import can_draw
from tui.drawing.style import BOLD, LIT, Style
from tui.drawing.text import width

_ROWS_FOR_A_CAPTION = 6


def draw_face(canvas: Canvas, rect: Rect, tablet: Tablet, names: Names, style: Style) -> None:
    """Draw a tablet's character and what it is worth."""
    points = None if names.rules.gives_a_card(tablet) else names.rules.points_of(tablet)
    draw = _paint_face if canvas.has_pixels else _write_face
    draw(canvas, rect, names, character_of(tablet), points, style)


def draw_stone(canvas: Canvas, rect: Rect, style: Style, *, heavy: bool = False) -> Rect:
    """Draw a blank tablet, and return its face."""
    if not canvas.has_pixels:
        return canvas.tile(rect, style, HEAVY if heavy else ROUNDED)
    canvas.paint(rect, art.stone(style.paper))
    return rect.inset(1, 1)


def _worth(points: int | None) -> str:
    return "◆" if points is None else str(points)


def _paint_face(
    canvas: Canvas, rect: Rect, names: Names, character: Mission, points: int | None, style: Style
) -> None:
    """The character fills the tablet, over its name if there is room, or else its worth in pips."""
    canvas.paint(rect, art.stone(style.paper) + (art.rim("gold") if style == LIT else ()))
    drawing, has_caption = glyph(character).modern, rect.height >= _ROWS_FOR_A_CAPTION
    if not drawing:
        centred_lines(canvas, rect, [(names.sign(character) + _worth(points), style)])
    elif has_caption:
        canvas.paint(rect, art.carving(drawing, style.ink, rect.height, free_below=2.1))
        label = _longest_label(names, character, points, rect.width - 2)
        canvas.centre(rect, rect.bottom - 2, label, style)
    else:
        canvas.paint(rect, art.carving(drawing, style.ink, rect.height, free_below=0.85))
        canvas.paint(rect, art.pips(points, rect.height))


def _longest_label(names: Names, character: Mission, points: int | None, columns: int) -> str:
    labels = [f"{name} {_worth(points)}" for name in (names.of(character), names.sign(character))]
    return next((label for label in labels if width(label) <= columns), labels[-1])


def _write_face(
    canvas: Canvas, rect: Rect, names: Names, character: Mission, points: int | None, style: Style
) -> None:
    sign, worth = names.sign(character), _worth(points)
    if glyph(character).modern and can_draw(canvas, rect.below(1), fine=True):
        canvas.fill(rect.below(1), " ", style)
        ink = style._replace(ink="maroon", bold=True)  # at its edge, black would join the table
        draw_modern(canvas, rect.below(1), character, names, ink)
        canvas.centre(rect, rect.y, _longest_label(names, character, points, rect.width), BOLD)
        return
    face = canvas.tile(rect, style, HEAVY if style == LIT else ROUNDED)
    if width(sign + worth) > face.width:
        # A keyword takes the frame's place and the gap beside it, rather than be cut.
        wide = Rect(rect.x, face.y, max(rect.width, width(sign)), 1)
        canvas.fill(wide, " ", style)
        canvas.centre(wide, face.y, sign, style)
        canvas.centre(rect, rect.bottom - 1, worth, BOLD)
    else:
        spaced = f"{sign} {worth}" if width(sign + worth) + 2 < face.width else sign + worth
        lines = [(spaced, style._replace(bold=True))]
        lines += [(word, style) for word in names.captions(character) if width(word) <= face.width]
        centred_lines(canvas, face, lines)
