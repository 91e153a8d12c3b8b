"""Naming a card by what is printed on it. A name only brings the cursor, and Enter discards.

Where several cards have that number or word, the table asks for the colour, which then discards.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, pairwise

from core.rules.messages import Message, Template, one_of
from core.rules.moves import Move
from tienzique.rules.cards import COLOUR_NAMES, COLOURS, Card, Cards
from tienzique.rules.params import Rules
from tienzique.rules.sets import as_printed
from tienzique.screens.names import rank_of, sign_of
from tui.language import worded
from tui.presentation.keymap import PointAt
from tui.presentation.menu import Choice, Refusal, Then

SPARROW_KEY = "*"
_HOLLOW_KEY = "o"
"""The white coins are hollow."""
UNNAMED_ID, _NOT_HELD_ID = "unnamed", "not-held"
_HOW = Message("Type a card's number or letter, or use the arrows. Enter then discards it.")
_WHICH = Template("Discard which {rank}? Press {keys}.")


def hand_id(place: int) -> str:
    """The name that a menu and the board both know a card in hand by."""
    return f"hand {place}"


def twins_id(card: Card, rules: Rules) -> str:
    """Where the cursor waits while the table asks for the colour of a card of this rank."""
    return f"which {rank_key(card, rules)}"


def rank_key(card: Card, rules: Rules) -> str:
    """A card's number, or the letter of its word."""
    return rules.faces[card].rank.lower() or SPARROW_KEY


def colour_key(card: Card, rules: Rules) -> str:
    """The letter of its colour."""
    return rules.faces[card].colour[0]


def twins_of(card: Card, among: Cards, rules: Rules) -> list[Card]:
    """The different cards of this card's rank, if it is not the only one."""
    alike = [one for one in dict.fromkeys(among) if rules.faces[one].rank == rules.faces[card].rank]
    return alike if len(alike) > 1 else []


def keys_for(card: Card, hand: Cards, rules: Rules) -> list[str]:
    """What names a card in a hand. White has another key while its letter could mean West."""
    if not twins_of(card, hand, rules):
        return [rank_key(card, rules)]
    colour = colour_key(card, rules)
    is_a_rank = any(rank_key(one, rules) == colour for one in hand)
    return [rank_key(card, rules), _HOLLOW_KEY if is_a_rank else colour]


def which_of(twins: Mapping[Card, str], rules: Rules, asks: Template) -> Message:
    """The question of a colour, given the key of each card."""
    ways = (
        Message("{key} for {colour}", key=key, colour=COLOUR_NAMES[rules.faces[card].colour])
        for card, key in twins.items()
    )
    rank = rank_of(next(iter(twins)), rules)
    return asks(rank=rank, keys=one_of(ways))


def unseen_key(key: str, then: Then, only_from: str = "") -> Choice:
    """A key that has no button."""
    return Choice(f"{only_from}/{key}", "", key, then, quiet=True, only_from=only_from)


def rest(choice_id: str, asks: Message) -> Choice:
    """A place for the cursor that is on no card."""
    return Choice(choice_id, "", "", Refusal(asks), worded(asks), quiet=True)


def naming(hand: Cards, discards: Mapping[Card, Move], rules: Rules) -> Iterator[Choice]:
    """Every key that names a card of this hand, or part of one."""
    yield rest(UNNAMED_ID, _HOW)
    yield rest(_NOT_HELD_ID, Message("You hold no such card."))
    places = {card: hand_id(hand.index(card)) for card in hand}
    first_keys = dict.fromkeys(
        [*(rank_key(card, rules) for card in rules.faces), *(colour[0] for colour in COLOURS)],
        _NOT_HELD_ID,
    )
    ranks = {rank_key(card, rules): card for card in hand}
    for card, place in places.items():
        # The colour may come first too, as in a log, or after a rank that needed none.
        if (colour := colour_key(card, rules)) not in ranks and rules.faces[card].rank:
            first_keys[colour] = f"colour {colour}"
            yield rest(first_keys[colour], Message("Now type the card's number or letter."))
            yield unseen_key(rank_key(card, rules), PointAt(place), first_keys[colour])
            yield unseen_key(colour, PointAt(place), place)
    for rank, card in ranks.items():
        first_keys[rank] = places[card]
        if twins := twins_of(card, hand, rules):
            first_keys[rank] = asking = twins_id(card, rules)
            colours = {twin: keys_for(twin, hand, rules)[-1] for twin in twins}
            yield rest(asking, which_of(colours, rules, _WHICH))
            for twin, key in colours.items():
                yield unseen_key(key, discards[twin], asking)
                if key == _HOLLOW_KEY:
                    yield unseen_key(colour_key(twin, rules), PointAt(places[twin]), asking)
            for here, there in pairwise([asking, *map(places.__getitem__, [*twins, twins[0]])]):
                yield unseen_key(rank, PointAt(there), here)
    yield from (unseen_key(key, PointAt(place)) for key, place in first_keys.items())


def set_in_signs(cards: Cards, sets: Iterable[Cards], rules: Rules) -> str:
    """Such as "3-4g-★". A card has its colour if it has a twin in any of the sets on offer."""
    in_any = tuple(chain(*sets))
    return "-".join(
        sign_of(card, rules) + (colour_key(card, rules) if twins_of(card, in_any, rules) else "")
        for card in as_printed(cards, rules)
    )
