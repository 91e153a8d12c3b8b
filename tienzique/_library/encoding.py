"""Tien Zi Que in numbers, for its environment, as docs/scripting/environments.md promises."""

from collections.abc import Iterable
from functools import cache

from core.rules.effects import Effect
from core.rules.moves import Move, Seat, move, without
from tienzique.rules import effects as fx
from tienzique.rules.cards import Card, Cards
from tienzique.rules.flow import ways_to_keep
from tienzique.rules.params import Rules
from tienzique.rules.phase import Phase, opponent
from tienzique.rules.sets import sets_in, sets_with
from tienzique.rules.view import View


class TienZiQueEncoder:
    """One seat's game, with its own side first, so that one policy can play either."""

    def __init__(self, rules: Rules, seat: Seat, seats: range) -> None:
        self._rules, self._seats = rules, (seat, opponent(seat))
        self._places = {card: rules.deck.index(card) for card in rules.deck}
        self._last_shuffled: Cards = ()

    def observe(self, effect: Effect) -> None:
        """Remember what was shuffled. An unseen card that was not must be in the other's hand."""
        if isinstance(effect, fx.RoundBegan):
            self._last_shuffled = self._rules.deck
        elif isinstance(effect, fx.Reshuffled):
            self._last_shuffled = effect.cards

    def flags(self, view: View) -> list[bool]:
        """Six groups of cards, and then the turn."""
        ours, theirs = self._seats
        kept = view.score_cards
        groups = (
            view.hands[ours],
            kept[ours],
            kept[theirs],
            view.pile,
            view.fresh,
            self._last_shuffled,
        )
        flags = [flag for group in groups for flag in self._cards(group)]
        return [*flags, view.active == ours, view.phase is Phase.DRAWN]

    def counts(self, view: View) -> list[int]:
        """The totals, the round, the rounds and the deck."""
        totals = [view.totals[seat] for seat in self._seats]
        return [*totals, view.round, self._rules.rounds, view.deck_size]

    def _cards(self, present: Iterable[Card]) -> list[bool]:
        """A flag for each card of the deck. Those of the sparrows fill up from the first."""
        flags = [False] * len(self._rules.deck)
        for card in present:
            flags[flags.index(False, self._places[card])] = True
        return flags

    def actions(self) -> list[Move]:
        """Every move of the plain game, which has all those of the variants."""
        return _every_move(self._rules.under(()))

    def action_of(self, legal: Move, view: View) -> Move:
        """The move itself."""
        return legal


@cache
def _every_move(rules: Rules) -> list[Move]:
    every = [move("draw"), *(move("discard", card) for card in rules.faces)]
    for cards in sets_in(rules.deck, rules):
        every += ways_to_keep("pung", cards)
    for taken in dict.fromkeys(rules.deck):
        for cards in sets_with(taken, without(rules.deck, taken), rules):
            every += ways_to_keep("chow", cards)
    return every
