"""A review in lines of text, and a second try at its decisions."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from core.play.match import AnyMatch
from core.play.review import Review
from core.rules.errors import GameError
from core.rules.messages import commas
from core.rules.moves import Move, Seat
from core.rules.remarks import MATCHES, Grade, Remark
from tui.features.review.ranking import TRIED
from tui.features.review.words import ReviewWords, check_reviewable, under_way
from tui.kit.console import Console, chosen_by
from tui.kit.stack import App
from tui.kit.streams import reporting
from tui.language import gettext, labelled, one_after_another, with_full_stop
from tui.presentation.narrator import ROUND
from tui.presentation.presentation import AnyPresentation
from tui.presentation.voice import Look, percent, points_in_words, voice_for

_MOST_TOLD = 5


def reviewed(match: AnyMatch, seats: Sequence[Seat]) -> Review:
    """Make a review, and show a waiting person how far it has got."""
    with reporting(under_way) as report:
        return Review(match, seats, report)


class PlainReview:
    """Tells a review, a player at a time."""

    def __init__(
        self, review: Review, presentation: AnyPresentation, look: Look, seat: Seat | None = None
    ) -> None:
        """It tells of every seat that was reviewed, or of this one alone."""
        self._review, self._voice = review, voice_for(review.match.setup, look)
        self._words = ReviewWords(review, presentation, self._voice)
        people_first = sorted(review.remarks, key=lambda one: one not in review.match.setup.people)
        self._faults = {
            one: [remark for remark in review.highlights(one) if remark.grade not in MATCHES]
            for one in ([seat] if seat else people_first)
        }
        self._told = [one for own in self._faults.values() for one in own[:_MOST_TOLD]]

    def lines(self) -> Iterator[str]:
        """The verdict, each player's game, and what stands out most."""
        words, match = self._words, self._review.match
        players = self._voice.all_of(match.setup.seats)
        yield gettext("Review of {game}: {names}.", game=words.presentation.title, names=players)
        verdict = ["", labelled(gettext("Verdict"), words.verdict)] if match.over else []
        opens_on_praise = any(map(words.praise, self._faults))
        yield from () if opens_on_praise else verdict
        for seat, listed in self._faults.items():
            yield ""
            yield from filter(None, self._in_all(seat))
            for remark in listed[:_MOST_TOLD]:
                yield ""
                yield from self._in_full(remark)
            if more := len(listed[_MOST_TOLD:]):
                yield from ("", gettext("Not listed: {number} more.", number=more))
        yield from verdict if opens_on_praise else ()

    def _in_all(self, seat: Seat) -> Iterator[str]:
        words = self._words
        yield labelled(self._voice.name(seat), words.praise(seat) or words.summary(seat))
        yield from (f"  {labelled(part.label, part.figure)}" for part in words.parts(seat))
        yield words.costs(seat)
        yield self._by_round(seat)
        for stop in (stop for lane in words.lanes if lane.seat == seat for stop in lane.stops):
            assert stop.remark
            so_far = gettext("{points} in all", points=points_in_words(stop.score))
            told = commas([words.grade(stop.remark), stop.names[0], so_far])
            told_in_full = one_after_another(with_full_stop(told), words.why(stop.remark))
            yield f"  {labelled(words.place(stop.remark), told_in_full)}"

    def _by_round(self, seat: Seat) -> str:
        """What the graph would show."""
        first: dict[int, float] = {}
        for made, chance in self._review.curve(seat):
            first.setdefault(self._words.timeline.number(ROUND, made), chance)
        chances = commas(map(percent, first.values()))
        told = gettext("The chance of winning early in each round: {chances}.", chances=chances)
        return told if first else ""

    def _in_full(self, remark: Remark) -> Iterator[str]:
        words = self._words
        yield f"{self._told.index(remark) + 1}. {words.heading(remark)}"
        if remark.chances:
            lines = [*position_before(words, remark), *words.ranking(remark).in_words(_MOST_TOLD)]
        else:
            lines = words.both_moves(remark)
        yield from (f"  {line}" for line in (*lines, words.why(remark)))

    def go_through(self, console: Console) -> None:
        """Tell it to a person, who may then try its decisions again."""
        for line in self.lines():
            console.say(line, indent=2)
        graded = [remark for remark in self._told if remark.chances]
        entries = [
            (self._voice.name(remark.seat), self._words.heading(remark)) for remark in graded
        ]
        question = gettext("Try a decision again by its number, or press Enter to go back.")
        console.say()
        while entries and (picked := console.pick(question, entries)) is not None:
            self._retry(graded[picked], console)

    def _retry(self, remark: Remark, console: Console) -> None:
        words = self._words
        for line in position_before(words, remark):
            console.say(line)
        while (move := ask_for_the_best(console, words, remark)) is not None:
            tried = self._review.instead(remark, move)
            for line in (*words.ranking(tried, TRIED).in_words(), words.on_a_try(tried)):
                console.say(line, indent=2)
            if tried.grade is Grade.GOOD:
                return


def position_before(words: ReviewWords, remark: Remark) -> list[str]:
    """The table as it was when a decision was made."""
    return words.narrator.describe(words.scene(remark).view, words.voice)


def ask_for_the_best(console: Console, words: ReviewWords, remark: Remark) -> Move | None:
    """One of the moves that were open at a decision. None for an empty line."""
    legal, notation = words.legal(remark), words.presentation.game.notation
    labels = [words.move(remark, move) for move in legal]

    def take(line: str) -> Move | None:
        with suppress(GameError):
            if (move := notation.parse(line)) in legal:
                return move
        return legal[chosen_by(line, labels)] if line else None

    console.say(gettext("Which move is best? An empty line goes back."))
    console.number(labels)
    return console.insist("> ", take)


def tell_review(app: App, console: Console, match: AnyMatch) -> None:
    """Review a game for a person. Raises GameError if they may not be shown that."""
    check_reviewable(match)
    PlainReview(reviewed(match, match.setup.seats), app.presentation, app.look).go_through(console)
