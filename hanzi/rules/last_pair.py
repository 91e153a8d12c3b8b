"""The ending of a game in which nobody reaches their winning score."""

from collections.abc import Iterator

from hanzi.rules.cards import Ability, Mission, ability_tablet, point_tablet
from hanzi.rules.state import State


def is_a_pair_left(state: State) -> bool:
    """Can another mission be won? With the shipped card data, one can until the grid is empty.

    Other numbers may leave everybody stuck with missions whose tablets are still in the deck.
    """
    held, deck = state.missions[state.active], state.tablet_deck
    if held and state.rules.age_of(held[0]) == 1:  # the usual case, and quicker to tell
        return True
    for mission in _within_reach(state):
        if point_tablet(mission) not in deck and ability_tablet(mission) not in deck:
            return True
    return False


def _within_reach(state: State) -> Iterator[Mission]:
    """The missions that somebody holds, or can get without a success."""
    rules = state.rules
    for missions in state.missions.values():
        yield from missions
    # Failures hand out the markers, and then keep them about even.
    savings = max(rules.markers // len(state.seats), state.markers[state.active])
    if rules.costs["exchange"] <= savings:
        yield from state.supply
    for hand in state.hands.values():
        for card in hand:
            if rules.ability_of(card) is Ability.DRAW_MISSIONS:
                yield from state.mission_deck[: rules.missions_drawn]
            elif (wanted := rules.characters[card].fetches) and wanted not in state.boxed_missions:
                yield wanted
