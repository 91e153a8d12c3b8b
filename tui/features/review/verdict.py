"""How much of a result was choices and how much the cards, in words and as bars."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from core.play.review import Review
from core.play.verdict import Costs
from core.rules.messages import Message
from core.rules.moves import Seat
from core.rules.remarks import LEAST_LOSS, Grade
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import Strip
from tui.drawing.style import BOLD, MUTED, PLAIN, Style
from tui.drawing.text import pad, pad_left, width
from tui.language import gettext
from tui.presentation.voice import Voice, percent

_WIDEST = 110
_GAIN, _LOSS = Style("leaf"), Style("red")


class Part(NamedTuple):
    """One line of the sum."""

    label: str
    chance: float
    is_a_change: bool = True

    @property
    def figure(self) -> str:
        """A change has its sign."""
        return "+" * (self.is_a_change and self.chance > 0) + percent(self.chance)


def parts_of(review: Review, seat: Seat, voice: Voice) -> list[Part]:
    """From a seat's chance before the deal to its result. Empty if the review has no verdict."""
    if not (verdict := review.verdict(seat)):
        return []
    rivals = voice.all_of([other for other in review.remarks if other != seat])
    start = gettext("An even start") if verdict.start == 0.5 else gettext("With the handicap")
    return [
        Part(start, verdict.start, is_a_change=False),
        Part(gettext("Choices by {name}", name=voice.name(seat)), verdict.own),
        Part(gettext("Choices by {name}", name=rivals), verdict.rival),
        Part(gettext("The cards"), verdict.luck),
        Part(gettext("At the end"), verdict.result, is_a_change=False),
    ]


def why_it_was_won(review: Review, voice: Voice) -> str:
    """The greatest of the winner's parts. Empty if the review has no verdict."""
    verdicts = {seat: verdict for seat in review.remarks if (verdict := review.verdict(seat))}
    if not verdicts:
        return ""
    seat = max(verdicts, key=lambda seat: (verdicts[seat].result, verdicts[seat].choices))
    verdict, name = verdicts[seat], voice.name(seat)
    are_level = abs(verdict.choices) < LEAST_LOSS[Grade.INACCURACY]
    if verdict.result < 1:
        if are_level:
            return gettext("It was a tie, and both chose about as well.")
        return gettext("It was a tie, though {name} chose better.", name=name)
    if verdict.start - 0.5 > max(verdict.choices, verdict.luck):
        return gettext("{name} won, mostly by the handicap.", name=name)
    if are_level:
        return gettext("{name} won by the cards: both chose about as well.", name=name)
    if verdict.choices < 0:
        other = voice.all_of([other for other in verdicts if other != seat])
        return gettext("{name} won by the cards: {other} chose better.", name=name, other=other)
    if verdict.luck < 0:
        return gettext("{name} won by choosing better, against the cards.", name=name)
    if verdict.choices >= verdict.luck:
        return gettext("{name} won, more by choosing better than by the cards.", name=name)
    return gettext("{name} won, more by the cards than by choosing better.", name=name)


def where_it_went(costs: Costs, kinds: Mapping[str, Message]) -> str:
    """The kind of decision that cost most."""
    if not (kind := costs.costliest):
        return ""
    loss = percent(costs.by_kind[kind])
    return gettext("Most was lost in {kind}: {loss}.", kind=kinds[kind], loss=loss)


def bars(parts: Sequence[Part]) -> Strip:
    """A bar for each part, to the left of a line for a loss and to its right for a gain."""

    def draw(canvas: Canvas, area: Rect) -> None:
        labels, figures = (max(width(one) for one in texts) for texts in zip(*told, strict=True))
        left = area.x + 2 + labels + 2 + figures + 2
        lowest, highest = min(0, *(p.chance for p in parts)), max(p.chance for p in parts)
        scale = (min(area.right, area.x + _WIDEST) - left - 2) / max(1, highest - lowest)
        zero = left + round(-lowest * scale)
        for y, (part, (label, figure)) in enumerate(zip(parts, told, strict=True), area.y):
            text = f"  {pad(label, labels)}  ", PLAIN if part.is_a_change else MUTED
            canvas.spans(area.x, y, [text, (pad_left(figure, figures), BOLD)])
            bar = "━" * round(abs(part.chance) * scale)
            style = MUTED if not part.is_a_change else _GAIN if part.chance > 0 else _LOSS
            canvas.write(zero, y, "│", MUTED)
            canvas.write(zero + 1 if part.chance > 0 else zero - len(bar), y, bar, style)

    told = [(part.label, part.figure) for part in parts]
    return Strip(len(parts), draw) if parts else Strip(0)
