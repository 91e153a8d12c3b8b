"""The Hànzì table: the grid, and beside it a character shown large over the players."""

from collections.abc import Sequence

from core.rules.effects import Effect
from core.rules.moves import Seat
from core.rules.remarks import Remark
from hanzi.card_data import STANDARD
from hanzi.rules import effects as fx
from hanzi.rules.cards import character_of
from hanzi.rules.grid import COLUMNS
from hanzi.rules.view import View
from hanzi.screens import in_words, menus, spread
from hanzi.screens.card_play import card_on_show, draw_card_play
from hanzi.screens.critic import on_the_grid
from hanzi.screens.figures import draw_form, form_of
from hanzi.screens.hand import draw_drawn_missions, draw_hand
from hanzi.screens.happenings import card_play
from hanzi.screens.names import (
    NO_PAIR_LEFT,
    Names,
    character_colouring,
    in_force,
    names_in,
    winnings_of,
)
from hanzi.screens.panel import Panel
from hanzi.screens.showcase import draw_finale, draw_showcase
from hanzi.screens.tablets import TURNING_SECONDS, creation_on_show, draw_grid, grid_size, is_finale
from hanzi.screens.winnings import tablets_won
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.markup import Element
from tui.drawing.parts import Colouring, Strip, height_of, sparkle, stack
from tui.drawing.style import MUTED
from tui.language import gettext, ngettext, one_after_another
from tui.presentation.board import Board, Scene, Size, Spread
from tui.presentation.keymap import Action, Command
from tui.presentation.menu import Menu
from tui.presentation.voice import Look, short_points

_SECONDS_TO_LOOK, _WIN_SECONDS, _FINALE_SECONDS = 0.3, 1.0, 3.0
_NARROWEST_PANEL = 36
_TALLEST_SHOWCASE, _ROWS_FOR_A_FRONT = 24, 7


