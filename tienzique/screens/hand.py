"""The hand on the near side of the table, with the key of each card under it."""

from core.rules.moves import without
from core.rules.review import Remark
from tienzique.rules.cards import Card, Cards
from tienzique.rules.moves import Discard, MakeSet, read
from tienzique.rules.view import View
from tienzique.screens.faces import draw_back, draw_card, in_a_row
from tienzique.screens.menus import just_drawn
from tienzique.screens.picking import hand_id
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.style import CURSOR, GOLD, KEY, PLAIN
from tui.language import gettext, pgettext
from tui.presentation.board import Scene
from tui.presentation.layout import Size
from tui.presentation.menu import Menu

HAND_MARGIN = 2
"""A row above the cards, for a tag or a card that is picked, and one under them for the keys."""


def draw_hand(canvas: Canvas, area: Rect, scene: Scene[View], size: Size) -> None:
    """Draw the near player's cards, or their backs."""
    view, seat = scene.view, scene.near
    gap = min(3, (area.width + 1) // (view.rules.hand_size + 1) - size[0])
    places = in_a_row(area.x, area.y + 1, size, view.hand_sizes[seat], gap)
    if seat not in view.hands:
        for rect in places:
            draw_back(canvas, rect)
        return
    new = just_drawn(scene)
    for number, (card, rect) in enumerate(zip(view.hands[seat], places, strict=True)):
        choice = scene.choices.get(hand_id(number))
        tags = [pgettext("card", "new")] * (card in new)
        new = without(new, card) if tags else new
        in_a_set = choice is not None and isinstance(choice.then, Menu)
        tags += [gettext("set")] * in_a_set
        if in_review := scene.tags.get(hand_id(number)):
            tags = [in_review]
        canvas.centre(rect, rect.y - 1, " · ".join(tags), GOLD if in_a_set or in_review else PLAIN)
        draw_choosable(canvas, rect, card, scene, hand_id(number))


def review_tags(hand: Cards, remark: Remark) -> dict[str, str]:
    """A word over the card that the move played discarded or kept, and over the best move's."""
    tags = {}
    if isinstance(best := read(remark.best), MakeSet):
        tags = {hand_id(hand.index(card)): gettext("set") for card in best.from_hand}
    for move, if_discarded, if_kept in (
        (remark.best, "★ " + gettext("discard"), "★ " + gettext("keep")),
        (remark.played, gettext("discarded"), gettext("kept")),
    ):
        match read(move):
            case Discard(card):
                tags[hand_id(hand.index(card))] = if_discarded
            case MakeSet(kept=card) if card in hand:
                tags[hand_id(hand.index(card))] = if_kept
    return tags


def draw_choosable(
    canvas: Canvas,
    rect: Rect,
    card: Card,
    scene: Scene[View],
    choice_id: str,
    *,
    kept: bool = False,
) -> None:
    """Draw a card with its key under it, if it is on offer. One that is picked stands out."""
    choice, pointed = scene.choices.get(choice_id), choice_id == scene.cursor
    picked = choice_id in scene.chosen
    raised = rect._replace(y=rect.y - picked)
    draw_card(canvas, raised, card, scene.view.rules, kept=kept, heavy=pointed or picked)
    if picked:
        canvas.centre(rect, raised.bottom, gettext("picked"), GOLD)
    if choice:
        canvas.spots[choice_id] = rect._replace(height=rect.height + 1)
    if choice and not choice.quiet:
        # A word before the digit keeps it from being read as the card's own number.
        under, style = Rect(rect.x, rect.bottom, rect.width, 1), CURSOR if pointed else KEY
        canvas.fill(under, " ", style)
        canvas.centre(under, under.y, "▲ " * pointed + gettext("key {key}", key=choice.key), style)
