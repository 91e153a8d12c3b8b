"""A game is one table of pure functions. Everything else in `core` and `tui` is built on it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from core.rules.bots import BotMaker
from core.rules.errors import SetupError
from core.rules.moves import Effect, Move, Pick, Seat, Shuffle, Viewpoint
from core.rules.notation import Notation
from core.rules.setup import Setup, new_player
from core.rules.words import narrow, unknown

State = TypeVar("State")
View = TypeVar("View")


class House(NamedTuple):
    """An opponent who scores without a seat, and wins when no player does."""

    name: str
    score: int


class Outcome(NamedTuple):
    """How a game stands. `winners` is empty until the end."""

    scores: tuple[int, ...]
    winners: tuple[Seat, ...] = ()
    house: House | None = None


@dataclass(frozen=True, eq=False, repr=False)
class GameDefinition(Generic[State, View]):
    name: str
    player_counts: Callable[[Sequence[str]], range]
    """How many may play under these variants."""
    start: Callable[[Setup], State]
    to_move: Callable[[State], Seat | None]
    """A seat, CHANCE, or None at the end."""
    legal: Callable[[State], Sequence[Move]]
    """Each move of the player to move, once. It is as secret as the hand it comes from."""
    chance: Callable[[State], Shuffle | Pick]
    apply: Callable[[State, Move], tuple[State, Sequence[Effect]]]
    """Trusts that the move is legal, and leaves the old state as it was."""
    view: Callable[[State, Viewpoint], View]
    outcome: Callable[[State], Outcome]

    native_titles: Sequence[str] = ()
    """What the printed game is called in Chinese or Japanese, the usual title first."""
    notation: Notation = field(default_factory=Notation)
    variants: Sequence[str] = ()
    why_not: Callable[[View, Move], str | None] | None = None
    """Words the refusal of a move that `legal` left out. It decides nothing."""
    reveals: Callable[[Effect], bool] | None = None
    """Did somebody see a new card? Without it, no move can be undone."""
    make_bot: BotMaker | None = None
    """Without it, every level plays at random."""
    tally: Callable[[Effect], Iterable[str]] | None = None
    """The scoring patterns in an effect, for a simulation to count."""
    fingerprint: str = ""
    """Of the numbers in the card data."""

    def read_variant(self, text: str) -> str:
        variant = narrow(text).strip().lower()
        if variant not in self.variants:
            raise SetupError(unknown(variant, f"a variant of {self.name}", self.variants))
        return variant

    def check_count(self, players: int, variants: Sequence[str]) -> None:
        counts = self.player_counts(variants)
        if players in counts:
            return
        wanted = str(counts[0]) if len(counts) == 1 else f"{counts[0]} to {counts[-1]}"
        under = f" with {' and '.join(variants)}" if variants else ""
        cause = f"{self.name}{under} takes {wanted} players, not {players}"
        for variant in self.variants:
            if players in self.player_counts([*variants, variant]):
                raise SetupError(f"{cause}; the variant {variant} allows {players}")
        raise SetupError(cause)

    def new_setup(self, names: Sequence[str], variants: Iterable[str] = ()) -> Setup:
        chosen = tuple(dict.fromkeys(map(self.read_variant, variants)))
        self.check_count(len(names), chosen)
        return Setup(tuple(map(new_player, names)), chosen)


AnyGame = GameDefinition[Any, Any]
