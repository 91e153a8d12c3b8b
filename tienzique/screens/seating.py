"""Where the cards lie: the far hand, the deck and pile, the score cards, and the near hand."""

from collections.abc import Mapping
from itertools import zip_longest

from core.rules.moves import Seat, less
from tienzique.rules.cards import SETS_TO_WIN, Cards
from tienzique.rules.moves import MakeSet
from tienzique.rules.phase import opponent
from tienzique.rules.view import View
from tienzique.screens.counts import prospect_strips, unseen_grid
from tienzique.screens.faces import (
    SMALLEST_CARD,
    TILE,
    card_size,
    draw_back,
    draw_card,
    draw_gap,
    in_a_row,
)
from tienzique.screens.hand import (
    HAND_MARGIN,
    draw_hand,
    draw_keeps,
    keeps_on_offer,
)
from tienzique.screens.keymap import KEYMAP
from tienzique.screens.menus import DECK_ID, fresh_id, set_id
from tienzique.screens.names import handicap_of, helps, tray_title
from tienzique.screens.outlook import prospects
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import KEY_SPOT, Strip, height_of, paragraph, spans_width, stack
from tui.drawing.style import BOLD, GOLD, HANDICAP, KEY, MUTED, PLAIN
from tui.drawing.text import clip, width
from tui.language import gettext, labelled
from tui.presentation.board import Scene
from tui.presentation.keymap import Command
from tui.presentation.voice import points_in_words

_TRAY_LABEL_COLUMNS = 7
_NARROWEST, _NARROWEST_MIDDLE = 90, 35
_ROWS_FOR_LARGE_KEEPING = 34
"""With fewer, the score cards shrink to make room for those being chosen among."""


