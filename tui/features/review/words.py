"""A review in words, as its screen and plain mode both give it."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from core.play.match import AnyMatch
from core.play.review import Highlight, Review
from core.rules.effects import as_seen
from core.rules.errors import GameError
from core.rules.messages import Message
from core.rules.moves import ROOM, Move, Seat, eyes_of
from core.rules.remarks import Grade, Remark, grade_of, loss_of
from tui.language import gettext, labelled, one_after_another, worded
from tui.presentation.board import Scene
from tui.presentation.narrator import ROUND
from tui.presentation.presentation import AnyPresentation
from tui.presentation.story import Timeline
from tui.presentation.voice import Voice, percent

REVIEW_TITLE = Message("Review")
REVIEW_DETAIL = Message("See where each player went wrong, and why.")
_GRADES = {
    Grade.GOOD: Message("Good"),
    Grade.INACCURACY: Message("Inaccuracy"),
    Grade.MISTAKE: Message("Mistake"),
    Grade.BLUNDER: Message("Blunder"),
    Grade.RECALLED: Message("Remembered"),
    Grade.SLIP: Message("Slip"),
}
_MOST_EVENTS_TOLD = 3


class Told(NamedTuple):
    """One move of a remark: "Played" or "Best", its chance if it has one, and the move."""

    label: str
    chance: str
    move: str


class ReviewWords:
    """Words the remarks of one review."""

    def __init__(self, review: Review, presentation: AnyPresentation, voice: Voice) -> None:
        self.review, self.voice, self._presentation = review, voice, presentation
        self.timeline = Timeline(review.match, presentation)
        self.narrator, self._rules = presentation.narrator, review.match.setup.rules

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

    def last_scene(self) -> Scene[Any]:
        """The table at the end, as the room saw it."""
        return Scene(self.review.match.view(ROOM), self.voice)

    def summary(self, seat: Seat) -> str:
        """How a seat did in all."""
        return self.narrator.review_summary(self.review.remarks[seat])

    def place(self, remark: Remark) -> str:
        """Such as "Round 2, move 41"."""
        number = self.timeline.number(ROUND, remark.number - 1)
        return gettext("Round {round}, move {move}", round=number, move=remark.number)

    def verdict(self, highlight: Highlight) -> str:
        """Such as "Mistake, cost 5.2%"."""
        remark = highlight.remark
        if highlight.fell_to is not None:
            return gettext("Bad luck")
        if remark.grade is Grade.GOOD or not remark.chances:
            return worded(_GRADES[remark.grade])
        return gettext(
            "{grade}, cost {loss}", grade=_GRADES[remark.grade], loss=percent(remark.loss)
        )

    def move(self, remark: Remark, move: Move) -> str:
        """One of the moves that were open, as a sentence."""
        return self.narrator.say_move(move, self.scene(remark).view, self.voice)

    def moves(self, highlight: Highlight) -> list[Told]:
        """The move made, and beside it the best if that is another."""
        remark = highlight.remark
        moves = {remark.best: gettext("Best"), remark.played: gettext("Played")}
        return [
            Told(label, percent(remark.chances[m]) if remark.chances else "", self.move(remark, m))
            for m, label in reversed(moves.items())
        ]

    def why(self, highlight: Highlight) -> str:
        """The reason for the best move, or what bad luck brought."""
        remark, fell_to, until = highlight
        if fell_to is None:
            reason = self._presentation.spell(worded(remark.reason), self.voice.look)
            return one_after_another(reason, self.narrator.in_evidence(remark))
        return one_after_another(
            gettext("It was sound, but the chance fell to {chance}.", chance=percent(fell_to)),
            *islice(filter(None, self._aftermath(remark, until)), _MOST_EVENTS_TOLD),
        )

    def _aftermath(self, remark: Remark, until: int) -> Iterator[str | None]:
        """What the player drew, in full, and what the others did, in brief."""
        for step in self.review.match.steps.between(remark.number - 1, until):
            for effect in as_seen(step.effects, eyes_of(remark.seat)):
                if effect != effect.seen_by(ROOM):
                    yield self.narrator.tell(effect, self._rules, self.voice)
                elif step.seat != remark.seat:
                    yield self.narrator.headline(effect, self._rules, self.voice)

    def on_move(self, number: int) -> str:
        """In brief, what was wrong with the move of this number; nothing if all was well."""
        remarks = (r for own in self.review.remarks.values() for r in own if r.number == number)
        remark = next(remarks, None)
        if not remark or remark.grade in (Grade.GOOD, Grade.RECALLED):
            return ""
        better = self.move(remark, remark.best) if remark.best != remark.played else None
        return one_after_another(
            gettext("{verdict}.", verdict=self.verdict(Highlight(remark))),
            better and labelled(gettext("Best"), better),
            self.why(Highlight(remark)),
        )

    def retried(self, remark: Remark, move: Move) -> tuple[bool, str]:
        """Is a second try at a decision accepted? With what to say of it."""
        chance, loss = percent(remark.chances[move]), loss_of(move, remark.chances)
        if not loss:
            return True, gettext("That is the best there was: {chance}.", chance=chance)
        best = percent(remark.chances[remark.best])
        if grade_of(loss) is Grade.GOOD:
            return True, gettext(
                "That will do: {chance}, where the best gives {best}.", chance=chance, best=best
            )
        return False, gettext(
            "That gives {chance}, and there is a move with {best}.", chance=chance, best=best
        )


def check_reviewable(match: AnyMatch) -> None:
    """Raise GameError unless players may be shown this game's review."""
    if not match.over:
        raise GameError(Message("A review shows secrets, so only a finished game has one."))
    if not match.game.review:
        raise GameError(Message("This game has no review."))


def under_way(share: float) -> str:
    """How far a review has got."""
    return gettext("Reviewing the game: {percent}%", percent=int(100 * share))
