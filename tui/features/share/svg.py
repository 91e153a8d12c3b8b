"""A page's cards as SVG. Each is defined once, and so is each outline, whatever its colour."""

from collections.abc import Iterator

from tui.drawing.art import Colour, Figure, Slab, colour_of
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.markup import Element, Sketch, element
from tui.drawing.outlines import Box, Polygon, outlines

_CELL = _ACROSS, _DOWN = 24, 48
"""So fine that whole numbers will do for every point."""
_BASELINE, _FONT_SIZE = 0.76, 38


class Sprites:
    """Numbers the cards as they are first shown, so a page has none that it doesn't show."""

    def __init__(self) -> None:
        self._cards: dict[Sketch, int] = {}
        self._paths: dict[str, int] = {}
        self._layers: dict[tuple[Rect, Slab | Figure], list[Element]] = {}

    def use(self, sketch: Sketch) -> Element:
        """What shows a card."""
        number, area = self._cards.setdefault(sketch, len(self._cards)), sketch.canvas.area
        box = f"0 0 {area.width * _ACROSS} {area.height * _DOWN}"
        return element("svg", element("use", href=f"#c{number}"), viewBox=box, aria_hidden="true")

    def definitions(self) -> Element:
        """Of every card that has been used."""
        cards = [
            element("g", *self._shapes(sketch.canvas), *_texts(sketch.canvas), id=f"c{number}")
            for sketch, number in self._cards.items()
        ]
        paths = (element("path", id=f"p{number}", d=path) for path, number in self._paths.items())
        return element("svg.sprites", element("defs", *paths, *cards), aria_hidden="true")

    def _shapes(self, canvas: Canvas) -> Iterator[Element]:
        for place, coats in canvas.pictures.items():
            for rect, art in coats:
                for layer in art:
                    key = rect._replace(x=place.x + rect.x, y=place.y + rect.y), layer
                    if key not in self._layers:
                        self._layers[key] = [*self._filled(*key)]
                    yield from self._layers[key]

    def _filled(self, rect: Rect, layer: Slab | Figure) -> Iterator[Element]:
        room = Box(rect.x * _ACROSS, rect.y * _DOWN, rect.right * _ACROSS, rect.bottom * _DOWN)
        for colour, polygons in outlines(layer, room, _CELL):
            number = self._paths.setdefault("".join(map(_path, polygons)), len(self._paths))
            yield element("use", href=f"#p{number}", fill=_hex(colour))


def _texts(canvas: Canvas) -> Iterator[Element]:
    middle = canvas.area.width / 2
    for x, y, cells, style in canvas.runs():
        if text := "".join(cells).strip():
            own = x + len(cells) / 2
            # Cells can't always centre a text. One in the top row is an index, and stays.
            centre = middle if y and abs(own - middle) < 1 else own
            yield element(
                "text",
                text,
                x=round(centre * _ACROSS),
                y=round((y + _BASELINE) * _DOWN),
                font_size=_FONT_SIZE,
                fill=_hex(colour_of(style.ink or "black")),
            )


def _path(polygon: Polygon) -> str:
    """
    >>> _path([(1, 1), (9.2, 1), (9, 1), (4, 7)])
    'M1 1l8 0-5 6z'
    """
    (x, y), *points = [(round(x), round(y)) for x, y in polygon]
    start, steps = f"M{x} {y}", []
    for point in points:
        if point != (x, y):
            steps.append(f"{point[0] - x} {point[1] - y}")
            x, y = point
    return f"{start}l{' '.join(steps)}z".replace(" -", "-") if steps else ""


def _hex(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"