class Seating:
    """Draws the table for one frame, with cards as large as the room allows."""

    def __init__(self, canvas: Canvas, area: Rect, scene: Scene[View]) -> None:
        self._canvas, self._scene, self._view = canvas, scene, scene.view
        self._has_panel = area.right < canvas.area.right
        area = area.inset(1, 0).below(area.height > 22)
        most_held = scene.view.rules.hand_size + 1
        self._hand = card_size((area.width + 1) // most_held - 1, max(5, area.height * 2 // 5))
        self._area = area = area.centred(
            max(_NARROWEST, most_held * (self._hand[0] + 4)), area.height
        )
        self._upper = area._replace(height=area.height - self._hand[1] - HAND_MARGIN)
        across = min(area.width - _NARROWEST_MIDDLE, area.width * 4 // 7) // SETS_TO_WIN - 1
        self._kept = card_size(across, min(self._upper.height // 2 - 2, self._hand[1] // 2 + 1))
        self._keeps = keeps_on_offer(scene)
        if self._keeps and area.height < _ROWS_FOR_LARGE_KEEPING:
            self._kept = TILE
        beside = _TRAY_LABEL_COLUMNS if self._kept == TILE else 0
        self._tray_x = area.right - SETS_TO_WIN * (self._kept[0] + 1) + 1 - beside
        self._tray_rows = self._kept[1] + (not beside)

    def draw(self) -> None:
        """Draw it all. While a score card is chosen, the three take the near hand's place."""
        near, upper = self._scene.near, self._upper
        self._draw_tray(opponent(near), upper.y)
        if self._keeps:
            self._draw_keeping(self._keeps)
            return
        far = self._view.hands.get(opponent(near))
        y = self._draw_seat(opponent(near), far, upper.y, min(self._tray_rows, upper.height - 10))
        self._draw_deck_and_pile(Rect(upper.x, y, self._tray_x - upper.x, upper.bottom - 1 - y))
        self._draw_name(near, upper.bottom - 1)

        tray_y = upper.bottom - self._tray_rows - (upper.height > 12)
        self._draw_tray(near, tray_y)
        if not self._has_panel:
            between = upper._replace(height=tray_y - upper.y).below(self._tray_rows + 1)
            self._draw_counts(between.after(self._tray_x - upper.x))
        draw_hand(self._canvas, self._area.below(upper.height), self._scene, self._hand)

    def _draw_counts(self, area: Rect) -> None:
        """With no side panel, as much of it as fits goes between the two rows of score cards."""
        grid, has_help = unseen_grid(self._view, area.width), helps(self._scene.voice.look)
        if area.height >= 2 * grid.rows:
            area = stack(self._canvas, area, [grid, Strip(1)])
        ahead = prospects(self._view, self._scene.near) if has_help else []
        ways = prospect_strips(ahead, area.width, area.height)
        stack(self._canvas, area.below(area.height - height_of(ways)), ways)

    def _draw_keeping(self, keeps: Mapping[str, MakeSet]) -> None:
        near, area, rows = self._scene.near, self._area, max(self._tray_rows, 1 + TILE[1])
        self._draw_seat(opponent(near), None, area.y, self._tray_rows)
        y = area.y + self._tray_rows + (area.height > 22)
        rest = less(self._view.hands[near], next(iter(keeps.values())).from_hand)
        self._draw_seat(near, rest, y, rows)
        self._draw_tray(near, y + rows - self._tray_rows)
        below = area.below(y + rows - area.y + (area.height > 16))
        draw_keeps(self._canvas, below, self._scene, keeps)

    def _draw_name(self, seat: Seat, y: int) -> int:
        active = seat == (self._scene.peeking or self._view.active)
        spans = [
            ("▶ " if active else "", KEY),
            (self._scene.voice.name(seat), BOLD if active else PLAIN),
            (f"  {points_in_words(self._view.totals[seat])}", GOLD),
        ]
        if handicap := handicap_of(self._view.rules, seat, short=True):
            if self._area.x + spans_width(spans) + width(handicap) + 3 > self._tray_x:
                handicap = f"(+{self._view.rules.head_start_of(seat)})"
            spans.append((f"  {handicap}", HANDICAP))
        return self._canvas.spans(self._area.x, y, spans)

    def _draw_seat(self, seat: Seat, hand: Cards | None, y: int, rows: int) -> int:
        """A name over a small hand or its backs, in about so many rows. Gives the next row."""
        x, held = self._draw_name(seat, y) + 2, self._view.hand_sizes[seat]
        if hand is None and rows <= TILE[1]:
            for rect in in_a_row(x, y, (1 + (x + 3 * held < self._tray_x), 1), held):
                if x + 2 * held <= self._tray_x:  # a handicap may have taken their place
                    draw_back(self._canvas, rect)
            return y + 1
        columns = (self._tray_x - self._area.x) // (self._view.rules.hand_size + 1) - 1
        size = card_size(columns, rows - 1)
        places = in_a_row(self._area.x, y + 1, size, held if hand is None else len(hand))
        for card, rect in zip_longest(hand or (), places):
            if card:
                draw_card(self._canvas, rect, card, self._view.rules)
            else:
                draw_back(self._canvas, rect)
        return y + 1 + size[1]

    def _draw_tray(self, seat: Seat, y: int) -> None:
        canvas, rules, kept = self._canvas, self._view.rules, self._view.score_cards[seat]
        x, label = self._tray_x, gettext("score cards")
        if self._kept == TILE:
            paragraph(canvas, Rect(x, y, _TRAY_LABEL_COLUMNS - 1, TILE[1]), label, MUTED)
            x += _TRAY_LABEL_COLUMNS
        else:
            so_far = tray_title(kept, rules)
            whose = clip(labelled(self._scene.voice.name(seat), so_far), self._area.right - x)
            end = canvas.write(x, y, whose, MUTED) + 1
            canvas.write(end, y, "─" * (self._area.right - end), MUTED)
            y += 1
        for card, rect in zip_longest(kept, in_a_row(x, y, self._kept, SETS_TO_WIN)):
            if card:
                draw_card(canvas, rect, card, rules, kept=True)
            else:
                draw_gap(canvas, rect)

    def _draw_deck_and_pile(self, area: Rect) -> None:
        """The labels go over the pile where there are rows to spare, and otherwise beside it."""
        canvas, view, scene = self._canvas, self._view, self._scene
        over = area.height > 9
        rows = (
            min(area.height - 3, self._hand[1] - 2) if over else min(area.height, SMALLEST_CARD[1])
        )
        size = card_size((area.width - 4) // 3 if over else SMALLEST_CARD[0], rows)
        y = area.y + (area.height - size[1] + over) // 2
        deck, pile = Rect(area.x, y, *size), in_a_row(area.x + size[0] + 2, y, size, 2)
        if view.deck_size:
            draw_back(canvas, deck, gettext("deck"), str(view.deck_size))
        else:
            draw_gap(canvas, deck)
        if DECK_ID in scene.choices:
            canvas.spots[DECK_ID] = deck
        on_top = view.fresh or view.pile[-1:]
        for number, (card, rect) in enumerate(zip(on_top, pile, strict=False)):
            is_taken = (scene.cursor or "").startswith(set_id((card,)))
            draw_card(canvas, rect, card, view.rules, heavy=is_taken)
            if fresh_id(number) in scene.choices:
                canvas.spots[fresh_id(number)] = rect
        if not on_top:
            draw_gap(canvas, pile[0])
        count = gettext("pile {cards}", cards=len(view.pile))
        x, y = (pile[0].x, y - 1) if over else (pile[len(on_top) > 1].right + 1, deck.middle_row)
        canvas.spots[KEY_SPOT + KEYMAP.key(Command.LISTING)] = Rect(x, y, width(count), 1)
        end = canvas.write(x, y, count, MUTED)
        if view.fresh:
            x, y = (end + 2, y) if over else (x, y + 1)
            paragraph(canvas, Rect(x, y, area.right - x - 1, 2), gettext("just discarded"), BOLD)
