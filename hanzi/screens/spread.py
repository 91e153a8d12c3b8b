"""Hànzì on a web page: the grid, the players and the supply, and the characters that matter now."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from core.rules.moves import Seat
from hanzi.rules.cards import MASTER, Card, Mission, Tablet
from hanzi.rules.grid import CELLS, COLUMNS, ROWS, Cell
from hanzi.rules.view import Front, View
from hanzi.screens import art
from hanzi.screens.card_play import card_on_show, cards_laid, target_of
from hanzi.screens.faces import draw_face
from hanzi.screens.figures import Exhibit, draw_form, draw_modern, form_of, glyph
from hanzi.screens.mission_cards import MISSION, RUINED
from hanzi.screens.names import (
    Names,
    age_in_words,
    cards_in_words,
    handicap_of,
    markers_in_words,
    names_in,
)
from hanzi.screens.showcase import exhibits_of
from hanzi.screens.tablets import BACKS, FRONTS, known_style, tablets_face_up
from hanzi.screens.winnings import characters_won
from tui.drawing.art import Art
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.markup import Element, Sketch
from tui.drawing.pictures import tile_art
from tui.drawing.style import BOLD, LIT, Style
from tui.language import gettext, labelled, once_a_language, with_detail, worded
from tui.presentation import web
from tui.presentation.board import Scene, Spread
from tui.presentation.web import GAP, LARGE, LIT_UP, SHADED, SMALL, across, card, moment, row

_ROWS = 5
_TABLET = (2 * _ROWS, _ROWS)
_Mission = tuple[Mission, bool, bool]
"""With whether it is ruined, and whether it is being looked for."""


class _Held(NamedTuple):
    """What a seat has. Most moves leave it as it was, so its layout is kept under this."""

    score: int
    markers: int
    cards: int
    is_one_match_away: bool
    missions: tuple[_Mission, ...]
    hand: tuple[Card, ...]
    won: tuple[Mission, ...]


@cache
def _painted(coat: Art) -> Sketch:
    return Sketch(_TABLET, lambda canvas, rect: canvas.paint(rect, coat))


@once_a_language
def _character_on(coat: Art, character: Mission, names: Names, ink: str) -> Sketch:
    def draw(canvas: Canvas, rect: Rect) -> None:
        canvas.paint(rect, coat)
        if drawing := glyph(character).modern:
            canvas.paint(rect, art.carving(drawing, ink, _ROWS))
        else:
            draw_modern(canvas, rect, character, names, Style(ink))

    return Sketch(_TABLET, draw)


def position(scene: Scene[View]) -> Spread:
    """The table, and beside it a played card or the characters in question."""
    view, names, face_up = scene.view, names_in(scene), tablets_face_up(scene)
    cells = [_cell(scene, cell, face_up, names) for cell in CELLS]
    master = web.player(None, worded(MASTER), view.master_score) if view.rules.showdown else None
    seats = (_seat(scene, seat, names) for seat in view.missions)
    places = [master, *seats, _supply(view, names)]
    hidden = gettext("The shaded tablets are face down. The players had to remember them.")
    aside = [*_moments(scene, names), web.note(hidden) if view.face_down else None]
    return Spread([web.grid(COLUMNS, ROWS, cells, *places)], aside)


def _cell(scene: Scene[View], cell: Cell, face_up: Mapping[Cell, Tablet], names: Names) -> Element:
    view, flipped = scene.view, face_up.get(cell)
    if tablet := flipped or view.face_down.get(cell):
        shown = _face(tablet, names, known_style(scene, cell, flipped), is_up=bool(flipped))
    elif cell in view.fronts:
        shown = _front(view.fronts[cell], view.ages[cell])
    else:
        shown = _back(view.ages[cell]) if cell in view.ages else GAP
    if cell == view.master:
        return web.cell(cell, shown, _master())
    return web.cell(cell, shown)


@once_a_language
def _face(tablet: Tablet, names: Names, style: Style, *, is_up: bool) -> Element:
    sketch = Sketch(_TABLET, partial(draw_face, tablet=tablet, names=names, style=style))
    name = names.tablet(tablet)
    if is_up:
        return card(sketch, name, look=LIT_UP)
    return card(sketch, labelled(gettext("face down"), name), look=SHADED)


@once_a_language
def _front(front: Front, age: int) -> Element:
    form = form_of(*front)
    coat = art.stone(FRONTS[age].paper) + art.carving(form.drawing, "soot", _ROWS)
    return card(_painted(coat), labelled(age_in_words(age), form.looks))


@once_a_language
def _master() -> Element:
    return card(_painted(art.master()), worded(MASTER))


@once_a_language
def _back(age: int) -> Element:
    name = labelled(gettext("face down"), age_in_words(age))
    return card(_painted(art.back(age, BACKS[age].paper, _ROWS)), name)


def _seat(scene: Scene[View], seat: Seat, names: Names) -> Element:
    view = scene.view
    held = _Held(
        view.scores[seat],
        view.markers[seat],
        view.cards_held(seat),
        view.is_one_match_away(seat),
        _missions(view.missions[seat], view),
        view.cards_of_use(seat),
        view.won[seat],
    )
    return _holder(seat, scene.voice.name(seat), seat == scene.to_move, held, names)


@once_a_language
def _holder(seat: Seat, name: str, is_to_move: bool, held: _Held, names: Names) -> Element:
    facts = (
        markers_in_words(held.markers) if held.markers else "",
        cards_in_words(held.cards) if held.cards else "",
        handicap_of(names.rules, seat, short=True),
        gettext("match point") if held.is_one_match_away else "",
    )
    hand = [_ability(one, names) for one in held.hand]
    won = [_trophy(character, names) for character in held.won]
    return web.place(
        web.player(seat, name, held.score, *facts, is_to_move=is_to_move),
        across(
            _mission_row(gettext("missions"), held.missions, names),
            row(gettext("hand"), hand, SMALL) if hand else None,
            row(gettext("created"), won, SMALL) if won else None,
        ),
    )


def _supply(view: View, names: Names) -> Element:
    top, front = _missions(filter(None, [view.next_mission]), view), view.next_front
    next_up = front and [_front(front, view.rules.age_of(front.character))]
    return web.place(
        across(
            _mission_row(gettext("Supply"), _missions(view.supply, view), names),
            _mission_row(f"{gettext('deck')} {view.missions_left}", top, names),
            row(gettext("next up"), next_up, SMALL) if next_up else None,
        )
    )


def _missions(missions: Iterable[Mission], view: View) -> tuple[_Mission, ...]:
    return tuple([(one, view.is_ruined(one), one == view.goal) for one in missions])


@once_a_language
def _mission_row(
    title: str, missions: tuple[_Mission, ...], names: Names, size: str = SMALL
) -> Element:
    return row(title, [_mission(*one, names) for one in missions] or [GAP], size)


@once_a_language
def _mission(mission: Mission, is_ruined: bool, is_sought: bool, names: Names) -> Element:
    style, rim = (RUINED, "slate") if is_ruined else (MISSION, names.style(mission).ink)
    sketch = _character_on(tile_art(style.paper, rim, heavy=True), mission, names, style.ink)
    name = with_detail(names.of(mission), gettext("ruined")) if is_ruined else names.of(mission)
    return card(sketch, name, "×" * is_ruined + _caption(mission, names), look=LIT_UP * is_sought)


@once_a_language
def _ability(held: Card, names: Names, deed: str = "", *, fails: bool = False) -> Element:
    style = RUINED if fails else Style("white", art.BANDS[names.rules.age_of(held)])
    sketch = _character_on(tile_art(style.paper, "ivory", heavy=True), held, names, style.ink)
    return card(sketch, names.card(held), "× " * fails + (deed or names.ability(held)))


@once_a_language
def _trophy(character: Mission, names: Names) -> Element:
    sketch = _character_on(art.stone(LIT.paper), character, names, LIT.ink)
    return card(sketch, names.of(character), _caption(character, names))


def _caption(character: Mission, names: Names) -> str:
    return " ".join(names.captions(character))


def _moments(scene: Scene[View], names: Names) -> Iterator[Element]:
    view = scene.view
    if not (played := card_on_show(scene)):
        exhibits = exhibits_of(scene) if view.goal or tablets_face_up(scene) else ()
        yield from (_exhibit(exhibit, names) for exhibit in exhibits)
        return
    laid = (
        _ability(one.card, names, one.deed, fails=one.fails) for one in cards_laid(scene, played)
    )
    yield moment(
        target_of(played.play, scene), row("", laid, LARGE), names.ability_text(played.card)
    )
    if drawn := view.drawn_missions:
        title = gettext("From the top of the mission deck")
        yield moment(title, _mission_row("", _missions(drawn, view), names, LARGE))


@once_a_language
def _exhibit(exhibit: Exhibit, names: Names) -> Element:
    character, drawn = exhibit.character, glyph(exhibit.character)
    forms = [] if exhibit.modern_only else [_ancient(character, older) for older in (True, False)]
    modern = _character_on(tile_art(MISSION.paper), character, names, MISSION.ink)
    return moment(
        names.in_full(character),
        row("", [*forms, card(modern, character, gettext("modern"))]),
        exhibit.remark,
        None if exhibit.modern_only else worded(drawn.story),
        is_won=exhibit.won,
    )


@once_a_language
def _ancient(character: Mission, older: bool) -> Element:
    form = form_of(character, older)
    sketch = Sketch(_TABLET, partial(draw_form, form=form, style=BOLD))
    return card(sketch, worded(form.looks), worded(form.script))


def winnings(scene: Scene[View], seat: Seat | None) -> Sequence[Element]:
    """A seat's tablets, or the Master's. Markers break a tie in the Showdown."""
    view = scene.view
    markers = markers_in_words(view.markers[seat]) if seat and view.rules.showdown else ""
    won = (_trophy(character, names_in(scene)) for character in characters_won(view, seat))
    return [row(markers, won, wraps=True)]
