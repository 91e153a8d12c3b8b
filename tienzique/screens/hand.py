"""The cards that the near player chooses among: the hand, or those of a set to keep one from."""

import re
from collections.abc import Mapping

from core.rules.moves import Move, without
from core.rules.remarks import Remark
from tienzique.rules.cards import Card, Cards
from tienzique.rules.moves import Discard, MakeSet, read
from tienzique.rules.open_patterns import after_keeping
from tienzique.rules.scoring import score, total
from tienzique.rules.view import View
from tienzique.screens.counts import prospect_strips
from tienzique.screens.faces import SMALLEST_CARD, card_size, draw_back, draw_card, in_a_row
from tienzique.screens.menus import hand_id, just_drawn
from tienzique.screens.names import line_by_line
from tienzique.screens.outlook import compared, finish
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import height_of, line_strip, stack
from tui.drawing.style import BOLD, CURSOR, GOLD, KEY, MUTED, PLAIN, WARNING
from tui.drawing.text import wrap
from tui.language import gettext, pgettext
from tui.presentation.board import Scene, Size
from tui.presentation.menu import Menu
from tui.presentation.voice import points_in_words

HAND_MARGIN = 2
"""A row above the cards, for a tag or a card that is picked, and one under them for the keys."""
_WIDEST_COLUMN, _WORTH_COLUMNS = 44, 13
_SCORE = re.compile(r"\d+ \w+ \d+\.")
"""Such as "20 to 15.", which stays on one line."""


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
        tags = [pgettext("card", "new")] if card in new else []
        new = without(new, card) if tags else new
        in_a_set = choice is not None and isinstance(choice.then, Menu)
        tags += [gettext("set")] if in_a_set else []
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
        key = gettext("key {key}", key=choice.key)
        canvas.centre(under, under.y, f"▲ {key}" if pointed else key, style)


def keeps_on_offer(scene: Scene[View]) -> dict[str, MakeSet]:
    """The choices of a score card, by their ids. Empty unless that is the question."""
    return {
        choice.id: made
        for choice in scene.choices.values()
        if isinstance(choice.then, Move) and isinstance(made := read(choice.then), MakeSet)
    }


def draw_keeps(
    canvas: Canvas, area: Rect, scene: Scene[View], keeps: Mapping[str, MakeSet]
) -> None:
    """Draw each card that may be kept, with what it is worth and what it leaves open."""
    view, ahead = scene.view, compared(scene.view, keeps.values(), scene.voice.look)
    columns = area._replace(width=min(area.width, 3 * _WIDEST_COLUMN)).across(3, 2)
    across, list_rows = columns[0].width, max(area.height - 6, 0) if area.height < 16 else 10
    lists = [prospect_strips(ways, across, list_rows) for ways in ahead.values()]
    list_rows = max(map(height_of, lists))
    size = card_size(across - _WORTH_COLUMNS, max(SMALLEST_CARD[1], area.height - list_rows - 1))
    top = max(area.y, area.bottom - list_rows - 1 - size[1])
    for (choice_id, made), strips, column in zip(keeps.items(), lists, columns, strict=False):
        card = Rect(column.x, top, *size)
        draw_choosable(canvas, card, made.kept, scene, choice_id, kept=True)
        _draw_worth(canvas, Rect(card.right + 1, top, across - card.width, card.height), view, made)
        stack(canvas, column.below(card.bottom + 1 - area.y), strips)


def _draw_worth(canvas: Canvas, rect: Rect, view: View, made: MakeSet) -> None:
    cards, winning_draw = after_keeping(view, made)
    patterns, last = score(cards, view.rules, winning_draw), finish(view, made)
    texts = [
        (points_in_words(total(patterns)) if patterns or last else "", GOLD),
        (last.result if last else "", WARNING if last and last.loses else BOLD),
        *((line_by_line([pattern], view.rules), MUTED) for pattern in patterns),
    ]
    for text, style in texts:
        if len(lines := wrap(text, rect.width, _SCORE)) <= rect.height:
            rect = rect.below(
                stack(canvas, rect, [line_strip((one, style)) for one in lines]) - rect.y
            )
