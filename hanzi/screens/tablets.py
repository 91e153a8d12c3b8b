"""The grid of tablets."""

from hanzi.rules import cards
from hanzi.rules import effects as fx
from hanzi.rules.cards import Tablet
from hanzi.rules.grid import CELLS, COLUMNS, ROWS, Cell, position
from hanzi.rules.view import View
from hanzi.screens.figures import can_draw, draw_form
from hanzi.screens.glyphs import form_of
from hanzi.screens.menus import cell_id
from hanzi.screens.names import MASTER_STYLE, age_style, names_in
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.style import BOLD, CURSOR, GOLD, KEY, MUTED, Style
from tui.drawing.text import width, wrap
from tui.language import gettext, worded
from tui.presentation.board import Scene
from tui.presentation.menu import Refusal
from tui.widgets.cards import card_frame

_FACE = Style("black", "ivory")
_BACKS = {1: "░", 2: "▒"}
_SHADES = {1: ("brown", "sand"), 2: ("green", "sage")}


def grid_size(columns: int, rows: int) -> tuple[int, int]:
    """The columns and rows of the largest grid that fits, labels included."""
    down = (rows - 1) // len(ROWS)
    across = min(2 * down + 1, (columns - 2) // len(COLUMNS))
    down = min(down, (across + 1) // 2)
    return 2 + across * len(COLUMNS), 1 + down * len(ROWS)


def tablets_face_up(scene: Scene[View]) -> dict[Cell, Tablet]:
    """The face-up tablets, those included that the rules have just turned back or taken."""
    face_up = dict(scene.view.face_up)
    for effect in scene.recent if scene.paused else ():
        if isinstance(effect, fx.CreationEnded):
            face_up.update(effect.flips)
        elif isinstance(effect, fx.MasterTook):
            face_up.setdefault(effect.cell, effect.tablet)
    return face_up


def draw_grid(canvas: Canvas, area: Rect, scene: Scene[View], turning: float | None) -> None:
    """Draw the tablets and the Master.

    `turning` is how far the last tablet flipped has got, from 0 to 1.
    """
    view, face_up = scene.view, tablets_face_up(scene)
    across, down = (area.width - 2) // len(COLUMNS), (area.height - 1) // len(ROWS)
    flipped = [effect.cell for effect in scene.recent if isinstance(effect, fx.TabletFlipped)]
    for cell in CELLS:
        column, row = position(cell)
        rect = Rect(area.x + 2 + column * across, area.y + 1 + row * down, across - 1, down)
        if row == 0:
            canvas.centre(rect, area.y, COLUMNS[column], _label_style(scene, COLUMNS[column]))
        if column == 0:
            canvas.write(
                area.x, rect.y + (down - 1) // 2, ROWS[row], _label_style(scene, ROWS[row])
            )
        if turning is not None and cell in flipped and cell in face_up:
            _draw_turning(canvas, rect, view.rules.age_of(face_up[cell]), turning)
        elif cell in face_up or cell in view.face_down:
            _draw_face(
                canvas,
                rect,
                scene,
                cell,
                face_up.get(cell) or view.face_down[cell],
                cell in face_up,
            )
        elif cell in view.fronts and can_draw(rect, canvas.charset):
            _draw_front(canvas, rect, scene, cell)
        elif cell in view.ages:
            _draw_back(canvas, rect, scene, cell)
        else:
            canvas.centre(rect, rect.y + (down - 1) // 2, "·", MUTED)
        if cell == view.master:
            _draw_master(
                canvas, rect, scene, whole=cell not in {*face_up, *view.face_down, *view.fronts}
            )
        if cell_id(cell) in scene.choices:
            canvas.spots[cell_id(cell)] = rect


def _label_style(scene: Scene[View], label: str) -> Style:
    pointed = next((cell for cell in CELLS if cell_id(cell) == scene.cursor), "")
    return KEY if label in pointed else MUTED


def _is_one_of_few(scene: Scene[View], cell: Cell) -> bool:
    """Where the cursor stops only at a few cells, those stand out."""
    choice = scene.choices.get(cell_id(cell))
    master = scene.choices.get(cell_id(scene.view.master or ""))
    offered = choice is not None and not isinstance(choice.then, Refusal)
    return offered and master is not None and master.quiet


def _draw_back(canvas: Canvas, rect: Rect, scene: Scene[View], cell: Cell) -> None:
    age = scene.view.ages[cell]
    card_frame(
        canvas,
        rect,
        scene,
        cell_id(cell),
        MASTER_STYLE if _is_one_of_few(scene, cell) else age_style(age),
    )
    inside = rect.inset(1, 1)
    front = scene.view.fronts.get(cell)
    words = wrap(worded(form_of(*front).looks), inside.width) if front else []
    if words and inside.width > 8 and len(words) <= inside.height:
        for y, line in enumerate(words, inside.y):
            canvas.centre(inside, y, line, age_style(age))
    else:
        canvas.fill(inside, _BACKS[age], age_style(age))
    if _is_one_of_few(scene, cell):
        canvas.centre(inside, inside.y + (inside.height - 1) // 2, f" {cell} ", BOLD)


def _draw_front(canvas: Canvas, rect: Rect, scene: Scene[View], cell: Cell) -> None:
    """No border, so that the drawing gets every dot."""
    view = scene.view
    # Two shades, chequered, keep each drawing apart from its neighbours.
    shade = _SHADES[view.ages[cell]][sum(position(cell)) % 2]
    style = MASTER_STYLE if cell == view.master else Style(shade, bold=True)
    pointed = cell_id(cell) == scene.cursor
    framed = rect.height >= 8
    if framed:
        card_frame(canvas, rect, scene, cell_id(cell), style._replace(bold=False))
    inside = rect.inset(2, 1) if framed else rect
    draw_form(
        canvas,
        inside,
        form_of(*view.fronts[cell]),
        CURSOR if pointed and not framed else style,
        gap=0 if framed else rect.height // 2,
    )
    if view.ages[cell] == 2:
        canvas.write(rect.right, rect.y, "²", age_style(2))


def _draw_face(
    canvas: Canvas, rect: Rect, scene: Scene[View], cell: Cell, tablet: Tablet, flipped: bool
) -> None:
    """One that is not `flipped` is only seen through its back, in a replay."""
    names, character = names_in(scene), cards.character_of(tablet)
    ended = [effect.mission for effect in scene.recent if isinstance(effect, fx.CreationEnded)]
    wanted = flipped and character in (scene.view.goal, *ended)
    border = GOLD if wanted else BOLD if flipped else names.style(tablet)
    card_frame(canvas, rect, scene, cell_id(cell), border)
    inside, paper = rect.inset(1, 1), _FACE if flipped else Style()
    worth = str(names.rules.points_of(tablet)) if cards.is_point_tablet(tablet) else "◆"
    canvas.fill(inside, " ", paper)
    lines = [f"{names.sign(character)} {worth}"]
    if inside.height >= 2 and inside.width >= 8:
        spelled = wrap(names.worth(tablet), inside.width)
        lines = [
            names.sign(character),
            *([names.caption(character)] if names.look.chinese else []),
            *spelled,
        ]
        lines = (
            lines
            if len(lines) <= inside.height
            else [f"{lines[0]} {worth}", *lines[1:2] * names.look.chinese]
        )
    if width(lines[0]) > inside.width:
        # A keyword takes the border's place and the gap beside it, rather than be cut.
        wide = Rect(rect.x, inside.y, rect.width + 1, 1)
        canvas.fill(wide._replace(width=rect.width), " ", paper)
        canvas.centre(wide, inside.y, names.sign(character), paper)
        canvas.centre(rect, rect.bottom - 1, worth, border)
        return
    for y, line in enumerate(lines, inside.y + (inside.height - len(lines)) // 2):
        canvas.centre(inside, y, line, paper)


def _draw_turning(canvas: Canvas, rect: Rect, age: int, turning: float) -> None:
    narrowed = rect.centred(max(2, round(rect.width * abs(1 - 2 * turning))), rect.height)
    canvas.box(narrowed, age_style(age))
    canvas.fill(
        narrowed.inset(1, 1), *((_BACKS[age], age_style(age)) if turning < 0.5 else (" ", _FACE))
    )


def _draw_master(canvas: Canvas, rect: Rect, scene: Scene[View], whole: bool) -> None:
    """He covers a plain back, and takes a corner of anything that must stay in sight."""
    style = MASTER_STYLE._replace(reverse=True)
    if not whole:
        canvas.write(rect.x, rect.y, "M", style)
        return
    inside = rect.inset(1, 1)
    canvas.fill(inside, " ", style)
    canvas.centre(
        inside,
        inside.y + (inside.height - 1) // 2,
        "倉頡" if scene.voice.look.chinese else gettext("MSTR"),
        style,
    )
    if inside.height > 1:
        canvas.centre(inside, inside.y + (inside.height + 1) // 2, gettext("Master"), style)
