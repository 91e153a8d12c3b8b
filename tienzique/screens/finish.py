"""What a set would bring at once: its points, the round, or the end of the game."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from tienzique.rules.moves import MakeSet
from tienzique.rules.open_patterns import after_keeping, outcome_after
from tienzique.rules.phase import opponent
from tienzique.rules.view import View
from tienzique.screens.names import worth
from tui.drawing.style import GOLD, PLAIN, WARNING, Span
from tui.language import gettext, labelled, one_after_another


class Finish(NamedTuple):
    """How a fifth set would leave the player who makes it."""

    ours: int
    theirs: int
    ends_the_game: bool
    loses: bool

    @property
    def result(self) -> str:
        """Such as "You lose 11 to 15.", or nothing if the game goes on."""
        if not self.ends_the_game:
            return ""
        if self.loses:
            return gettext("You lose {ours} to {theirs}.", ours=self.ours, theirs=self.theirs)
        if self.ours == self.theirs:
            return gettext("You tie at {ours}.", ours=self.ours)
        return gettext("You win {ours} to {theirs}.", ours=self.ours, theirs=self.theirs)


def finish(view: View, made: MakeSet) -> Finish | None:
    """What a set comes to, if it is the last of the round."""
    outcome, seat = outcome_after(view, made), view.active
    if outcome is None:
        return None
    ours, theirs, over = (
        outcome.scores[seat - 1],
        outcome.scores[opponent(seat) - 1],
        bool(outcome.winners),
    )
    return Finish(ours, theirs, over, over and seat not in outcome.winners)


def best_finish(view: View, sets: Iterable[MakeSet]) -> Finish | None:
    """The best that any of these sets comes to, if they are the last of the round."""
    return max(filter(None, (finish(view, made) for made in sets)), default=None)


def finish_notice(view: View, sets: Collection[MakeSet]) -> Span:
    """What must be known before making one of these sets."""
    best = best_finish(view, sets)
    if best is None:
        return "", PLAIN
    if not best.ends_the_game:
        return gettext("A set now wins the round."), GOLD
    differ = len({finish(view, made) for made in sets}) > 1
    ends = gettext("A set now ends the game.")
    result = labelled(gettext("At best"), best.result) if differ else best.result
    return one_after_another(ends, result), WARNING if best.loses else GOLD


def keeping(view: View, made: MakeSet) -> str:
    """What a score card would bring at once."""
    cards, winning_draw = after_keeping(view, made)
    return gettext(
        "Your score cards would be worth {worth}.", worth=worth(cards, view.rules, winning_draw)
    )
