"""What a choice would bring, in words: points, a finish, cards to wait for, open patterns."""

from collections.abc import Collection, Iterable
from itertools import groupby
from typing import Any, NamedTuple

from core.rules.messages import all_of, one_of
from core.rules.moves import Seat, less, without
from tienzique.rules.cards import COLOUR_NAMES, SETS_TO_WIN, SPARROW, Card, Cards
from tienzique.rules.effects import RoundWon
from tienzique.rules.moves import MakeSet
from tienzique.rules.open_patterns import (
    Opening,
    after_keeping,
    open_patterns,
    outcome_after,
    points_needed,
)
from tienzique.rules.params import Rules
from tienzique.rules.phase import opponent
from tienzique.rules.scoring import Pattern, score
from tienzique.rules.sets import can_be_taken, outs, sets_in
from tienzique.rules.view import View
from tienzique.screens.names import helps, in_ranges, named, rank_of, sum_in_words, with_article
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
from tui.presentation.voice import Look, Voice, points_in_words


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
    ours, theirs = outcome.scores[seat - 1], outcome.scores[opponent(seat) - 1]
    over = bool(outcome.winners)
    return Finish(ours, theirs, over, over and seat not in outcome.winners)


def best_finish(view: View, sets: Iterable[MakeSet]) -> Finish | None:
    """The best that any of these sets comes to, if they are the last of the round."""
    return max(filter(None, (finish(view, made) for made in sets)), default=None)


def finish_notice(view: View, sets: Collection[MakeSet]) -> Span:
    """What must be known before making one of these sets."""
    best = best_finish(view, sets)
    if best is None:
        return "", PLAIN
    differ = len({finish(view, made) for made in sets}) > 1
    if not best.ends_the_game:
        worth = None if differ else would_be_worth(view, next(iter(sets)))
        return one_after_another(gettext("A set now wins the round."), worth), GOLD
    ends = gettext("A set now ends the game.")
    result = labelled(gettext("At best"), best.result) if differ else best.result
    return one_after_another(ends, result), WARNING if best.loses else GOLD


def to_win(view: View, voice: Voice) -> list[str]:
    """In the last round, what the player behind needs."""
    return [
        ngettext(
            "{name} needs {count} point to win",
            "{name} needs {count} points to win",
            points,
            name=voice.name(seat),
        )
        for seat, points in points_needed(view).items()
    ]


def _patterns_after(view: View, made: MakeSet) -> tuple[Pattern, ...]:
    cards, winning_draw = after_keeping(view, made)
    return score(cards, view.rules, winning_draw)


def worth_keeping(view: View, sets: Collection[MakeSet]) -> dict[MakeSet, tuple[Pattern, ...]]:
    """What the score cards would be worth after each choice, where that tells them apart."""
    worths = {made: _patterns_after(view, made) for made in sets}
    if len(set(worths.values())) == 1:
        return {}
    return {made: worth for made, worth in worths.items() if worth or finish(view, made)}


def would_be_worth(view: View, made: MakeSet) -> str:
    """The same for one choice, as a sentence."""
    worth = sum_in_words(_patterns_after(view, made), view.rules)
    return gettext("Your score cards would be worth {worth}.", worth=worth)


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
    cards = _any_of(wanted, unseen, rules)
    return gettext("You would wait for {cards}: {number} unseen.", cards=cards, number=len(live))


def losers_wait(won: RoundWon, rules: Rules, voice: Voice) -> str:
    """What the player who lost a round was waiting for."""
    hand, name = won.hands[opponent(won.seat)], voice.name(opponent(won.seat))
    if sets_in(hand, rules):
        return gettext("{name} was holding a set.", name=name)
    if not won.waits:
        return gettext("No one card would have made {name} a set.", name=name)
    cards = _any_of(set(won.waits), less(rules.deck, hand), rules)
    return gettext("{name} was waiting for {cards}.", name=name, cards=cards)


def _any_of(wanted: set[Card], among: Cards, rules: Rules) -> str:
    """The wanted cards, each by its rank alone where every colour would do."""
    names: list[str] = []
    for _, same_rank in groupby(among, lambda card: rules.faces[card].rank):
        cards = list(dict.fromkeys(same_rank))
        if cards != [SPARROW] and wanted.issuperset(cards):
            names.append(rank_of(cards[0], rules))
        else:
            names += [named(card, rules) for card in cards if card in wanted]
    starts_on_a_rank = any(names[0] == rank_of(card, rules) for card in wanted)
    told = worded(one_of(in_ranges(names)))
    return with_article(told) if starts_on_a_rank and is_english() else told


class Prospect(NamedTuple):
    """An open pattern, ready to be shown."""

    name: str
    points: int
    steps: int
    """How many more score cards it takes."""
    left: int
    """How many of the scarcest card that it needs have been neither discarded nor scored."""
    needs: str
    """Such as "2 more red"."""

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
    return gettext("{number} left", number=number)


def prospects(view: View, seat: Seat, made: MakeSet | None = None) -> list[Prospect]:
    """The patterns that a seat can make without a reshuffle, now or after a set. All is public."""
    rules, kept, gone = view.rules, view.score_cards[seat], view.pile
    if made:
        kept = after_keeping(view, made)[0]
        gone = less(gone + made.discards, filter(None, [made.taken]))
    elif seat == view.active:  # it may yet chow one
        gone = less(gone, filter(can_be_taken, view.fresh))
    gone = rules.in_order(gone + view.score_cards[opponent(seat)])
    return [
        Prospect(*_name_and_points(way, rules), way.needed, way.left, _needs(way, rules))
        for way in (open_patterns(kept, rules, gone) if kept else ())
    ]


def compared(view: View, sets: Iterable[MakeSet], look: Look) -> dict[MakeSet, list[Prospect]]:
    """What each choice of a score card leaves open, less what is as likely or reads the same."""
    ahead = {made: prospects(view, view.active, made) if helps(look) else [] for made in sets}

    def in_all_but_for(**blank: Any) -> set[str]:
        each = ({way._replace(**blank) for way in ways} for ways in ahead.values())
        return {way.name for way in set.intersection(*each)}

    shared = in_all_but_for(needs="") | in_all_but_for(left=0)
    return {made: [way for way in ways if way.name not in shared] for made, ways in ahead.items()}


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
    any_one = with_article(worded(one_of(in_ranges(ranks))))
    if way.needed == 1:
        return any_one
    if way.needed == 2:
        return gettext("{card} twice", card=any_one)
    return gettext("{card}, {number} times", number=way.needed, card=any_one)
