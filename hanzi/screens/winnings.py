"""The tablets that a player has won, for the ending and the review."""

from collections.abc import Sequence

from core.rules.moves import Seat
from hanzi.rules.cards import Mission, character_of, is_point_tablet
from hanzi.rules.view import View
from hanzi.screens.faces import draw_stone
from hanzi.screens.figures import draw_modern
from hanzi.screens.names import markers_in_words, names_in
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import Strip, flow, lines_of
from tui.drawing.pictures import can_draw
from tui.drawing.style import LIT, MUTED
from tui.drawing.text import width
from tui.presentation.board import Scene

_SIZES = ((16, 9), (12, 7), (12, 3), (10, 3), (6, 3), (0, 1))
"""Of a tablet, largest first. The last is only as wide as its sign."""


def characters_won(view: View, seat: Seat | None) -> Sequence[Mission]:
    """A seat's, or those that the Master has scored."""
    if seat:
        return view.won[seat]
    return [character_of(tablet) for tablet in view.boxed_tablets if is_point_tablet(tablet)]


def tablets_won(scene: Scene[View], seat: Seat | None, columns: int) -> list[Strip]:
    """The same as tablets, at each size."""
    view, names = scene.view, names_in(scene)
    won = characters_won(view, seat)
    tie_break = [markers_in_words(view.markers[seat])] if seat and view.rules.showdown else []

    def at_size(across: int, down: int) -> Strip:
        widths = [max(across, width(names.sign(mission)) + (2 if across else 0)) for mission in won]
        places = flow([*widths, *map(width, tie_break)], columns)
        lines = lines_of(places[: len(won)])
        words_are_below = lines_of(places) > lines

        def draw(canvas: Canvas, area: Rect) -> None:
            for mission, size, (x, line) in zip(won, widths, places, strict=False):
                rect = Rect(area.x + x, area.y + line * down, size, down)
                is_new = seat is not None and mission in scene.firsts.get(seat, ())
                style = LIT if is_new else names.paint(mission)
                face = draw_stone(canvas, rect, style, heavy=is_new) if across else rect
                if can_draw(canvas, picture := face._replace(height=face.height - 1)):
                    draw_modern(canvas, picture, mission, names, style)
                label = (
                    names.of(mission)
                    if width(names.of(mission)) <= face.width
                    else names.sign(mission)
                )
                canvas.centre(face, face.bottom - 1, label, style)
            for text in tie_break:
                (x, line), middle = places[-1], 0 if words_are_below else (down - 1) // 2
                canvas.write(area.x + x, area.y + line * down + middle, text, MUTED)

        return Strip(lines * down + words_are_below, draw)

    return [at_size(*size) for size in _SIZES]
