"""The Hànzì table: the grid, and beside it the players or a character shown large."""

from collections.abc import Callable

from core.rules.effects import Effect
from hanzi.card_data import STANDARD
from hanzi.rules import cards
from hanzi.rules import effects as fx
from hanzi.rules.grid import COLUMNS
from hanzi.rules.view import View
from hanzi.screens import menus
from hanzi.screens.figures import FIGURE_ROWS, draw_character, draw_form, draw_front
from hanzi.screens.glyphs import form_of
from hanzi.screens.hand import draw_drawn_missions, draw_hand
from hanzi.screens.names import Names, names_in, short_points
from hanzi.screens.panel import Panel
from hanzi.screens.tablets import draw_grid, grid_size, tablets_face_up
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import sparkle
from tui.drawing.style import MUTED
from tui.language import gettext
from tui.presentation.board import Board, Scene
from tui.presentation.menu import Menu
from tui.presentation.voice import Look

_FLIP_SECONDS, _WIN_SECONDS = 0.2, 1.0
_NARROWEST_PANEL, _WIDEST_PANEL = 36, 52
_ROWS_FOR_PLAYERS = 16


class HanziBoard(Board[View]):
    """Draws the grid with the panel beside it, and offers the moves on them."""

    columns = COLUMNS

    def menu(self, scene: Scene[View]) -> Menu:
        return menus.menu(scene)

    def status(self, scene: Scene[View]) -> str:
        view = scene.view
        goal = gettext("first to {score}", score=short_points(view.rules.winning_score))
        if view.rules.showdown:  # his row beside the grid gives way to a flipped tablet
            goal = gettext("Showdown, Master {score}", score=short_points(view.master_score))
        deck = gettext("tablet deck {tablets}", tablets=view.tablets_left)
        return " · ".join(
            [goal, deck, gettext("spare markers ● {markers}", markers=view.spare_markers)]
        )

    def motion(self, effect: Effect) -> float:
        if isinstance(effect, fx.CreationEnded) and effect.won:
            return _WIN_SECONDS
        return _FLIP_SECONDS if isinstance(effect, fx.TabletFlipped) else 0.0

    def pause_prompt(self, scene: Scene[View]) -> str:
        ended = _creation(scene)
        if ended is None:
            return gettext("The Master's tablet leaves the game.")
        if ended.won:
            return "★ " + gettext("A match for {name}!", name=scene.voice.name(ended.seat))
        if any(isinstance(effect, fx.MasterTook) for effect in scene.recent):
            return gettext("Remember these. The Master takes his (M), and the rest turn back.")
        return gettext("Remember these: they turn back when you go on.")

    def draw(self, canvas: Canvas, area: Rect, scene: Scene[View]) -> None:
        columns, rows = grid_size(area.width - _NARROWEST_PANEL, area.height)
        margin = 2 * (area.width - columns > _NARROWEST_PANEL + 2)
        area = area.centred(columns + margin + _WIDEST_PANEL, area.height)
        grid = Rect(area.x, area.y, columns, rows)
        side = Rect(grid.right + margin, area.y, area.right - grid.right - margin, area.height)
        seconds = max(map(self.motion, scene.recent), default=0)
        turned = scene.motion * seconds / _FLIP_SECONDS if scene.motion is not None else 1
        if scene.view.drawn_missions:
            draw_drawn_missions(canvas, grid, scene)
        elif scene.peeking:
            draw_hand(canvas, grid, scene, scene.peeking)
        else:
            draw_grid(canvas, grid, scene, turned if turned < 1 else None)
        _draw_side(canvas, side, scene)
        if scene.motion is not None and seconds == _WIN_SECONDS:
            sparkle(canvas, side, scene.motion)

    def banner(self, canvas: Canvas, area: Rect, look: Look) -> None:
        names = Names(STANDARD, look)
        for place, character in enumerate([c for c in "立眉果北" if c in STANDARD.characters]):
            rect = Rect(area.x + 7 + 17 * place, area.y, 14, area.height - 1)
            style = names.style(character)._replace(bold=True)
            draw_form(canvas, rect, form_of(character, older=True), style)
            canvas.centre(rect, rect.bottom, names.of(character), MUTED)


def _creation(scene: Scene[View]) -> fx.CreationEnded | None:
    ended = (effect for effect in scene.recent if isinstance(effect, fx.CreationEnded))
    return next(ended, None) if scene.paused else None


def _draw_side(canvas: Canvas, side: Rect, scene: Scene[View]) -> None:
    panel, figure = Panel(canvas, scene, side.width), _figure(canvas, scene)
    if side.height >= _ROWS_FOR_PLAYERS + FIGURE_ROWS:
        figure_rows = min(FIGURE_ROWS + 3, side.height - _ROWS_FOR_PLAYERS - 1)
        figure_rows = max(FIGURE_ROWS, figure_rows)
        panel.draw(side._replace(height=side.height - figure_rows))
        if figure:
            figure(side.below(side.height - figure_rows))
    elif figure:
        ended = _creation(scene)
        figure(side._replace(height=FIGURE_ROWS))
        panel.draw_one(side.below(FIGURE_ROWS), ended.seat if ended else scene.view.active)
    else:
        panel.draw(side)


def _figure(canvas: Canvas, scene: Scene[View]) -> Callable[[Rect], None] | None:
    """What is worth showing large now."""
    view, names, face_up = scene.view, names_in(scene), tablets_face_up(scene)
    pointed = next((cell for cell in view.ages if menus.cell_id(cell) == scene.cursor), "")
    if pointed in view.fronts and pointed not in face_up:
        form = form_of(*view.fronts[pointed])
        return lambda rect: draw_front(canvas, rect, pointed, form, view.ages[pointed])
    if not face_up or scene.peeking:
        return None
    ended = _creation(scene)
    if ended and ended.won:
        mission = ended.mission
        prize = gettext(
            "+{points} and ◆ {ability}",
            points=view.rules.characters[mission].points,
            ability=names.ability(mission),
        )
        return lambda rect: draw_character(canvas, rect, mission, names, prize, won=True)
    tablet = ended.flips[-1][1] if ended else face_up.get(pointed) or [*face_up.values()][-1]
    worth = ("" if cards.is_point_tablet(tablet) else "◆ ") + names.worth(tablet)
    return lambda rect: draw_character(canvas, rect, cards.character_of(tablet), names, worth)
