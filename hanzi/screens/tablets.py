"""The grid of tablets, and the Master on it."""

from functools import lru_cache

from hanzi.rules import cards
from hanzi.rules import effects as fx
from hanzi.rules.cards import Tablet
from hanzi.rules.grid import CELLS, COLUMNS, ROWS, Cell, position
from hanzi.rules.phase import Phase
from hanzi.rules.view import View
from hanzi.screens import art
from hanzi.screens.cell_menus import arrow_to
from hanzi.screens.faces import draw_face, draw_stone
from hanzi.screens.figures import draw_form, form_of
from hanzi.screens.names import FACE, cell_id, names_in
from tui.drawing.canvas import HEAVY, ROUNDED, Canvas, Rect
from tui.drawing.parts import centred_lines
from tui.drawing.pictures import can_draw
from tui.drawing.style import BOLD, GOLD, KEY, LIT, MUTED, POINTED, Style
from tui.drawing.text import width, wrap
from tui.language import gettext, pgettext, worded
from tui.presentation.board import Scene, Size
from tui.presentation.menu import Refusal
from tui.terminal import keys

TURNING_SECONDS = 0.2
_ARROWS = dict(zip(keys.ARROWS, "↑↓←→", strict=True))
BACKS = {1: Style("umber", "clay"), 2: Style("pine", "jade")}
_SEEN_THROUGH = {1: Style("black", "sand"), 2: Style("black", "sage")}
FRONTS = {1: Style("black", "cream", bold=True), 2: Style("black", "mint", bold=True)}
MASTERS_PAINT, _STEP = Style("white", "plum", bold=True), Style("black", "lilac", bold=True)
_DEAD_END = Style("white", "red", bold=True)
_LABEL_COLUMNS, _FEWEST_ROWS, _WIDE = 3, 3, 10
_NAMED_FROM = 7
"""Columns. A narrower back has only a dot for each age."""
_SMALLEST_FRONT = (7, 5)
"""In text, a smaller one would be noise, so only the enlarged one is drawn."""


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
    ended = scene.just(fx.CreationEnded)
    return ended[0] if ended and scene.paused else None


def is_finale(scene: Scene[View]) -> bool:
    """Is the match that wins the game on show?"""
    ended, view = creation_on_show(scene), scene.view
    return bool(ended and view.rules.is_winning_score(ended.seat, view.scores[ended.seat]))


def _just_flipped(scene: Scene[View]) -> dict[Cell, Tablet]:
    return {one.cell: one.tablet for one in scene.just(fx.TabletFlipped)}


def _turning(scene: Scene[View]) -> float | None:
    """How far the last tablet flipped has got, from 0 to 1, while it is turning."""
    if scene.suspense is None:
        return None if scene.paused else scene.motion
    return scene.suspense / TURNING_SECONDS if scene.suspense < TURNING_SECONDS else None


def tablets_face_up(scene: Scene[View]) -> dict[Cell, Tablet]:
    """The face-up tablets, those included that the rules have just turned back or taken."""
    face_up = dict(scene.view.face_up)
    if (scene.suspense or 0) >= TURNING_SECONDS:
        face_up |= _just_flipped(scene)
    for effect in scene.recent if scene.paused else ():
        if isinstance(effect, fx.CreationEnded):
            face_up.update(effect.flips)
        elif isinstance(effect, fx.MasterTook):
            face_up.setdefault(effect.cell, effect.tablet)
    return face_up


def draw_grid(canvas: Canvas, area: Rect, scene: Scene[View]) -> None:
    """Draw the tablets and the Master."""
    view, face_up = scene.view, tablets_face_up(scene)
    across, down = (area.width - _LABEL_COLUMNS + 1) // len(COLUMNS), (area.height - 1) // len(ROWS)
    gap = 1 + (across > 9)
    flipped, turning = _just_flipped(scene), _turning(scene)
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
        if turning is not None and cell in flipped:
            _draw_turning(canvas, rect, view.rules.age_of(flipped[cell]), turning)
        elif cell in face_up or cell in view.face_down:
            _draw_known(canvas, rect, scene, cell, face_up.get(cell))
        elif cell in view.fronts and front_can_be_read(canvas, rect):
            _draw_front(canvas, rect, scene, cell)
        elif cell in view.ages or cell == view.master:
            (_paint_back if canvas.has_pixels else _draw_back)(canvas, rect, scene, cell)
        else:
            canvas.centre(rect, rect.middle_row, "·", MUTED)
        if cell_id(cell) in scene.choices:
            canvas.spots[cell_id(cell)] = rect
            canvas.follows_the_mouse |= cell in view.fronts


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
    if view.phase is Phase.STEP and view.master and choice and not isinstance(choice.then, Refusal):
        arrow = _ARROWS[arrow_to(cell, view.master)]
        return ("!", _DEAD_END) if view.is_dead_end(cell) else (arrow, _STEP)
    return None


