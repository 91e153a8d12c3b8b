"""The cards that the near player chooses among: the hand, or those of a set to keep one from."""

import re
from collections.abc import Mapping, Sequence
from itertools import chain

from core.rules.moves import Move, without
from core.rules.remarks import Remark
from tienzique.rules.cards import Cards
from tienzique.rules.moves import Discard, MakeSet, read
from tienzique.rules.scoring import Pattern, total
from tienzique.rules.view import View
from tienzique.screens.card_keys import hand_id, keys_for, twins_id
from tienzique.screens.counts import prospect_strips
from tienzique.screens.faces import SMALLEST_CARD, card_size, draw_back, draw_card, in_a_row
from tienzique.screens.menus import just_drawn, set_id, sets_on_offer
from tienzique.screens.names import line_by_line
from tienzique.screens.outlook import compared, finish, worth_keeping
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import height_of, line_strip, stack
from tui.drawing.style import BOLD, CURSOR, GOLD, KEY, MUTED, PLAIN, WARNING
from tui.drawing.text import wrap
from tui.language import gettext, pgettext
from tui.presentation.board import Scene, Size
from tui.presentation.voice import points_in_words
from tui.terminal import keys

HAND_MARGIN = 2
"""A row above the cards, for a tag or a card that is lifted, and one under them for the keys."""
_WIDEST_COLUMN, _WORTH_COLUMNS = 44, 13
_SCORE = re.compile(r"\d+ \w+ \d+\.|\w+ \d+$")
"""Such as "20 to 15." or "Draw 1", which stays on one line."""


def draw_hand(canvas: Canvas, area: Rect, scene: Scene[View], size: Size) -> None:
    """Draw the near player's cards, or their backs."""
    view, seat = scene.view, scene.near
    gap = min(3, (area.width + 1) // (view.rules.hand_size + 1) - size[0])
    places = in_a_row(area.x, area.y + 1, size, view.hand_sizes[seat], gap)
    if seat not in view.hands:
        for rect in places:
            draw_back(canvas, rect)
        return
    hand, new = view.hands[seat], just_drawn(scene, seat)
    sets = {set_id(cards): cards for cards in sets_on_offer(scene.legal)}
    lifted = sets.get(scene.cursor or "", ())
    in_a_set = set(chain(*sets.values()))
    for number, (card, rect) in enumerate(zip(hand, places, strict=True)):
        tags = [pgettext("card", "new")] if card in new else []
        new = without(new, card) if tags else new
        tags += [gettext("set")] if card in in_a_set else []
        if in_review := scene.tags.get(hand_id(number)):
            tags = [in_review]
        if card in lifted:
            lifted = without(lifted, card)
            draw_card(canvas, rect._replace(y=rect.y - 1), card, view.rules, heavy=True)
            continue
        style = GOLD if card in in_a_set or in_review else PLAIN
        canvas.centre(rect, rect.y - 1, " · ".join(tags), style)
        _draw_in_hand(canvas, rect, scene, hand, number)


def _draw_in_hand(canvas: Canvas, rect: Rect, scene: Scene[View], hand: Cards, place: int) -> None:
    """Under a card that may be discarded is what to press next."""
    card, rules, choice_id = hand[place], scene.view.rules, hand_id(place)
    name, is_asked = keys_for(card, hand, rules), scene.cursor == twins_id(card, rules)
    pointed = is_asked or scene.cursor == choice_id
    draw_card(canvas, rect, card, rules, heavy=pointed)
    if choice_id in scene.choices:
        key = name[-1] if is_asked else keys.ENTER if pointed else " ".join(name)
        _draw_key(canvas, rect, choice_id, key, pointed=pointed)


def _draw_key(canvas: Canvas, card: Rect, choice_id: str, key: str, *, pointed: bool) -> None:
    canvas.spots[choice_id] = card._replace(height=card.height + 1)
    under, style = Rect(card.x, card.bottom, card.width, 1), CURSOR if pointed else KEY
    canvas.fill(under, " ", style)
    canvas.centre(under, under.y, f"▲ {key}" if pointed else key, style)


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
    worths = worth_keeping(view, keeps.values())
    top = max(area.y, area.bottom - list_rows - 1 - size[1])
    for (choice_id, made), strips, column in zip(keeps.items(), lists, columns, strict=False):
        card = Rect(column.x, top, *size)
        pointed = choice_id == scene.cursor
        draw_card(canvas, card, made.kept, view.rules, kept=True, heavy=pointed)
        _draw_key(canvas, card, choice_id, scene.choices[choice_id].key, pointed=pointed)
        if made in worths:
            beside = Rect(card.right + 1, top, across - card.width, card.height)
            _draw_worth(canvas, beside, view, made, worths[made])
        stack(canvas, column.below(card.bottom + 1 - area.y), strips)


def _draw_worth(
    canvas: Canvas, rect: Rect, view: View, made: MakeSet, patterns: Sequence[Pattern]
) -> None:
    last = finish(view, made)
    texts = [
        (points_in_words(total(patterns)), GOLD),
        (last.result if last else "", WARNING if last and last.loses else BOLD),
        *((line_by_line([pattern], view.rules), MUTED) for pattern in patterns),
    ]
    for text, style in texts:
        if len(lines := wrap(text, rect.width, _SCORE)) <= rect.height:
            rect = stack(canvas, rect, [line_strip((one, style)) for one in lines])