class HanziBoard(Board[View]):
    """Draws the grid with the panel beside it, and offers the moves on them."""

    columns = COLUMNS

    def menu(self, scene: Scene[View]) -> Menu:
        return menus.menu(scene)

    def menu_in_words(self, scene: Scene[View]) -> Menu:
        return in_words.menu_in_words(menus.menu(scene))

    def in_brief(self, scene: Scene[View]) -> list[str]:
        return in_words.in_brief(scene)

    def under_review(self, scene: Scene[View], remark: Remark) -> Scene[View]:
        return on_the_grid(scene, remark)

    def status(self, scene: Scene[View]) -> str:
        view = scene.view
        scores = set(map(view.rules.winning_score_of, view.scores))
        # Any other score stands beside its player.
        score = view.rules.winning_score if view.rules.winning_score in scores else max(scores)
        goal = gettext("first to {score}", score=short_points(score))
        if view.rules.showdown:
            goal = gettext("Showdown")
        deck = gettext("tablet deck {tablets}", tablets=view.tablets_left)
        return " · ".join(
            [goal, deck, gettext("spare markers ● {markers}", markers=view.spare_markers)]
        )

    def idle_keys(self, view: View) -> Sequence[Action]:
        return () if view.rules.has_abilities else (Command.SHEET,)

    def badges(self, scene: Scene[View]) -> Sequence[str]:
        return in_force(scene.view)

    def motion(self, scene: Scene[View]) -> float:
        if not scene.paused:
            return TURNING_SECONDS * bool(scene.just(fx.TabletFlipped))
        if is_finale(scene):
            return _FINALE_SECONDS
        ended = creation_on_show(scene)
        return _WIN_SECONDS if (ended and ended.won) or card_on_show(scene) else 0.0

    def suspense(self, effect: Effect) -> float:
        return TURNING_SECONDS + _SECONDS_TO_LOOK if isinstance(effect, fx.CreationEnded) else 0.0

    def pause_prompt(self, scene: Scene[View]) -> str:
        ended, names, voice = creation_on_show(scene), names_in(scene), scene.voice
        if scene.suspense is not None:
            return "▶ " + self.computer_prompt(scene, voice.name(scene.view.active))
        if played := card_on_show(scene):
            return card_play(played.seat, played.play, names, voice)
        if ended and is_finale(scene):
            return "★ " + ngettext(
                "The winning match! {name} reaches {count} point.",
                "The winning match! {name} reaches {count} points.",
                scene.view.scores[ended.seat],
                name=voice.name(ended.seat),
            )
        masters = [
            gettext("The Master takes {tablet}.", tablet=names.of(character_of(took.tablet)))
            for took in scene.just(fx.MasterTook)
        ]
        if ended is None:
            return one_after_another(*masters)
        if ended.won:
            cheer = gettext("A match for {name}!", name=scene.voice.name(ended.seat))
            then = NO_PAIR_LEFT if scene.just(fx.NoPairLeft) else winnings_of(ended.mission, names)
            return "★ " + one_after_another(cheer, then, *masters)
        miss = gettext("No match for {mission}.", mission=names.of(ended.mission))
        return one_after_another(miss, gettext("Remember where these lie."), *masters)

    def computer_prompt(self, scene: Scene[View], name: str) -> str:
        if not scene.view.goal:
            return super().computer_prompt(scene, name)
        sought = names_in(scene).of(scene.view.goal)
        return gettext("{name} is looking for {mission}.", name=name, mission=sought)

    def fit(self, room: Size, scene: Scene[View]) -> Size:
        columns, rows = room
        return grid_size((columns - max(_NARROWEST_PANEL, columns * 3 // 8), rows), scene)

    def draw(self, canvas: Canvas, area: Rect, scene: Scene[View]) -> None:
        if scene.view.drawn_missions:
            draw_drawn_missions(canvas, area, scene)
        elif scene.peeking:
            draw_hand(canvas, area, scene, scene.peeking)
        elif played := card_on_show(scene):
            draw_card_play(canvas, area, scene, played)
        else:
            draw_grid(canvas, area, scene)

    def draw_side(self, canvas: Canvas, area: Rect, scene: Scene[View]) -> int:
        if is_finale(scene):
            return draw_finale(canvas, area, scene)
        panel = Panel(scene, area.width, canvas.charset)
        kept_free = _ROWS_FOR_A_FRONT if scene.view.rules.ancient_fronts else 0
        strips = panel.strips(area.height, kept_free)
        rows = max(0, min(area.height - height_of(strips), _TALLEST_SHOWCASE))
        showcase = area._replace(height=rows - (rows > 10), width=area.width - (area.width > 36))
        draw_showcase(canvas, showcase.below(rows > 12), scene)
        ends = stack(canvas, area.below(rows), strips).y
        if scene.motion is not None and creation_on_show(scene):
            sparkle(canvas, area, scene.motion)
        return ends

    def colouring(self, scene: Scene[View]) -> Colouring:
        names, characters = names_in(scene), scene.view.rules.characters
        return character_colouring(
            tuple((names.of(c), facts.age) for c, facts in characters.items())
        )

    def winnings(self, scene: Scene[View], seat: Seat | None, columns: int) -> Sequence[Strip]:
        return tablets_won(scene, seat, columns)

    def spread(self, scene: Scene[View]) -> Spread:
        return spread.position(scene)

    def spread_winnings(self, scene: Scene[View], seat: Seat | None) -> Sequence[Element]:
        return spread.winnings(scene, seat)

    def banner(self, canvas: Canvas, area: Rect, look: Look) -> None:
        names = Names(STANDARD, look)
        characters = [c for c in "立眉果北" if c in STANDARD.characters]
        places = area._replace(height=area.height - 1).inset(6, 0).across(4, 3)
        for character, rect in zip(characters, places, strict=False):
            style = names.style(character)._replace(bold=True)
            draw_form(canvas, rect, form_of(character, older=True), style)
            canvas.centre(rect, rect.bottom, names.of(character), MUTED)
