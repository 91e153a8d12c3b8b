"""A chance of winning for each legal move. `hard`, its hints and the review all go by it."""

from collections.abc import Iterable, Iterator, Sequence

from core.rules.effects import Effect
from core.rules.moves import Move, Seat
from core.rules.remarks import PLACES, Decision, Remark, grade_of, loss_of
from tienzique.bots.counting import in_play
from tienzique.bots.estimate import estimate
from tienzique.bots.expected_points import expected_points
from tienzique.bots.opponent import Opponent
from tienzique.bots.planner import Option, Planner
from tienzique.bots.reasons import reason_for_the_best
from tienzique.bots.traits import Traits
from tienzique.bots.upshot import kind_of, upshots_of
from tienzique.rules.cards import SETS_TO_WIN
from tienzique.rules.moves import MakeSet, read
from tienzique.rules.open_patterns import outcome_after
from tienzique.rules.params import Rules
from tienzique.rules.phase import opponent
from tienzique.rules.view import View

DOUBT = 0.002
"""The planner's choice stands unless the estimate prefers another move by more than this."""
_REAL_SHARE = 0.8
"""Of an estimated gap. Errors widen gaps, since the best move is picked for looking best."""
_USUAL_RESHUFFLES, _TRUST_AFTER_ANOTHER = 2, 0.7
"""A round that drags on is handed over to the planner, whose patience runs out."""


class Appraisal:
    """One decision, judged from what its seat has seen. It rolls no dice."""

    def __init__(self, view: View, legal: Sequence[Move], other: Opponent) -> None:
        self._view, self._planner = view, Planner(view, other)
        self._trust = _TRUST_AFTER_ANOTHER ** max(0, len(other.reshuffles) - _USUAL_RESHUFFLES)
        options = sorted(map(self._planner.weigh, legal), key=lambda option: -option.worth)
        traits = Traits(view, other, self._planner)
        self.traits = {option.move: traits.of(option) for option in options}
        """Kept for fitting the estimate."""
        self._most_by_waiting = self._find_most_by_waiting(traits)
        found = {option.move: self._chance(option, option is options[0]) for option in options}
        top = max(found.values())
        found |= {
            move: top - _REAL_SHARE * (top - chance)
            for move, chance in found.items()
            if result_of(move, view) is None
        }
        self.chances = {
            move: round(found[move], PLACES) for move in sorted(found, key=lambda m: -found[m])
        }
        """If `hard` plays both seats afterwards, a tie counting half. The best comes first."""
        self.best = next(iter(self.chances))

    def remark_on(self, played: Move, number: int = 0) -> Remark:
        """What a review says of one of the legal moves."""
        view, chances, best = self._view, self.chances, self.best
        upshots = upshots_of(chances, view, self._planner)
        rival, reason = reason_for_the_best(played, chances, upshots)
        return Remark(
            number,
            view.active,
            played,
            best,
            grade_of(loss_of(played, chances)),
            reason,
            chances,
            figures={move: upshot.figures for move, upshot in upshots.items()},
            rival=rival,
            kind=kind_of(upshots[played], upshots[best]),
        )

    def _chance(self, option: Option, is_planners_choice: bool) -> float:
        if (result := result_of(option.move, self._view)) is not None:
            return result
        planned = self._planner.chance(option.worth)
        chance = planned + self._trust * (estimate(self.traits[option.move]) - planned)
        if not isinstance(read(option.move), MakeSet):
            chance = min(chance, self._most_by_waiting)
        return max(0.0, chance if is_planners_choice else chance - DOUBT)

    def _find_most_by_waiting(self, traits: Traits) -> float:
        """A cap on the chance of waiting for the last set: what the richest would give now."""
        view, points = self._view, expected_points(self._view.rules).so_far
        kept = view.score_cards[view.active]
        if len(kept) < SETS_TO_WIN - 1:
            return 1.0
        richest = max(in_play(view), key=lambda card: points((*kept, card)))
        outcome = outcome_after(view, MakeSet((richest,), richest, taken=None))
        assert outcome
        if outcome.winners:
            return outcome.share_of(view.active) - 2 * DOUBT
        return estimate(traits.between_rounds(outcome.scores)) - 2 * DOUBT


def result_of(move: Move, view: View) -> float | None:
    """The mover's share of the win, if this move ends the game."""
    made = read(move)
    outcome = outcome_after(view, made) if isinstance(made, MakeSet) else None
    return outcome.share_of(view.active) if outcome and outcome.winners else None


def review(seat: Seat, rules: Rules, events: Iterable[Effect | Decision[View]]) -> Iterator[Remark]:
    """A remark on each of the seat's decisions that had more than one legal move."""
    other = Opponent(opponent(seat), rules.hand_size)
    for event in events:
        if not isinstance(event, Decision):
            other.observe(event)
        elif len(event.legal) > 1:
            yield Appraisal(event.view, event.legal, other).remark_on(event.played, event.number)
