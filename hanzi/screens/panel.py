"""Beside the grid: the players, their missions and the supply, as richly as there is room for.

Each has the same rows all game, so that nothing jumps. What outgrows them is put more briefly.
"""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from core.rules.moves import Seat
from hanzi.rules.cards import MASTER, Mission, character_of
from hanzi.rules.view import View
from hanzi.screens import art
from hanzi.screens.mission_cards import draw_mission
from hanzi.screens.names import (
    FACE,
    cards_in_words,
    handicap_of,
    mission_id,
    mission_label,
    names_in,
    seat_id,
)
from hanzi.screens.tablets import MASTERS_PAINT, creation_on_show, masters_sign, tablets_face_up
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import (
    TWIN_SPOT,
    Strip,
    flow,
    line_strip,
    lines_of,
    spans_width,
)
from tui.drawing.style import (
    BOLD,
    CURSOR,
    GOLD,
    HANDICAP,
    KEY,
    LIT,
    MUTED,
    PLAIN,
    POINTED,
    Span,
    Style,
)
from tui.drawing.text import BORDERS, FULL, pad, width
from tui.language import gettext, worded
from tui.presentation.board import Scene
from tui.presentation.voice import short_points


class Rows(IntEnum):
    """How a mission is shown. The number of a card is its height."""

    SIGN = 0
    CAPTIONED = 1
    CARD = 3
    DRAWN_CARD = 8


class Richness(NamedTuple):
    """How large the missions are, and how many rows that must leave for the showcase."""

    missions: Rows
    leaves: int
    gap: int = 0
    wraps: bool = True
    """May long captions have a second line?"""


_RICHEST_FIRST = (
    Richness(Rows.DRAWN_CARD, 17, gap=1),
    Richness(Rows.CARD, 13, gap=1),
    Richness(Rows.CARD, 12),
    Richness(Rows.CAPTIONED, 14, gap=1),
    Richness(Rows.CAPTIONED, 4),
    Richness(Rows.CAPTIONED, 3, wraps=False),
    Richness(Rows.SIGN, 0),
)
_CARD_COLUMNS, _WIDEST_CARD, _NARROWEST_DRAWN_CARD, _FRAME = 14, 19, 10, 2
_INDENT, _SET_IN = 2, 4
_MOST_MARKERS_DRAWN = 3
_MARKERS_AND_CARDS = 7
"""The columns that they take at their briefest."""
_WIDE = 70
_MATCH_POINT = Style("white", "red", bold=True)


class Chip(NamedTuple):
    """A few words that flow along a line, and the choice that a click on them takes."""

    spans: Sequence[Span]
    choice_id: str = ""
    markers: tuple[int, int] = (0, 0)
    """The column where any markers begin, and how many are drawn there."""


