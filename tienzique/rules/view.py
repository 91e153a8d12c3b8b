"""The table as it may be seen from a viewpoint, built up from what is public."""

from collections import Counter
from collections.abc import Mapping
from itertools import chain
from typing import NamedTuple

from core.rules.moves import CHANCE, Seat, Viewpoint
from tienzique.rules.cards import Cards
from tienzique.rules.effects import RoundWon
from tienzique.rules.flow import totals
from tienzique.rules.params import Rules
from tienzique.rules.phase import Phase
from tienzique.rules.state import State


class View(NamedTuple):
    """All that a screen or a bot is told about a position."""

    rules: Rules
    phase: Phase
    active: Seat
    round: int
    """The one on the table: a finished round stays until the next deal."""
    results: tuple[RoundWon, ...]
    totals: Mapping[Seat, int]
    hands: Mapping[Seat, Cards]
    """Only those of the viewpoint's seats."""
    hand_sizes: Mapping[Seat, int]
    score_cards: Mapping[Seat, Cards]
    pile: Cards
    fresh: Cards
    """The discards of the turn just played, which lie on top of the pile."""
    deck_size: int
    deck: Cards
    """Empty except in a replay with everything shown."""

    def unseen(self) -> Cards:
        """The cards that are face down from here, in the deck or a hand, in standard order."""
        in_sight = Counter(chain(self.pile, *self.score_cards.values(), *self.hands.values()))
        return tuple((Counter(self.rules.deck) - in_sight).elements())


def view(state: State, viewpoint: Viewpoint) -> View:
    """What may be seen of a state from a viewpoint. It is the only way out for a secret."""
    between_rounds = state.phase in (Phase.DEAL, Phase.OVER) and bool(state.results)
    return View(
        rules=state.rules,
        phase=state.phase,
        active=state.active,
        round=len(state.results) + (not between_rounds),
        results=state.results,
        totals=totals(state),
        hands={seat: hand for seat, hand in state.hands.items() if seat in viewpoint},
        hand_sizes={seat: len(hand) for seat, hand in state.hands.items()},
        score_cards=dict(state.score_cards),
        pile=state.pile,
        fresh=state.fresh,
        deck_size=len(state.deck),
        deck=state.deck if CHANCE in viewpoint else (),
    )
