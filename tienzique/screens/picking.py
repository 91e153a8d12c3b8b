"""Making a set by picking its three cards, in any order, and then the one to keep."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations

from core.rules.messages import Message
from core.rules.moves import Move, move
from tienzique.rules.cards import Card, Cards
from tienzique.rules.moves import MakeSet, among
from tienzique.rules.view import View
from tienzique.screens.finish import best_finish, finish, finish_notice, keeping
from tienzique.screens.keymap import KEYMAP
from tienzique.screens.names import named
from tienzique.screens.waits import after_discarding
from tui.language import gettext, ngettext, one_after_another
from tui.presentation.board import Scene
from tui.presentation.keymap import Command, Offer
from tui.presentation.menu import Choice, Menu, Refusal, Then, grouped
from tui.terminal import keys

DISCARD_KEY = KEYMAP.key(Offer("discard"))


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
