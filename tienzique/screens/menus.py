"""The legal moves of Tien Zi Que, arranged for choosing."""

from collections.abc import Mapping, Sequence
from functools import partial

from core.rules.messages import Message
from core.rules.moves import Move, move
from tienzique.rules.cards import Card, Cards
from tienzique.rules.effects import CardsDrawn
from tienzique.rules.moves import MakeSet, among
from tienzique.rules.open_patterns import after_keeping
from tienzique.rules.phase import Phase
from tienzique.rules.refusals import why_no_chow, why_not, why_not_verb
from tienzique.rules.view import View
from tienzique.screens.faces import chips
from tienzique.screens.keymap import KEYMAP
from tienzique.screens.names import all_named, named, worth
from tui.input import keys
from tui.language import gettext
from tui.presentation.board import Scene
from tui.presentation.menu import Choice, Menu, Refusal, Then, explaining, grouped, unless_alone

DECK_ID, FRESH_ID = "deck", "fresh"
_VERB_KEYS = KEYMAP.offers()


def hand_id(place: int) -> str:
    """The name that a menu and the board both know a card in hand by."""
    return f"hand {place}"


def keep_id(card: Card) -> str:
    """The name of the choice to keep this card of a set."""
    return f"keep {card}"


def set_id(cards: Cards) -> str:
    """The name of the choice to make this set."""
    return f"set {' '.join(cards)}"


def sets_on_offer(legal: Sequence[Move]) -> dict[Cards, dict[MakeSet, Move]]:
    """Each set that can be made, with its moves: one for each card that might be kept."""
    return grouped(among(legal, MakeSet), lambda made: made.cards)


def just_drawn(scene: Scene[View]) -> Cards:
    """The cards that the last move drew, if they may be seen. A deal doesn't count."""
    drawn = [effect for effect in scene.recent if isinstance(effect, CardsDrawn)]
    is_deal = len({effect.seat for effect in drawn}) > 1
    return () if is_deal else tuple(card for effect in drawn for card in effect.cards)


def menu(scene: Scene[View]) -> Menu:
    """The choices of the player to move."""
    return explaining(_offer(scene), _VERB_KEYS, partial(why_not_verb, scene.view))


def _offer(scene: Scene[View]) -> Menu:
    view, sets = scene.view, _sets(scene)
    hand = view.hands[view.active]
    cards = [_discard(scene, place, card) for place, card in enumerate(hand)]
    if view.phase is Phase.TURN:
        draw = _button(
            "draw",
            gettext("Draw"),
            move("draw"),
            gettext("Draw a card, then make a set or discard."),
        )
        chow = _button(
            "chow",
            gettext("Chow"),
            sets or Refusal(why_no_chow(view)),
            gettext("Take the discard to make a set."),
        )
        on_table = [draw._replace(id=DECK_ID, quiet=True), chow._replace(id=FRESH_ID, quiet=True)]
        prompt = (
            gettext("Draw a card, or chow: take the discard for a set.")
            if sets
            else gettext("Draw a card.")
        )
        return Menu(prompt, [draw, chow, *on_table, *cards], "chow" if sets else "draw")
    no_set = Refusal(Message("No three of your cards are alike, or numbers in a row."))
    pung = _button(
        "pung",
        gettext("Pung"),
        sets or no_set,
        gettext("Make a set of three cards from your hand."),
    )
    newest = [hand_id(hand.index(card)) for card in just_drawn(scene) if card in hand]
    prompt = (
        gettext("Pung a set, or choose a card to discard.")
        if sets
        else gettext("Choose a card to discard.")
    )
    return Menu(prompt, [*cards, pung], "pung" if sets else next(iter(newest), None))


def _button(verb: str, label: str, then: Then, detail: str) -> Choice:
    return Choice(verb, label, _VERB_KEYS[verb], then, detail)


def _discard(scene: Scene[View], place: int, card: Card) -> Choice:
    discard = move("discard", card)
    allowed = discard in scene.legal
    return Choice(
        hand_id(place),
        card,
        keys.numbered(place),
        discard if allowed else Refusal(why_not(scene.view, discard)),
        gettext("Discard {card}.", card=named(card, scene.view.rules)),
        quiet=not allowed,
    )


def _sets(scene: Scene[View]) -> Then | None:
    rules = scene.view.rules
    choices = [
        Choice(
            set_id(cards),
            chips(rules.in_order(cards), rules),
            keys.numbered(index),
            _keeps(scene, ways),
            gettext("Make a set of {cards}.", cards=all_named(cards, rules)),
        )
        for index, (cards, ways) in enumerate(sets_on_offer(scene.legal).items())
    ]
    return unless_alone(Menu(gettext("Make which set?"), choices)) if choices else None


def _keeps(scene: Scene[View], ways: Mapping[MakeSet, Move]) -> Menu:
    choices, rules = [], scene.view.rules
    for index, (made, keeping) in enumerate(ways.items()):
        cards, winning_draw = after_keeping(scene.view, made)
        detail = gettext(
            "With {card}: {worth}.",
            card=named(made.kept, rules),
            worth=worth(cards, rules, winning_draw),
        )
        choices.append(Choice(keep_id(made.kept), made.kept, keys.numbered(index), keeping, detail))
    return Menu(gettext("Keep which card to score? The other two are discarded."), choices)
