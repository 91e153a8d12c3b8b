"""Drawing one card."""

from tienzique.rules.cards import FACES, SPARROW, Card, Cards
from tui.drawing.canvas import DASHED, Canvas, Rect
from tui.drawing.style import MUTED, PLAIN, Span, Style
from tui.presentation.voice import Look

_BACK = Style("purple")


def paint(card: Card) -> Style:
    """A painted face inside a plain frame, so that black and white read on any background."""
    colour = FACES[card].colour
    return Style("black" if colour == "white" else "white", colour, bold=colour != "white")


def chips(cards: Cards) -> list[Span]:
    """Cards small enough for a line of text."""
    return [span for card in cards for span in ((" ", PLAIN), (card, paint(card)))][1:]


def draw_face(canvas: Canvas, frame: Rect, card: Card, look: Look, *, kept: bool = False) -> None:
    """Colour is never the only sign: its letter is there too, or its name."""
    face, style, inside = FACES[card], paint(card), frame.inset(1, 1)
    canvas.fill(inside, " ", style)
    middle = inside.y + (inside.height - 1) // 2
    sign = face.character if look.chinese else face.rank or card
    if inside.height < 3:
        canvas.centre(inside, middle, sign, style)
        label = ("Q" if kept else "wild") if card == SPARROW else card
        canvas.centre(inside, inside.bottom - 1, label, style)
        return
    canvas.write(inside.x, inside.y, card, style)
    canvas.centre(inside, middle, sign, style)
    if inside.height > 3:
        canvas.centre(inside, middle + 1, face.name, style)
    canvas.centre(
        inside, inside.bottom - 1, "wild" if card == SPARROW and not kept else face.colour, style
    )


def draw_back(canvas: Canvas, frame: Rect) -> None:
    canvas.box(frame, MUTED)
    canvas.fill(frame.inset(1, 1), "▒", _BACK)


def draw_gap(canvas: Canvas, frame: Rect) -> None:
    canvas.box(frame, MUTED, DASHED)
