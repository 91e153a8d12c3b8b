"""Drawing one card. One in play is printed on ivory, and a score card is solid colour."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from core import data
from tienzique.rules.cards import COLOUR_NAMES, SPARROW, Card, Face
from tienzique.rules.params import Rules
from tienzique.screens import art
from tienzique.screens.names import named, rank_of
from tui.drawing.art import Art, Figure, Ink, Pen, colour_of
from tui.drawing.canvas import HEAVY, ROUNDED, Canvas, Rect
from tui.drawing.parts import Colouring, centred_lines
from tui.drawing.pictures import (
    Drawing,
    can_draw,
    draw_picture,
    inked,
    read_drawing,
    read_painting,
)
from tui.drawing.strokes import bitmap
from tui.drawing.style import LIT, MUTED, Style
from tui.drawing.text import ASCII, width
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
_LARGE_COIN, _LARGE_HOLLOW_COIN = ("▄██▄", "▀██▀"), ("╭──╮", "╰──╯")
_ROOM_FOR_LARGE_COINS, _COLUMNS_FOR_STROKES = (14, 8), 17
_TYPED_BIRD = "<(')"
_ROWS = {
    # Each row of coins, with a digit for each: 0 is at the left, 2 in the middle, 4 at the right.
    1: "2", 2: "2 2", 3: "0 2 4", 4: "13 13", 5: "04 2 04",
    6: "13 13 13", 7: "13 024 13", 8: "024 13 024", 9: "024 024 024",
}  # fmt: skip


class _Picture(NamedTuple):
    """What a word or the sparrow looks like."""

    drawing: Drawing
    painting: tuple[Ink, ...]
    """In colours, for pixels."""
    blocks: tuple[str, ...]
    """For a small card in text, where strokes would run together."""


def _read_pictures() -> dict[str, _Picture]:
    root = data.load(data.FOLDER / "tienzique-pictures.json")
    pictures = {
        character: _Picture(
            read_drawing(entry, Pen.BRUSH),
            read_painting(entry["painting"]) if "painting" in entry else (),
            bitmap([row.text() for row in entry["blocks"].items()] if "blocks" in entry else []),
        )
        for character, entry in root.members().items()
    }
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


def _trim(colour: str) -> Style:
    return LIT if colour == "black" else paint(colour)._replace(bold=True)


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
        if face.colour in ("white", "black"):  # with no frame, it would vanish on some theme
            style = bold = _trim(face.colour)
        sign = face.character if canvas.charset != ASCII else ""
        short = sign if sign == name else f"{sign} {face.rank}".strip() or card
        canvas.fill(rect, " ", style)  # its text reaches the corners, so they can't be round
        centred_lines(canvas, rect, [(name if face.number else short, bold), (colour, style)])
        return
    index = name if width(name) <= inside.width else face.rank or "★"
    if canvas.has_pixels:
        style = bold = _paint_card(canvas, rect, face, width(index), kept=kept, heavy=heavy)
    else:
        canvas.box(rect, style, HEAVY if heavy else ROUNDED)
        if face.number:
            lines = _typed_coins(face, inside.width, inside.height, has_blocks=canvas.has_blocks)
            centred_lines(canvas, inside, [(line, bold) for line in lines])
        else:
            _draw_word(canvas, inside, face, name, bold)
    canvas.write(inside.x, rect.y, index, bold)
    canvas.centre(inside, inside.bottom, colour, style)


def draw_cards(
    canvas: Canvas,
    x: int,
    y: int,
    size: Size,
    cards: Sequence[Card],
    rules: Rules,
    *,
    kept: bool = False,
) -> None:
    """Draw several side by side."""
    for card, rect in zip(cards, in_a_row(x, y, size, len(cards)), strict=True):
        draw_card(canvas, rect, card, rules, kept=kept)


def _paint_card(
    canvas: Canvas, rect: Rect, face: Face, index_columns: int, *, kept: bool, heavy: bool
) -> Style:
    """Returns the style of the text at its head and foot."""
    trim, style = _trim(face.colour), _PRINTS[face.colour]
    if kept and face.colour != "black":
        style = paint(face.colour)
        canvas.paint(rect, art.score_card(style.paper, style.ink))
    else:
        canvas.paint(rect, art.card(trim.paper, style.paper, heavy=heavy))
        canvas.paint(rect._replace(width=index_columns + 2, height=1), art.patch(trim.paper))
    if picture := _picture_of(face, style, rect.width):
        canvas.paint(rect, picture)
    else:
        canvas.centre(rect, rect.middle_row, face.character, style)
    return trim


def _picture_of(face: Face, style: Style, columns: int) -> Art:
    margins, ink = art.face_of(columns), colour_of(style.ink)
    if face.number:
        outlined, paper = face.colour == "white", colour_of(style.paper)
        return art.coins(_ROWS[face.number], ink, paper, margins, outlined=outlined)
    if not (picture := _PICTURES.get(face.character)):
        return ()
    drawing, painting, _ = picture
    return (Figure(painting, margins) if painting else inked(drawing, ink, margins),)


def _draw_word(canvas: Canvas, rect: Rect, face: Face, name: str, style: Style) -> None:
    """A word is drawn in blocks or printed. Only the sparrow's outline reads in Braille."""
    picture = _PICTURES.get(face.character)
    is_large = canvas.has_blocks and min(rect.width, 2 * rect.height) >= _COLUMNS_FOR_STROKES
    blocks = picture.blocks if picture and canvas.has_blocks else ()
    if picture and (is_large if face.is_word else can_draw(canvas, rect, fine=True)):
        draw_picture(canvas, rect.inset(rect.width > 9, 0), picture.drawing, style)
    elif blocks and len(blocks) <= rect.height and len(blocks[0]) <= rect.width:
        centred_lines(canvas, rect, [(line, style) for line in blocks])
    elif canvas.charset != ASCII:
        centred_lines(canvas, rect, [(face.character, style)])
    else:
        centred_lines(canvas, rect, [(name if face.rank else _TYPED_BIRD, style)])


