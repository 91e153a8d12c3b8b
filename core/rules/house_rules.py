"""House rules: what one game may change in its rules, for the whole table or for one seat."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from core.rules.errors import SetupError
from core.rules.messages import Message, Template, one_of, sentences
from core.rules.moves import Seat
from core.rules.words import narrow, quoted, unknown

Value = int | str
ON, OFF = "on", "off"


class Adjustable(NamedTuple):
    """Something that a house rule may set."""

    name: str
    values: Sequence[Value]
    standard: Value
    """What the card data has. Once that is edited, it need not be among the values."""
    by_seat: bool = False
    barred_by: str = ""
    """A variant in which it would mean nothing."""

    @property
    def choices(self) -> Message:
        """Its values in words, such as "2 to 4"."""
        if isinstance(self.values, range):
            return Message("{fewest} to {most}", fewest=self.values[0], most=self.values[-1])
        return one_of(self.values)

    def read(self, text: str) -> Value:
        """The value that somebody typed. Raises SetupError if it is none of these."""
        for value in self.values:
            if text == (f"{value:0{len(text)}}" if isinstance(value, int) else value):  # 03 is 3
                return value
        refusal = Message(
            "{name} takes {choices}, not {given}.",
            name=self.name,
            choices=self.choices,
            given=quoted(text),
        )
        several = Message("Give each house rule by itself.") if "=" in text else None
        raise SetupError(sentences(refusal, several))


class HouseRule(NamedTuple):
    """A value for one game. It prints as a log has it.

    >>> str(HouseRule("flips", 3, seat=2))
    'flips.2=3'
    """

    name: str
    value: Value
    seat: Seat | None = None
    """With a seat, it is that player's handicap."""

    @property
    def key(self) -> str:
        """All that comes before the `=`."""
        return f"{self.name}.{self.seat}" if self.seat else self.name

    def __str__(self) -> str:
        return f"{self.key}={self.value}"


HouseRules = tuple[HouseRule, ...]


class HouseRuleReader:
    """Reads the house rules of one game, a `NAME=VALUE` at a time, and keeps them in `rules`."""

    def __init__(
        self,
        adjustable: Iterable[Adjustable],
        fixed: Mapping[str, Message],
        variants: Sequence[str],
        players: int,
    ) -> None:
        """`fixed` has names that somebody might try, each with why it is no house rule."""
        self._adjustable, self._fixed = {one.name: one for one in adjustable}, fixed
        self._variants, self._players = variants, players
        self.rules: HouseRules = ()

    def add(self, text: str) -> None:
        """Take one more. Raises SetupError, which says what would be right."""
        key, equals, value = (part.strip() for part in narrow(text).lower().partition("="))
        name, dot, seat = (part.strip() for part in key.partition("."))
        if self._adjustable and not (name and equals):
            example = self._adjustable.get(name) or next(iter(self._adjustable.values()))
            raise SetupError(
                Message(
                    "{given} is no house rule; write a name, = and a value, such as {example}.",
                    given=quoted(text.strip()),
                    example=HouseRule(example.name, example.values[len(example.values) // 2]),
                )
            )
        adjustable = self._named(name)
        rule = HouseRule(
            name, adjustable.read(value), self._seat(adjustable, seat) if dot else None
        )
        if any(earlier.key == rule.key for earlier in self.rules):
            raise SetupError(Message("{name} is given twice; keep only one.", name=rule.key))
        self.rules += (rule,)

    def _named(self, name: str) -> Adjustable:
        if name not in self._adjustable:
            refusal = Template("{word} is not a house rule of this game.")
            names, why = list(self._adjustable), self._fixed.get(name)
            raise SetupError(unknown(refusal, name, names, why, likeness=0.75))
        adjustable = self._adjustable[name]
        if adjustable.barred_by in self._variants:
            raise SetupError(
                Message(
                    "{name} can't apply in the variant {variant}; leave out one or the other.",
                    name=name,
                    variant=adjustable.barred_by,
                )
            )
        return adjustable

    def _seat(self, adjustable: Adjustable, text: str) -> Seat:
        if not adjustable.by_seat:
            raise SetupError(
                Message(
                    "{name} is the same for everybody; write it without a seat.",
                    name=adjustable.name,
                )
            )
        seats = {str(seat): seat for seat in range(1, self._players + 1)}
        if text not in seats:
            raise SetupError(
                Message(
                    "There is no seat {seat}; write {choices}.",
                    seat=quoted(text),
                    choices=one_of(f"{adjustable.name}.{seat}" for seat in seats),
                )
            )
        return seats[text]


def for_the_table(rules: Iterable[HouseRule]) -> dict[str, Value]:
    """The values that hold for everybody who has none of their own, by name."""
    return {rule.name: rule.value for rule in rules if not rule.seat}


def by_seat(rules: Iterable[HouseRule], name: str) -> dict[Seat, int]:
    """The numbers that single seats have under one name."""
    return {rule.seat: int(rule.value) for rule in rules if rule.seat and rule.name == name}


def moved_up(rules: Iterable[HouseRule], places: int, players: int) -> HouseRules:
    """The rules after everybody has moved up so many seats. A handicap goes with its player.

    >>> [rule.seat for rule in moved_up([HouseRule("flips", 3, 1), HouseRule("flips", 4)], 1, 3)]
    [3, None]
    """
    return tuple(
        rule._replace(seat=(rule.seat - 1 - places) % players + 1) if rule.seat else rule
        for rule in rules
    )
