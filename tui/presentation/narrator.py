"""A game in words."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from core.record import AgainstTheHouse
from core.rules.effects import Effect
from core.rules.game import Outcome, ScoredHand
from core.rules.messages import DataText, Message, commas
from core.rules.moves import Move, Seat
from tui.drawing.text import pad, pad_left, width
from tui.language import gettext, labelled, ngettext, with_full_stop, worded
from tui.presentation.pages import Page, page
from tui.presentation.voice import Voice, date_in_words, points_in_words

Rules = TypeVar("Rules")
View = TypeVar("View")


TURN, ROUND = 1, 2


class Narrator(Generic[Rules, View]):
    """The game in words."""

    def tell(self, effect: Effect, rules: Rules, voice: Voice) -> str | None:
        """What happened, in whole sentences; None if it goes without saying.

        By default it is the effect's own `message`, if it has one.
        """
        return worded(getattr(effect, "message", None) or DataText(str(effect)))

    def headline(self, effect: Effect, rules: Rules, voice: Voice) -> str | None:
        """One short sentence for the list of recent turns; None for a lesser thing."""
        return self.tell(effect, rules, voice)

    def describe(self, view: View, voice: Voice) -> list[str]:
        """The whole table, for someone who can't see it."""
        fields = view._asdict() if hasattr(view, "_asdict") else {"table": view}
        return [
            labelled(DataText(name.replace("_", " ").capitalize()), value)
            for name, value in fields.items()
        ]

    def is_mid_move(self, view: View) -> bool:
        """Has so little changed since the last choice that the table needs no describing?"""
        return False

    def listing(self, view: View, voice: Voice) -> Page:
        """A page of what the board has no room for."""
        return page(gettext("Table"), *self.describe(view, voice))

    def say_move(self, move: Move, view: View, voice: Voice) -> str:
        """A sentence that tells somebody to make the move."""
        return gettext("Play '{move}'.", move=move)

    def as_typed(self, text: str, view: View, voice: Voice) -> str:
        """Somebody's words, with the names of cards in them written as a log has them."""
        return text

    def refusal(self, reason: Message, rules: Rules) -> str:
        """Why a move was refused, with the cards in it named as a person would."""
        return worded(reason)

    def question(self, view: View, voice: Voice) -> str:
        """What the seats of `Etiquette.asked` are being asked."""
        return gettext("Does anybody object?")

    def begins(self, effect: Effect) -> int:
        """TURN or ROUND if the effect starts one, and otherwise 0."""
        return 0

    def verdict(self, outcome: Outcome, voice: Voice) -> str:
        """Who has won a finished game."""
        if len(outcome.winners) == 1:
            (seat,) = outcome.winners
            return ngettext(
                "{name} wins with {count} point!",
                "{name} wins with {count} points!",
                outcome.scores[seat - 1],
                name=voice.name(seat),
            )
        if outcome.winners:
            return gettext("{names} share the win!", names=voice.all_of(outcome.winners))
        if outcome.house:
            return gettext("{name} wins!", name=outcome.house.title)
        return gettext("Nobody wins.")

    def handicap(self, rules: Rules, seat: Seat, *, short: bool = False) -> str:
        """How a seat's rules differ from the table's, such as "an extra flip"; or nothing."""
        return ""

    def handicaps(self, rules: Rules, seats: Iterable[Seat], voice: Voice) -> list[str]:
        """The same in a sentence, for each of these seats that has one."""
        return [
            gettext("{name}'s handicap: {handicap}.", name=voice.name(seat), handicap=handicap)
            for seat in seats
            if (handicap := self.handicap(rules, seat))
        ]

    def winnings(self, view: View, seat: Seat, voice: Voice) -> str:
        """What a seat has won in the whole game, in sentences."""
        return ""

    def scored_hand(self, hand: ScoredHand) -> str:
        """A hand from the record, in sentences."""
        return with_full_stop(commas(hand.cards))

    def best_against_the_house(self, best: AgainstTheHouse) -> str:
        """A player's best such game, in a sentence."""
        return gettext(
            "Best against the house: {score} to {house}, on {day}.",
            score=best.score,
            house=best.house_score,
            day=date_in_words(best.day),
        )

    def score_sheet(self, view: View, outcome: Outcome, voice: Voice) -> list[str]:
        """The scores, as the lines of a small table."""
        rows = [(voice.name(seat), score) for seat, score in enumerate(outcome.scores, 1)]
        if outcome.house:
            rows.append((worded(outcome.house.title), outcome.house.score))
        longest = max(width(name) for name, _ in rows)
        return [
            f"{pad(name, longest)}  {pad_left(points_in_words(score), 9)}" for name, score in rows
        ]
