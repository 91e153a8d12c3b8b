"""Two moves of one decision side by side, and what a reason calls each."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from core.rules.messages import Catalogue, Message, Plural, Template, all_of
from tienzique.bots.upshot import Lines, Upshot
from tienzique.rules.cards import Cards
from tienzique.rules.moves import MakeSet
from tienzique.rules.params import Rules
from tienzique.rules.phase import opponent
from tienzique.rules.sets import as_printed

LIVE_CARD = WORTH_SAYING = 0.1
"""The size of one more live card, which is the least that a reason is given for."""

# Translators: this and the like name a move inside a sentence that compares it with another.
_PUNGING = Template("punging {set} to keep {card}")
_CHOWING = Template("chowing {set} to keep {card}")


class Edge(NamedTuple):
    """One way in which a move is better than another."""

    size: float
    """Roughly, in expected points. It only picks the reason to give."""
    sentence: Message


class Comparison:
    """The best move, which is `ours`, beside another."""

    def __init__(self, ours: Upshot, theirs: Upshot, every: Iterable[Upshot]) -> None:
        self.ours, self.theirs, self.view, self.rules = ours, theirs, ours.view, ours.view.rules
        self.best = _Capitalised(_name_of(ours, theirs, every))
        self.other = _name_of(theirs, ours, every)
        self.their_kept = ours.view.score_cards[opponent(ours.view.active)]
        """The other player's score cards."""

    def pattern(self, more: Lines, fewer: Lines) -> Message:
        """The one that does most to put the first lines ahead."""
        lead = Counter[str]()
        for sign, lines in ((1, more), (-1, fewer)):
            for pattern, points in lines:
                lead[pattern] += sign * points
        return self.title(max(lead, key=lead.__getitem__))

    def title(self, pattern: str) -> Message:
        """A pattern's name."""
        return self.rules.prices[pattern].title


def in_points(points: int) -> Message:
    """Such as "3 points"."""
    return Plural("{count} point", "{count} points", points)


class _Capitalised(Message):
    """A name at the start of a sentence."""

    def __init__(self, name: Message) -> None:
        super().__init__(name.text, name=name)
        self._name = name

    def worded(self, catalogue: Catalogue) -> str:
        text = self._name.worded(catalogue)
        return text[:1].upper() + text[1:]


def _name_of(move: Upshot, beside: Upshot, every: Iterable[Upshot]) -> Message:
    """Such as "discarding red 5", for a sentence that sets it beside another of the moves."""
    rules, made = move.view.rules, move.made
    if not made:
        if not move.discards:
            return Message("drawing")
        return Message("discarding {card}", card=rules.faces[move.discards[0]].title)
    kept = rules.faces[made.kept].title
    if beside.made and beside.made.cards == made.cards:
        return Message("keeping {card}", card=kept)
    sets = (one.made for one in every if one.made and one.made.kept == made.kept)
    return (_CHOWING if made.taken else _PUNGING)(set=_set_among(made, sets, rules), card=kept)


def _set_among(made: MakeSet, sets: Iterable[MakeSet], rules: Rules) -> Message:
    """By its ranks, and by the cards in which it differs from any other set of those ranks."""
    ranks = ranks_of(made.cards, rules)
    alike = [one for one in sets if ranks_of(one.cards, rules) == ranks]
    own = [card for card in made.discards if any(card not in one.cards for one in alike)]
    if not own:
        return ranks
    cards = all_of(rules.faces[card].title for card in own)
    # Translators: a set by its ranks, such as 3-4-5, and some of the cards in it.
    return Message("{ranks} with {cards}", ranks=ranks, cards=cards)


def ranks_of(cards: Cards, rules: Rules) -> Message:
    """A set, such as "3-4-5"."""
    low, middle, high = (rules.faces[card].rank_title for card in as_printed(cards, rules))
    return Message("{low}-{middle}-{high}", low=low, middle=middle, high=high)
