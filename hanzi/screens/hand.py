"""What a peek shows. It lies over the grid, and leaves the missions in sight as targets."""

from core.rules.moves import Seat
from hanzi.rules.cards import Card
from hanzi.rules.view import View
from hanzi.screens import art
from hanzi.screens.figures import draw_modern, glyph
from hanzi.screens.mission_cards import draw_mission
from hanzi.screens.names import Names, card_id, mission_id, names_in
from tui.drawing.canvas import HEAVY, ROUNDED, Canvas, Rect
from tui.drawing.parts import TWIN_SPOT, flow, paragraph
from tui.drawing.pictures import can_draw
from tui.drawing.style import BOLD, CURSOR, KEY, MUTED, PLAIN, POINTED, Style
from tui.drawing.text import clip, wrap
from tui.language import gettext, labelled
from tui.presentation.board import Scene
from tui.presentation.menu import Refusal

_NARROWEST_TEXT, _LEAST_PICTURE_ROWS = 12, 3


def draw_hand(canvas: Canvas, area: Rect, scene: Scene[View], seat: Seat) -> None:
    """Draw a seat's ability cards, as large as there is room for."""
    hand = scene.view.cards_of_use(seat)
    canvas.write(area.x + 1, area.y, gettext("{name}'s hand", name=scene.voice.name(seat)), BOLD)
    area = Rect(area.x + 1, area.y + 1, area.width - 2, area.height - 1)
    if not scene.view.hands[seat]:
        paragraph(
            canvas, area.below(1), gettext("You have no cards. Each match wins you one."), MUTED
        )
    lines = max(1, (len(hand) + 1) // 2)
    rows = next((rows for rows in (12, 7, 6, 3) if rows * lines <= area.height), 1)
    columns = area.width if rows == 1 and len(hand) <= area.height else area.width // 2
    places = flow([columns] * len(hand), area.width, gap=0)
    for card, (x, line) in zip(hand, places, strict=True):
        rect = Rect(area.x + x, area.y + line * rows, columns, rows)
        (_draw_row if rows == 1 else _draw_card)(canvas, rect, scene, card)


def _is_refused(scene: Scene[View], card: Card) -> bool:
    choice = scene.choices.get(card_id(card))
    return isinstance(choice.then, Refusal) if choice else card_id(card) not in scene.chosen


def _draw_card(canvas: Canvas, rect: Rect, scene: Scene[View], card: Card) -> None:
    choice, refused = scene.choices.get(card_id(card)), _is_refused(scene, card)
    key, pointed = choice.key if choice and not refused else "", card_id(card) == scene.cursor
    draw_ability_card(canvas, rect, names_in(scene), card, key, dull=refused, pointed=pointed)
    if choice:
        canvas.spots[choice.id] = rect


def draw_ability_card(
    canvas: Canvas,
    rect: Rect,
    names: Names,
    card: Card,
    corner: str,
    *,
    dull: bool,
    pointed: bool = False,
) -> None:
    """Draw a card with its character and its text, and a key or a sign in its corner."""
    frame = KEY if pointed else MUTED if dull else names.style(card)
    title, key = MUTED if dull else BOLD, CURSOR if pointed else KEY
    if canvas.has_pixels:
        band = "accent" if pointed else "slate" if dull else art.BANDS[names.rules.age_of(card)]
        canvas.paint(rect, art.ability_card(band, heavy=pointed))
        title = key = Style("white", band, bold=True)
        frame = words = Style("slate" if dull else "black", "ivory")
    else:
        canvas.box(rect, frame, HEAVY if pointed else ROUNDED)
        words = MUTED if dull else PLAIN
    canvas.write(rect.x + 1, rect.y, corner, key)
    canvas.write(rect.x + 3, rect.y, f" {wrap(names.of(card), rect.width - 6)[0]} ", title)
    inside = rect.inset(2, 1)
    texts = [names.ability_text(card), names.ability(card)][inside.width < _NARROWEST_TEXT :]
    for text in texts:
        picture, rest = _share(inside, text)
        is_roomy = picture.height >= _LEAST_PICTURE_ROWS or text == texts[-1]
        if glyph(card).modern and is_roomy and can_draw(canvas, picture, fine=True):
            draw_modern(canvas, picture, card, names, frame)
            paragraph(canvas, rest, text, words)
            return
    fitting = (text for text in texts if len(wrap(text, inside.width)) <= inside.height)
    paragraph(canvas, inside, next(fitting, texts[-1]), words)


def _share(inside: Rect, text: str) -> tuple[Rect, Rect]:
    """Places for the character and the text: one over the other, or side by side if larger."""
    over = inside.height - len(wrap(text, inside.width))
    beside = min(inside.height, (inside.width - _NARROWEST_TEXT - 1) // 2)
    while beside > 0 and len(wrap(text, inside.width - 2 * beside - 1)) > inside.height:
        beside -= 1
    if over >= beside:
        return inside._replace(height=over), inside.below(over)
    return inside._replace(width=2 * beside, height=beside), inside.after(2 * beside + 1)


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
    columns, rows = (18, 9) if area.width > 60 else (12, 8 if len(drawn) <= 3 else 3)
    places = flow([columns] * len(drawn), area.width - 1, gap=area.width > 60)
    for mission, (x, line) in zip(drawn, places, strict=True):
        rect = Rect(area.x + 1 + x, area.y + 2 + (rows + 1) * line, columns, rows)
        pointed = mission_id(mission) == scene.cursor
        draw_mission(canvas, rect, scene, mission, POINTED if pointed else None)
        if mission_id(mission) in scene.choices:
            canvas.spots[TWIN_SPOT + mission_id(mission)] = rect
        if mission_id(mission) in scene.chosen:
            place = scene.chosen.index(mission_id(mission))
            canvas.centre(
                rect, rect.bottom, gettext("to the deck") if place else gettext("yours"), BOLD
            )
