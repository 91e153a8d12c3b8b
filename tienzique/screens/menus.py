"""The legal moves of Tien Zi Que, arranged for choosing."""

from collections.abc import Sequence

from core.rules.moves import Move, move
from tienzique.rules.cards import Card, Cards, in_order
from tienzique.rules.effects import CardsDrawn
from tienzique.rules.notation import makes_set, set_parts
from tienzique.rules.open_patterns import after_keeping
from tienzique.rules.phase import Phase
from tienzique.rules.refusals import why_no_chow, why_not
from tienzique.rules.view import View
from tienzique.screens.faces import chips
from tienzique.screens.names import all_named, named, worth
from tui.input import keys
from tui.presentation.menu import Choice, Menu, Refusal, Then, explaining, grouped, unless_alone
from tui.presentation.presentation import Scene

DECK_ID, FRESH_ID = "deck", "just discarded"


def hand_id(place: int) -> str:
    return f"hand {place}"


def keep_id(card: Card) -> str:
    return f"keep {card}"


def set_id(cards: Cards) -> str:
    return f"set {' '.join(cards)}"


def sets_on_offer(legal: Sequence[Move]) -> dict[Cards, list[Move]]:
    return grouped(filter(makes_set, legal), lambda m: set_parts(m)[0])


def just_drawn(scene: Scene[View]) -> Cards:
    drawn = [effect for effect in scene.recent if isinstance(effect, CardsDrawn)]
    is_deal = len({effect.seat for effect in drawn}) > 1
    return () if is_deal else tuple(card for effect in drawn for card in effect.cards)


def menu(scene: Scene[View]) -> Menu:
    verbs = {"draw": keys.NEW, "chow": keys.TAKE, "pung": keys.MAKE}
    return explaining(
        _offer(scene), verbs, lambda verb: Refusal(why_not(scene.view, move(verb)) or "")
    )


def _offer(scene: Scene[View]) -> Menu:
    view, sets = scene.view, _sets(scene)
    hand = view.hands[view.active]
    cards = [_discard(scene, place, card) for place, card in enumerate(hand)]
    if view.phase is Phase.TURN:
        draw = Choice(
            "draw", "Draw", keys.NEW, move("draw"), "Draw a card, then make a set or discard."
        )
        chow = Choice(
            "chow",
            "Chow",
            keys.TAKE,
            sets or Refusal(why_no_chow(view)),
            "Take the discard to make a set.",
        )
        on_table = [draw._replace(id=DECK_ID, quiet=True), chow._replace(id=FRESH_ID, quiet=True)]
        prompt = "draw a card, or chow: take the discard for a set." if sets else "draw a card."
        return Menu(prompt, [draw, chow, *on_table, *cards], "chow" if sets else "draw")
    no_set = Refusal("no three of your cards are alike, or numbers in a row")
    pung = Choice(
        "pung", "Pung", keys.MAKE, sets or no_set, "Make a set of three cards from your hand."
    )
    newest = [hand_id(hand.index(card)) for card in just_drawn(scene) if card in hand]
    prompt = "pung a set, or choose a card to discard." if sets else "choose a card to discard."
    return Menu(prompt, [*cards, pung], "pung" if sets else next(iter(newest), None))


def _discard(scene: Scene[View], place: int, card: Card) -> Choice:
    discard = move("discard", card)
    allowed = discard in scene.legal
    then = discard if allowed else Refusal(why_not(scene.view, discard) or "")
    return Choice(
        hand_id(place),
        card,
        keys.numbered(place),
        then,
        f"Discard {named(card)}.",
        quiet=not allowed,
    )


def _sets(scene: Scene[View]) -> Then | None:
    choices = [
        Choice(
            set_id(cards),
            chips(in_order(cards)),
            keys.numbered(index),
            _keeps(scene, moves),
            f"A set of {all_named(cards)}.",
        )
        for index, (cards, moves) in enumerate(sets_on_offer(scene.legal).items())
    ]
    return unless_alone(Menu("make which set?", choices)) if choices else None


def _keeps(scene: Scene[View], moves: Sequence[Move]) -> Menu:
    choices = []
    for index, keeping in enumerate(moves):
        kept = set_parts(keeping)[1]
        detail = f"With {named(kept)}: {worth(*after_keeping(scene.view, keeping))}."
        choices.append(Choice(keep_id(kept), kept, keys.numbered(index), keeping, detail))
    return Menu("keep which card to score? The other two are discarded.", choices)
