"""The legal moves of Tien Zi Que, arranged for choosing."""

from functools import partial

from core.rules.messages import Message
from core.rules.moves import move
from tienzique.rules.cards import SPARROW, Card, Cards
from tienzique.rules.effects import CardsDrawn
from tienzique.rules.moves import MakeSet, among
from tienzique.rules.phase import Phase
from tienzique.rules.refusals import why_no_chow, why_not_verb
from tienzique.rules.view import View
from tienzique.screens.finish import best_finish
from tienzique.screens.keymap import KEYMAP
from tienzique.screens.names import named
from tienzique.screens.picking import DISCARD_KEY, Picking, hand_id
from tienzique.screens.waits import after_discarding
from tui.language import gettext, one_after_another
from tui.presentation.board import Scene
from tui.presentation.menu import Choice, Menu, Refusal, Then, explaining

DECK_ID = "deck"
_VERB_KEYS = KEYMAP.offers()


def just_drawn(scene: Scene[View]) -> Cards:
    """The cards that the last move drew, if they may be seen. A deal doesn't count."""
    drawn = [effect for effect in scene.recent if isinstance(effect, CardsDrawn)]
    is_deal = len({effect.seat for effect in drawn}) > 1
    return () if is_deal else tuple(card for effect in drawn for card in effect.cards)


def menu(scene: Scene[View]) -> Menu:
    """The choices of the player to move."""
    return explaining(_offer(scene), _VERB_KEYS, partial(why_not_verb, scene.view))


def _offer(scene: Scene[View]) -> Menu:
    view, picking = scene.view, Picking(scene)
    sets, last = picking.any_set(), best_finish(view, among(scene.legal, MakeSet))
    # Enter alone must never lose the game.
    starts_on_set = sets and not (last and last.loses)
    cards = picking.cards(partial(_in_no_set, scene))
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
        prompt = (
            gettext("Draw, or take the discard for a set.") if sets else gettext("Draw a card.")
        )
        choices = [draw, chow, draw._replace(id=DECK_ID, quiet=True), *cards]
        return Menu(prompt, choices, "chow" if starts_on_set else "draw", picking.notice)
    no_set = Refusal(Message("No three of your cards are alike, or numbers in a row."))
    pung = _button(
        "pung",
        gettext("Pung"),
        sets or no_set,
        gettext("Make a set of three cards from your hand."),
    )._replace(quiet=not sets)
    unpicked = Refusal(Message("Choose a card by the key under it."))
    hand = view.hands[view.active]
    # Nor should it throw a wild card away.
    spare = (card for card in (*just_drawn(scene), *hand) if card in hand and card != SPARROW)
    newest = hand_id(hand.index(next(spare, hand[0])))
    prompt = (
        gettext("Pick three cards for a set, or discard one.")
        if sets
        else gettext("Choose a card to discard.")
    )
    choices = [*cards, pung, Choice("discard", "", DISCARD_KEY, unpicked, quiet=True)]
    return Menu(prompt, choices, "pung" if starts_on_set else newest, picking.notice)


def _in_no_set(scene: Scene[View], card: Card) -> tuple[Then, str]:
    view, discard = scene.view, move("discard", card)
    if discard in scene.legal:
        do = gettext("Discard {card}.", card=named(card, view.rules))
        return discard, one_after_another(do, after_discarding(view, card, scene.voice.look))
    if card in view.hands[view.active]:
        return Refusal(Message("{card} is in no chow. To discard it, draw first.", card=card)), ""
    return Refusal(Message("{card} makes no set with your cards.", card=card)), ""


def _button(verb: str, label: str, then: Then, detail: str) -> Choice:
    return Choice(verb, label, _VERB_KEYS[verb], then, detail)
