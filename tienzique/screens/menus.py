"""The legal moves as menus. A set is made by picking its three cards, and then the one to keep."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import combinations

from core.rules.messages import Message
from core.rules.moves import Move, move
from tienzique.rules.cards import SPARROW, Card, Cards
from tienzique.rules.effects import CardsDrawn
from tienzique.rules.moves import MakeSet, among
from tienzique.rules.phase import Phase
from tienzique.rules.refusals import why_no_chow, why_not_verb
from tienzique.rules.view import View
from tienzique.screens.keymap import KEYMAP
from tienzique.screens.names import named
from tienzique.screens.outlook import after_discarding, best_finish, finish, finish_notice, keeping
from tui.language import gettext, ngettext, one_after_another
from tui.presentation.board import Scene
from tui.presentation.keymap import Command, Offer
from tui.presentation.menu import Choice, Menu, Refusal, Then, explaining, grouped
from tui.terminal import keys

DECK_ID = "deck"
_VERB_KEYS = KEYMAP.offers()
DISCARD_KEY = KEYMAP.key(Offer("discard"))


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


def hand_id(place: int) -> str:
    """The name that a menu and the board both know a card in hand by."""
    return f"hand {place}"


def fresh_id(place: int) -> str:
    """The same, for a card that has just been discarded."""
    return f"fresh {place}"


def keep_id(card: Card) -> str:
    """The name of the choice to keep this card of a set."""
    return f"keep {card}"


def sets_on_offer(legal: Sequence[Move]) -> dict[Cards, dict[MakeSet, Move]]:
    """Each set that can be made, with its moves: one for each card that might be kept."""
    return grouped(among(legal, MakeSet), lambda made: made.cards)


class Picking:
    """The menus that lead from the cards on the table to the sets that they make."""

    def __init__(self, scene: Scene[View]) -> None:
        self._scene, self._view = scene, scene.view
        hand = {hand_id(n): card for n, card in enumerate(scene.view.hands[scene.view.active])}
        fresh = {fresh_id(n): card for n, card in enumerate(scene.view.fresh)}
        self._cards = hand | fresh
        """By their ids, in the order of their keys."""
        self._keeps: dict[frozenset[str], Menu] = {}
        """For each three cards that make a set, the question that follows."""
        self._menus: dict[frozenset[str], Menu] = {}
        for ways in sets_on_offer(scene.legal).values():
            made, keeps = next(iter(ways)), keep_menu(scene.view, ways)
            taken = [place for place, card in fresh.items() if card == made.taken]
            for places in combinations(hand, len(made.from_hand)):
                if Counter(hand[place] for place in places) == Counter(made.from_hand):
                    self._keeps[frozenset([*places, *taken])] = keeps
        self.notice = finish_notice(scene.view, among(scene.legal, MakeSet))

    def any_set(self) -> Menu | None:
        """Straight to the score card if there is only one set, and otherwise to picking one."""
        keeps = {id(menu): menu for menu in self._keeps.values()}
        return self._after(frozenset()) if len(keeps) > 1 else next(iter(keeps.values()), None)

    def cards(
        self, otherwise: Callable[[Card], tuple[Then, str]], picked: frozenset[str] = frozenset()
    ) -> list[Choice]:
        """Every card as a choice. `otherwise` gives the end and the detail for one in no set."""
        choices = []
        for number, (place, card) in enumerate(self._cards.items()):
            then: Then
            if place in picked:
                then, detail = Command.BACK, ""
            elif any(places >= picked | {place} for places in self._keeps):
                then = self._after(picked | {place})
                detail = gettext("Pick {card} for a set.", card=named(card, self._view.rules))
            else:
                then, detail = otherwise(card)
            quiet = not isinstance(then, Move | Menu)
            choices.append(Choice(place, card, keys.numbered(number), then, detail, quiet))
        return choices

    def _after(self, picked: frozenset[str]) -> Menu:
        if picked not in self._keeps and picked not in self._menus:
            self._menus[picked] = self._next_card(picked)
        return self._keeps.get(picked) or self._menus[picked]

    def _next_card(self, picked: frozenset[str]) -> Menu:
        def refused(card: Card) -> tuple[Then, str]:
            return Refusal(Message("{card} doesn't fit this set.", card=card)), ""

        choices = self.cards(refused, picked)
        prompt = gettext("Pick the three cards of your set.")
        if picked:
            prompt = ngettext("Pick the last card.", "Pick {count} more cards.", 3 - len(picked))
        if len(picked) == 1:
            (card,) = map(self._cards.__getitem__, picked)
            if (discard := move("discard", card)) in self._scene.legal:
                view, look = self._view, self._scene.voice.look
                instead = gettext(
                    "Or press {key} to discard {card}.",
                    key=DISCARD_KEY,
                    card=named(card, view.rules),
                )
                detail = one_after_another(instead, after_discarding(view, card, look))
                choices = [
                    *(choice._replace(detail=detail) for choice in choices),
                    Choice("discard", gettext("Discard"), DISCARD_KEY, discard, detail),
                ]
        return Menu(prompt, choices, notice=self.notice)


def keep_menu(view: View, ways: Mapping[MakeSet, Move]) -> Menu:
    """Which card of a set to keep. At the end of a round the cursor starts on the best."""
    by_card = {made.kept: made for made in ways}
    ordered = [by_card[card] for card in view.rules.in_order(by_card)]
    choices = [
        Choice(keep_id(made.kept), made.kept, keys.numbered(n), ways[made], keeping(view, made))
        for n, made in enumerate(ordered)
    ]
    best = best_finish(view, ordered)
    start = next(keep_id(made.kept) for made in ordered if finish(view, made) == best)
    prompt = gettext("Keep which card to score? The other two are discarded.")
    return Menu(prompt, choices, start, finish_notice(view, ordered))
