"""Parts of a web page as values. Whatever is not an `Element` is text, and stays text."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from tui.drawing.canvas import Canvas, Rect

Attributes = tuple[tuple[str, str], ...]


class Sketch:
    """One card, drawn as for a terminal with pixels. A page holds each once, so cache it."""

    def __init__(self, size: tuple[int, int], draw: Callable[[Canvas, Rect], object]) -> None:
        self.canvas = Canvas(*size, has_pixels=True)
        draw(self.canvas, self.canvas.area)


class Element(NamedTuple):
    """A tag with all that is in it."""

    tag: str
    attributes: Attributes
    children: tuple["Node", ...]


Node: TypeAlias = Element | Sketch | str


def element(name: str, /, *children: Node | None, **attributes: object) -> Element:
    """`name` is a tag, with any classes after dots. Empty children and None are left out.

    >>> element("p.note.", "Hello", None, aria_label="a", id=None)
    Element(tag='p', attributes=(('class', 'note'), ('aria-label', 'a')), children=('Hello',))
    """
    return Element(*_opening(name, *attributes.items()), tuple(filter(None, children)))


@lru_cache(maxsize=512)
def _opening(name: str, *attributes: tuple[str, object]) -> tuple[str, Attributes]:
    tag, *classes = filter(None, name.split("."))
    pairs = [("class", " ".join(classes))] if classes else []
    pairs += [(key.replace("_", "-"), str(value)) for key, value in attributes if value is not None]
    return tag, tuple(pairs)
