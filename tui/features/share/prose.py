"""The games' own text, as elements of a web page."""

from collections.abc import Iterator
from itertools import groupby

from tui.drawing.markup import Element, element
from tui.drawing.parts import Colouring
from tui.drawing.style import PLAIN
from tui.presentation.pages import HEADING, KEPT, POINT, Page


def coloured(text: str, colouring: Colouring) -> Iterator[Element | str]:
    """A text with the cards' names in their colours."""
    for piece, style in colouring.spans(text, PLAIN):
        yield piece if style == PLAIN else element(f"b.{'' if style.paper else style.ink}", piece)


def from_page(page: Page) -> Iterator[Element]:
    """What the terminal shows as a page to read."""

    def mark_of(line: str) -> str:
        return next(filter(line.startswith, (HEADING, POINT, KEPT)), "")

    for mark, marked in groupby(page.text.splitlines(), mark_of):
        lines = [line.removeprefix(mark) for line in marked if line]
        if mark == KEPT:
            yield element("pre", "\n".join(lines), tabindex=0)  # it may need scrolling
        elif mark == POINT:
            yield element("ul", *(element("li", line) for line in lines))
        else:
            yield from (element("h3" if mark else "p", line) for line in lines)
