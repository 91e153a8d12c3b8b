"""The Tien Zi Que table: two hands with their score cards, and between them the deck and pile."""

from core.rules.effects import Effect
from core.rules.messages import commas
from core.rules.moves import Move, Seat, without
from tienzique.card_data import STANDARD
from tienzique.rules.cards import SETS_TO_WIN, Cards
from tienzique.rules.effects import RoundWon
from tienzique.rules.moves import MakeSet, among, read
from tienzique.rules.open_patterns import after_keeping
from tienzique.rules.phase import opponent
from tienzique.rules.scoring import score, total
from tienzique.rules.view import View
from tienzique.screens import menus
from tienzique.screens.faces import draw_back, draw_face, draw_gap
from tienzique.screens.names import still_open, worth
from tienzique.screens.round_end import draw_round_end
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import paragraph, sparkle
from tui.drawing.style import BOLD, GOLD, KEY, MUTED, PLAIN
from tui.language import gettext
from tui.presentation.board import Board, Scene
from tui.presentation.menu import Menu
from tui.presentation.voice import Look, points_in_words
from tui.widgets.cards import card_frame

_CELEBRATION = 1.2


class TienZiQueBoard(Board[View]):
    """Draws both players' cards with the deck and pile between, or a won round."""

    def menu(self, scene: Scene[View]) -> Menu:
        return menus.menu(scene)

    def status(self, scene: Scene[View]) -> str:
        now = gettext(
            "round {round} of {rounds}", round=scene.view.round, rounds=scene.view.rules.rounds
        )
        return " · ".join([now, gettext("first to {sets} sets", sets=SETS_TO_WIN)])

    def motion(self, effect: Effect) -> float:
        return _CELEBRATION if isinstance(effect, RoundWon) else 0.0

    def pause_prompt(self, scene: Scene[View]) -> str:
        totals = [
            f"{scene.voice.name(seat)} {points}" for seat, points in scene.view.totals.items()
        ]
        return gettext(
            "After round {round} of {rounds}: {totals}.",
            round=scene.view.round,
            rounds=scene.view.rules.rounds,
            totals=commas(totals),
        )

    def draw(self, canvas: Canvas, area: Rect, scene: Scene[View]) -> None:
        columns = min(14, ((area.width - 3) // _cards_across(scene.view) - 1) // 2 * 2)
        rows = min(columns * 3 // 4, (area.height - 4) // 3)
        won = [effect for effect in scene.recent if isinstance(effect, RoundWon)]
        if won and scene.paused:
            if scene.motion is not None:
                sparkle(canvas, area, scene.motion)
            draw_round_end(canvas, area, scene, won[0], columns, rows)
        else:
            _Layout(canvas, area, scene, columns, rows).draw()

    def banner(self, canvas: Canvas, area: Rect, look: Look) -> None:
        for place, card in enumerate(
            [card for card in ("rD", "g5", "Q", "w8", "bE") if card in STANDARD.faces]
        ):
            frame = Rect(area.x + 13 + 11 * place, area.y + (place != 2), 10, 7)
            canvas.box(frame)
            draw_face(canvas, frame, card, STANDARD, look)


def _cards_across(view: View) -> int:
    """A hand with its drawn card, and the score cards."""
    return view.rules.hand_size + 1 + SETS_TO_WIN


class _Layout:
    def __init__(
        self, canvas: Canvas, area: Rect, scene: Scene[View], columns: int, rows: int
    ) -> None:
        self._canvas, self._scene, self._view = canvas, scene, scene.view
        self._rules, self._columns, self._rows = scene.view.rules, columns, rows
        self._gap = min(2, (area.height - 4 - 3 * rows) // 3)
        self._area = area.centred(
            _cards_across(scene.view) * (columns + 1) + 1, 3 * rows + 4 + 2 * self._gap
        )

    def draw(self) -> None:
        near, band = self._scene.near, self._rows + 1 + self._gap
        self._draw_player(opponent(near), self._area.y)
        keeps = {
            choice.id: made
            for choice in self._scene.choices.values()
            if isinstance(choice.then, Move) and isinstance(made := read(choice.then), MakeSet)
        }
        if keeps:
            self._draw_keeps(keeps, self._area.y + band)
        else:
            self._draw_middle(self._area.y + band)
        self._draw_player(near, self._area.y + 2 * band)

    def _place(self, column: int, label_row: int) -> Rect:
        """Each band is a row of labels over a row of cards."""
        x = self._area.x + column * (self._columns + 1) + 2 * (column > self._rules.hand_size)
        return Rect(x, label_row + 1, self._columns, self._rows)

    def _draw_card(self, frame: Rect, card: str, choice_id: str = "", kept: bool = False) -> None:
        card_frame(self._canvas, frame, self._scene, choice_id)
        draw_face(self._canvas, frame, card, self._rules, self._scene.voice.look, kept=kept)

    def _draw_player(self, seat: Seat, y: int) -> None:
        canvas, view = self._canvas, self._view
        active = seat == (self._scene.peeking or view.active)
        name = [
            ("▶ " if active else "", KEY),
            (self._scene.voice.name(seat), BOLD if active else PLAIN),
        ]
        canvas.spans(self._area.x, y, [*name, (f"  {points_in_words(view.totals[seat])}", GOLD)])
        if seat in view.hands:
            self._draw_hand(seat, y)
        else:
            for place in range(view.hand_sizes[seat]):
                draw_back(canvas, self._place(place, y))
        kept = view.score_cards[seat]
        so_far = gettext("score cards, worth {points}", points=total(score(kept, self._rules)))
        canvas.write(
            self._place(self._rules.hand_size + 1, y).x,
            y,
            so_far if kept else gettext("score cards"),
            MUTED,
        )
        for place in range(SETS_TO_WIN):
            frame = self._place(self._rules.hand_size + 1 + place, y)
            if place < len(kept):
                self._draw_card(frame, kept[place], kept=True)
            else:
                draw_gap(canvas, frame)

    def _draw_hand(self, seat: Seat, y: int) -> None:
        choosing = seat == self._view.active and bool(self._scene.legal)
        in_a_set = self._cards_in_sets() if choosing else ()
        new = menus.just_drawn(self._scene)
        for place, card in enumerate(self._view.hands[seat]):
            frame = self._place(place, y)
            self._draw_card(frame, card, menus.hand_id(place) if choosing else "")
            if card in new:
                new = without(new, card)
                self._canvas.centre(frame, frame.bottom - 1, gettext("new"), BOLD)
            if card in in_a_set:
                self._canvas.centre(
                    frame, frame.bottom - 1 + (seat == self._scene.near), gettext("set"), GOLD
                )

    def _cards_in_sets(self) -> Cards:
        """Those of the set in question, or else of every set that can be made."""
        scene = self._scene
        sets = among(scene.legal, MakeSet)
        picked = [
            made for made in sets if menus.set_id(made.cards) in (scene.cursor, *scene.chosen)
        ]
        return tuple(card for made in picked or sets for card in made.from_hand)

    def _draw_middle(self, y: int) -> None:
        canvas, view = self._canvas, self._view
        deck, pile = self._place(0, y), self._place(1, y)._replace(x=self._place(1, y).x + 2)
        older = view.pile[: len(view.pile) - len(view.fresh)]
        canvas.write(deck.x, y, gettext("deck {cards}", cards=view.deck_size), MUTED)
        (draw_back if view.deck_size else draw_gap)(canvas, deck)
        canvas.write(pile.x, y, gettext("pile {cards}", cards=len(older)), MUTED)
        if older:
            self._draw_card(pile, older[-1])
        else:
            draw_gap(canvas, pile)
        first = self._place(3, y)
        if view.fresh:
            canvas.write(first.x, y, gettext("just discarded"), BOLD)
        for place, card in enumerate(view.fresh):
            self._draw_card(self._place(3 + place, y), card)
        if menus.DECK_ID in self._scene.choices:
            canvas.spots[menus.DECK_ID] = deck
            canvas.spots[menus.FRESH_ID] = first._replace(
                width=len(view.fresh) * (self._columns + 1)
            )
        if view.score_cards[self._scene.near]:
            self._draw_outlook(view.score_cards[self._scene.near], False, y)

    def _draw_keeps(self, keeps: dict[str, MakeSet], y: int) -> None:
        for place, (choice_id, made) in enumerate(keeps.items()):
            frame = self._place(place, y)
            frame = frame._replace(x=frame.x + 4 * place)
            kept, winning_draw = after_keeping(self._view, made)
            points = total(score(kept, self._rules, winning_draw))
            self._canvas.write(frame.x, y, gettext("worth {points}", points=points), GOLD)
            self._draw_card(frame, made.kept, choice_id, kept=True)
            if choice_id == self._scene.cursor:
                self._draw_outlook(kept, winning_draw, y)

    def _draw_outlook(self, kept: Cards, winning_draw: bool, y: int) -> None:
        near, x = self._scene.near, self._place(5, y).x + 1
        rect = Rect(x, y, self._area.right - x, self._rows + 1)
        value = gettext(
            "{name}'s cards: {worth}",
            name=self._scene.voice.name(near),
            worth=worth(kept, self._rules, winning_draw),
        )
        rect = rect.below(paragraph(self._canvas, rect, value))
        if patterns := still_open(kept, self._rules, self._view.score_cards[opponent(near)]):
            paragraph(
                self._canvas,
                rect,
                gettext("Still open: {patterns}", patterns=commas(patterns)),
                MUTED,
            )
