"""Choosing a cell: to flip its tablet, or to move the Master there."""

from core.rules.messages import Message
from core.rules.moves import Move, move
from hanzi.rules.grid import BESIDE, CELLS, Cell, distance, position
from hanzi.rules.refusals import why_not
from hanzi.rules.view import View
from hanzi.screens.names import cell_id, standing
from tui.drawing.style import WARNING
from tui.language import gettext, worded
from tui.presentation.board import Scene
from tui.presentation.keymap import PointAt
from tui.presentation.menu import Choice, Menu, Refusal, Then
from tui.terminal import keys


def cell_menu(scene: Scene[View], prompt: str, verb: str, near: Cell) -> Menu:
    """The cursor may rest on any tablet, so that it crosses the grid in straight lines."""
    view, offered = scene.view, set(scene.legal)
    legal = {cell for cell in CELLS if move(verb, cell) in offered}

    def then(cell: Cell) -> Then:
        if cell in view.face_up:  # the cursor is left here, so this is no complaint
            return Refusal(Message("Now choose another tablet, with the arrows or by its name."))
        if cell not in legal:
            return Refusal(why_not(view, move(verb, cell)))
        return _last_step(scene, move(verb, cell)) if is_last(cell) else move(verb, cell)

    def is_last(cell: Cell) -> bool:
        return verb != "flip" and cell in legal and view.is_dead_end(cell)

    def detail(cell: Cell) -> str:
        if is_last(cell):
            return dead_end_warning(cell)
        if verb == "step":
            return gettext("Press Enter for {cell}, or choose another marked tablet.", cell=cell)
        if view.goal and not view.face_up and view.missions[view.active][1:]:
            return gettext(
                "Press Enter for {cell}, or type any cell. Esc changes the mission.", cell=cell
            )
        if cell in view.fronts:
            return gettext(
                "Press Enter for {cell}. Move over any tablet to see it large.", cell=cell
            )
        return gettext("Press Enter for {cell}, or type the name of any cell.", cell=cell)

    choices = [
        Choice(
            cell_id(cell),
            cell,
            cell,
            then(cell),
            detail(cell),
            quiet=cell not in legal and (verb == "step" or cell not in view.ages),
            look_first=verb == "flip" and cell in view.fronts,
        )
        for cell in CELLS
    ]
    resting = [cell for cell in CELLS if cell in legal or cell in view.face_up]
    start = min(resting, key=lambda cell: (is_last(cell), distance(cell, near)), default=near)
    return Menu(prompt, choices, cell_id(start))


def step_menu(scene: Scene[View]) -> Menu:
    """An arrow steps the Master. With ancient fronts it only points, to enlarge one first."""
    view, how = scene.view, Message("Press the arrow that is on the tablet, or type its cell.")
    assert view.master
    menu = cell_menu(scene, gettext("Step the Master to a tablet beside him."), "step", view.master)
    cells = {choice.key: choice for choice in menu.choices}
    cells[view.master] = cells[view.master]._replace(then=Refusal(how), detail=worded(how))
    ways: dict[str, Then] = dict.fromkeys(keys.ARROWS, Refusal(Message("No tablet lies that way.")))
    for cell in BESIDE[view.master]:
        if not (step := cells[cell]).quiet:
            ways[arrow_to(cell, view.master)] = PointAt(step.id) if view.fronts else step.then
    arrows = [Choice(arrow, "", arrow, then, quiet=True) for arrow, then in ways.items()]
    return Menu(menu.prompt, [*cells.values(), *arrows], cell_id(view.master))


def arrow_to(cell: Cell, beside: Cell) -> str:
    """The key that points at a cell from the one beside it."""
    (x, y), (from_x, from_y) = position(cell), position(beside)
    return (keys.LEFT, keys.RIGHT)[x > from_x] if y == from_y else (keys.UP, keys.DOWN)[y > from_y]


def dead_end_warning(cell: Cell) -> str:
    """What moving the Master to a dead end would do."""
    return gettext("He has no way on from {cell}, so the next creation ends the game.", cell=cell)


def _last_step(scene: Scene[View], step: Move) -> Menu:
    view, (cell,) = scene.view, step.args
    detail = standing(view, scene.voice)
    yes = Choice(
        "last-step", gettext("Move him to {cell}", cell=cell), keys.numbered(0), step, detail
    )
    return Menu(gettext("Are you sure?"), [yes], notice=(dead_end_warning(cell), WARNING))
