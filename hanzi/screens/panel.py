"""Beside the grid: the players, their missions and the supply, as richly as there is room for."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from core.rules.moves import Seat
from hanzi.rules.cards import MASTER, Mission, character_of
from hanzi.rules.view import View
from hanzi.screens import art
from hanzi.screens.figures import draw_modern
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
from tui.drawing.canvas import DASHED, HEAVY, ROUNDED, Canvas, Rect
from tui.drawing.parts import (
    TWIN_SPOT,
    Strip,
    centred_lines,
    flow,
    height_of,
    line_strip,
    lines_of,
    spans_width,
)
from tui.drawing.pictures import can_draw, tile_art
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
from tui.drawing.text import BORDERS, FULL, pad, pad_left, width, wrap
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
    hands: bool = True


_RICHEST_FIRST = (
    Richness(Rows.DRAWN_CARD, 17, gap=1),
    Richness(Rows.CARD, 13, gap=1),
    Richness(Rows.CARD, 12),
    Richness(Rows.CAPTIONED, 14, gap=1),
    Richness(Rows.CAPTIONED, 4),
    Richness(Rows.CAPTIONED, 3, hands=False),
    Richness(Rows.SIGN, 0, hands=False),
)
_CARD_COLUMNS, _WIDEST_CARD, _FRAME_AND_CROSS = 14, 19, 3
_SET_IN = 4
_MISSION, _RUINED = Style("black", "ivory"), Style("slate", "silver")
_MOST_MARKERS_DRAWN = 3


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
            self._lit |= {play.mine, play.theirs, view.rules.characters[play.card].fetches}
        self._name_columns = max(width(scene.voice.name(seat)) for seat in view.missions)

    def strips(self, rows: int, at_least_leaving: int) -> list[Strip]:
        """Everybody, as richly as leaves enough of these rows for the showcase."""
        holders = sum(map(bool, (*self._view.missions.values(), self._view.supply)))
        for richness in _RICHEST_FIRST[:-1]:
            if richness.missions is Rows.DRAWN_CARD and self._charset not in (FULL, BORDERS):
                continue
            room = rows - max(richness.leaves, at_least_leaving)
            if holders * (1 + richness.missions) > room:  # no need to lay it out
                continue
            if height_of(strips := self._everything(richness)) <= room:
                return strips
        return self._everything(_RICHEST_FIRST[-1])

    def _everything(self, richness: Richness) -> list[Strip]:
        view, size = self._view, richness.missions
        strips = [self._master(), Strip(richness.gap)] if view.master else []
        players = self._players(size)
        for seat, missions in view.missions.items():
            strips += self._holder(players[seat], missions, size)
            if richness.hands and view.hands.get(seat) and seat != self._scene.peeking:
                hand = [[(f"◆ {self._names.ability(card)}", MUTED)] for card in view.hands[seat]]
                strips.append(self._flowing(list(map(Chip, hand)), gap=2, indent=2))
            strips.append(Strip(richness.gap))
        return [*strips, *self._holder(self._supply(size), view.supply, size)]

    def _holder(self, heading: list[Chip], missions: Sequence[Mission], size: Rows) -> list[Strip]:
        chips = [self._chip(mission, size) for mission in missions]
        if size is Rows.SIGN:
            return [self._flowing([heading[0], *chips, *heading[1:]], gap=1)]
        if size is Rows.CAPTIONED or not missions:
            nothing = Chip([(gettext("no missions"), MUTED)])
            return [
                self._flowing(heading, gap=1),
                self._flowing(chips or [nothing], gap=2, indent=2),
            ]
        return [self._flowing(heading, gap=1), self._cards(missions, size)]

    def _master(self) -> Strip:
        points = f"  {short_points(self._view.master_score)}"
        sign = (masters_sign(), MASTERS_PAINT)
        return line_strip(sign, (f" {worded(MASTER)}", PLAIN), (points, GOLD))

    def _players(self, size: Rows) -> dict[Seat, list[Chip]]:
        """Each player's chips. Cards are counted in words, unless that takes another line."""
        may_be_brief = self._names.look.chinese and any(self._view.hand_sizes.values())
        ways = [
            {seat: self._player(seat, size, cards_in_full=in_full) for seat in self._view.missions}
            for in_full in ((True, False) if may_be_brief else (True,))
        ]
        return min(ways, key=lambda way: height_of(self._flowing(c, gap=1) for c in way.values()))

    def _player(self, seat: Seat, size: Rows, *, cards_in_full: bool) -> list[Chip]:
        """The name and points, markers and cards, any handicap, and each tablet that was won."""
        view, names, active = self._view, self._names, seat == self._active
        markers, held = view.markers[seat], view.hand_sizes[seat]
        style = CURSOR if self._scene.cursor == seat_id(seat) else BOLD if active else PLAIN
        roomy = size is not Rows.SIGN
        points = short_points(view.scores[seat]) if roomy else str(view.scores[seat])
        spans: list[Span] = [
            ("▶ " if active else "  ", KEY),
            (
                pad(self._scene.voice.name(seat), self._name_columns),
                FACE if seat == self._victim else style,
            ),
            (pad_left(points, 7 if roomy else 3), GOLD),
        ]
        drawn = markers if markers <= _MOST_MARKERS_DRAWN else 1
        pile = (spans_width(spans), drawn)
        if markers:
            spans.append((f" {'●' * drawn}{markers if markers > drawn else ''}", PLAIN))

        won = [names.sign(mission) for mission in view.won[seat]]
        if self._columns > 70:
            won = [f" {names.of(mission)} " for mission in view.won[seat]]
        if not roomy and not names.look.chinese:
            won = []
        won[:1] = [f"★{first}" for first in won[:1]]
        own = handicap_of(view.rules, seat, short=self._columns <= 70)
        if held:
            in_hand = f"  {cards_in_words(held)}" if roomy and cards_in_full else f" ◆{held}"
            spans.append((in_hand, MUTED))
        handicap = [Chip([(own, HANDICAP)])] if own else []
        return [Chip(spans, seat_id(seat), pile), *handicap, *(Chip([(name, LIT)]) for name in won)]

    def _supply(self, size: Rows) -> list[Chip]:
        view, title = self._view, Chip([("  " + gettext("Supply"), PLAIN)])
        if not view.next_mission:
            return [title]
        top = mission_label(view.next_mission, self._scene, captioned=size is not Rows.SIGN)
        then = gettext("deck {cards}, top {mission}", mission=top, cards=view.missions_left)
        if size is Rows.SIGN:
            then = gettext("top {mission}", mission=top)
        return [title, Chip([(f"· {then}", MUTED)])]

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

    def _chip(self, mission: Mission, size: Rows) -> Chip:
        label = mission_label(mission, self._scene, captioned=size is not Rows.SIGN)
        return Chip([(label, self._paint(mission) or self._ink(mission))], mission_id(mission))

    def _flowing(self, chips: Sequence[Chip], gap: int, indent: int = 0) -> Strip:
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
    def _longest_name(self) -> int:
        return max(width(self._names.of(character)) for character in self._view.rules.characters)

    def _cards(self, missions: Sequence[Mission], size: Rows) -> Strip:
        columns = max(_CARD_COLUMNS, min(_WIDEST_CARD, (self._columns - 1) // 4 - 1))
        if size is Rows.CARD:  # its one line can't wrap
            columns = max(columns, self._longest_name + _FRAME_AND_CROSS)
        places = flow([columns] * len(missions), self._columns - 2)

        def draw(canvas: Canvas, rect: Rect) -> None:
            for mission, (x, line) in zip(missions, places, strict=True):
                card = Rect(rect.x + 2 + x, rect.y + line * size, columns, size)
                draw_mission(canvas, card, self._scene, mission, self._paint(mission))
                self._take_clicks(canvas, card, mission_id(mission))

        return Strip(lines_of(places) * size, draw)

    def _take_clicks(self, canvas: Canvas, rect: Rect, choice_id: str) -> None:
        """Let a click here take a choice. Its button in the prompt keeps the key and cursor."""
        if choice_id in self._scene.choices:
            canvas.spots[TWIN_SPOT + choice_id] = rect


def draw_mission(
    canvas: Canvas, rect: Rect, scene: Scene[View], mission: Mission, paint: Style | None
) -> None:
    """Draw a mission as a card: in outline, or painted if it stands out."""
    names, ruined = names_in(scene), scene.view.is_ruined(mission)
    style = paint._replace(underline=False) if paint else MUTED if ruined else PLAIN
    if canvas.has_pixels:
        style = style if paint else _RUINED if ruined else _MISSION
        rim = "slate" if ruined else "gold" if paint else names.style(mission).ink
        canvas.paint(rect, tile_art(style.paper, rim, heavy=bool(paint)))
        face = rect.inset(1, 1)
    elif paint:
        face = canvas.tile(rect, style, HEAVY).inset(canvas.has_blocks, 0)
    else:
        canvas.box(rect, MUTED if ruined else names.style(mission), DASHED if ruined else ROUNDED)
        face = rect.inset(1, 1)
    label = wrap(mission_label(mission, scene), face.width)[: face.height]
    picture = face._replace(height=face.height - len(label))
    if can_draw(canvas, picture, fine=True):
        draw_modern(canvas, picture, mission, names, style)
    centred_lines(canvas, face.below(picture.height), [(line, style) for line in label])
