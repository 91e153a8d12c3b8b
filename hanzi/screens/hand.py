"""What a peek shows. It lies over the grid, and leaves the missions in sight as targets."""

from core.rules.moves import Seat
from hanzi.rules.cards import Card
from hanzi.rules.view import View
from hanzi.screens.menus import card_id, mission_id
from hanzi.screens.names import names_in
from hanzi.screens.panel import CARD_COLUMNS, draw_mission
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import flow, paragraph
from tui.drawing.style import BOLD, CURSOR, KEY, MUTED, PLAIN
from tui.drawing.text import clip, wrap
from tui.language import gettext, labelled
from tui.presentation.board import Scene
from tui.presentation.menu import Refusal
from tui.widgets.cards import card_frame


def draw_hand(canvas: Canvas, area: Rect, scene: Scene[View], seat: Seat) -> None:
    """Draw a seat's ability cards, as large as there is room for."""
    hand = scene.view.hands[seat]
    canvas.write(area.x + 1, area.y, gettext("{name}'s hand", name=scene.voice.name(seat)), BOLD)
    area = Rect(area.x + 1, area.y + 1, area.width - 2, area.height - 1)
    if not hand:
        paragraph(
            canvas, area.below(1), gettext("You have no cards. Each match wins you one."), MUTED
        )
    lines = max(1, (len(hand) + 1) // 2)
    rows = next((rows for rows in (7, 6, 3) if rows * lines <= area.height), 1)
    columns = area.width if rows == 1 and len(hand) <= area.height else area.width // 2
    places = flow([columns] * len(hand), area.width, gap=0)
    for card, (x, line) in zip(hand, places, strict=True):
        rect = Rect(area.x + x, area.y + line * rows, columns, rows)
        (_draw_row if rows == 1 else _draw_card)(canvas, rect, scene, card)


def _is_refused(scene: Scene[View], card: Card) -> bool:
    choice = scene.choices.get(card_id(card))
    return isinstance(choice.then, Refusal) if choice else card_id(card) not in scene.chosen


def _draw_card(canvas: Canvas, rect: Rect, scene: Scene[View], card: Card) -> None:
    names, refused = names_in(scene), _is_refused(scene, card)
    card_frame(canvas, rect, scene, card_id(card), MUTED if refused else names.style(card))
    canvas.write(rect.x + 3, rect.y, f" {names.of(card)} ", MUTED if refused else BOLD)
    inside = rect.inset(2, 1)
    lines = wrap(names.ability_text(card), inside.width)
    text = names.ability_text(card) if len(lines) <= inside.height else names.ability(card)
    paragraph(canvas, inside, text, MUTED if refused else PLAIN)


def _draw_row(canvas: Canvas, rect: Rect, scene: Scene[View], card: Card) -> None:
    names, choice = names_in(scene), scene.choices.get(card_id(card))
    style = (
        CURSOR if card_id(card) == scene.cursor else MUTED if _is_refused(scene, card) else PLAIN
    )
    text = clip(labelled(names.of(card), names.ability(card)), rect.width - 3)
    canvas.spans(rect.x, rect.y, [(f"{choice.key if choice else '':2}", KEY), (text, style)])
    if choice:
        canvas.spots[choice.id] = rect


def draw_drawn_missions(canvas: Canvas, area: Rect, scene: Scene[View]) -> None:
    """Draw the missions that a player is choosing among."""
    drawn = scene.view.drawn_missions
    canvas.write(area.x + 1, area.y, gettext("From the top of the mission deck"), BOLD)
    places = flow([CARD_COLUMNS] * len(drawn), area.width - 2)
    for mission, (x, line) in zip(drawn, places, strict=True):
        rect = Rect(area.x + 1 + x, area.y + 2 + 6 * line, CARD_COLUMNS, 5)
        draw_mission(canvas, rect, scene, mission)
        if mission_id(mission) in scene.chosen:
            place = scene.chosen.index(mission_id(mission))
            canvas.centre(
                rect, rect.bottom, gettext("to the deck") if place else gettext("yours"), BOLD
            )