def _draw_back(canvas: Canvas, rect: Rect, scene: Scene[View], cell: Cell) -> None:
    """With a front that can't be drawn, a large tablet says in words what it shows."""
    view, age = scene.view, scene.view.ages.get(cell, 1)
    sign, style = _marking(scene, cell) or ("", BACKS[age])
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
    ink = style if sign else style._replace(ink="black", bold=face.width < _NAMED_FROM)
    centred_lines(canvas, face, [(line, ink) for line in lines])


def _paint_back(canvas: Canvas, rect: Rect, scene: Scene[View], cell: Cell) -> None:
    age = scene.view.ages.get(cell, 1)
    sign, style = _marking(scene, cell) or ("", BACKS[age])
    if cell == scene.view.master:
        canvas.paint(rect, art.master())
        if style == POINTED:
            canvas.paint(rect, art.rim(style.paper))
            canvas.write(rect.x - 1, rect.middle_row, sign, KEY)
    elif sign:
        canvas.paint(rect, art.stone(style.paper))
        centred_lines(canvas, rect, [(_label_on_back(scene, cell, sign, rect.width - 2), style)])
    else:
        canvas.paint(rect, art.back(age, style.paper, rect.height))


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


def front_can_be_read(canvas: Canvas, rect: Rect) -> bool:
    """Is a tablet of this size worth drawing its ancient front on?"""
    is_large = rect.width >= _SMALLEST_FRONT[0] and rect.height >= _SMALLEST_FRONT[1]
    return canvas.has_pixels or (is_large and can_draw(canvas, rect.below(1)))


def _draw_front(canvas: Canvas, rect: Rect, scene: Scene[View], cell: Cell) -> None:
    age, form = scene.view.ages[cell], form_of(*scene.view.fronts[cell])
    sign, style = _marking(scene, cell) or ("", FRONTS[age])
    if canvas.has_pixels:
        canvas.paint(rect, art.stone(style.paper))
        ink = "soot" if style.ink == "black" else style.ink
        canvas.paint(rect, art.carving(form.drawing, ink, rect.height))
    else:
        # The first row keeps it from the tablet above, and all the others go to the drawing.
        canvas.write(rect.x, rect.y, "▄" * rect.width * canvas.has_blocks, Style(style.paper))
        canvas.fill(rect.below(1), " ", style)
        draw_form(canvas, rect.below(1), form, style)
    if sign:
        canvas.write(rect.x - 1, rect.middle_row, sign, KEY if style == POINTED else style)
    if age == 2:
        canvas.write(rect.right, rect.y + (not canvas.has_pixels), "²", BOLD)


def known_style(scene: Scene[View], cell: Cell, flipped: Tablet | None) -> Style:
    """The ink and paper of a face. One that is not flipped is only seen through its back."""
    view = scene.view
    if not flipped:
        return _SEEN_THROUGH[view.ages[cell]]
    ended = creation_on_show(scene)
    if cards.character_of(flipped) == (ended.mission if ended and ended.won else view.goal):
        return LIT
    return FACE._replace(paper="silver") if view.fronts else FACE  # the fronts are cream themselves


def _draw_known(
    canvas: Canvas, rect: Rect, scene: Scene[View], cell: Cell, flipped: Tablet | None
) -> None:
    view, style = scene.view, known_style(scene, cell, flipped)
    draw_face(canvas, rect, flipped or view.face_down[cell], names_in(scene), style)
    if canvas.has_pixels and (marking := _marking(scene, cell)):
        canvas.paint(rect, art.rim(marking[1].paper))
    if style == LIT and creation_on_show(scene):
        canvas.write(rect.x - 1, rect.middle_row, "★", GOLD)
        canvas.write(rect.right, rect.middle_row, "★", GOLD)
    if cell == view.master:
        canvas.write(rect.x - 1, rect.middle_row, masters_sign(), MASTERS_PAINT)
    if cell_id(cell) == scene.cursor:
        canvas.write(rect.x - 1, rect.middle_row, "▶", KEY)


def _draw_turning(canvas: Canvas, rect: Rect, age: int, turning: float) -> None:
    narrowed = rect.centred(max(2, round(rect.width * abs(1 - 2 * turning))), rect.height)
    draw_stone(canvas, narrowed, BACKS[age] if turning < 0.5 else FACE)
