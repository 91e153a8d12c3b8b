"""Drawing one card. One in play is printed on ivory, and a score card is solid colour."""

from functools import lru_cache

from core import data
from tienzique.rules.cards import COLOUR_NAMES, SPARROW, Card, Face
from tienzique.rules.params import Rules
from tienzique.screens.names import named, rank_of
from tui.drawing.canvas import HEAVY, ROUNDED, Canvas, Rect
from tui.drawing.parts import Colouring, centred_lines
from tui.drawing.pictures import Drawing, can_draw, draw_picture, read_drawing
from tui.drawing.strokes import in_braille
from tui.drawing.style import MUTED, Style
from tui.drawing.text import ASCII, BORDERS, FULL, width
from tui.language import gettext, once_a_language, worded
from tui.presentation.board import Size

SMALLEST_CARD, TILE = (7, 5), (5, 2)
_TALLEST_CARD = 15
_PRINTS = {
    "red": Style("red", "ivory"),
    "green": Style("green", "ivory"),
    "blue": Style("blue", "ivory"),
    "white": Style("slate", "white"),
    "black": Style("amber", "black"),
}
_BACK = Style("lilac", "plum")
_ROWS_FOR_DRAWN_COINS, _COLUMNS_FOR_BOLD_STROKES = 4, 15
_TYPED_BIRD = "<(')"
_ROWS = {
    # Each row of coins, with a digit for each: 0 is at the left, 2 in the middle, 4 at the right.
    1: "2", 2: "2 2", 3: "0 2 4", 4: "13 13", 5: "04 2 04",
    6: "13 13 13", 7: "13 024 13", 8: "024 13 024", 9: "024 024 024",
}  # fmt: skip


def _read_pictures() -> dict[str, Drawing]:
    root = data.load(data.FOLDER / "tienzique-pictures.json")
    pictures = {character: read_drawing(entry) for character, entry in root.members().items()}
    root.warn_of_the_unread()
    return pictures


_PICTURES = _read_pictures()


def card_size(columns: int, rows: int) -> Size:
    """The largest card that fits, or else a tile."""
    rows = min(rows, columns - 2, _TALLEST_CARD)
    if rows < SMALLEST_CARD[1]:
        return TILE
    return min(columns, rows + 4) - 1 | 1, rows


def in_a_row(x: int, y: int, size: Size, number: int, gap: int = 1) -> list[Rect]:
    """The places of so many cards, side by side."""
    return [Rect(x + place * (size[0] + gap), y, *size) for place in range(number)]


def paint(colour: str) -> Style:
    """A solid patch of one of the cards' colours. Black and white read on any background."""
    if colour == "white":
        return Style("black", "silver")
    return _PRINTS[colour] if colour == "black" else Style("white", colour, bold=True)


def draw_card(
    canvas: Canvas, rect: Rect, card: Card, rules: Rules, *, kept: bool = False, heavy: bool = False
) -> None:
    """Draw a card face up. Its colour is always written too, and a kept sparrow is not wild."""
    face, name = rules.faces[card], rank_of(card, rules)
    wild = card == SPARROW and not kept
    colour = gettext("wild") if wild else worded(COLOUR_NAMES[face.colour])
    style, inside = paint(face.colour) if kept else _PRINTS[face.colour], rect.inset(1, 1)
    bold = style._replace(bold=True)
    if rect.height < SMALLEST_CARD[1]:
        if face.colour == "white":  # with no frame, white paper would vanish on a light theme
            style = bold = paint(face.colour)
        sign = face.character if canvas.charset != ASCII else ""
        short = sign if sign == name else f"{sign} {face.rank}".strip() or card
        canvas.fill(rect, " ", style)
        centred_lines(canvas, rect, [(name if face.number else short, bold), (colour, style)])
        return
    canvas.box(rect, style, HEAVY if heavy else ROUNDED)
    index = name if width(name) <= inside.width else face.rank or "★"
    canvas.write(inside.x, rect.y, index, bold)
    canvas.centre(inside, inside.bottom, colour, style)
    if face.number:
        _draw_coins(canvas, inside, face, bold)
    else:
        _draw_word(canvas, inside, face, name, bold)


