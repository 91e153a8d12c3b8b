"""The tablets: on the grid, and as a player's winnings at the end."""

from functools import lru_cache

from core.rules.moves import Seat
from hanzi.rules import cards
from hanzi.rules import effects as fx
from hanzi.rules.cards import Tablet, character_of, is_point_tablet
from hanzi.rules.grid import CELLS, COLUMNS, ROWS, Cell, position
from hanzi.rules.phase import Phase
from hanzi.rules.view import View
from hanzi.screens.figures import draw_form, draw_modern, form_of
from hanzi.screens.names import FACE, cell_id, markers_in_words, names_in
from tui.drawing.canvas import HEAVY, ROUNDED, Canvas, Rect
from tui.drawing.parts import Strip, centred_lines, flow, lines_of
from tui.drawing.pictures import can_draw
from tui.drawing.style import BOLD, GOLD, KEY, LIT, MUTED, POINTED, Style
from tui.drawing.text import width, wrap
from tui.language import gettext, pgettext, worded
from tui.presentation.board import Scene, Size

_BACKS = {1: Style("umber", "clay"), 2: Style("pine", "jade")}
_FRONTS = {1: ("cream", "sand"), 2: ("mint", "sage")}
MASTERS_PAINT, _STEP = Style("white", "plum", bold=True), Style("black", "lilac", bold=True)
_DEAD_END = Style("white", "red", bold=True)
_LABEL_COLUMNS, _FEWEST_ROWS, _WIDE = 3, 3, 10
_NAMED_FROM = 7
"""Columns. A narrower back has only a dot for each age."""
_ROWS_FOR_A_MARGIN = 7
"""A shorter tablet gives every dot to its ancient front."""
_SIZES = ((16, 9), (12, 7), (12, 3), (10, 3), (6, 3), (0, 1))
"""Of a tablet, largest first. The last is only as wide as its sign."""


