"""The legal moves as menus: a card to discard, or a set and then the card of it to keep."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import chain

from core.rules.messages import Message, Template
from core.rules.moves import Move, Seat, move
from tienzique.rules.cards import Card, Cards
from tienzique.rules.effects import CardsDrawn
from tienzique.rules.moves import Discard, MakeSet, among
from tienzique.rules.phase import Phase
from tienzique.rules.refusals import why_no_chow, why_not_verb
from tienzique.rules.sets import as_printed
from tienzique.rules.view import View
from tienzique.screens.card_keys import (
    UNNAMED_ID,
    colour_key,
    hand_id,
    naming,
    rank_key,
    rest,
    set_in_signs,
    twins_of,
    unseen_key,
    which_of,
)
from tienzique.screens.keymap import KEYMAP
from tienzique.screens.names import all_named, named
from tienzique.screens.outlook import (
    after_discarding,
    best_finish,
    finish,
    finish_notice,
    worth_keeping,
    would_be_worth,
)
from tui.language import gettext, one_after_another
from tui.presentation.board import Scene
from tui.presentation.menu import Choice, Menu, Refusal, Then, explaining, grouped, unless_alone

DECK_ID = "deck"
_VERB_KEYS = KEYMAP.offers()
_WHICH = Template("Keep which {rank}? Press {keys}.")
_SET_KEYS = "zxcvajotmk1234567890"
"""Those that name no card come first, so that a doubled one keeps none."""

Sets = Mapping[Cards, Mapping[MakeSet, Move]]
"""Each set that can be made, with its moves: one for each card that might be kept."""


def just_drawn(scene: Scene[View], seat: Seat) -> Cards:
    """The cards that the last move drew for a seat, if they may be seen. A deal doesn't count."""
    drawn = scene.just(CardsDrawn)
    is_alone = all(effect.seat == seat for effect in drawn)
    return tuple(card for effect in drawn for card in effect.cards) if is_alone else ()


def fresh_id(place: int) -> str:
    """The name that a menu and the board both know a card that was just discarded by."""
    return f"fresh {place}"


def set_id(cards: Cards) -> str:
    """The name of the choice of one set among several."""
    return " ".join(["set", *cards])


def keep_id(card: Card) -> str:
    """The name of the choice to keep this card of a set."""
    return f"keep {card}"


def sets_on_offer(legal: Sequence[Move]) -> Sets:
    """The sets among some moves."""
    return grouped(among(legal, MakeSet), lambda made: made.cards)


def menu(scene: Scene[View]) -> Menu:
    """The choices of the player to move."""
    view, sets = scene.view, sets_on_offer(scene.legal)
    offer = (_draw_or_chow if view.phase is Phase.TURN else _discard_or_pung)(scene, sets)
    making = among(scene.legal, MakeSet)
    if making and not ((last := best_finish(view, making)) and last.loses):
        offer = offer._replace(start="chow" if view.phase is Phase.TURN else "pung")
    offer = offer._replace(notice=finish_notice(view, making))
    return explaining(offer, _VERB_KEYS, partial(why_not_verb, view))


def _button(verb: str, label: str, then: Then, detail: str = "") -> Choice:
    return Choice(verb, label, _VERB_KEYS[verb], then, detail)


def _draw_or_chow(scene: Scene[View], sets: Sets) -> Menu:
    view = scene.view
    detail = gettext("Draw a card, then make a set or discard.")
    draw = _button("draw", gettext("Draw"), move("draw"), detail)
    then = _which_set(view, sets) if sets else Refusal(why_no_chow(view))
    chow = _button("chow", gettext("Chow"), then)
    choices = [draw, chow, draw._replace(id=DECK_ID, key="", quiet=True)]
    for place, card in enumerate(view.fresh):
        if taking := {cards: ways for cards, ways in sets.items() if cards[0] == card}:
            choices.append(Choice(fresh_id(place), "", "", _which_set(view, taking), quiet=True))
    early = Refusal(Message("To discard, first draw with {key}.", key=draw.key))
    ranks = dict.fromkeys(rank_key(card, view.rules) for card in view.rules.faces)
    choices += [unseen_key(rank, early) for rank in ranks]
    prompt = gettext("Draw, or take the discard for a set.") if sets else gettext("Draw a card.")
    return Menu(prompt, choices, draw.id)


def _discard_or_pung(scene: Scene[View], sets: Sets) -> Menu:
    view, hand = scene.view, scene.view.hands[scene.view.active]
    discards = {card: discard for (card,), discard in among(scene.legal, Discard).items()}

    def discarding(place: int, card: Card) -> Choice:
        do = gettext("Discard {card}.", card=named(card, view.rules))
        detail = one_after_another(do, after_discarding(view, card, scene.voice.look))
        return Choice(hand_id(place), card, "", discards[card], detail, look_first=True)

    no_set = Refusal(Message("No three of your cards are alike, or numbers in a row."))
    pung = _button("pung", gettext("Pung"), _which_set(view, sets) if sets else no_set)
    choices = [
        *(discarding(place, card) for place, card in enumerate(hand)),
        pung._replace(quiet=not sets),
        *naming(hand, discards, view.rules),
    ]
    prompt = (
        gettext("Make a set, or choose a card to discard.")
        if sets
        else gettext("Choose a card to discard.")
    )
    # The cursor starts on no card, since an Enter may have been meant to go on.
    return Menu(prompt, choices, UNNAMED_ID)


def _which_set(view: View, sets: Sets) -> Then:
    rules = view.rules
    choices = [
        Choice(
            set_id(cards),
            set_in_signs(cards, sets, rules),
            _SET_KEYS[place : place + 1],
            keep_menu(view, sets[cards]),
            gettext("Make a set of {cards}.", cards=all_named(as_printed(cards, rules), rules)),
        )
        for place, cards in enumerate(sets)
    ]
    notice = finish_notice(view, list(chain(*sets.values())))
    return unless_alone(Menu(gettext("Which set?"), choices, notice=notice))


def keep_menu(view: View, ways: Mapping[MakeSet, Move]) -> Menu:
    """Which card of a set to keep: by its rank, or among three alike by its colour.

    The cursor starts on no card, but at the end of a round on the best.
    """
    rules, by_card = view.rules, {made.kept: made for made in ways}
    cards = tuple(dict.fromkeys(as_printed(next(iter(ways)).cards, rules)))
    twins = {card: colour_key(card, rules) for card in cards if twins_of(card, cards, rules)}
    worths = {made.kept: would_be_worth(view, made) for made in worth_keeping(view, ways)}
    choices = [
        Choice(
            keep_id(card),
            card,
            twins.get(card) or rank_key(card, rules),
            ways[by_card[card]],
            worths.get(card, ""),
        )
        for card in cards
    ]
    choices += [
        unseen_key(rank_key(card, rules), Refusal(which_of(twins, rules, _WHICH)))
        for card in [*twins][:1]
    ]
    choices.append(rest(UNNAMED_ID, Message("Press the key under the card that you keep.")))
    best = best_finish(view, ways)
    bests = (keep_id(card) for card in cards if best and finish(view, by_card[card]) == best)
    prompt = gettext("Keep which card to score? The other two are discarded.")
    return Menu(prompt, choices, next(bests, UNNAMED_ID), finish_notice(view, ways))