class Panel:
    """The players, their missions and the supply, for one frame."""

    def __init__(self, scene: Scene[View], columns: int, charset: str) -> None:
        self._scene, self._columns, self._charset = scene, columns, charset
        self._view, self._names = scene.view, names_in(scene)
        ended, view = creation_on_show(scene), scene.view
        self._active = ended.seat if ended else view.active
        """While tablets are up, the arrow stays on whoever flipped them."""
        self._lit = set(map(character_of, tablets_face_up(scene).values()))
        self._victim = view.pending.play.victim if view.pending else None
        if view.pending:
            play = view.pending.play
            self._lit |= {play.mine, view.aim_of(play)}
        self._name_columns = max(width(scene.voice.name(seat)) for seat in view.missions)

    def strips(self, rows: int, at_least_leaving: int) -> list[Strip]:
        """Everybody, as richly as leaves enough of these rows for the showcase."""
        *richer, poorest = filter(self._suits, _RICHEST_FIRST)
        fitting = (r for r in richer if self._height(r) <= rows - max(r.leaves, at_least_leaving))
        richness, view = next(fitting, poorest), self._view
        strips = [self._master(), Strip(richness.gap)] if view.master else []
        for seat, missions in view.missions.items():
            lines = self._heading_lines(seat, richness.missions)
            strips += self._holder(self._player(seat, richness.missions), lines, missions, richness)
            strips.append(Strip(richness.gap))
        return [*strips, *self._holder(self._supply(), 1, view.supply, richness)]

    def _suits(self, richness: Richness) -> bool:
        size = richness.missions
        if size is Rows.SIGN:  # a keyword is as long as a caption
            return self._names.look.chinese
        if size is Rows.DRAWN_CARD and self._charset not in (FULL, BORDERS):
            return False
        dealt, longest = self._view.rules.missions_dealt, self._name_widths[0]
        return size is Rows.CAPTIONED or bool(self._card_columns(dealt, longest, size))

    def _height(self, richness: Richness) -> int:
        seats, has_master = self._view.missions, bool(self._view.master)
        headings = sum(self._heading_lines(seat, richness.missions) for seat in seats) + 1
        missions = (len(seats) + 1) * self._mission_lines(richness)
        return has_master + headings + missions + richness.gap * (len(seats) + has_master)

    def _heading_lines(self, seat: Seat, size: Rows) -> int:
        """A second is for a handicap that may not fit beside the name."""
        if not (own := self._handicap(seat)):
            return 1
        signs = 3 * self._view.rules.missions_dealt * (size is Rows.SIGN)
        widest = spans_width(self._name_and_points(seat, size)) + _MARKERS_AND_CARDS + signs
        return 2 if widest + 1 + width(own) > self._columns else 1

    def _mission_lines(self, richness: Richness) -> int:
        if richness.missions is not Rows.CAPTIONED or not richness.wraps:
            return richness.missions
        longest = self._name_widths[: self._view.rules.missions_dealt]
        return max(1, lines_of(flow(longest, self._columns - _INDENT)))

    def _holder(
        self,
        headings: Iterable[list[Chip]],
        lines: int,
        missions: Sequence[Mission],
        richness: Richness,
    ) -> list[Strip]:
        size, rows = richness.missions, self._mission_lines(richness)
        if size is Rows.SIGN:
            signs = [self._chip(mission, captioned=False) for mission in missions]
            return [self._fullest(([first, *signs, *rest] for first, *rest in headings), lines)]
        heading = self._fullest(headings, lines)
        if size is not Rows.CAPTIONED and missions:
            longest = max(width(mission_label(mission, self._scene)) for mission in missions)
            if columns := self._card_columns(len(missions), longest, size):
                return [heading, self._cards(missions, columns, size)]
        ways = (
            [self._chip(one, captioned=place < captions) for place, one in enumerate(missions)]
            or [Chip([(gettext("no missions"), MUTED)])]
            for captions in reversed(range(len(missions) + 1))
        )
        return [heading, self._fullest(ways, rows, gap=2, indent=_INDENT)]

    def _fullest(
        self, ways: Iterable[list[Chip]], rows: int, gap: int = 1, indent: int = 0
    ) -> Strip:
        """The first way that fits these rows. Only if none does are more taken."""
        for chips in ways:
            if (strip := self._flowing(chips, gap, indent)).rows <= rows:
                return strip._replace(rows=rows)
        return strip

    def _master(self) -> Strip:
        points = f"  {short_points(self._view.master_score)}"
        sign = (masters_sign(), MASTERS_PAINT)
        return line_strip(sign, (f" {worded(MASTER)}", PLAIN), (points, GOLD))

    def _handicap(self, seat: Seat) -> str:
        return handicap_of(self._view.rules, seat, short=self._columns <= _WIDE)

    def _name_and_points(self, seat: Seat, size: Rows) -> list[Span]:
        view, active, roomy = self._view, seat == self._active, size is not Rows.SIGN
        style = CURSOR if self._scene.cursor == seat_id(seat) else BOLD if active else PLAIN
        name = pad(self._scene.voice.name(seat), self._name_columns)
        points = short_points(view.scores[seat]) if roomy else str(view.scores[seat])
        mark, ink = ("!", _MATCH_POINT) if view.is_one_match_away(seat) else (" ", GOLD)
        return [
            ("▶ " if active else "  ", KEY),
            (name, FACE if seat == self._victim else style),
            (" " * max(1, (7 if roomy else 3) - width(points)), PLAIN),
            (points + mark, ink),
        ]

    def _player(self, seat: Seat, size: Rows) -> Iterator[list[Chip]]:
        """Points, markers, cards, any handicap and the tablets won, ever more briefly."""
        view, names, spans = self._view, self._names, self._name_and_points(seat, size)
        markers, held, won = view.markers[seat], view.cards_held(seat), view.won[seat]
        drawn = markers if markers <= _MOST_MARKERS_DRAWN else 1
        pile = (spans_width(spans), drawn)
        if markers:
            spans.append((f" {'●' * drawn}{markers if markers > drawn else ''}", PLAIN))
        # A peek shows the cards themselves, and they are nobody else's to read.
        hand = () if seat == self._scene.peeking else view.cards_of_use(seat)
        counted, brief = f" {cards_in_words(held)}" * bool(held), f" {held}◆" * bool(held)
        abilities = "".join(f" ◆ {names.ability(card)}" for card in hand) or counted
        signs, count = [names.sign(mission) for mission in won], [str(len(won))] * bool(won)
        in_full = [f" {names.of(mission)} " for mission in won] if self._columns > _WIDE else signs
        handicap = [Chip([(own, HANDICAP)]) for own in filter(None, [self._handicap(seat)])]
        for cards, tablets in (
            (abilities, in_full),
            (abilities, signs),
            (counted, signs),
            (brief, signs),
            (brief, count),
            (brief, []),
        ):
            starred = (Chip([("★" * (not n) + one, LIT)]) for n, one in enumerate(tablets))
            yield [Chip([*spans, (cards, MUTED)], seat_id(seat), pile), *handicap, *starred]

    def _supply(self) -> Iterator[list[Chip]]:
        view, title = self._view, Chip([("  " + gettext("Supply"), PLAIN)])
        for captioned in (True, False) if view.next_mission else ():
            top = mission_label(view.next_mission or "", self._scene, captioned=captioned)
            then = gettext("deck {cards}, top {mission}", mission=top, cards=view.missions_left)
            yield [title, Chip([(f"· {then}", MUTED)])]
        if view.next_mission:
            yield [title, Chip([("· " + gettext("top {mission}", mission=top), MUTED)])]
        yield [title]

    def _paint(self, mission: Mission) -> Style | None:
        """What makes a mission stand out, if anything does."""
        if mission_id(mission) == self._scene.cursor:
            return POINTED
        if mission in self._lit:
            return FACE._replace(bold=True)  # as the tablet itself is
        is_picked = mission == self._view.goal or mission_id(mission) in self._scene.chosen
        return self._names.paint(mission)._replace(underline=True) if is_picked else None

    def _ink(self, mission: Mission) -> Style:
        return MUTED if self._view.is_ruined(mission) else self._names.style(mission)

    def _chip(self, mission: Mission, *, captioned: bool) -> Chip:
        label = mission_label(mission, self._scene, captioned=captioned)
        return Chip([(label, self._paint(mission) or self._ink(mission))], mission_id(mission))

    def _flowing(self, chips: Sequence[Chip], gap: int, indent: int) -> Strip:
        widths = [spans_width(chip.spans) for chip in chips]
        gap = 1 if sum(widths) + gap * (len(widths) - 1) > self._columns - indent else gap
        places = flow(widths, self._columns - indent, gap)
        # What runs on is set in, so that it looks like no player.
        if not indent and lines_of(places) > 1:
            places = flow([widths[0] - _SET_IN, *widths[1:]], self._columns - _SET_IN, gap)
            places[1:] = [(x + _SET_IN, line) for x, line in places[1:]]

        def draw(canvas: Canvas, rect: Rect) -> None:
            for chip, columns, (x, line) in zip(chips, widths, places, strict=True):
                place = Rect(rect.x + indent + x, rect.y + line, columns, 1)
                canvas.spans(place.x, place.y, chip.spans)
                column, markers = chip.markers
                if markers and canvas.has_pixels:
                    pile = place.after(column)._replace(width=markers + 1)
                    canvas.paint(pile, art.markers(markers))
                self._take_clicks(canvas, place, chip.choice_id)

        return Strip(lines_of(places), draw)

    @cached_property
    def _name_widths(self) -> list[int]:
        """Of every character with its caption, the widest first."""
        return sorted(map(width, map(self._names.of, self._view.rules.characters)), reverse=True)

    def _card_columns(self, cards: int, longest_label: int, size: Rows) -> int:
        """How wide so many cards are in one line, or 0 if that would be too narrow."""
        fewest = longest_label + _FRAME if size is Rows.CARD else _NARROWEST_DRAWN_CARD
        usual = max(_CARD_COLUMNS, fewest, min(_WIDEST_CARD, (self._columns - 1) // 4 - 1))
        columns = min(usual, (self._columns - _INDENT + 1) // max(1, cards) - 1)
        return columns if columns >= fewest else 0

    def _cards(self, missions: Sequence[Mission], columns: int, size: Rows) -> Strip:
        def draw(canvas: Canvas, rect: Rect) -> None:
            for place, mission in enumerate(missions):
                card = Rect(rect.x + _INDENT + place * (columns + 1), rect.y, columns, size)
                draw_mission(canvas, card, self._scene, mission, self._paint(mission))
                self._take_clicks(canvas, card, mission_id(mission))

        return Strip(size, draw)

    def _take_clicks(self, canvas: Canvas, rect: Rect, choice_id: str) -> None:
        """Let a click here take a choice. Its button in the prompt keeps the key and cursor."""
        if choice_id in self._scene.choices:
            canvas.spots[TWIN_SPOT + choice_id] = rect
