"""Practice in words, as its screen and plain mode both give it."""

from core.learning.practice import Exercise, Practice
from core.play.review import Highlight
from core.rules.messages import Message
from core.rules.remarks import Grade, Remark
from tui.features.review.words import ReviewWords
from tui.language import gettext, ngettext, one_after_another
from tui.presentation.voice import date_in_words

TITLE = Message("Practice")


def origin(position: Exercise) -> str:
    """Where a position comes from."""
    game = position.source.game
    return one_after_another(
        gettext("From your game of {day}.", day=date_in_words(game.day))
        if game
        else gettext("From a game between computers. One move is clearly best."),
        gettext("You have missed it before.") if position.was_missed else None,
    )


def verdict(words: ReviewWords, remark: Remark) -> str:
    """Whether an answer was right, and why."""
    why = words.why(Highlight(remark))
    if remark.grade is not Grade.GOOD:
        return one_after_another(
            gettext("There is a better move."), why, gettext("This one will come back.")
        )
    praise = (
        gettext("That will do, but there is a better move.") if remark.loss else gettext("Right!")
    )
    return one_after_another(praise, why)


def score(practice: Practice) -> str:
    """How the sitting has gone, and what is left."""
    right = gettext("{right} of {all} right", right=practice.right, all=practice.answered)
    left = ngettext("{count} of yours left", "{count} of yours left", practice.own_left)
    parts = ((right, practice.answered), (left, practice.own_left))
    return " · ".join(words for words, number in parts if number)
