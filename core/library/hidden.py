"""Face-down cards whose faces are settled late, for making up a game that fits what was seen."""

from collections.abc import Sequence

from core.rules.dice import Dice
from core.rules.moves import Move


class Contradiction(Exception):
    """What has been made up so far does not fit what was seen."""


class FaceDown:
    """One place in a shuffle, which can be moved about before anybody knows its card."""

    def __init__(self, unplaced: list[str]) -> None:
        self._unplaced = unplaced
        self.card = ""

    def may_be(self, card: str) -> bool:
        """Is this its card, or else one that its shuffle has yet to place?"""
        return card == self.card if self.card else card in self._unplaced

    def turn_up(self, card: str) -> None:
        """It was seen to be this card."""
        if not self.may_be(card):
            raise Contradiction
        if not self.card:
            self._unplaced.remove(card)
            self.card = card


class Shuffled:
    """A shuffle whose order is not settled yet."""

    def __init__(self, verb: str, cards: Sequence[str]) -> None:
        self._verb, self._unplaced = verb, list(cards)
        self.places = tuple(FaceDown(self._unplaced) for _ in cards)

    def settled(self, dice: Dice) -> Move:
        """Deal the cards that nobody saw to the places left, and give chance's move."""
        rest = dice.shuffled(self._unplaced)
        for place in self.places:
            place.card = place.card or rest.pop()
        return Move(self._verb, tuple([place.card for place in self.places]))


def take_out(places: list[FaceDown], card: str, dice: Dice) -> FaceDown:
    """Remove a card that was seen to come from among these, though not from which."""
    fitting = [place for place in places if place.may_be(card)]
    if not fitting:
        raise Contradiction
    place = next((known for known in fitting if known.card), None) or dice.pick(fitting)
    place.turn_up(card)
    places.remove(place)
    return place