def _draw_coins(canvas: Canvas, rect: Rect, face: Face, style: Style) -> None:
    hollow = face.colour == "white"
    if rect.height >= _ROWS_FOR_DRAWN_COINS and canvas.charset in (FULL, BORDERS):
        room = rect.inset(rect.width > 12, 0)
        lines = drawn_coins(face.number, room.width, room.height, hollow=hollow)
    else:
        lines = typed_coins(face.number, "○" if hollow else "●", rect.height)
    centred_lines(canvas, rect, [(line, style) for line in lines])


def _draw_word(canvas: Canvas, rect: Rect, face: Face, name: str, style: Style) -> None:
    picture = _PICTURES.get(face.character)
    if picture and can_draw(rect, canvas.charset, fine=True):
        solid = face.is_word and min(rect.width, 2 * rect.height) >= _COLUMNS_FOR_BOLD_STROKES
        margin = rect.width > (_COLUMNS_FOR_BOLD_STROKES if solid else 9)
        draw_picture(canvas, rect.inset(margin, 0), picture, style, solid=solid)
    elif canvas.charset != ASCII:
        centred_lines(canvas, rect, [(face.character, style)])
    else:
        centred_lines(canvas, rect, [(name if face.rank else _TYPED_BIRD, style)])


def draw_back(canvas: Canvas, rect: Rect, *labels: str) -> None:
    """Draw a face-down card, with any lines that name it."""
    if rect.height < SMALLEST_CARD[1]:
        canvas.fill(
            rect, " " if labels or (canvas.has_blocks and canvas.has_colour) else "░", _BACK
        )
    else:
        canvas.box(rect, _BACK)
        canvas.fill(rect.inset(1, 1), " " if labels else "░", _BACK)
    centred_lines(canvas, rect, [(label, Style("white", "plum", bold=True)) for label in labels])


def draw_gap(canvas: Canvas, rect: Rect) -> None:
    """Mark the empty place for a card, with nothing that could be taken for a white one."""
    canvas.centre(rect, rect.middle_row, "·", MUTED)
    canvas.write(rect.x + 1, rect.bottom - 1, "┄" * (rect.width - 2), MUTED)


@once_a_language
def card_colouring(rules: Rules) -> Colouring:
    """Each card's name in its colour."""
    inks = {"red": "red", "green": "leaf", "blue": "sky"}
    styles = {colour: Style(ink, bold=True) for colour, ink in inks.items()}
    return Colouring(
        {
            named(card, rules): styles.get(face.colour) or paint(face.colour)
            for card, face in rules.faces.items()
        }
    )


@lru_cache(maxsize=128)
def drawn_coins(number: int, columns: int, rows: int, *, hollow: bool) -> tuple[str, ...]:
    """So many coins in Braille, each as large as the room allows."""
    lines, width, height = _ROWS[number].split(), 2 * columns, 4 * rows
    across = 3 if "0" in _ROWS[number] else max(map(len, lines))
    pitch = min((width + 1) // across, (height + 1) // len(lines))
    size = pitch - 1 - pitch // 9
    down = min((height + 1) // len(lines), pitch + 2)
    top, coin = (height - size - down * (len(lines) - 1)) // 2, _coin(size, hollow)
    corners = [
        ((width - size + (int(place) - 2) * pitch) // 2, top + row * down)
        for row, line in enumerate(lines)
        for place in line
    ]
    return in_braille(((left + x, up + y) for left, up in corners for x, y in coin), columns, rows)


def _coin(size: int, hollow: bool) -> list[tuple[int, int]]:
    middle, radius = (size - 1) / 2, size / 2

    def is_inked(x: float, y: float) -> bool:
        out, square = (x * x + y * y) ** 0.5, max(abs(x), abs(y))
        hole, in_rim = size / 8 + 0.1, out > radius - max(1, size / 10)
        if hollow:
            return out <= radius and (in_rim or (size > 6 and hole - 0.6 < square < hole + 0.6))
        has_groove = size > 12 and not in_rim and out > radius - 1.1 - size / 10
        return out <= radius and square > hole and not has_groove

    return [(x, y) for x in range(size) for y in range(size) if is_inked(x - middle, y - middle)]


def typed_coins(number: int, sign: str, rows: int) -> tuple[str, ...]:
    """The same arrangement with a character for each coin, five columns wide."""
    lines = _ROWS[number].split()
    between = "  " if 2 * len(lines) - 1 <= rows else " "
    return tuple(
        "".join(sign if str(place) in line else " " for place in range(5))
        for line in between.join(lines).split(" ")
    )
