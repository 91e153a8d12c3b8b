"""Chance: dice that fall alike on every machine and Python version, and the moves they make."""

import random
from collections.abc import Sequence
from typing import TypeVar

from core.rules.errors import IllegalMove
from core.rules.messages import Message, one_of, sentences
from core.rules.moves import Move, Pick, Shuffle

Item = TypeVar("Item")


class Dice:
    """A fresh generator for one purpose, so that no roll depends on the rolls before it.

    Only `Random.random` is promised to stay the same between versions; all else is built on it.
    """

    def __init__(self, seed: int, label: str) -> None:
        self.fraction = random.Random(f"{seed} {label}").random

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, the limit."""
        return int(self.fraction() * limit)

    def new_seed(self) -> int:
        """A seed for a game of its own."""
        return self.below(2**48)

    def pick(self, items: Sequence[Item]) -> Item:
        """One of the items, each as likely."""
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        """The items in a random order."""
        order, fraction = list(items), self.fraction
        for last in range(len(order) - 1, 0, -1):
            other = int(fraction() * (last + 1))
            order[last], order[other] = order[other], order[last]
        return order


def roll(due: Shuffle | Pick, seed: int, moves_made: int) -> Move:
    """The outcome of a chance move, which depends only on the seed and the place in the game."""
    if isinstance(due, Pick):
        return Move(due.verb, (Dice(seed, f"{due.verb} {moves_made}").pick(due.cards),))
    dice = Dice(seed, due.label or f"{due.verb} {moves_made}")
    return Move(due.verb, tuple(dice.shuffled(due.cards)))


def completed(due: Shuffle | Pick, logged: Move) -> Move:
    """The logged outcome, with the cards that a shuffle left out following in standard order."""
    if logged.verb != due.verb:
        raise IllegalMove(
            Message(
                "Chance must play '* {due}' here, not '* {verb}'.", due=due.verb, verb=logged.verb
            )
        )
    if isinstance(due, Pick):
        if len(logged.args) != 1 or logged.args[0] not in due.cards:
            raise IllegalMove(
                Message("'* {verb}' names one of {cards}.", verb=due.verb, cards=one_of(due.cards))
            )
        return logged
    rest = list(due.cards)
    for card in logged.args:
        if card not in rest:
            raise IllegalMove(_misplaced(card, due, rest))
        rest.remove(card)
    return Move(due.verb, (*logged.args, *rest))


def _misplaced(card: str, due: Shuffle, rest: list[str]) -> Message:
    return sentences(
        Message("{card} is listed too often.", card=card)
        if card in due.cards
        else Message("{card} is not in this shuffle.", card=card),
        Message("Still to place: {cards}", cards=" ".join(rest))
        if rest
        else Message("Every card has its place."),
    )
