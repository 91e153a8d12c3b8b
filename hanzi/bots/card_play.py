"""When to play an ability card, and when to cancel one.

Each ability is weighed for whoever plays it, so one judgement serves for both questions.
"""

from collections.abc import Callable
from statistics import fmean

from core.moves import Seat
from hanzi.bots.position import Position, Verdict
from hanzi.rules import cards
from hanzi.rules.cards import CHARACTERS, NUMBERS, Card, ability_of

_KEPT = {
    cards.SWAP_MISSION: 0.4,
    cards.STEAL_CARD: 0.1,
    cards.STEAL_MARKER: 0.05,
    cards.CANCEL: 0.25,
    cards.CREATE_TWICE: 0.5,
    cards.DRAW_MISSIONS: 0.05,
    cards.FETCH_MISSION: 0.01,
}
"""What a card is worth in the hand. It is played once it would gain more."""
_MARKER = 0.1
_UNSEEN_MISSION = 0.2
_TURN_OF_LOOKING = 0.3


def play(position: Position, card: Card, *targets: str) -> Verdict:
    gain, reason = _ABILITIES[ability_of(card)](position, card, *targets)
    return Verdict(gain - _KEPT[ability_of(card)], reason)


def allow(position: Position) -> Verdict:
    if _gain_by_cancelling(position) <= 0:
        return Verdict(0, "as it stands, it does you no harm")
    if any(ability_of(card) == cards.CANCEL for card in position.view.hands[position.seat]):
        return Verdict(0, "your cancel is better kept for something worse")
    return Verdict(0, "you hold nothing to cancel it with")


def cancel(position: Position, card: Card) -> Verdict:
    gain = _gain_by_cancelling(position) - _KEPT[cards.CANCEL]
    if position.view.active == position.seat:
        return Verdict(gain, "it lets your own card go through")
    return Verdict(gain, "letting that stand would set you back")


def _gain_by_cancelling(position: Position) -> float:
    played = position.view.pending
    assert played
    gain = _ABILITIES[ability_of(played.card)](position, played.card, *played.targets).gain
    return -gain if played.stands else gain


def _swap(position: Position, card: Card, given: str, taken: str) -> Verdict:
    player, victim = position.view.active, _holder(position, taken)
    assert victim
    won = position.stake_in(player) * position.change(player, taken, given)
    spoiled = position.stake_in(victim) * position.change(victim, given, taken)
    if spoiled > won:
        return Verdict(won + spoiled, "it takes away a mission they are close to making")
    return Verdict(won + spoiled, "their mission is more promising than yours")


def _steal_card(position: Position, card: Card, victim: str) -> Verdict:
    held = position.memory.cards_of(int(victim)) if position.view.hand_sizes[int(victim)] else []
    loot = fmean(_KEPT[ability_of(card)] for card in held) + 0.1 if held else 0
    return Verdict(_theft(position, int(victim), loot), "you gain a card and they lose one")


def _steal_marker(position: Position, card: Card, victim: str) -> Verdict:
    loot = _MARKER * min(NUMBERS.markers_stolen, position.view.markers[int(victim)])
    return Verdict(_theft(position, int(victim), loot), "their marker is more use to you")


def _theft(position: Position, victim: Seat, loot: float) -> float:
    return loot * (position.stake_in(position.view.active) - position.stake_in(victim))


def _create_twice(position: Position, card: Card) -> Verdict:
    view, stake = position.view, position.stake_in(position.view.active)
    ready = sum(map(position.is_ready, view.missions[view.active]))
    # The first success brings a mission from the supply, in time for the second creation.
    if ready > 1 or (ready and any(map(position.is_ready, view.supply))):
        return Verdict(stake, "you should be able to make two missions this turn")
    return Verdict(stake * _TURN_OF_LOOKING, "you can use what you see before anyone else does")


def _draw_missions(position: Position, card: Card) -> Verdict:
    player = position.view.active
    gain = max(_UNSEEN_MISSION, position.change(player, position.view.next_mission))
    return Verdict(position.stake_in(player) * gain, "an extra mission is one more way to score")


def _fetch_mission(position: Position, card: Card) -> Verdict:
    player, wanted = position.view.active, CHARACTERS[card].fetches
    gain = position.stake_in(player) * position.change(player, wanted)
    if victim := _holder(position, wanted):
        replacement = max(position.view.supply, key=position.worth, default=None)
        gain += position.stake_in(victim) * position.change(victim, replacement, wanted)
    return Verdict(gain, "an extra mission is one more way to score")


def _holder(position: Position, mission: str) -> Seat | None:
    return next((s for s, held in position.view.missions.items() if mission in held), None)


_ABILITIES: dict[str, Callable[..., Verdict]] = {
    cards.SWAP_MISSION: _swap,
    cards.STEAL_CARD: _steal_card,
    cards.STEAL_MARKER: _steal_marker,
    cards.CREATE_TWICE: _create_twice,
    cards.DRAW_MISSIONS: _draw_missions,
    cards.FETCH_MISSION: _fetch_mission,
}
