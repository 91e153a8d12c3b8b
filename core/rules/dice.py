"""Random choices that come out alike on every machine and Python version."""

import random
from collections.abc import Sequence
from typing import TypeVar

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
