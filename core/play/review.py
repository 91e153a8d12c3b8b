"""The one door between a match and a game's reviewer, and what stands out in a review."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from core.play.match import AnyMatch
from core.rules.effects import Effect, as_seen
from core.rules.moves import Seat, eyes_of
from core.rules.remarks import BAD_LUCK, LEAST_LOSS, Decision, Grade, Remark


class Highlight(NamedTuple):
    """A remark that is worth showing."""

    remark: Remark
    fell_to: float | None = None
    """The chance that bad luck left after it."""
    until: int = 0
    """How many moves had been made by then."""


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

    def highlights(self, seat: Seat) -> list[Highlight]:
        """The seat's faults, costliest first, and then its bad luck. Or its slips, and the rest."""
        remarks = self.remarks[seat]
        faults = sorted((r for r in remarks if r.grade in LEAST_LOSS), key=lambda r: -r.loss)
        of_memory = [
            r for grade in (Grade.SLIP, Grade.RECALLED) for r in remarks if r.grade is grade
        ]
        return [*map(Highlight, faults + of_memory), *self._bad_luck(seat)]

    def _bad_luck(self, seat: Seat) -> Iterator[Highlight]:
        next_looks = self.curve(seat)[2::2]
        for remark, (until, chance) in zip(self.remarks[seat], next_looks, strict=False):
            if remark.grade is Grade.GOOD and remark.chances[remark.played] - chance >= BAD_LUCK:
                yield Highlight(remark, chance, until)