def draw_back(canvas: Canvas, rect: Rect, *labels: str) -> None:
    """Draw a face-down card, with any lines that name it."""
    if canvas.has_pixels and rect.height > len(labels):
        canvas.paint(rect, art.back(rect.width, rect.height, has_coin=not labels))
        top = rect.y + (rect.height - len(labels)) // 2
        canvas.paint(rect._replace(y=top, height=len(labels)), art.plate())
    elif rect.height < SMALLEST_CARD[1]:
        canvas.fill(
            rect, " " if labels or (canvas.has_blocks and canvas.has_colour) else "░", _BACK
        )
    else:
        canvas.box(rect, _BACK)
        canvas.fill(rect.inset(1, 1), " " if labels else "░", _BACK)
    centred_lines(canvas, rect, [(label, Style("white", "plum", bold=True)) for label in labels])


def draw_gap(canvas: Canvas, rect: Rect) -> None:
    """Mark the empty place for a card, with nothing that could be taken for a white one."""
    if canvas.has_pixels:
        canvas.paint(rect, art.GAP)
    else:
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


@lru_cache(maxsize=256)
def _typed_coins(face: Face, columns: int, rows: int, *, has_blocks: bool) -> list[str]:
    """Lines of one width with a character for each coin, or on a large card a few blocks."""
    lines, hollow = _ROWS[face.number].split(), face.colour == "white"
    coin: Sequence[str] = ["○" if hollow else "●"]
    if has_blocks and columns >= _ROOM_FOR_LARGE_COINS[0] and rows >= _ROOM_FOR_LARGE_COINS[1]:
        coin = _LARGE_HOLLOW_COIN if hollow else _LARGE_COIN
    size = len(coin[0])
    pitch = max(2, min((columns - size) // 2, size + 2))
    gap = len(lines) * (len(coin) + 1) - 1 <= rows
    sketch = Canvas(2 * pitch + size, len(lines) * (len(coin) + gap) - gap)
    for row, places in enumerate(lines):
        for place, (y, text) in product(places, enumerate(coin, row * (len(coin) + gap))):
            sketch.write((int(place) * pitch + (place == "3")) // 2, y, text)
    return [line.ljust(sketch.area.width) for line in sketch.text().split("\n")]
