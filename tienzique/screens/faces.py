"""Drawing one card."""

from tienzique.rules.cards import SPARROW, Card, Cards
from tienzique.rules.params import Rules
from tienzique.screens.names import COLOUR_NAMES, rank_of
from tui.drawing.canvas import DASHED, Canvas, Rect
from tui.drawing.style import MUTED, PLAIN, Span, Style
from tui.language import gettext, worded
from tui.presentation.voice import Look

_BACK = Style("purple")


def paint(card: Card, rules: Rules) -> Style:
    """The colours of a card's face. Its frame stays plain, so black and white read anywhere."""
    colour = rules.faces[card].colour
    return Style("black" if colour == "white" else "white", colour, bold=colour != "white")


def chips(cards: Cards, rules: Rules) -> list[Span]:
    """Cards small enough for a line of text."""
    return [span for card in cards for span in ((" ", PLAIN), (card, paint(card, rules)))][1:]


def draw_face(
    canvas: Canvas, frame: Rect, card: Card, rules: Rules, look: Look, *, kept: bool = False
) -> None:
    """Draw a card's face inside its frame. Colour is never its only sign."""
    face, style, inside = rules.faces[card], paint(card, rules), frame.inset(1, 1)
    wild = gettext("wild") if card == SPARROW and not kept else ""
    canvas.fill(inside, " ", style)
    middle = inside.y + (inside.height - 1) // 2
    sign = face.character if look.chinese else face.rank or card
    if inside.height < 3:
        canvas.centre(inside, middle, sign, style)
        canvas.centre(inside, inside.bottom - 1, wild or card, style)
        return
    canvas.write(inside.x, inside.y, card, style)
    canvas.centre(inside, middle, sign, style)
    if inside.height > 3:
        canvas.centre(inside, middle + 1, rank_of(card, rules), style)
    canvas.centre(inside, inside.bottom - 1, wild or worded(COLOUR_NAMES[face.colour]), style)


def draw_back(canvas: Canvas, frame: Rect) -> None:
    """Draw a face-down card."""
    canvas.box(frame, MUTED)
    canvas.fill(frame.inset(1, 1), "▒", _BACK)


def draw_gap(canvas: Canvas, frame: Rect) -> None:
    """Draw the empty place for a card."""
    canvas.box(frame, MUTED, DASHED)
