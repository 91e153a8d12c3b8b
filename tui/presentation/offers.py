"""What a game offers before the deal: variants, house rules, ready-made games and handicaps."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from core.rules.house_rules import OFF, ON, Value
from core.rules.messages import Message
from tui.language import worded

Rules = TypeVar("Rules")

ON_OR_OFF = {ON: Message("on"), OFF: Message("off")}


class Variant(NamedTuple):
    """How the new game form offers a variant."""

    title: Message
    note: Callable[[int], str]
    """A line on it, for so many players, or for 0 while that is not known."""


class RuleWords(NamedTuple):
    """What something that a house rule sets is called, and a sentence on it."""

    title: Message
    note: Message | None = None


@dataclass(frozen=True, eq=False)
class ReadyMade(Generic[Rules]):
    """Variants and house rules that go well together."""

    title: Message
    line: Callable[[Rules], str]
    """What the game is like, given the rules that it comes to."""
    variants: Sequence[str] = ()
    house_rules: Mapping[str, Value] = field(default_factory=dict)


class Handicap(NamedTuple):
    """Help for one player."""

    values: Callable[[Mapping[str, Value]], Mapping[str, int]]
    """That player's own, given the table's. Both are by the names of house rules."""
    note: Message | None = None


def value_in_words(value: Value) -> str:
    """A house rule's value, as a person reads it."""
    return worded(ON_OR_OFF[value]) if isinstance(value, str) else str(value)
