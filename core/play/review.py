"""The one door between a match and a game's reviewer, and what its remarks come to."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from core.play.match import AnyMatch
from core.play.verdict import Costs, Verdict, costs_of
from core.rules.effects import Effect, as_seen
from core.rules.moves import Move, Seat, eyes_of
from core.rules.remarks import MATCHES, PLACES, Decision, Grade, Remark


class Review:
    """The remarks on some seats of one match."""

    def __init__(
        self,
        match: AnyMatch,
        seats: Sequence[Seat],
        progress: Callable[[float], None] = lambda share: None,
        only: int | None = None,
    ) -> None:
        """Review the seats, telling `progress` what share is done. It may raise to stop this.

        Where moves have chances, `only` the move of one number may be reviewed, which is quick.
        """
        reviewer, self.match = match.game.review, match
        assert reviewer

        def lived(seat: Seat) -> Iterator[Effect | Decision[Any]]:
            game, eyes, state = match.game, eyes_of(seat), match.state_after(0)
            for made, step in enumerate(match.steps.without_effects()):
                progress((seats.index(seat) + made / len(match.steps)) / len(seats))
                if step.seat == seat and only in (None, made + 1):
                    yield Decision(made + 1, game.view(state, eyes), game.legal(state), step.move)
                state, effects = game.apply(state, step.move)
                yield from as_seen(effects, eyes)

        self.remarks = {seat: [*reviewer(seat, match.setup.rules, lived(seat))] for seat in seats}

    def instead(self, remark: Remark, move: Move) -> Remark:
        """What would have been said of another legal move at a decision that has chances."""
        if move == remark.best:  # it is best explained beside the move that was played
            return remark._replace(played=move, grade=Grade.GOOD)
        match = self.match.first(remark.number - 1)
        match.play(remark.seat, move)
        return Review(match, [remark.seat], only=remark.number).remarks[remark.seat][0]

    def curve(self, seat: Seat) -> list[tuple[int, float]]:
        """The seat's chance of winning as far as it could tell, by the number of moves made."""
        points = []
        for remark in self.remarks[seat]:
            if chances := remark.chances:
                before, after = chances[remark.best], chances[remark.played]
                points += [(remark.number - 1, before), (remark.number, after)]
        if points and self.match.over:
            points.append((len(self.match.steps), self.match.outcome().share_of(seat)))
        return points

    def highlights(self, seat: Seat) -> list[Remark]:
        """The seat's faults, costliest first. Or its matches, and then what it could learn from."""
        remarks = [remark for remark in self.remarks[seat] if remark.grade is not Grade.GOOD]
        return sorted(
            remarks, key=lambda r: (r.grade not in MATCHES, -r.loss if r.chances else 0, r.number)
        )

    def costs(self, seat: Seat) -> Costs:
        """What the seat's decisions lost."""
        return costs_of(self.remarks[seat])

    def verdict(self, seat: Seat) -> Verdict | None:
        """It takes a finished game whose moves have chances, and a review of every seat."""
        match, opening_chance = self.match, self.match.game.opening_chance
        if not (opening_chance and match.over and len(self.remarks) == len(match.setup.seats)):
            return None
        return Verdict(
            start=round(opening_chance(match.setup.rules, seat), PLACES),
            own=0 - self.costs(seat).total,  # never -0.0
            rival=sum(self.costs(other).total for other in self.remarks if other != seat),
            result=match.outcome().share_of(seat),
        )
