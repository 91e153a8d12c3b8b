"""The table as it may be seen from a viewpoint, built up from what is public."""

from collections.abc import Mapping
from typing import NamedTuple

from core.rules.moves import CHANCE, Seat, Viewpoint
from hanzi.rules.abilities import drawn_missions
from hanzi.rules.cards import Ability, Card, Mission, Tablet, character_of, holder_of, point_tablet
from hanzi.rules.grid import Cell, tablets_beside
from hanzi.rules.moves import Play
from hanzi.rules.params import Rules
from hanzi.rules.phase import Pending, Phase
from hanzi.rules.state import State

_OF_USE_ALONE = (Ability.CREATE_TWICE, Ability.DRAW_MISSIONS, Ability.FETCH_MISSION)


class Front(NamedTuple):
    """Which of the 54 ancient drawings a face-down tablet shows."""

    character: Mission
    older: bool


class View(NamedTuple):
    """All that a screen or a bot is told about a position."""

    rules: Rules
    phase: Phase
    to_move: Seat | None
    active: Seat

    ages: Mapping[Cell, int]
    """Each cell that holds a tablet, in reading order."""
    fronts: Mapping[Cell, Front]
    """Empty unless the variant is `ancient-fronts`."""
    next_front: Front | None
    """That of the top tablet of the deck, in the same variant."""
    face_up: Mapping[Cell, Tablet]
    """In the order they were flipped."""
    face_down: Mapping[Cell, Tablet]
    """Empty except in a replay with everything shown."""
    tablets_left: int

    missions: Mapping[Seat, tuple[Mission, ...]]
    supply: tuple[Mission, ...]
    missions_left: int
    next_mission: Mission | None
    boxed_missions: tuple[Mission, ...]
    boxed_tablets: tuple[Tablet, ...]
    drawn_missions: tuple[Mission, ...]
    """Those being chosen among, for the chooser alone."""

    won: Mapping[Seat, tuple[Mission, ...]]
    scores: Mapping[Seat, int]
    markers: Mapping[Seat, int]
    spare_markers: int
    hand_sizes: Mapping[Seat, int]
    hands: Mapping[Seat, tuple[Card, ...]]
    """Only those of the viewpoint's seats."""

    master: Cell | None
    master_score: int

    goal: Mission | None
    flips_allowed: int
    card_played: bool
    marker_spent: bool
    creation_owed: bool
    second_creation: bool
    pending: Pending | None

    def holder(self, mission: Mission) -> Seat | None:
        """The seat that has a mission, if any has."""
        return holder_of(mission, self.missions)

    def aim_of(self, play: Play) -> Mission:
        """The mission that a card would fetch or swap for. It is empty for any other card."""
        return self.rules.characters[play.card].fetches or play.theirs

    def is_ruined(self, mission: Mission) -> bool:
        """Has one of its tablets left the game, so that nobody can complete it?"""
        return mission in map(character_of, self.boxed_tablets)

    def is_one_match_away(self, seat: Seat) -> bool:
        """Would one of the seat's missions win it the game?"""
        rules, score = self.rules, self.scores[seat]
        return self.phase is not Phase.OVER and any(
            rules.is_winning_score(seat, score + rules.points_of(point_tablet(mission)))
            for mission in self.missions[seat]
        )

    def cards_of_use(self, seat: Seat) -> tuple[Card, ...]:
        """A hand that may be seen, less what a lone player has nobody to play against."""
        hand, ability_of = self.hands.get(seat, ()), self.rules.ability_of
        return tuple([c for c in hand if len(self.scores) > 1 or ability_of(c) in _OF_USE_ALONE])

    def cards_held(self, seat: Seat) -> int:
        """How many of those it has, or how many cards if they can't be seen."""
        return len(self.cards_of_use(seat)) if seat in self.hands else self.hand_sizes[seat]

    def is_dead_end(self, cell: Cell) -> bool:
        """Would the Master have no step from this cell, so that the next creation is the last?"""
        refilled = [self.master] if self.master and self.tablets_left else []
        return not tablets_beside(cell, {*self.ages, *refilled})


def view(state: State, viewpoint: Viewpoint) -> View:
    """What may be seen of a state from a viewpoint. It is the only way out for a secret."""
    grid = {cell: state.grid[cell] for cell in state.occupied()}
    has_fronts, deck = state.rules.ancient_fronts, state.tablet_deck
    choosing = state.phase is Phase.KEEP and state.active in viewpoint
    return View(
        rules=state.rules,
        phase=state.phase,
        to_move=state.mover,
        active=state.active,
        ages={cell: state.rules.age_of(tablet) for cell, tablet in grid.items()},
        fronts={cell: _front(state, tablet) for cell, tablet in grid.items()} if has_fronts else {},
        next_front=_front(state, deck[0]) if has_fronts and deck else None,
        face_up={cell: grid[cell] for cell in state.face_up},
        face_down=grid if CHANCE in viewpoint else {},
        tablets_left=len(state.tablet_deck),
        missions=dict(state.missions),
        supply=state.supply,
        missions_left=len(state.mission_deck),
        next_mission=state.mission_deck[0] if state.mission_deck else None,
        boxed_missions=state.boxed_missions,
        boxed_tablets=state.boxed_tablets,
        drawn_missions=drawn_missions(state) if choosing else (),
        won=dict(state.won),
        scores=dict(state.scores),
        markers=dict(state.markers),
        spare_markers=state.spare_markers,
        hand_sizes={seat: len(hand) for seat, hand in state.hands.items()},
        hands={seat: hand for seat, hand in state.hands.items() if seat in viewpoint},
        master=state.master or None,
        master_score=state.master_score,
        goal=state.goal or None,
        flips_allowed=state.flips_allowed,
        card_played=state.card_played,
        marker_spent=state.marker_spent,
        creation_owed=state.creation_owed,
        second_creation=state.second_creation,
        pending=state.pending,
    )


def _front(state: State, tablet: Tablet) -> Front:
    return Front(character_of(tablet), tablet in state.older_fronts)
