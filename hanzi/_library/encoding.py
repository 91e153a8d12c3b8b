"""Hànzì in numbers, for its environment, as docs/scripting/environments.md promises."""

from collections.abc import Iterable
from itertools import permutations

from core.rules.effects import Effect
from core.rules.moves import Move, Seat, move
from hanzi.rules import effects as fx
from hanzi.rules import moves
from hanzi.rules.cards import Ability, Card, Mission, Tablet, character_of, is_point_tablet
from hanzi.rules.dealing import MOST_PLAYERS
from hanzi.rules.grid import CELLS, Cell
from hanzi.rules.moves import Play
from hanzi.rules.params import Rules
from hanzi.rules.phase import Phase
from hanzi.rules.view import View

_PHASES = (Phase.TURN, Phase.FLIP, Phase.TAKE, Phase.CLAIM, Phase.STEP, Phase.ANSWER, Phase.KEEP)
_OTHERS = [str(places) for places in range(1, MOST_PLAYERS)]


class HanziEncoder:
    """One seat's game. Seats are counted clockwise from its own, so one policy can play any."""

    def __init__(self, rules: Rules, seat: Seat, seats: range) -> None:
        self._rules, self._seat = rules, seat
        self._seats = [*seats[seat - 1 :], *seats[: seat - 1]]
        self._places = {character: place for place, character in enumerate(rules.characters)}
        self._flipped: dict[Cell, Tablet] = {}

    def observe(self, effect: Effect) -> None:
        """Remember each tablet that is flipped, until its cell is refilled."""
        if isinstance(effect, fx.TabletFlipped):
            self._flipped[effect.cell] = effect.tablet
        elif isinstance(effect, fx.CellRefilled):
            self._flipped.pop(effect.cell, None)

    def flags(self, view: View) -> list[bool]:
        """The cells, the seats, the table, the card being answered, and the turn."""
        flags: list[bool] = []
        for cell in CELLS:
            flags += self._cell(cell, view)
        for seat in self._seats:
            flags += self._characters(view.missions[seat]) + self._characters(view.won[seat])
            flags += [seat == view.active, seat == view.to_move]
        boxed, drawn = view.boxed_tablets, view.drawn_missions
        for characters in (
            view.hands[self._seat],
            view.supply,
            [view.next_mission],
            [view.goal],
            view.boxed_missions,
            [character_of(tablet) for tablet in boxed if is_point_tablet(tablet)],
            [character_of(tablet) for tablet in boxed if not is_point_tablet(tablet)],
            *(drawn[place : place + 1] for place in range(self._rules.missions_drawn)),
        ):
            flags += self._characters(characters)
        play = view.pending.play if view.pending else Play("")
        for character in (play.card, play.mine, play.theirs):
            flags += self._characters([character])
        flags += [seat == play.victim for seat in self._seats]
        flags += [view.phase is phase for phase in _PHASES]
        flags += [view.card_played, view.marker_spent, view.creation_owed, view.second_creation]
        return flags

    def counts(self, view: View) -> list[int]:
        """Each seat's numbers, and then the table's."""
        counts = []
        for seat in self._seats:
            counts += [view.scores[seat], view.markers[seat], view.hand_sizes[seat]]
            counts += [self._rules.winning_score_of(seat), self._rules.flips_of(seat)]
        return [
            *counts,
            *(view.spare_markers, view.tablets_left, view.missions_left, view.master_score),
            *(view.flips_allowed, view.pending.cancels if view.pending else 0),
        ]

    def _cell(self, cell: Cell, view: View) -> list[bool]:
        age = view.ages.get(cell)
        known = self._flipped.get(cell, "") if age else ""
        flags = self._characters([known and character_of(known)])
        flags += [is_point_tablet(known), age == 1, age == 2]
        return [*flags, cell in view.face_up, cell == view.master]

    def _characters(self, present: Iterable[Mission | None]) -> list[bool]:
        flags = [False] * len(self._places)
        for character in filter(None, present):
            flags[self._places[character]] = True
        return flags

    def actions(self) -> list[Move]:
        """The same for every variant and number of players."""
        characters, drawn = list(self._rules.characters), self._rules.missions_drawn
        return [
            *(move(verb, cell) for verb in ("flip", "step", "send") for cell in CELLS),
            *(move(verb, mission) for verb in ("create", "take") for mission in characters),
            *map(move, ("pass", "boost", "allow")),
            *(move("claim", other) for other in _OTHERS),
            *(
                move("keep", *map(str, order))
                for number in range(1, drawn + 1)
                for order in permutations(range(number))
            ),
            *(move("exchange", *two) for two in permutations(characters, 2)),
            *(use for card in characters for use in self._uses(card)),
        ]

    def _uses(self, card: Card) -> list[Move]:
        match self._rules.ability_of(card):
            case Ability.CANCEL:
                return [move("cancel", card)]
            case Ability.SWAP_MISSION:
                return [move("play", card, *two) for two in permutations(self._rules.characters, 2)]
            case Ability.STEAL_CARD | Ability.STEAL_MARKER:
                return [move("play", card, other) for other in _OTHERS]
            case Ability.CREATE_TWICE | Ability.DRAW_MISSIONS | Ability.FETCH_MISSION:
                return [move("play", card)]

    def action_of(self, legal: Move, view: View) -> Move:
        """The move itself, but with a seat's distance for the seat, and `keep` by places."""
        match moves.read(legal):
            case moves.Keep():
                return move("keep", *(str(view.drawn_missions.index(one)) for one in legal.args))
            case moves.Claim(victim):
                return move("claim", str(self._seats.index(victim)))
            case Play(card, int(victim)):
                return move("play", card, str(self._seats.index(victim)))
        return legal
