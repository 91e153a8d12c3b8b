"""When to play an ability card, and when to cancel one.

Each ability is weighed for whoever plays it, so one judgement serves for both questions.
"""

from functools import partial
from statistics import fmean

from core.rules.messages import Message
from core.rules.moves import Seat
from hanzi.bots.position import Position, Verdict
from hanzi.rules.cards import Ability, Card
from hanzi.rules.moves import Play
from hanzi.rules.params import Rules

_ANY_CARD = 0.1
"""A stolen card will be played when it gains more than its worth in hand: by about this much."""
_MARKER = 0.1
_UNSEEN_MISSION = 0.2
_TURN_OF_LOOKING = 0.3
_EXTRA_MISSION = Message("An extra mission is one more way to score.")


def card_worth(rules: Rules, card: Card) -> float:
    """What it is worth to keep a card in hand. It is played once it would gain more than this."""
    if not rules.has_abilities:
        return 0
    match rules.ability_of(card):
        case Ability.CREATE_TWICE:
            return 0.5
        case Ability.SWAP_MISSION:
            return 0.4
        case Ability.CANCEL:
            return 0.25
        case Ability.STEAL_CARD:
            return 0.1
        case Ability.STEAL_MARKER | Ability.DRAW_MISSIONS:
            return 0.05
        case Ability.FETCH_MISSION:
            return 0.01


def play(position: Position, played: Play) -> Verdict:
    """Weigh playing a card now against keeping it."""
    gain, reason = _outcome(position, played)
    return Verdict(gain - card_worth(position.rules, played.card), reason)


def allow(position: Position) -> Verdict:
    """Weigh letting a card stand, which is what any cancel must beat."""
    if Ability.CANCEL not in map(position.rules.ability_of, position.view.hands[position.seat]):
        return Verdict(0, Message("You hold nothing to cancel it with."))
    return Verdict(0, Message("Your cancel is better kept for something worse."))


def cancel(position: Position, card: Card) -> Verdict:
    """Weigh spending a cancel on the card that is waiting, or on the last cancel of it."""
    pending, price = position.view.pending, card_worth(position.rules, card)
    assert pending
    effect = _outcome(position, pending.play).gain
    if pending.stands:
        return Verdict(-effect - price, Message("That card would set you back."))
    return Verdict(effect - price, Message("You gain if the first card goes through."))


def _outcome(position: Position, played: Play) -> Verdict:
    match position.rules.ability_of(played.card):
        case Ability.SWAP_MISSION:
            return _swap(position, played)
        case Ability.STEAL_CARD:
            return _steal_card(position, played)
        case Ability.STEAL_MARKER:
            return _steal_marker(position, played)
        case Ability.CANCEL:
            raise AssertionError("a cancel is only ever an answer")
        case Ability.CREATE_TWICE:
            return _create_twice(position)
        case Ability.DRAW_MISSIONS:
            return _draw_missions(position)
        case Ability.FETCH_MISSION:
            return _fetch_mission(position, played)


def _swap(position: Position, played: Play) -> Verdict:
    given, taken = played.mine, played.theirs
    player, victim = position.view.active, position.view.holder(taken)
    assert victim
    won = position.stake_in(player) * position.change(player, taken, given)
    spoiled = position.stake_in(victim) * position.change(victim, given, taken)
    if spoiled > won:
        return Verdict(won + spoiled, Message("It leaves your rival with a worse mission."))
    return Verdict(won + spoiled, Message("Their mission is more promising than yours."))


def _steal_card(position: Position, played: Play) -> Verdict:
    victim = played.victim
    assert victim
    held = position.memory.cards_of(victim) if position.view.hand_sizes[victim] else []
    loot = _ANY_CARD + fmean(card_worth(position.rules, card) for card in held) if held else 0
    return Verdict(
        _theft(position, victim, loot), Message("You gain a card and a rival loses one.")
    )


def _steal_marker(position: Position, played: Play) -> Verdict:
    victim = played.victim
    assert victim
    loot = _MARKER * min(position.rules.markers_stolen, position.view.markers[victim])
    return Verdict(
        _theft(position, victim, loot), Message("It gains you a marker at a rival's cost.")
    )


def _theft(position: Position, victim: Seat, loot: float) -> float:
    return loot * (position.stake_in(position.view.active) - position.stake_in(victim))


def _create_twice(position: Position) -> Verdict:
    view, stake = position.view, position.stake_in(position.view.active)
    is_ready = partial(position.is_ready, seat=view.active)
    ready = len(position.pairs_of(view.active))
    # The first success brings a mission from the supply, in time for the second creation.
    to_come = list(view.supply)
    can_exchange = view.markers[view.active] >= position.rules.costs["exchange"]
    if position.is_discreet and can_exchange and view.next_mission:
        to_come.append(view.next_mission)  # and uncovers this one, before a rival can have it
    if ready > 1 or (ready and any(map(is_ready, to_come))):
        return Verdict(stake, Message("You should be able to make two missions this turn."))
    return Verdict(
        stake * _TURN_OF_LOOKING, Message("It gives you two tries at the winning mission.")
    )


def _draw_missions(position: Position) -> Verdict:
    player = position.view.active
    gain = max(_UNSEEN_MISSION, position.change(player, position.view.next_mission))
    return Verdict(position.stake_in(player) * gain, _EXTRA_MISSION)


def _fetch_mission(position: Position, played: Play) -> Verdict:
    player, wanted = position.view.active, position.rules.characters[played.card].fetches
    gain = position.stake_in(player) * position.change(player, wanted)
    if victim := position.view.holder(wanted):
        replacement = max(position.view.supply, key=position.worth, default=None)
        gain += position.stake_in(victim) * position.change(victim, replacement, wanted)
    return Verdict(gain, _EXTRA_MISSION)