def grid_size(room: Size, scene: Scene[View]) -> Size:
    """The largest grid that fits, labels included."""
    # A drawing or an English keyword needs one column more than a character does.
    narrowest = 6 + (scene.view.rules.ancient_fronts or not scene.voice.look.chinese)
    down = max(_FEWEST_ROWS, (room[1] - 1) // len(ROWS))
    widest = (room[0] - _LABEL_COLUMNS) // len(COLUMNS)
    across = max(narrowest, min(2 * down + (down > 3), widest))
    if widest >= _WIDE:  # a low, wide window has room to spare only sideways
        across = max(across, _WIDE)
    down = min(down, across - 1 if across < _WIDE else (across + 3) // 2)
    return _LABEL_COLUMNS + across * len(COLUMNS) - 1, 1 + down * len(ROWS)


def creation_on_show(scene: Scene[View]) -> fx.CreationEnded | None:
    """The creation that has just ended, while its tablets are still up."""
    ended = (effect for effect in scene.recent if isinstance(effect, fx.CreationEnded))
    return next(ended, None) if scene.paused else None


def tablets_face_up(scene: Scene[View]) -> dict[Cell, Tablet]:
    """The face-up tablets, those included that the rules have just turned back or taken."""
    face_up = dict(scene.view.face_up)
    for effect in scene.recent if scene.paused else ():
        if isinstance(effect, fx.CreationEnded):
            face_up.update(effect.flips)
        elif isinstance(effect, fx.MasterTook):
            face_up.setdefault(effect.cell, effect.tablet)
    return face_up


def front_style(age: int, shade: int) -> Style:
    """Dark ink on one of two papers. Chequered, they keep each drawing apart from the next."""
    return Style("black", _FRONTS[age][shade % 2], bold=True)


def draw_grid(canvas: Canvas, area: Rect, scene: Scene[View], turning: float | None) -> None:
    """Draw the tablets and the Master.

    `turning` is how far the last tablet flipped has got, from 0 to 1.
    """
    view, face_up = scene.view, tablets_face_up(scene)
    across, down = (area.width - _LABEL_COLUMNS + 1) // len(COLUMNS), (area.height - 1) // len(ROWS)
    gap = 1 + (across > 9)
    flipped = [effect.cell for effect in scene.recent if isinstance(effect, fx.TabletFlipped)]
    pointed = next((cell for cell in CELLS if cell_id(cell) == scene.cursor), "")
    for cell in CELLS:
        column, row = position(cell)
        rect = Rect(
            area.x + _LABEL_COLUMNS + column * across, area.y + 1 + row * down, across - gap, down
        )
        if row == 0:
            canvas.centre(rect, area.y, cell[0], KEY if cell[0] in pointed else MUTED)
        if column == 0:
            canvas.write(area.x + 1, rect.middle_row, cell[1], KEY if cell[1] in pointed else MUTED)
        if turning is not None and cell in flipped and cell in face_up:
            _draw_turning(canvas, rect, view.rules.age_of(face_up[cell]), turning)
        elif cell in face_up or cell in view.face_down:
            _draw_face(canvas, rect, scene, cell, face_up.get(cell))
        elif cell in view.fronts and can_draw(rect, canvas.charset):
            _draw_front(canvas, rect, scene, cell)
        elif cell in view.ages or cell == view.master:
            _draw_back(canvas, rect, scene, cell)
        else:
            canvas.centre(rect, rect.middle_row, "·", MUTED)
        if cell_id(cell) in scene.choices:
            canvas.spots[cell_id(cell)] = rect


def masters_sign() -> str:
    """What marks him on the grid."""
    # Translators: the Master where there is one column, so not a Chinese character.
    return pgettext("Master", "M")


def _marking(scene: Scene[View], cell: Cell) -> tuple[str, Style] | None:
    """A sign and a paint for a tablet that stands out. Colour is never the only sign."""
    view, choice = scene.view, scene.choices.get(cell_id(cell))
    if cell_id(cell) == scene.cursor:
        return "▶", POINTED
    if cell == view.master:
        return masters_sign(), MASTERS_PAINT
    if view.phase is Phase.STEP and view.master and choice and not choice.quiet:
        (x, y), (from_x, from_y) = position(cell), position(view.master)
        arrow = "←→"[x > from_x] if y == from_y else "↑↓"[y > from_y]
        return ("!", _DEAD_END) if view.is_dead_end(cell) else (arrow, _STEP)
    return None


def _draw_back(canvas: Canvas, rect: Rect, scene: Scene[View], cell: Cell) -> None:
    """With a front that can't be drawn, a large tablet says in words what it shows."""
    view, age = scene.view, scene.view.ages.get(cell, 1)
    sign, style = _marking(scene, cell) or ("", _BACKS[age])
    face = canvas.tile(rect, style, HEAVY if sign else ROUNDED)
    label = _label_on_back(scene, cell, sign, face.width)
    front = view.fronts.get(cell)
    words = wrap(worded(form_of(*front).looks), face.width) if front and face.width > 8 else []
    if words and len(words) + bool(sign) <= face.height:
        lines = [label, *words] if sign else words
    else:
        lines = [label]
        if face.width == rect.width:  # it has no frame yet
            for y, line in enumerate(_fret(face.width, face.height), face.y):
                canvas.write(face.x, y, line, style)
    ink = style if sign or face.width < _NAMED_FROM else style._replace(ink="black")
    centred_lines(canvas, face, [(line, ink) for line in lines])


def _label_on_back(scene: Scene[View], cell: Cell, sign: str, columns: int) -> str:
    if cell == scene.view.master:
        cursor = sign.strip(masters_sign())
        # Translators: the Master on his tablet, in 4 columns.
        name = cursor + (gettext("倉頡") if scene.voice.look.chinese else "MSTR")
        return name if width(name) <= columns else cursor + masters_sign()
    if sign:
        return f"{sign} {cell}" if columns > 4 else sign + cell
    age = scene.view.ages[cell]
    if columns < _NAMED_FROM:
        return " ".join("·" * age)
    return f"{cell}²" if age == 2 else cell


@lru_cache(maxsize=8)
def _fret(columns: int, rows: int) -> list[str]:
    """Frames within frames, like the key pattern on an old bronze."""
    sketch = Canvas(columns, rows)
    frame = sketch.area.inset(columns > 9, 0)
    while frame.height >= 3 and frame.width >= 7:
        sketch.box(frame)
        frame = frame.inset(2, 1)
    return sketch.text().splitlines()


def _draw_front(canvas: Canvas, rect: Rect, scene: Scene[View], cell: Cell) -> None:
    age = scene.view.ages[cell]
    sign, style = _marking(scene, cell) or ("", front_style(age, sum(position(cell))))
    form = form_of(*scene.view.fronts[cell])
    has_margin = rect.height >= _ROWS_FOR_A_MARGIN
    face = canvas.tile(rect, style) if has_margin else rect
    draw_form(canvas, face.inset(has_margin, 0), form, style)

    if sign:
        canvas.write(rect.x - 1, rect.middle_row, sign, style)
    if age == 2:
        canvas.write(rect.right, face.y, "²", style)


def _draw_face(
    canvas: Canvas, rect: Rect, scene: Scene[View], cell: Cell, flipped: Tablet | None
) -> None:
    """One that is not flipped is only seen through its back, in a replay."""
    view, names, ended = scene.view, names_in(scene), creation_on_show(scene)
    tablet = flipped or view.face_down[cell]
    character = cards.character_of(tablet)
    wanted = flipped and character == (ended.mission if ended and ended.won else view.goal)
    up = FACE._replace(paper="silver") if view.fronts else FACE  # the fronts are cream themselves
    style = LIT if wanted else up if flipped else _BACKS[view.ages[cell]]._replace(ink="black")
    face = canvas.tile(rect, style, HEAVY if wanted else ROUNDED)
    worth = "◆" if names.rules.gives_a_card(tablet) else str(names.rules.points_of(tablet))
    sign = names.sign(character)
    if width(sign + worth) > face.width:
        # A keyword takes the frame's place and the gap beside it, rather than be cut.
        wide = Rect(rect.x, face.y, max(rect.width, width(sign)), 1)
        canvas.fill(wide, " ", style)
        canvas.centre(wide, face.y, sign, style)
        canvas.centre(rect, rect.bottom - 1, worth, BOLD)
    elif face.height >= 6 and can_draw(face.below(1).inset(2, 0), canvas.charset, fine=True):
        label = wrap(f"{names.of(character)} {worth}", face.width)
        picture = face._replace(height=face.height - len(label))
        draw_modern(canvas, picture.inset(2, 0), character, names, style)
        centred_lines(canvas, face.below(picture.height), [(line, style) for line in label])
    else:
        spaced = f"{sign} {worth}" if width(sign + worth) + 2 < face.width else sign + worth
        lines = [(spaced, style._replace(bold=True))]
        lines += [(word, style) for word in names.captions(character) if width(word) <= face.width]
        centred_lines(canvas, face, lines)
    if wanted and ended:
        canvas.write(rect.x - 1, rect.middle_row, "★", GOLD)
        canvas.write(rect.right, rect.middle_row, "★", GOLD)
    if cell == view.master:
        canvas.write(rect.x - 1, rect.middle_row, masters_sign(), MASTERS_PAINT)
    if cell_id(cell) == scene.cursor:
        canvas.write(rect.x - 1, rect.middle_row, "▶", KEY)


def _draw_turning(canvas: Canvas, rect: Rect, age: int, turning: float) -> None:
    narrowed = rect.centred(max(2, round(rect.width * abs(1 - 2 * turning))), rect.height)
    canvas.tile(narrowed, _BACKS[age] if turning < 0.5 else FACE)


def tablets_won(scene: Scene[View], seat: Seat | None, columns: int) -> list[Strip]:
    """A seat's tablets, or the Master's that scored, at each size."""
    view, names = scene.view, names_in(scene)
    won = (
        view.won[seat]
        if seat
        else [character_of(t) for t in view.boxed_tablets if is_point_tablet(t)]
    )
    tie_break = [markers_in_words(view.markers[seat])] if seat and view.rules.showdown else []

    def at_size(across: int, down: int) -> Strip:
        widths = [max(across, width(names.sign(mission)) + (2 if across else 0)) for mission in won]
        places = flow([*widths, *map(width, tie_break)], columns)
        lines = lines_of(places[: len(won)])
        words_are_below = lines_of(places) > lines

        def draw(canvas: Canvas, area: Rect) -> None:
            for mission, size, (x, line) in zip(won, widths, places, strict=False):
                rect, style = (
                    Rect(area.x + x, area.y + line * down, size, down),
                    names.paint(mission),
                )
                face = canvas.tile(rect, style) if across else rect
                if can_draw(picture := face._replace(height=face.height - 1), canvas.charset):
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
