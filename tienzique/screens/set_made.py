"""The moment of a pung or a chow: its three cards, and what became of each."""

from itertools import zip_longest

from tienzique.rules.cards import SETS_TO_WIN
from tienzique.rules.effects import RoundBegan, SetMade
from tienzique.rules.sets import as_printed
from tienzique.rules.view import View
from tienzique.screens.faces import TILE, card_size, draw_card, draw_gap, in_a_row
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import sparkle
from tui.drawing.pictures import draw_tile
from tui.drawing.style import BOLD, GOLD, LIT, MUTED
from tui.language import gettext
from tui.presentation.board import Scene

_BANNER_ROWS, _LABEL_ROWS, _NARROWEST = 3, 2, 52
_KEPT_FROM = 0.3
"""How far the motion has got when the kept card turns solid."""


def set_on_show(scene: Scene[View]) -> SetMade | None:
    """The set just made, until a player who can see their hand has to choose, or a new deal."""
    made = [] if scene.just(RoundBegan) else scene.just(SetMade)
    return made[0] if made and (scene.paused or scene.to_move not in scene.viewpoint) else None


def draw_set_made(canvas: Canvas, room: Rect, scene: Scene[View], made: SetMade) -> None:
    """Draw the call, the set, and under it the player's score cards."""
    rules, kept = scene.view.rules, scene.view.score_cards[made.seat]
    small = card_size(9, 5) if room.height > 24 else TILE
    others = _BANNER_ROWS + _LABEL_ROWS + 1 + small[1]
    size = card_size(room.width // 4, room.height - others - (room.height > 20))
    across = 3 * (size[0] + 3) - 3
    area = room.centred(max(_NARROWEST, across), size[1] + others)
    banner = draw_tile(canvas, area._replace(height=_BANNER_ROWS), LIT)
    canvas.centre(banner, banner.y, call_of(made, scene), LIT)
    cards, top = as_printed(made.cards, rules), area.y + _BANNER_ROWS + 1
    places = in_a_row(area.centred(across, 1).x, top, size, len(cards), 3)
    has_turned = scene.motion is None or scene.motion >= _KEPT_FROM
    for number, (card, rect) in enumerate(zip(cards, places, strict=True)):
        is_kept = number == cards.index(made.kept)
        draw_card(canvas, rect, card, rules, kept=is_kept and has_turned)
        label = ("★ " + gettext("kept"), GOLD) if is_kept else (gettext("discarded"), MUTED)
        canvas.centre(rect.inset(-1, 0), rect.bottom, *label)
        if card == made.taken:
            canvas.centre(rect.inset(-1, 0), rect.y - 1, gettext("taken"), BOLD)
    left = area.centred(SETS_TO_WIN * (small[0] + 1) - 1, 1).x
    for one, rect in zip_longest(kept, in_a_row(left, area.bottom - small[1], small, SETS_TO_WIN)):
        if one:
            draw_card(canvas, rect, one, rules, kept=True)
        else:
            draw_gap(canvas, rect)
    if scene.motion is not None:
        sparkle(canvas, room, scene.motion)


def call_of(made: SetMade, scene: Scene[View]) -> str:
    """Such as "Pung! Ann makes set 2 of 5"."""
    number, name = len(scene.view.score_cards[made.seat]), scene.voice.name(made.seat)
    if made.taken:
        return gettext(
            "Chow! {name} makes set {number} of {sets}", name=name, number=number, sets=SETS_TO_WIN
        )
    return gettext(
        "Pung! {name} makes set {number} of {sets}", name=name, number=number, sets=SETS_TO_WIN
    )
