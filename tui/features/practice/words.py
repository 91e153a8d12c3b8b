"""Practice in words, as its screen and plain mode both give it."""

from collections.abc import Mapping
from statistics import fmean

from core.learning.practice import Exercise, Practice
from core.play.verdict import costs_of
from core.rules.messages import Message
from core.rules.remarks import Grade, Remark
from tui.features.review.words import ReviewWords
from tui.language import gettext, ngettext, one_after_another
from tui.presentation.pages import Page, page, point
from tui.presentation.voice import date_in_words, percent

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
    if remark.grade is Grade.GOOD:
        return words.on_a_try(remark)
    return one_after_another(words.why(remark), gettext("This one will come back."))


def score(practice: Practice) -> str:
    """How the sitting has gone, and what is left."""
    right = gettext("{right} of {all} right", right=practice.right, all=practice.answered)
    left = ngettext("{count} of yours left", "{count} of yours left", practice.own_left)
    parts = ((right, practice.answered), (left, practice.own_left))
    return " · ".join(words for words, number in parts if number)


def summary(practice: Practice, kinds: Mapping[str, Message]) -> Page:
    """How a sitting went, once it has an answer."""
    firsts = [answer for answer in practice.answers if answer.is_first]
    missed = [answer.remark for answer in firsts if answer.remark.grade is not Grade.GOOD]
    lines = [
        ngettext(
            "You got {right} of {count} position right at the first try.",
            "You got {right} of {count} positions right at the first try.",
            len(firsts),
            right=len(firsts) - len(missed),
        )
    ]
    if own := [(a.remark.loss, a.in_the_game) for a in firsts if a.in_the_game is not None]:
        now, then = (percent(fmean(losses)) for losses in zip(*own, strict=True))
        lines.append(
            gettext(
                "Your own positions cost {now} each this time, and {then} in your games.",
                now=now,
                then=then,
            )
        )
    if kind := costs_of(missed).costliest:
        lines.append(gettext("Most was lost in {kind}.", kind=kinds[kind]))
        lines.append(
            ngettext(
                "{count} position will come back next time.",
                "{count} positions will come back next time.",
                len(missed),
            )
        )
    if left := practice.own_left:
        lines.append(
            ngettext(
                "{count} mistake waits in Practice.", "{count} mistakes wait in Practice.", left
            )
        )
    return page(gettext("Summary"), *map(point, lines))
