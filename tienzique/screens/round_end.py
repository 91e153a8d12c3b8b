"""The moment of Mahjong: the winning cards, their patterns counted up, and then both hands."""

from tienzique.rules.cards import SETS_TO_WIN
from tienzique.rules.effects import RoundWon
from tienzique.rules.phase import opponent
from tienzique.rules.scoring import total
from tienzique.rules.view import View
from tienzique.screens.faces import SMALLEST_CARD, TILE, card_colouring, card_size, draw_cards
from tienzique.screens.names import pattern_name
from tienzique.screens.outlook import losers_wait
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import sparkle, stack
from tui.drawing.pictures import draw_tile
from tui.drawing.style import BOLD, GOLD, LIT, MUTED, PLAIN
from tui.language import gettext
from tui.presentation.board import Scene, Size

_SECONDS_A_LINE = 0.7
_BANNER_ROWS, _WAIT_ROWS = 3, 2
_SUMS_COLUMNS, _NARROWEST = 26, 74
_ROWS_FOR_HANDS_OF_CARDS = 30


def round_on_show(scene: Scene[View]) -> RoundWon | None:
    """The round just won, while it is being counted and until somebody goes on."""
    won = scene.just(RoundWon)
    return won[0] if won and (scene.paused or scene.suspense is not None) else None


def seconds_to_count(won: RoundWon) -> float:
    """A moment for the cards, and one for each pattern."""
    return _SECONDS_A_LINE * (len(won.patterns) + 1)


def cheer_for(won: RoundWon, scene: Scene[View]) -> str:
    """The call that ends a round."""
    name = scene.voice.name(won.seat)
    return gettext("Mahjong! {name} wins round {round}", name=name, round=won.round)


def draw_round_end(canvas: Canvas, room: Rect, scene: Scene[View], won: RoundWon) -> None:
    """Draw the winner's five cards, and under them the sums beside the hands."""
    hand = SMALLEST_CARD if room.height >= _ROWS_FOR_HANDS_OF_CARDS else TILE
    gap = int(room.height > 20)
    under = max(len(won.patterns) + 2, 2 * (hand[1] + 1) + _WAIT_ROWS)
    others = _BANNER_ROWS + gap + under
    size = card_size((room.width - 4) // SETS_TO_WIN - 1, max(5, room.height - others - gap))
    across = SETS_TO_WIN * (size[0] + 1) - 1
    area = room.centred(max(_NARROWEST, across), size[1] + others)
    banner = draw_tile(canvas, area._replace(height=_BANNER_ROWS), LIT)
    canvas.centre(banner, banner.y, cheer_for(won, scene), LIT)
    left, top = area.centred(across, 1).x, area.y + _BANNER_ROWS
    draw_cards(canvas, left, top, size, won.cards, scene.view.rules, kept=True)
    lower = area.below(_BANNER_ROWS + size[1] + gap).centred(_NARROWEST, under).inset(2, 0)
    _draw_sums(canvas, lower._replace(width=_SUMS_COLUMNS).below(under > 7), scene, won)
    if scene.suspense is None:
        _draw_hands(canvas, lower.after(_SUMS_COLUMNS + 5), scene, won, hand)
    if scene.motion is not None:
        sparkle(canvas, room._replace(height=lower.y - room.y), scene.motion)


def _draw_sums(canvas: Canvas, area: Rect, scene: Scene[View], won: RoundWon) -> None:
    """While they are counted, the latest line stands out and the total runs."""
    is_counting, counted = scene.suspense is not None, won.patterns
    if scene.suspense is not None:
        counted = counted[: int(scene.suspense / _SECONDS_A_LINE)]
    for number, pattern in enumerate(counted, 1):
        style = BOLD if is_counting and number == len(counted) else PLAIN
        canvas.write(area.x, area.y + number - 1, pattern_name(pattern, scene.view.rules), style)
        canvas.right(area.right, area.y + number - 1, str(pattern.points), style)
    if not (won.patterns or is_counting):
        canvas.write(area.x, area.y, gettext("No pattern"))
    y = area.y + max(1, len(won.patterns))
    canvas.write(area.x, y, "─" * area.width, MUTED)
    canvas.write(area.x, y + 1, gettext("This round"), GOLD)
    canvas.right(area.right, y + 1, str(total(counted)), GOLD)


def _draw_hands(canvas: Canvas, area: Rect, scene: Scene[View], won: RoundWon, size: Size) -> None:
    rules = scene.view.rules
    for seat in won.seat, opponent(won.seat):
        canvas.write(area.x, area.y, gettext("{name}'s hand", name=scene.voice.name(seat)), MUTED)
        draw_cards(canvas, area.x, area.y + 1, size, won.hands[seat], rules)
        area = area.below(1 + size[1])
    wait = losers_wait(won, rules, scene.voice)
    stack(canvas, area, card_colouring(rules).strips(wait, area.width))
