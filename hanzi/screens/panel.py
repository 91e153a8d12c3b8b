"""Beside the grid: the players, their missions and the supply, as richly as there is room for."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import partial
from typing import NamedTuple

from core.rules.moves import Seat
from hanzi.rules.cards import Mission
from hanzi.rules.flow import MASTER
from hanzi.rules.view import View
from hanzi.screens.menus import mission_id, seat_id
from hanzi.screens.names import MASTER_STYLE, cards_in_words, names_in, short_points
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import flow, lines_of, spans_width
from tui.drawing.style import BOLD, CURSOR, GOLD, KEY, MUTED, PLAIN, Span
from tui.drawing.text import pad
from tui.language import gettext, worded
from tui.presentation.board import Scene
from tui.presentation.voice import NAME_COLUMNS
from tui.widgets.cards import card_frame

CARD_COLUMNS = 12


class Size(IntEnum):
    """How a mission is shown. The number of a card is its height in rows."""

    SIGN = 0
    CAPTIONED = 1
    CARD = 3
    TALL_CARD = 5


class Layout(NamedTuple):
    """How large the missions are: those being chosen among, the others, and the supply."""

    focus: Size
    others: Size
    supply: Size
    gap: int = 0
    hands: bool = True


_RICHEST_FIRST = (
    Layout(Size.TALL_CARD, Size.TALL_CARD, Size.CARD, gap=1),
    Layout(Size.CARD, Size.CARD, Size.CARD, gap=1),
    Layout(Size.CARD, Size.CARD, Size.CARD),
    Layout(Size.CARD, Size.CAPTIONED, Size.CARD, gap=1),
    Layout(Size.CARD, Size.CAPTIONED, Size.CARD),
    Layout(Size.CARD, Size.CAPTIONED, Size.CAPTIONED),
    Layout(Size.CARD, Size.SIGN, Size.CAPTIONED),
    Layout(Size.CAPTIONED, Size.SIGN, Size.CAPTIONED),
    Layout(Size.CAPTIONED, Size.SIGN, Size.CAPTIONED, hands=False),
    Layout(Size.CAPTIONED, Size.SIGN, Size.SIGN, hands=False),
    Layout(Size.SIGN, Size.SIGN, Size.SIGN, hands=False),
)


class Strip(NamedTuple):
    """One band of the panel, whose height is known before it is drawn."""

    rows: int
    draw: Callable[[Rect], None] = lambda rect: None


class Panel:
    """Draws the players, their missions and the supply, for one frame."""

    def __init__(self, canvas: Canvas, scene: Scene[View], columns: int) -> None:
        self._canvas, self._scene, self._columns = canvas, scene, columns
        self._view, self._names = scene.view, names_in(scene)

    def draw(self, area: Rect) -> None:
        """Draw everybody, in the richest layout that fits."""
        for layout in _RICHEST_FIRST:
            strips = self._everything(layout)
            if sum(strip.rows for strip in strips) <= area.height:
                break
        self._stack(area, strips)

    def draw_one(self, area: Rect, seat: Seat) -> None:
        """Draw just one player, for when a figure has taken most of the room."""
        for size in (Size.CARD, Size.CAPTIONED, Size.SIGN):
            strips = [
                Strip(1, partial(self._draw_player, seat)),
                self._missions(self._view.missions[seat], size),
            ]
            if sum(strip.rows for strip in strips) <= area.height:
                break
        self._stack(area, strips)

    @staticmethod
    def _stack(area: Rect, strips: Sequence[Strip]) -> None:
        for strip in strips:
            if strip.rows <= area.height:
                strip.draw(area._replace(height=strip.rows))
            area = area.below(strip.rows)

    def _everything(self, layout: Layout) -> list[Strip]:
        view, strips = self._view, []
        offered = [seat for seat, missions in view.missions.items() if self._offers(missions)]
        focus = offered or ([] if self._offers(view.supply) else [view.active])
        for seat, missions in view.missions.items():
            strips.append(Strip(1, partial(self._draw_player, seat)))
            strips.append(
                self._missions(missions, layout.focus if seat in focus else layout.others)
            )
            if layout.hands and view.hands.get(seat) and seat != self._scene.peeking:
                strips.append(self._hand(seat))
            strips.append(Strip(layout.gap))
        if view.rules.showdown:
            strips += [Strip(1, self._draw_master), Strip(layout.gap)]
        supply_size = layout.supply if focus else layout.focus
        return [*strips, Strip(1, self._draw_supply), self._missions(view.supply, supply_size)]

    def _offers(self, missions: Sequence[Mission]) -> bool:
        return any(mission_id(mission) in self._scene.choices for mission in missions)

    def _draw_player(self, seat: Seat, rect: Rect) -> None:
        view, scene, canvas = self._view, self._scene, self._canvas
        markers, held = view.markers[seat], view.hand_sizes[seat]
        choosable, active = seat_id(seat) in scene.choices, seat == view.active
        name_style = CURSOR if scene.cursor == seat_id(seat) else BOLD if active else PLAIN
        spans: list[Span] = [
            (f"{seat} " if choosable else "▶ " if active else "  ", KEY),
            (pad(scene.voice.name(seat), NAME_COLUMNS), name_style),
            (_score(view.scores[seat]), GOLD),
            (pad("●" * markers if markers <= 3 else f"●{markers}", 4), PLAIN),
            (" " * (held < 10) + cards_in_words(held) if held else "", MUTED),
        ]
        canvas.spans(rect.x, rect.y, spans)
        if choosable:
            canvas.spots[seat_id(seat)] = rect

    def _draw_master(self, rect: Rect) -> None:
        view = self._view
        spans = [
            (f"  {pad(worded(MASTER), NAME_COLUMNS)}{_score(view.master_score)}", MASTER_STYLE),
            (gettext("on {cell}", cell=view.master) if view.master else "", MUTED),
        ]
        self._canvas.spans(rect.x, rect.y, spans)

    def _draw_supply(self, rect: Rect) -> None:
        view = self._view
        deck = (
            gettext(
                "deck {missions}, top {mission}",
                missions=view.missions_left,
                mission=self._names.of(view.next_mission),
            )
            if view.next_mission
            else gettext("deck empty")
        )
        self._canvas.spans(
            rect.x, rect.y, [("  " + gettext("Supply"), PLAIN), (f"   {deck}", MUTED)]
        )

    def _hand(self, seat: Seat) -> Strip:
        chips = [
            [(self._names.sign(card), BOLD), (f" {self._names.ability(card)}", MUTED)]
            for card in self._view.hands[seat]
        ]
        return self._flowing(
            [[("◆ ", MUTED), *chip] for chip in chips], [""] * len(chips), airy=True
        )

    def _missions(self, missions: Sequence[Mission], size: Size) -> Strip:
        if not missions:
            return Strip(
                1, lambda rect: self._draw_spans([(gettext("none"), MUTED)], rect.inset(2, 0))
            )
        if size < Size.CARD:
            return self._flowing(
                [self._chip(m, size) for m in missions],
                list(map(mission_id, missions)),
                airy=size is Size.CAPTIONED and self._names.look.chinese,
            )
        places = flow([CARD_COLUMNS] * len(missions), self._columns, gap=0)

        def draw(rect: Rect) -> None:
            for mission, (x, line) in zip(missions, places, strict=True):
                card = Rect(rect.x + x, rect.y + line * size, CARD_COLUMNS, size)
                draw_mission(self._canvas, card, self._scene, mission)

        return Strip(lines_of(places) * size, draw)

    def _chip(self, mission: Mission, size: Size) -> list[Span]:
        choice = self._scene.choices.get(mission_id(mission))
        text = (self._names.of if size is Size.CAPTIONED else self._names.sign)(mission)
        style = self._names.style(mission)
        if _is_picked(self._scene, mission):
            style = GOLD._replace(reverse=True)
        chip = [(f"{choice.key} " if choice else "", KEY), (text, style)]
        return (
            [(text, CURSOR) for text, _ in chip]
            if mission_id(mission) == self._scene.cursor
            else chip
        )

    def _flowing(self, chips: Sequence[list[Span]], ids: Sequence[str], *, airy: bool) -> Strip:
        """Captions need air between them; signs alone can stand close."""
        widths = [spans_width(chip) for chip in chips]
        gap = 2 if airy or sum(widths) + 2 * len(widths) <= self._columns else 1
        places = flow(widths, self._columns - 2, gap)

        def draw(rect: Rect) -> None:
            for chip, choice_id, (x, line) in zip(chips, ids, places, strict=True):
                place = Rect(rect.x + 2 + x, rect.y + line, spans_width(chip), 1)
                self._draw_spans(chip, place)
                if choice_id in self._scene.choices:
                    self._canvas.spots[choice_id] = place

        return Strip(lines_of(places), draw)

    def _draw_spans(self, spans: Sequence[Span], rect: Rect) -> None:
        self._canvas.spans(rect.x, rect.y, spans)


def _score(points: int) -> str:
    """The digits of all the rows line up."""
    return pad(" " * (3 - len(str(points))) + short_points(points), 8)


def _is_picked(scene: Scene[View], mission: Mission) -> bool:
    return mission == scene.view.goal or mission_id(mission) in scene.chosen


def draw_mission(canvas: Canvas, rect: Rect, scene: Scene[View], mission: Mission) -> None:
    """Draw a mission as a card, which can be chosen if the menu offers it."""
    names, picked = names_in(scene), _is_picked(scene, mission)
    card_frame(canvas, rect, scene, mission_id(mission), GOLD if picked else names.style(mission))
    inside, style = rect.inset(1, 1), GOLD if picked else PLAIN
    if inside.height > 1 and names.look.chinese:
        canvas.centre(inside, inside.y, mission, style._replace(bold=True))
        canvas.centre(inside, inside.bottom - 1, names.caption(mission), style)
    else:
        canvas.centre(inside, inside.y + inside.height // 2, names.of(mission), style)
