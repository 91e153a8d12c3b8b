"""Where every card is."""

from dataclasses import dataclass

from core.rules.moves import CHANCE, Seat
from core.rules.setup import Setup
from tienzique.rules.cards import Cards
from tienzique.rules.effects import RoundWon
from tienzique.rules.params import Rules
from tienzique.rules.phase import Phase


@dataclass(slots=True)
class State:
    """A whole position, with all its secrets.

    Never changed once `apply` has returned it: a move works on a `draft`.
    """

    rules: Rules
    hands: dict[Seat, Cards]
    """Each in standard order."""
    score_cards: dict[Seat, Cards]
    deck: Cards = ()
    pile: Cards = ()
    fresh: Cards = ()
    """The discards of the turn just played, which lie on top of the pile."""
    results: tuple[RoundWon, ...] = ()
    reshuffles: int = 0

    phase: Phase = Phase.DEAL
    mover: Seat | None = CHANCE
    active: Seat = 1

    def draft(self) -> "State":
        """A copy to change. Every move makes one, and any shorter way is far slower."""
        return State(
            self.rules, self.hands.copy(), self.score_cards.copy(),
            self.deck, self.pile, self.fresh, self.results, self.reshuffles,
            self.phase, self.mover, self.active,
        )  # fmt: skip


def start(setup: Setup[Rules]) -> State:
    """The bare table, before the first deal."""
    return State(
        rules=setup.rules,
        hands=dict.fromkeys(setup.seats, ()),
        score_cards=dict.fromkeys(setup.seats, ()),
    )
