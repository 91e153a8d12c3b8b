"""What a board lays out on a web page. tui/features/share/table.css gives each its look."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from core.rules.moves import Seat
from tui.drawing.markup import Element, Node, Sketch, element
from tui.language import gettext
from tui.presentation.voice import points_in_words

SMALL, MEDIUM, LARGE = "small", "medium", "large"
"""The sizes of a row's cards."""
LIT_UP, SHADED = "lit", "shaded"
"""The looks of a card that stands out, and of one that is only seen through its back."""
GAP = element("span.card.gap")
"""The empty place for a card."""


def card(sketch: Sketch, name: str, caption: str = "", *, look: str = "") -> Element:
    """`name` is what is read aloud for it, and the caption is written under it."""
    picture = element("span.face", sketch, role="img", aria_label=name, title=name)
    is_said = "true" if caption in name else None
    under = element("span.caption", caption, aria_hidden=is_said) if caption else None
    return element(f"span.card.{look}", picture, under)


def row(
    title: str, cards: Iterable[Element], size: str = MEDIUM, *, wraps: bool = False
) -> Element:
    """Cards side by side, under their title. They shrink to fit, unless the row wraps."""
    return element(
        f"div.row.{size}.{'wraps' * wraps}",
        element("span.title", title) if title else None,
        element("div.cards", *cards),
    )


def across(*parts: Element | None) -> Element:
    """Rows side by side."""
    return element("div.across", *parts)


def player(
    seat: Seat | None, name: str, score: int, *facts: str, is_to_move: bool = False
) -> Element:
    """The line over what a seat has, or else the house."""
    return element(
        "h3.player",
        element("span.turn", "▶", role="img", aria_label=gettext("To move"))
        if is_to_move
        else None,
        element("bdi.name", name),
        element("span.points", points_in_words(score)),
        *(element("span.fact", fact) for fact in facts if fact),
        data_seat=seat,
    )


def place(*parts: Element | None) -> Element:
    """One part of the table, such as all that a seat has."""
    return element("div.place", *parts)


def grid(
    columns: Sequence[str], rows: Sequence[str], cells: Sequence[Element], *beside: Element | None
) -> Element:
    """Cards in rows and columns, with places beside them or, on a phone, under them."""
    heads = (element("th", label, scope="col") for label in columns)
    lines = (
        element(
            "tr",
            element("th", label, scope="row"),
            *cells[number * len(columns) : (number + 1) * len(columns)],
        )
        for number, label in enumerate(rows)
    )
    table = element("table.grid", element("tr", element("td"), *heads), *lines)
    return element("div.with-grid", table, element("div.places", *beside))


@lru_cache(maxsize=256)
def cell(name: str, *cards: Element) -> Element:
    """One place of a grid. Its cards lie one on another."""
    return element("td", *cards, data_cell=name)


def moment(title: str, *parts: Node | None, is_won: bool = False) -> Element:
    """Something to look at beside the table. A text among its parts is a paragraph."""
    return element(
        "div.moment.won" if is_won else "div.moment",
        element("h3", title),
        *(element("p", part) if part and isinstance(part, str) else part for part in parts),
    )


def note(text: str) -> Element:
    """A line that explains the table."""
    return element("p.note", text)


def folded(title: str, *parts: Element) -> Element:
    """What is seen only on request."""
    return element("details", element("summary", title), *parts)
