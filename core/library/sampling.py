"""A game that agrees with all that one seat has seen.

The game makes up a past, and the rules play it through. So a sample is a position that can really
arise, in which every seat has seen something that fits it.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from core.library import arguments
from core.library.facts import AnyFacts, Data, Past
from core.library.turn import Turn
from core.play.match import AnyMatch, Match
from core.rules.dice import Dice
from core.rules.errors import GameError, MoveError, SetupError
from core.rules.messages import Message
from core.rules.moves import CHANCE, Move, eyes_of
from core.rules.setup import Player, Setup

_TRIES = 100
"""With the shipped card data the first always fits."""


def sampled(facts: AnyFacts, turn: Turn, dice: Dice) -> AnyMatch:
    """A match in which that seat would have this very turn. Raises GameError if there is none."""
    if not isinstance(turn, Turn):
        raise SetupError(
            Message(
                "sample takes a Turn, such as game.turn(), not {given}.",
                given=arguments.shown(turn),
            )
        )
    with suppress(LookupError, TypeError, ValueError, AttributeError, SetupError):
        setup = _setup_in(facts, turn.view)
        for _ in range(_TRIES):
            with suppress(Contradiction, MoveError):
                past = facts.past(turn.seen, turn.view, setup.rules, dice)
                match = _played(Match(facts.game, setup), past)
                view = facts.whole_view(match.view(eyes_of(turn.seat)), setup, match.to_move)
                if view == turn.view or _as_json(view) == _as_json(turn.view):
                    return match
    raise GameError(
        Message(
            "No game of {game} fits this Turn. Pass it whole and unchanged.", game=facts.game.name
        )
    )


def _setup_in(facts: AnyFacts, view: Data) -> Setup[Any]:
    names = view["players"]  # a log may hold names that a new game would refuse
    checked = arguments.setup(facts.game, ["-"] * len(names), view["variants"], view["rules"])
    return replace(checked, players=tuple(map(Player, names)))


def _played(match: AnyMatch, past: Past) -> AnyMatch:
    by_chance, by_players = iter(past.by_chance), iter(past.by_players)
    while move := next(by_chance if match.to_move == CHANCE else by_players, None):
        match.play(match.to_move or CHANCE, move)
    return match


def _as_json(view: Data) -> object:
    """A turn that was stored as JSON comes back with text for the seats in its keys."""
    return json.loads(json.dumps(view))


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
