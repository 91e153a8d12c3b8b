"""The Tien Zi Que table: two hands with their score cards, and between them the deck and pile."""

from collections.abc import Sequence
from dataclasses import replace

from core.rules.effects import Effect
from core.rules.game import ScoredHand
from core.rules.messages import commas
from core.rules.moves import Move, Seat
from core.rules.remarks import Remark
from tienzique.card_data import STANDARD
from tienzique.rules.cards import SETS_TO_WIN, SPARROW
from tienzique.rules.effects import RoundWon, SetMade
from tienzique.rules.view import View
from tienzique.screens import in_words, menus, spread
from tienzique.screens.counts import draw_counts, unseen_grid
from tienzique.screens.faces import card_colouring, card_size, draw_card, in_a_row
from tienzique.screens.hand import review_tags
from tienzique.screens.outlook import to_win
from tienzique.screens.round_end import draw_round_end, round_on_show, seconds_to_count
from tienzique.screens.seating import Seating
from tienzique.screens.set_made import draw_set_made, set_on_show
from tienzique.screens.winnings import hand_in_the_record, rounds_won
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.markup import Element
from tui.drawing.parts import Colouring, Strip, heading_strip, stacked
from tui.language import gettext
from tui.presentation.board import Board, Scene, Size, Spread
from tui.presentation.menu import Menu
from tui.presentation.pages import Page
from tui.presentation.voice import Look, points_by_name

_CELEBRATION = 1.2
_WIDE_ENOUGH_FOR_A_PANEL, _NARROW_PANEL, _WIDE_PANEL = 118, 43, 66


class TienZiQueBoard(Board[View]):
    """Draws both players' cards with the deck and pile between, or a won round."""

    def menu(self, scene: Scene[View]) -> Menu:
        return menus.menu(scene)

    def menu_in_words(self, scene: Scene[View]) -> Menu:
        return in_words.menu_in_words(scene)

    def in_brief(self, scene: Scene[View]) -> list[str]:
        return [self.pause_prompt(scene)] if scene.paused else in_words.in_brief(scene)

    def under_review(self, scene: Scene[View], remark: Remark) -> Scene[View]:
        return replace(scene, tags=review_tags(scene.view.hands[remark.seat], remark))

    def status(self, scene: Scene[View]) -> str:
        now = gettext(
            "round {round} of {rounds}", round=scene.view.round, rounds=scene.view.rules.rounds
        )
        return " · ".join([now, gettext("first to {sets} sets", sets=SETS_TO_WIN)])

    def badges(self, scene: Scene[View]) -> Sequence[str]:
        return to_win(scene.view, scene.voice)

    def motion(self, scene: Scene[View]) -> float:
        return _CELEBRATION * bool(scene.just(SetMade))

    def suspense(self, effect: Effect) -> float:
        return seconds_to_count(effect) if isinstance(effect, RoundWon) else 0.0

    def pause_prompt(self, scene: Scene[View]) -> str:
        if scene.suspense is not None:
            return ""
        if not round_on_show(scene) and (made := set_on_show(scene)):
            return self._narrator.tell(made, scene.view.rules, scene.voice) or ""
        return gettext(
            "The score after round {round} of {rounds} is {totals}.",
            round=scene.view.round,
            rounds=scene.view.rules.rounds,
            totals=commas(points_by_name(scene.view.totals, scene.voice)),
        )

    def fit(self, room: Size, scene: Scene[View]) -> Size:
        columns, rows = room
        if columns < _WIDE_ENOUGH_FOR_A_PANEL:
            return room
        return columns - (_WIDE_PANEL if columns >= 3 * _WIDE_PANEL - 20 else _NARROW_PANEL), rows

    def draw(self, canvas: Canvas, area: Rect, scene: Scene[View]) -> None:
        if won := round_on_show(scene):
            draw_round_end(canvas, area, scene, won)
        elif made := set_on_show(scene):
            draw_set_made(canvas, area, scene, made)
        else:
            Seating(canvas, area, scene).draw()

    def draw_side(self, canvas: Canvas, area: Rect, scene: Scene[View]) -> int:
        return draw_counts(canvas, area, scene)

    def colouring(self, scene: Scene[View]) -> Colouring:
        return card_colouring(scene.view.rules)

    def listing(self, scene: Scene[View]) -> Page:
        grid = unseen_grid(scene.view, 76)
        title = heading_strip(gettext("Unseen cards are painted, and seen ones are dots"))
        picture = stacked([title, grid, Strip(1)])
        return super().listing(scene)._replace(picture=picture, colouring=self.colouring(scene))

    def winnings(self, scene: Scene[View], seat: Seat | None, columns: int) -> Sequence[Strip]:
        return rounds_won(scene, seat, columns)

    def scored_hand(self, hand: ScoredHand, columns: int) -> Sequence[Strip]:
        return hand_in_the_record(hand, columns)

    def spread(self, scene: Scene[View]) -> Spread:
        return spread.position(scene)

    def spread_winnings(self, scene: Scene[View], seat: Seat | None) -> Sequence[Element]:
        return [spread.winning_hand(won, scene) for won in scene.view.results if won.seat == seat]

    def spread_move(self, scene: Scene[View], move: Move) -> Sequence[Element]:
        return spread.cards_of(move, scene.view.rules)

    def banner(self, canvas: Canvas, area: Rect, look: Look) -> None:
        cards = [card for card in ("rD", "g5", "Q", "w8", "bE") if card in STANDARD.faces]
        size = card_size(area.width // 6, area.height - 1)
        left = area.centred(len(cards) * (size[0] + 2) - 2, 1).x
        for card, rect in zip(cards, in_a_row(left, area.y, size, len(cards), 2), strict=True):
            draw_card(canvas, rect._replace(y=rect.y + (card != SPARROW)), card, STANDARD)
