"""A review in words, as its screen and plain mode both give it."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from core.play.match import AnyMatch
from core.play.review import Review
from core.rules.effects import as_seen
from core.rules.errors import GameError
from core.rules.messages import Message
from core.rules.moves import ROOM, Move, Seat, eyes_of
from core.rules.remarks import Grade, Remark
from tui.drawing.text import width
from tui.features.review.marks import NAMES
from tui.features.review.ranking import BEST, PLAYED, Ranking
from tui.features.review.verdict import Part, parts_of, where_it_went, why_it_was_won
from tui.language import gettext, labelled, one_after_another, with_full_stop, worded
from tui.presentation.board import Scene
from tui.presentation.critic import Account, Lane
from tui.presentation.narrator import ROUND
from tui.presentation.presentation import AnyPresentation
from tui.presentation.story import Timeline
from tui.presentation.voice import Voice, percent

REVIEW_TITLE = Message("Review")
REVIEW_DETAIL = Message("See why the game went as it did, move by move.")


class ReviewWords:
    """Words the remarks of one review."""

    def __init__(self, review: Review, presentation: AnyPresentation, voice: Voice) -> None:
        self.review, self.voice, self.presentation = review, voice, presentation
        self.timeline = Timeline(review.match, presentation)
        self.narrator, self.critic = presentation.narrator, presentation.critic
        self.colouring = presentation.board.colouring(self.last_scene())

    def scene(self, remark: Remark) -> Scene[Any]:
        """The table just before a decision, as its seat saw it."""
        match, eyes, made = self.review.match, eyes_of(remark.seat), remark.number - 1
        return Scene(
            view=match.game.view(match.state_after(made), eyes),
            voice=self.voice,
            to_move=remark.seat,
            near=remark.seat,
            viewpoint=eyes,
            recent=match.seen(eyes, made - 1, made),
        )

    def legal(self, remark: Remark) -> Sequence[Move]:
        """The moves that were open then."""
        match = self.review.match
        return match.game.legal(match.state_after(remark.number - 1))

    def last_scene(self) -> Scene[Any]:
        """The table at the end, as the room saw it."""
        return Scene(self.review.match.view(ROOM), self.voice)

    @cached_property
    def account(self) -> Account:
        """What the game's critic is told."""
        match = self.review.match
        events = [
            (number, effect)
            for number, step in enumerate(match.steps, 1)
            for effect in as_seen(step.effects, ROOM)
        ]
        return Account(self.review.remarks, events, match.outcome(), self.voice)

    @cached_property
    def lanes(self) -> Sequence[Lane]:
        """The race for points, in a game whose moves have no chances."""
        return self.critic.race(self.account, self.last_scene().view)

    def summary(self, seat: Seat) -> str:
        """How a seat did in all."""
        return self.critic.summary(self.review.remarks[seat])

    def praise(self, seat: Seat) -> str:
        """What a seat did well, in a game whose review opens on that."""
        return self.critic.praise(self.account, seat)

    @cached_property
    def verdict(self) -> str:
        """Why a finished game went as it did."""
        return why_it_was_won(self.review, self.voice) or self.critic.verdict(
            self.account, self.last_scene().view
        )

    def parts(self, seat: Seat) -> list[Part]:
        """The same as a sum, where moves have chances."""
        return parts_of(self.review, seat, self.voice)

    def costs(self, seat: Seat) -> str:
        """Where a seat's chances went."""
        return where_it_went(self.review.costs(seat), self.critic.kinds)

    def place(self, remark: Remark) -> str:
        """Such as "Round 2, move 41"."""
        number = self.timeline.number(ROUND, remark.number - 1)
        return gettext("Round {round}, move {move}", round=number, move=remark.number)

    def grade(self, remark: Remark) -> str:
        """Such as "Mistake, cost 5.2%"."""
        if remark.grade is Grade.GOOD or not remark.chances:
            return worded(NAMES[remark.grade])
        return gettext("{grade}, cost {loss}", grade=NAMES[remark.grade], loss=percent(remark.loss))

    def heading(self, remark: Remark) -> str:
        """Its place and its grade."""
        return labelled(self.place(remark), self.grade(remark))

    def move(self, remark: Remark, move: Move, columns: int | None = None) -> str:
        """One of the moves that were open, as a sentence: the fullest that fits."""
        wordings = self.critic.wordings(
            move, [*remark.chances], self.scene(remark).view, self.voice
        )
        fitting = (one for one in wordings if columns is None or width(one) <= columns)
        return next(fitting, wordings[-1])

    def subject(self, remark: Remark, columns: int) -> str:
        """What a remark is about, for a list: its prize, or else the move played."""
        if remark.prize:
            return self.critic.prize(remark, self.last_scene().view, self.voice)
        return self.move(remark, remark.played, columns)

    def both_moves(self, remark: Remark) -> list[str]:
        """Where moves have no chances: the one made, and the best if that is another."""
        moves = {remark.played: PLAYED}
        if remark.grade is not Grade.HELD_BACK:
            moves.setdefault(remark.best, BEST)
        return [labelled(label, self.move(remark, move)) for move, label in moves.items()]

    def ranking(
        self, remark: Remark, label: Message = PLAYED, *, hides_best: bool = False
    ) -> Ranking:
        """The moves of a decision that has chances."""
        return Ranking(remark, self.presentation, self.scene(remark), label, hides_best=hides_best)

    def why(self, remark: Remark, *, hides_best: bool = False) -> str:
        """The reason for the best move. One that doesn't name it is a clue."""
        reason = remark.reason
        if hides_best:
            reason = reason.with_values({**reason.values, "best": Message("The best move")})
        told = self.presentation.spell(worded(reason), self.voice.look)
        return one_after_another(
            told, self.critic.in_evidence(remark, self.scene(remark).view, self.voice)
        )

    def on_move(self, number: int) -> Remark | None:
        """The first remark on the move of this number."""
        remarks = (r for own in self.review.remarks.values() for r in own if r.number == number)
        return next(remarks, None)

    def graded_and_why(self, remark: Remark) -> str:
        """A remark in one paragraph."""
        return one_after_another(with_full_stop(self.grade(remark)), self.why(remark))

    def on_a_try(self, tried: Remark, *, hides_best: bool = False) -> str:
        """What to say of a second try at a decision."""
        if tried.grade is not Grade.GOOD:
            return one_after_another(
                self.why(tried, hides_best=hides_best), gettext("Try another.")
            )
        praise = (
            gettext("That will do, but there is a better move.")
            if tried.loss
            else gettext("Right!")
        )
        return one_after_another(praise, self.why(tried))


def check_reviewable(match: AnyMatch) -> None:
    """Raise GameError unless players may be shown this game's review."""
    if not match.over:
        raise GameError(Message("A review shows secrets, so only a finished game has one."))
    if not match.game.review:
        raise GameError(Message("This game has no review."))


def under_way(share: float) -> str:
    """How far a review has got."""
    return gettext("Reviewing the game: {percent}%", percent=int(100 * share))
