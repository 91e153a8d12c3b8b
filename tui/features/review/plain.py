"""A review in lines of text, and a second try at its decisions."""

from collections.abc import Iterator, Sequence

from core.play.match import AnyMatch
from core.play.review import Highlight, Review
from core.rules.messages import commas
from core.rules.moves import Move, Seat
from core.rules.remarks import Remark
from tui.features.review.words import ReviewWords, check_reviewable, under_way
from tui.kit.console import Console
from tui.kit.stack import App
from tui.kit.streams import progress
from tui.language import gettext, labelled, one_after_another, with_detail
from tui.presentation.narrator import ROUND
from tui.presentation.presentation import AnyPresentation
from tui.presentation.voice import Look, percent, voice_for

_MOST_TOLD = 5


def reviewed(match: AnyMatch, seats: Sequence[Seat]) -> Review:
    """Make a review, and show a waiting person how far it has got."""
    shown = ""

    def show(share: float) -> None:
        nonlocal shown
        if (text := under_way(share)) != shown:
            progress(shown := text)

    try:
        return Review(match, seats, show)
    finally:
        progress("")


class PlainReview:
    """Tells a review, a player at a time."""

    def __init__(self, review: Review, presentation: AnyPresentation, look: Look) -> None:
        self._review, self._presentation = review, presentation
        self._voice = voice_for(review.match.setup, look)
        self._words = ReviewWords(review, presentation, self._voice)
        people_first = sorted(
            review.remarks, key=lambda seat: seat not in review.match.setup.people
        )
        self._highlights = {seat: review.highlights(seat) for seat in people_first}
        self._told = [one for own in self._highlights.values() for one in own[:_MOST_TOLD]]

    def lines(self) -> Iterator[str]:
        """Each player's summary, and what stands out most."""
        words, narrator = self._words, self._presentation.narrator
        players = self._voice.all_of(self._review.match.setup.seats)
        yield gettext("Review of {game}: {names}.", game=self._presentation.title, names=players)
        for seat, listed in self._highlights.items():
            won = narrator.winnings(words.last_scene().view, seat, self._voice)
            yield ""
            yield labelled(self._voice.name(seat), words.summary(seat))
            yield from filter(None, [self._by_round(seat) or won])
            for highlight in listed[:_MOST_TOLD]:
                yield ""
                yield from self._in_full(highlight)
            if more := len(listed[_MOST_TOLD:]):
                yield from ("", gettext("Not listed: {number} more.", number=more))

    def _by_round(self, seat: Seat) -> str:
        """What the graph would show."""
        first: dict[int, float] = {}
        for made, chance in self._review.curve(seat):
            first.setdefault(self._words.timeline.number(ROUND, made), chance)
        chances = commas(map(percent, first.values()))
        told = gettext("The chance of winning early in each round: {chances}.", chances=chances)
        return told if first else ""

    def _in_full(self, highlight: Highlight) -> Iterator[str]:
        words, remark = self._words, highlight.remark
        yield f"{self._told.index(highlight) + 1}. {self._heading(highlight)}"
        position = position_before(words, remark) if remark.chances else []
        moves = moves_compared(words, highlight)
        yield from (f"  {line}" for line in (*position, *moves, words.why(highlight)))

    def _heading(self, highlight: Highlight) -> str:
        return labelled(self._words.place(highlight.remark), self._words.verdict(highlight))

    def go_through(self, console: Console) -> None:
        """Tell it to a person, who may then try its decisions again."""
        for line in self.lines():
            console.say(line, indent=2)
        graded = [one for one in self._told if one.remark.chances]
        entries = [(self._voice.name(one.remark.seat), self._heading(one)) for one in graded]
        question = gettext("Try a decision again by its number, or press Enter to go back.")
        console.say()
        while entries and (picked := console.pick(question, entries)) is not None:
            self._retry(graded[picked].remark, console)

    def _retry(self, remark: Remark, console: Console) -> None:
        for line in position_before(self._words, remark):
            console.say(line)
        while (move := ask_for_the_best(console, self._words, remark)) is not None:
            accepted, verdict = self._words.retried(remark, move)
            console.say(one_after_another(verdict, None if accepted else gettext("Try another.")))
            if accepted:
                return


def position_before(words: ReviewWords, remark: Remark) -> list[str]:
    """The table as it was when a decision was made."""
    return words.narrator.describe(words.scene(remark).view, words.voice)


def moves_compared(words: ReviewWords, highlight: Highlight) -> list[str]:
    """A line for the move made, and one for the best if that is another."""
    return [
        labelled(with_detail(label, chance) if chance else label, move)
        for label, chance, move in words.moves(highlight)
    ]


def ask_for_the_best(console: Console, words: ReviewWords, remark: Remark) -> Move | None:
    """One of the moves that were open at a decision. None for an empty line."""
    match = words.review.match
    legal = match.game.legal(match.state_after(remark.number - 1))
    entries = [(words.move(remark, move), "") for move in legal]
    picked = console.pick(gettext("Which move is best? An empty line goes back."), entries)
    return None if picked is None else legal[picked]


def tell_review(app: App, console: Console, match: AnyMatch) -> None:
    """Review a game for a person. Raises GameError if they may not be shown that."""
    check_reviewable(match)
    PlainReview(reviewed(match, match.setup.seats), app.presentation, app.look).go_through(console)
