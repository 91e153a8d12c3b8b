"""A game is one table of pure functions. Everything else in `core` and `tui` is built on it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from core.rules.bots import BotMaker
from core.rules.effects import Effect
from core.rules.errors import SetupError
from core.rules.house_rules import Adjustable, HouseRuleReader, HouseRules
from core.rules.messages import TITLE, DataText, Message, Plural, Template, all_of, sentences
from core.rules.moves import Move, Pick, Seat, Shuffle, Viewpoint
from core.rules.notation import Notation
from core.rules.remarks import Reviewer
from core.rules.setup import Player, Setup, new_player
from core.rules.words import narrow, unknown

Rules = TypeVar("Rules")
State = TypeVar("State")
View = TypeVar("View")


class House(NamedTuple):
    """An opponent who scores without a seat, and wins when no player does."""

    name: str
    """For JSON."""
    title: Message
    """For people."""
    score: int


class Outcome(NamedTuple):
    """How a game stands. `winners` is empty until the end."""

    scores: tuple[int, ...]
    winners: tuple[Seat, ...] = ()
    house: House | None = None

    def share_of(self, seat: Seat) -> float:
        """A seat's share of the win."""
        return 1 / len(self.winners) if seat in self.winners else 0.0


class ScoredHand(NamedTuple):
    """Cards that a seat has scored."""

    seat: Seat
    cards: Sequence[str]
    patterns: Sequence[tuple[str, int]]
    """Each line that they earned, with its points."""

    @property
    def points(self) -> int:
        """What the lines come to."""
        return sum(points for _, points in self.patterns)


def leaders(standing: Mapping[Seat, int] | Mapping[Seat, tuple[int, int]]) -> tuple[Seat, ...]:
    """The seats that stand highest. A tie is shared.

    >>> leaders({1: 4, 2: 6, 3: 6}), leaders({})
    ((2, 3), ())
    """
    best = max(standing.values(), default=None)
    return tuple(seat for seat, own in standing.items() if own == best)


@dataclass(frozen=True, eq=False, repr=False)
class GameDefinition(Generic[Rules, State, View]):
    """A kind of game, as the pure functions that play it. A `Match` is one play of it."""

    name: str
    rules: Callable[[Sequence[str]], Rules]
    """The cards, numbers and options under these variants."""
    player_counts: Callable[[Rules], range]
    start: Callable[[Setup[Rules]], State]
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
    adjustable: Sequence[Adjustable] = ()
    """What house rules may set."""
    fixed: Mapping[str, Message] = field(default_factory=dict)
    """Names that they might be expected to take, each with why they don't."""
    amended: Callable[[Rules, HouseRules], Rules] | None = None
    """The rules as some house rules change them."""
    why_not: Callable[[View, Move], Message | None] | None = None
    """Words the refusal of a move that `legal` left out. It decides nothing."""
    reveals: Callable[[Effect], bool] | None = None
    """Did somebody see a new card? Without it, no move can be undone."""
    make_bot: BotMaker[Rules, View] | None = None
    """Without it, every level plays at random."""
    review: Reviewer[Rules, View] | None = None
    """Without it, no review is offered."""
    opening_chance: Callable[[Rules, Seat], float] | None = None
    """A seat's chance of winning before the deal, in a game whose review gives moves chances."""
    hand_in: Callable[[Effect], ScoredHand | None] | None = None
    """The hand that an effect scores, for the record and for a simulation to count."""
    collected: Callable[[State, Seat], Sequence[str]] | None = None
    """What a seat has won for its album, beside the patterns of its hands."""
    lesson_deals: Sequence[str] = ()
    """How the first move of each lesson begins. The record leaves such games out."""
    once_went_on: Callable[[State], bool] | None = None
    """Is this an ending that a released version played on from, so that a log may go past it?"""
    fingerprint: str = ""
    """Of the numbers in the card data. House rules never enter it."""

    def read_variant(self, text: str) -> str:
        """The variant that somebody typed. Raises SetupError if there is none."""
        variant = narrow(text).strip().lower()
        if variant not in self.variants:
            raise SetupError(
                unknown(Template("{word} is not a variant of this game."), variant, self.variants)
            )
        return variant

    def counts_under(self, variants: Sequence[str]) -> range:
        """How many may play under these variants."""
        return self.player_counts(self.rules(variants))

    def check_count(self, players: int, variants: Sequence[str]) -> None:
        """Raise SetupError unless so many can play, naming a variant under which they could."""
        counts = self.counts_under(variants)
        if players in counts:
            return
        remedies = (
            Message("The variant {variant} allows {number}.", variant=variant, number=players)
            for variant in self.variants
            if players in self.counts_under([*variants, variant])
        )
        raise SetupError(
            sentences(self._wrong_count(players, counts, variants), next(remedies, None))
        )

    def _wrong_count(self, players: int, counts: range, variants: Sequence[str]) -> Message:
        span = Message("{fewest} to {most}", fewest=counts[0], most=counts[-1])
        game = DataText(self.name, TITLE)
        values = {"game": game, "wanted": span if counts[1:] else counts[0], "given": players}
        if not variants:
            return Plural(
                "{game} takes {wanted} player, not {given}.",
                "{game} takes {wanted} players, not {given}.",
                counts[-1],
                **values,
            )
        return Plural(
            "{game} with {variants} takes {wanted} player, not {given}.",
            "{game} with {variants} takes {wanted} players, not {given}.",
            counts[-1],
            variants=all_of(DataText(variant, TITLE) for variant in variants),
            **values,
        )

    def house_rule_reader(self, variants: Sequence[str], players: int) -> HouseRuleReader:
        """A reader of house rules for a game with these variants and so many players."""
        fixed = {**dict.fromkeys(self.variants, Message("It is a variant.")), **self.fixed}
        return HouseRuleReader(self.adjustable, fixed, variants, players)

    def read_house_rules(
        self, texts: Iterable[str], variants: Sequence[str], players: int
    ) -> HouseRules:
        """The house rules that somebody typed, each as `NAME=VALUE`. Raises SetupError."""
        reader = self.house_rule_reader(variants, players)
        for text in texts:
            reader.add(text)
        return reader.rules

    def new_setup(
        self, names: Sequence[str], variants: Iterable[str] = (), house_rules: Iterable[str] = ()
    ) -> Setup[Rules]:
        """The set-up for what somebody typed. Raises SetupError."""
        chosen = tuple(dict.fromkeys(map(self.read_variant, variants)))
        self.check_count(len(names), chosen)
        changes = self.read_house_rules(house_rules, chosen, len(names))
        return self.setup_of(map(new_player, names), chosen, changes)

    def setup_of(
        self, players: Iterable[Player], variants: Sequence[str], house_rules: HouseRules = ()
    ) -> Setup[Rules]:
        """The set-up for players, variants and house rules that have been checked already."""
        return Setup(
            tuple(players), tuple(variants), self.rules_under(variants, house_rules), house_rules
        )

    def rules_under(self, variants: Sequence[str], house_rules: HouseRules) -> Rules:
        """What the card data comes to with these variants and house rules."""
        rules = self.rules(variants)
        return self.amended(rules, house_rules) if house_rules and self.amended else rules


AnyGame = GameDefinition[Any, Any, Any]
"""For code that passes a game's rules, states and views along without looking inside."""
