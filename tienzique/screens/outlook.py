"""What a choice would bring, in words: points, a finish, cards to wait for, open patterns."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import groupby
from typing import NamedTuple

from core.rules.messages import all_of, one_of
from core.rules.moves import Seat, without
from tienzique.rules.cards import COLOUR_NAMES, SETS_TO_WIN, SPARROW, Card, Cards
from tienzique.rules.moves import MakeSet
from tienzique.rules.open_patterns import Opening, after_keeping, open_patterns, outcome_after
from tienzique.rules.params import Rules
from tienzique.rules.phase import opponent
from tienzique.rules.sets import outs, sets_in
from tienzique.rules.view import View
from tienzique.screens.names import helps, named, rank_of, with_article, worth
from tui.drawing.style import GOLD, PLAIN, WARNING, Span
from tui.language import (
    gettext,
    is_english,
    labelled,
    ngettext,
    once_a_language,
    one_after_another,
    worded,
)
from tui.presentation.voice import Look, points_in_words


class Finish(NamedTuple):
    """How a fifth set would leave the player who makes it."""

    ours: int
    theirs: int
    ends_the_game: bool
    loses: bool

    @property
    def result(self) -> str:
        """Such as "You lose 11 to 15.", or nothing if the game goes on."""
        if not self.ends_the_game:
            return ""
        if self.loses:
            return gettext("You lose {ours} to {theirs}.", ours=self.ours, theirs=self.theirs)
        if self.ours == self.theirs:
            return gettext("You tie at {ours}.", ours=self.ours)
        return gettext("You win {ours} to {theirs}.", ours=self.ours, theirs=self.theirs)


def finish(view: View, made: MakeSet) -> Finish | None:
    """What a set comes to, if it is the last of the round."""
    outcome, seat = outcome_after(view, made), view.active
    if outcome is None:
        return None
    ours, theirs, over = (
        outcome.scores[seat - 1],
        outcome.scores[opponent(seat) - 1],
        bool(outcome.winners),
    )
    return Finish(ours, theirs, over, over and seat not in outcome.winners)


def best_finish(view: View, sets: Iterable[MakeSet]) -> Finish | None:
    """The best that any of these sets comes to, if they are the last of the round."""
    return max(filter(None, (finish(view, made) for made in sets)), default=None)


def finish_notice(view: View, sets: Collection[MakeSet]) -> Span:
    """What must be known before making one of these sets."""
    best = best_finish(view, sets)
    if best is None:
        return "", PLAIN
    if not best.ends_the_game:
        return gettext("A set now wins the round."), GOLD
    differ = len({finish(view, made) for made in sets}) > 1
    ends = gettext("A set now ends the game.")
    result = labelled(gettext("At best"), best.result) if differ else best.result
    return one_after_another(ends, result), WARNING if best.loses else GOLD


def keeping(view: View, made: MakeSet) -> str:
    """What a score card would bring at once."""
    cards, winning_draw = after_keeping(view, made)
    return gettext(
        "Your score cards would be worth {worth}.", worth=worth(cards, view.rules, winning_draw)
    )


def after_discarding(view: View, card: Card, look: Look) -> str:
    """What the hand would wait for without a card, and how many of those are unseen."""
    return _waits(without(view.hands[view.active], card), view) if helps(look) else ""


def _waits(hand: Cards, view: View) -> str:
    rules, unseen, wanted = view.rules, view.unseen(), outs(hand, view.rules)
    if sets_in(hand, rules):
        return gettext("You would still hold a set.")
    live = [card for card in unseen if card in wanted]
    if not live:
        return gettext("No unseen card would then make you a set.")
    names: list[str] = []
    for _, same_rank in groupby(unseen, lambda card: rules.faces[card].rank):
        cards = list(dict.fromkeys(same_rank))
        if cards != [SPARROW] and wanted.issuperset(cards):
            rank = rank_of(cards[0], rules)
            names.append(with_article(rank) if is_english() and not names else rank)
        else:
            names += [named(card, rules) for card in cards if card in wanted]
    return ngettext(
        "You would wait for {cards}: {count} unseen card.",
        "You would wait for {cards}: {count} unseen cards.",
        len(live),
        cards=one_of(names),
    )


class Prospect(NamedTuple):
    """An open pattern, ready to be shown."""

    name: str
    points: int
    steps: int
    """How many more score cards it takes."""
    needs: str
    """Such as "2 more red"."""
    left: int
    """How many of the cards that would help have been neither discarded nor scored."""

    @property
    def is_in_reach(self) -> bool:
        """Can it be made without a reshuffle?"""
        return self.left >= self.steps

    @property
    def in_full(self) -> str:
        """As a whole sentence."""
        return gettext(
            "{pattern}, for {points}, needs {needs} ({left}).",
            pattern=self.name,
            points=points_in_words(self.points),
            needs=self.needs,
            left=left_in_words(self.left),
        )


def left_in_words(number: int) -> str:
    """Such as "3 left"."""
    return gettext("{number} left", number=number) if number else gettext("none left")


def prospects(view: View, seat: Seat, made: MakeSet | None = None) -> list[Prospect]:
    """The patterns that a seat's score cards leave open, now or after a set. All this is public."""
    kept = after_keeping(view, made)[0] if made else view.score_cards[seat]
    pile = Counter(view.pile)
    if made:
        pile.update(made.discards)
        pile.subtract(filter(None, [made.taken]))
    openings = open_patterns(kept, view.rules, view.score_cards[opponent(seat)]) if kept else ()
    ahead = [
        Prospect(
            *_name_and_points(way, view.rules),
            way.needed,
            _needs(way, view.rules),
            _left(way.wanted, pile),
        )
        for way in openings
    ]
    return sorted(ahead, key=lambda way: not way.is_in_reach)


