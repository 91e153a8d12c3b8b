"""The top of the side panel, where whatever matters now is shown large."""

from collections.abc import Mapping

from hanzi.rules import cards
from hanzi.rules.cards import Tablet
from hanzi.rules.grid import Cell
from hanzi.rules.view import Front, View
from hanzi.screens import art
from hanzi.screens.card_play import card_on_show
from hanzi.screens.figures import Exhibit, draw_exhibits, draw_form, form_of
from hanzi.screens.names import age_in_words, card_id, cell_id, mission_id, names_in
from hanzi.screens.tablets import FRONTS, creation_on_show, front_can_be_read, tablets_face_up
from hanzi.screens.winnings import tablets_won
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import Strip, sparkle
from tui.drawing.pictures import can_draw, draw_tile
from tui.drawing.style import BOLD, KEY, LIT, MUTED
from tui.drawing.text import wrap
from tui.language import gettext, worded
from tui.presentation.board import Scene
from tui.presentation.voice import points_in_words

_BANNER_ROWS, _TALLEST_FINALE = 3, 36


def draw_showcase(canvas: Canvas, area: Rect, scene: Scene[View]) -> None:
    """Draw the tablets that are up, a front, a played card, or the mission or card in question."""
    view, face_up = scene.view, tablets_face_up(scene)
    fronts = {cell_id(cell): cell for cell in view.fronts}
    pointed = fronts.get(scene.hovered or "") or fronts.get(scene.cursor or "")
    if pointed and pointed not in face_up:
        label = gettext("{cell}, {age}", cell=pointed, age=age_in_words(view.ages[pointed]))
        _draw_front(canvas, _beside_the_deck(canvas, area, view), view, view.fronts[pointed], label)
        return
    if not face_up:
        a_tablet = next(filter(None, map(canvas.spots.get, fronts)), None)
        if a_tablet and area.height and not front_can_be_read(canvas, a_tablet):
            canvas.centre(area, area.y, gettext("Point at a tablet to see its front."), KEY)
            area = area.below(1)
        area = _beside_the_deck(canvas, area, view)
    draw_exhibits(canvas, area, exhibits_of(scene), names_in(scene))


def draw_finale(canvas: Canvas, room: Rect, scene: Scene[View]) -> int:
    """The winning character takes the whole panel, over all that its winner has created."""
    ended = creation_on_show(scene)
    assert ended
    room = room._replace(width=room.width - 1, height=min(room.height, _TALLEST_FINALE))
    banner = draw_tile(canvas, room._replace(height=_BANNER_ROWS), LIT)
    cheer = gettext("{name} wins!", name=scene.voice.name(ended.seat))
    canvas.centre(banner, banner.y, f"★  {cheer}  ★", LIT)
    sizes = tablets_won(scene, ended.seat, room.width)
    won = next((one for one in sizes if one.rows <= room.height // 4), Strip(0))
    large = room.below(_BANNER_ROWS)._replace(height=room.height - _BANNER_ROWS - won.rows)
    exhibit = Exhibit(
        ended.mission, "★ " + points_in_words(scene.view.scores[ended.seat]), won=True
    )
    draw_exhibits(canvas, large, [exhibit], names_in(scene))
    won.draw(canvas, room.below(room.height - won.rows))
    if scene.motion is not None:
        sparkle(canvas, canvas.area._replace(y=1, height=room.bottom - 1), scene.motion)
    return room.bottom


def exhibits_of(scene: Scene[View]) -> list[Exhibit]:
    """The characters that matter now."""
    return _flipped(scene, tablets_face_up(scene)) or _in_question(scene)


def _flipped(scene: Scene[View], face_up: Mapping[Cell, Tablet]) -> list[Exhibit]:
    names, ended = names_in(scene), creation_on_show(scene)
    if scene.peeking:
        return []
    if ended and ended.won:
        points = "★ " + names.worth(cards.point_tablet(ended.mission))
        both = gettext(
            "{points} and ◆ {ability}", points=points, ability=names.ability(ended.mission)
        )
        prize = both if scene.view.rules.has_abilities else points
        return [Exhibit(ended.mission, prize, won=True)]
    # The Master's tablet is gone for good, so it gives way to those that must be remembered.
    flips = dict(ended.flips) if ended else face_up
    return [
        Exhibit(cards.character_of(tablet), names.marked_worth(tablet)) for tablet in flips.values()
    ]


def _in_question(scene: Scene[View]) -> list[Exhibit]:
    """The mission or card to show, without old forms where they would give the grid away."""
    view, names = scene.view, names_in(scene)
    pointed = [c for c in view.rules.characters if scene.cursor in (mission_id(c), card_id(c))]
    pointed = pointed or [c for c in view.rules.characters if card_id(c) in scene.chosen]
    played = card_on_show(scene)
    pointed = pointed or list(filter(None, [played.card if played else view.goal]))
    telling_side = cards.ability_tablet if view.rules.has_abilities else cards.point_tablet
    return [
        Exhibit(
            character,
            names.marked_worth(telling_side(character)),
            modern_only=view.rules.ancient_fronts,
        )
        for character in pointed or view.missions[view.active][:1]
    ]


def _beside_the_deck(canvas: Canvas, area: Rect, view: View) -> Rect:
    """Draw the front of the deck's top tablet, if it has one, and return the room left."""
    if not view.next_front or area.height < 4:
        return area
    rows = min(area.height, 6 + area.height // 8, area.width // 8 + 1)
    in_words = not can_draw(canvas, area._replace(height=rows - 1))
    columns = max(2 * rows - 2, 12 if in_words else 0)
    deck = area.after(area.width - columns).centred(columns, rows)
    _draw_tablet(canvas, deck._replace(height=rows - 1), view, view.next_front, 1)
    canvas.centre(deck, deck.bottom - 1, gettext("next up"), MUTED)
    return area._replace(width=area.width - columns - 1)


def _draw_tablet(canvas: Canvas, rect: Rect, view: View, front: Front, margin: int) -> None:
    form, style = form_of(*front), FRONTS[view.rules.age_of(front.character)]
    if canvas.has_pixels:
        canvas.paint(rect, art.stone(style.paper))
        canvas.paint(rect, art.carving(form.drawing, "soot", rect.height))
    else:
        canvas.fill(rect, " ", style)
        # Black blocks on its top edge would run into a black table.
        inside = rect.inset(margin, rect.height > 10).below(5 < rect.height <= 10)
        draw_form(canvas, inside, form, style)


def _draw_front(canvas: Canvas, area: Rect, view: View, front: Front, label: str) -> None:
    """A face-down tablet, large. Nothing here says which character it is."""
    if area.height < 4:
        return
    looks = wrap(worded(form_of(*front).looks), area.width) if area.height > 12 else []
    rows = min(area.height - len(looks) - 1, area.width // 2, 20)
    drawable = can_draw(canvas, area._replace(height=rows))
    block = area.centred(2 * rows + 4 if drawable else area.width, rows + len(looks) + 1)
    face = block._replace(height=rows)
    _draw_tablet(canvas, face, view, front, 2)
    canvas.centre(area, face.bottom, label, BOLD)
    for y, line in enumerate(looks if drawable else (), face.bottom + 1):
        canvas.centre(area, y, line, MUTED)
