"""What one move leaves, in things that a player could count."""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from core.rules.moves import Move
from tienzique.bots.counting import discards_of, ease, left_after
from tienzique.bots.expected_points import expected_points
from tienzique.bots.opponent import Guesses
from tienzique.bots.planner import Planner
from tienzique.bots.stakes import HELD_CARD_USE
from tienzique.rules.cards import SETS_TO_WIN, Card, Cards
from tienzique.rules.moves import MakeSet, read
from tienzique.rules.open_patterns import Opening, after_keeping, open_patterns, outcome_after
from tienzique.rules.params import Rules
from tienzique.rules.phase import opponent
from tienzique.rules.scoring import Pattern, is_winning_draw, score, total
from tienzique.rules.sets import keeps_by_out, outs, sets_in
from tienzique.rules.view import View

Lines = tuple[Pattern, ...]


class Figures(NamedTuple):
    """What is listed beside a move's chance. A move that ends the round has only its points."""

    live: int | None
    risk: float | None
    """Of feeding a chow. A draw has none, since its discard is still to come."""
    promise: float


@lru_cache(maxsize=4096)
def lines_of(kept: Cards, rules: Rules, winning_draw: bool = False) -> Lines:
    """What these score cards have earned."""
    return score(kept, rules, winning_draw)


class Upshot:
    """The position after one move, before any card is drawn."""

    def __init__(
        self, move: Move, view: View, planner: Planner, unseen: Cards, guesses: Guesses
    ) -> None:
        self.view, self.planner, self.unseen, self.guesses = view, planner, unseen, guesses
        self.made = made if isinstance(made := read(move), MakeSet) else None
        self.hand, self.discards = left_after(move, view.hands[view.active]), discards_of(move)
        self.kept, self._is_winning_draw = (
            after_keeping(view, self.made) if self.made else (view.score_cards[view.active], False)
        )
        self.outcome = outcome_after(view, self.made) if self.made else None
        """How the game would stand, if the move ends the round."""

    @property
    def lines(self) -> Lines:
        """What the score cards have earned after it."""
        return lines_of(self.kept, self.view.rules, self._is_winning_draw)

    def lines_with(self, card: Card, *, by_pung: bool = False) -> Lines:
        """The same, once this card has been kept too."""
        kept = (*self.kept, card)
        return lines_of(kept, self.view.rules, by_pung and is_winning_draw(kept, None))

    @cached_property
    def live(self) -> Cards:
        """The unseen cards that would make a set with two in the hand."""
        return tuple(filter(outs(self.hand, self.view.rules).__contains__, self.unseen))

    @cached_property
    def risk(self) -> float:
        """The chance that its discards offer a chow."""
        return self.guesses.feed(*self.discards)

    @cached_property
    def sets_in_hand(self) -> list[Cards]:
        """Those that are left whole."""
        return sets_in(self.hand, self.view.rules)

    @cached_property
    def openings(self) -> Mapping[str, Opening]:
        """The patterns that the score cards could still earn, the most promising first."""
        theirs = self.view.score_cards[opponent(self.view.active)]
        return {way.pattern: way for way in open_patterns(self.kept, self.view.rules, theirs)}

    def richest_pungs(self, draws: Cards) -> list[Lines]:
        """For each of these cards that would leave a pung in hand, what the richest would earn."""
        held = [card for cards in self.sets_in_hand for card in cards]
        by_out = keeps_by_out(self.hand, self.view.rules)
        keeping = partial(self.lines_with, by_pung=True)
        choices = ([*held, *sorted(by_out.get(card, ()))] for card in draws)
        return [max(map(keeping, cards), key=total) for cards in choices if cards]

    @cached_property
    def promise(self) -> float:
        """The points to expect if the player takes the round, with the hand to build on."""
        if self.outcome:
            return total(self.lines)
        rules, (_, expected) = self.view.rules, self.planner.stakes.outlook(self.kept)
        ahead, easy = expected_points(rules).ahead(self.kept), ease(rules)
        gains = sorted(max(0, ahead[card] - expected) * easy[card] for card in self.hand)
        in_hand = sum(gains[len(self.kept) - SETS_TO_WIN :])  # one card for each set to come
        return expected + HELD_CARD_USE * in_hand

    @property
    def figures(self) -> Figures:
        """Its row in the ranking."""
        if self.outcome:
            return Figures(None, None, self.promise)
        return Figures(len(self.live), self.risk if self.discards else None, self.promise)


def upshots_of(moves: Iterable[Move], view: View, planner: Planner) -> dict[Move, Upshot]:
    """Each of the moves of one decision."""
    unseen, guesses = view.unseen(), planner.guesses.finer()
    return {move: Upshot(move, view, planner, unseen, guesses) for move in moves}


def kind_of(played: Upshot, best: Upshot) -> str:
    """The kind of decision that lies between two moves."""
    if bool(played.made) == bool(best.made):
        return "keeping" if best.made else "discarding"
    return "going-out" if played.outcome or best.outcome else "taking"
