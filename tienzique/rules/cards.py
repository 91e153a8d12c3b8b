"""Cards and scoring patterns, and how each is written."""

from typing import NamedTuple

from core.rules.messages import DataText, Message

Card = str
"""Written as in a log: r5, gE, Q."""
Cards = tuple[Card, ...]

SPARROW: Card = "Q"
SETS_TO_WIN = 5
"""Not in the data, since the scoring table speaks of five cards."""

ONE_COLOUR_RUNS = "one-colour-runs"
ONE_SPARROW = "one-sparrow"

PATTERN_IDS = (
    "flush", "white-flush", "elements", "king-of-sparrows", "dare-dragon", "pair",
    "three-of-a-kind", "four-of-a-kind", "words", "all-directions", "honors", "winning-draw",
)  # fmt: skip
COLOURS = ("red", "green", "blue", "white")
COLOUR_NAMES = {
    "red": Message("red"),
    "green": Message("green"),
    "blue": Message("blue"),
    "white": Message("white"),
    "black": Message("black"),
}


class Face(NamedTuple):
    """What is printed on a card."""

    colour: str
    rank: str
    """A digit or a word's letter; empty for a sparrow."""
    name: str
    character: str
    number: int = 0
    is_word: bool = False
    is_direction: bool = False

    @property
    def rank_title(self) -> Message:
        """Its number or word, such as "5" or "East"."""
        return DataText(self.name) if self.rank else Message("sparrow")

    @property
    def title(self) -> Message:
        """The card as a sentence names it, such as "red 5"."""
        if not self.rank:
            return Message("a sparrow")
        # Translators: a card, such as "red 5" or "green East".
        return Message("{colour} {rank}", colour=COLOUR_NAMES[self.colour], rank=self.rank_title)


class Price(NamedTuple):
    """One line of the scoring table."""

    name: str
    points: tuple[int, ...]
    """One figure, except for `words`, which has one for each count."""

    @property
    def title(self) -> Message:
        """The name, to stand in a sentence of any language."""
        return DataText(self.name)
