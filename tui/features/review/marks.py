"""The name, sign and colour of each grade."""

from core.rules.messages import Message
from core.rules.remarks import Grade
from tui.drawing.style import GOLD, MUTED, WARNING, Span, Style

MARK_SPOT = "mark "
"""It is followed by the mark's row in the list."""

_LEAF, _SKY, _PURPLE = (Style(ink, bold=True) for ink in ("leaf", "sky", "purple"))

MARKS: dict[Grade, Span] = {
    Grade.BLUNDER: ("●", WARNING),
    Grade.MISTAKE: ("◆", GOLD),
    Grade.INACCURACY: ("○", _SKY),
    Grade.GOOD: ("·", MUTED),
    Grade.RECALLED: ("★", _LEAF),
    Grade.HALF_RECALLED: ("◆", _LEAF),
    Grade.LUCKY: ("○", _SKY),
    Grade.READ: ("●", _SKY),
    Grade.HELD_BACK: ("·", _SKY),
    Grade.SLIP: ("×", WARNING),
    Grade.MISSED: ("!", GOLD),
    Grade.GIFT: ("→", _PURPLE),
}
NAMES = {
    Grade.GOOD: Message("Good"),
    Grade.INACCURACY: Message("Inaccuracy"),
    Grade.MISTAKE: Message("Mistake"),
    Grade.BLUNDER: Message("Blunder"),
    Grade.RECALLED: Message("Remembered"),
    Grade.HALF_RECALLED: Message("Half remembered"),
    Grade.LUCKY: Message("Lucky"),
    # Translators: a pair that was found by reading the ancient fronts.
    Grade.READ: Message("Read"),
    Grade.HELD_BACK: Message("Held back"),
    Grade.SLIP: Message("Slip"),
    # Translators: a known pair that an exchange or a card would have won.
    Grade.MISSED: Message("Missed pair"),
    # Translators: a flip that showed a rival their pair.
    Grade.GIFT: Message("Gift"),
}