def compared(view: View, sets: Iterable[MakeSet], look: Look) -> dict[MakeSet, list[Prospect]]:
    """What each choice of a score card leaves open, beginning with what tells them apart."""
    ahead = {made: prospects(view, view.active, made) if helps(look) else [] for made in sets}
    in_all = set.intersection(*({way[:3] for way in ways} for ways in ahead.values()))
    return {made: sorted(ways, key=lambda way: way[:3] in in_all) for made, ways in ahead.items()}


def _left(wanted: Cards, pile: Counter[Card]) -> int:
    return len(wanted) - sum(pile[card] for card in pile.keys() & wanted)


@once_a_language
def _name_and_points(way: Opening, rules: Rules) -> tuple[str, int]:
    name = rules.prices[way.pattern].title
    if way.earned and way.pattern == "pair":
        return gettext("Second {pattern}", pattern=name), way.points - way.earned
    return worded(name), way.points


@once_a_language
def _needs(way: Opening, rules: Rules) -> str:
    colours = dict.fromkeys(
        named(card, rules) if card == SPARROW else worded(COLOUR_NAMES[rules.faces[card].colour])
        for card in way.wanted
    )
    ranks = dict.fromkeys(rank_of(card, rules) for card in way.wanted)
    match way.pattern:
        case "flush" | "white-flush":
            return gettext("{number} more {colour}", number=way.needed, colour=one_of(colours))
        case "elements" if way.needed > 2 and SPARROW in way.wanted:
            return ngettext(
                "{count} colour, a sparrow", "{count} colours, a sparrow", way.needed - 1
            )
        case "elements":
            return (
                worded(all_of(colours))
                if way.needed < 3
                else ngettext("{count} new colour", "{count} new colours", way.needed)
            )
        case "king-of-sparrows" if way.needed == 1:
            return named(SPARROW, rules)
        case "king-of-sparrows":
            return ngettext("{count} sparrow", "{count} sparrows", way.needed)
        case "words":
            return gettext("a new word")
        case "honors":
            return ngettext("any word", "any {count} words", way.needed)
        case "all-directions" | "dare-dragon" if len(ranks) == way.needed:
            return (
                worded(all_of(ranks))
                if way.needed < 3 or way.pattern == "dare-dragon"
                else ngettext("{count} more wind", "{count} more winds", way.needed)
            )
        case "dare-dragon" if way.needed > 1:
            return gettext("{number} more in a run", number=way.needed)
    if len(ranks) > SETS_TO_WIN:
        return gettext("{number} alike", number=way.needed)
    any_one = with_article(worded(one_of(ranks)))
    if way.needed == 1:
        return any_one
    if way.needed == 2:
        return gettext("{card} twice", card=any_one)
    return gettext("{card}, {number} times", number=way.needed, card=any_one)
