"""The end of a Showdown: a search for the way to trap the Master that is likeliest to win.

It plays on a sketch of the game, in which a tablet is only its chance of giving him points and
a creation succeeds only if its two tablets are already known.
"""

import heapq
from collections.abc import Iterator, Mapping
from itertools import count
from typing import NamedTuple

from core.rules.moves import Seat
from hanzi.bots.position import Position
from hanzi.rules.cards import Mission
from hanzi.rules.grid import BESIDE, Cell, tablets_beside
from hanzi.rules.phase import Phase

_NOOKS = 5
"""How many of the cheapest places to trap him it aims for."""
_DELAY = 0.12
"""What each further creation costs, in missions: a long plan has more time to go wrong."""
_HOLDS = 0.97
"""The chance that a plan outlasts one more creation."""
_RIVAL_WINS = 0.5
"""A rival's win is worth this much of its own, since the Master's is worth nothing."""
_LEAD = 0.02
"""Between traps of like promise, the wider lead is safer."""


class Pair(NamedTuple):
    """A mission that its holder could create now."""

    seat: Seat
    mission: Mission
    cells: tuple[Cell, ...]


class Creation(NamedTuple):
    """One step of a plan: where the Master stands during a creation, and what comes of it."""

    master: Cell
    mission: Mission | None
    """What is won, if anything."""
    risk: float
    """That the Master then scores."""


class Route(NamedTuple):
    """A plan so far, with the sketch of the game that it leaves."""

    creations: tuple[Creation, ...]
    risks: Mapping[Cell, float]
    """For each tablet left on the grid."""
    tablets_left: int
    pairs: tuple[Pair, ...]
    scores: Mapping[Seat, int]
    markers: Mapping[Seat, int]


class Trap(NamedTuple):
    """A whole plan, which ends with the Master unable to step."""

    promise: float
    """From 0, a sure win for the Master, to 1, a sure win for the bot."""
    lead: float
    """Of the best player over the Master at the end, in missions."""
    creations: tuple[Creation, ...]


def best_trap(position: Position) -> Trap | None:
    """The most promising way to end the Showdown that the search finds, if it finds any."""
    traps = _Search(position).traps()
    return max(traps, key=lambda trap: trap.promise + _LEAD * trap.lead, default=None)


class _Search:
    def __init__(self, position: Position) -> None:
        self._position, self._view = position, position.view
        self._refill = position.belief.refill_risk
        self._start = self._sketch()
        self._paired = {cell for pair in self._start.pairs for cell in pair.cells}
        nooks = [(cell, *BESIDE[cell]) for cell in self._start.risks]
        self._nooks = sorted(nooks, key=lambda nook: self._to_clear(nook, self._start))[:_NOOKS]

    def _sketch(self) -> Route:
        position, view = self._position, self._view
        risks, tablets_left = dict(position.belief.risks), view.tablets_left
        if view.phase is Phase.STEP and view.master and tablets_left:
            risks[view.master], tablets_left = self._refill, tablets_left - 1
        pairs = tuple(
            Pair(seat, mission, position.belief.likeliest_pair(mission))
            for seat in view.missions
            for mission in position.pairs_of(seat)
        )
        return Route((), risks, tablets_left, pairs, view.scores, view.markers)

    def traps(self) -> Iterator[Trap]:
        """Those that it meets while extending the best-looking routes first."""
        order = count()
        routes = [(0.0, next(order), self._start)]
        for _ in range(self._position.level.routes):
            if not routes:
                return
            for route in self._continuations(heapq.heappop(routes)[-1]):
                if tablets_beside(route.creations[-1].master, route.risks):
                    heapq.heappush(routes, (self._estimate(route), next(order), route))
                else:
                    yield self._judged(route)

    def _continuations(self, route: Route) -> Iterator[Route]:
        seat = self._creator(len(route.creations))
        pairs = [pair for pair in route.pairs if pair.seat == seat]
        for cell, cost in self._places_for_him(route, seat, pairs).items():
            for pair in pairs or (None,):
                yield self._after(route, seat, cell, cost, pair)

    def _creator(self, creation: int) -> Seat:
        """Who makes the route's creation of this number, counting from 0."""
        view = self._view
        turns = max(0, creation + (view.phase is Phase.STEP) - view.creation_owed)
        return (view.active - 1 + turns) % len(view.scores) + 1

    def _places_for_him(self, route: Route, seat: Seat, pairs: list[Pair]) -> dict[Cell, int]:
        """Where he can stand for the next creation, and how many markers that takes."""
        view, cost = self._view, self._view.rules.costs["send"]
        assert view.master
        if route.creations or view.phase is Phase.STEP:
            master = route.creations[-1].master if route.creations else view.master
            free = tablets_beside(master, route.risks)
        elif view.phase is Phase.TURN and not view.marker_spent:
            free = [view.master]
        else:
            return {view.master: 0}
        places: dict[Cell, int] = {}
        if route.markers[seat] >= cost:
            nooks = sorted(self._nooks, key=lambda nook: self._to_clear(nook, route))[:2]
            # On a tablet that is about to be won, he gets nothing but its refill.
            for cells in (*nooks, *(pair.cells for pair in pairs)):
                places.update({cell: cost for cell in cells if cell in route.risks})
        return {**places, **dict.fromkeys(free, 0)}

    def _after(self, route: Route, seat: Seat, cell: Cell, cost: int, pair: Pair | None) -> Route:
        """One creation, with the Master on this cell."""
        risks, left, scores = dict(route.risks), route.tablets_left, route.scores
        consolation = 0 if pair else 1
        markers = {**route.markers, seat: route.markers[seat] - cost + consolation}
        won = pair.cells if pair else ()
        if pair:
            points = self._view.rules.characters[pair.mission].points
            scores = {**scores, seat: scores[seat] + points}
        risk = 0.0
        # His own cell comes last, so this ends as the risk of what is under him by then.
        for emptied in (*won, cell):
            risk = risks.pop(emptied, 0)
            if left:
                risks[emptied], left = self._refill, left - 1
        pairs = tuple([p for p in route.pairs if {cell, *won}.isdisjoint(p.cells)])
        creation = Creation(cell, pair.mission if pair else None, risk)
        return Route((*route.creations, creation), risks, left, pairs, scores, markers)

    def _to_clear(self, nook: tuple[Cell, ...], route: Route) -> float:
        """Roughly what it costs to empty a cell and those beside it."""
        risks = route.risks
        if nook[0] not in risks:
            return len(nook)
        return sum([_DELAY + (0 if c in self._paired else risks[c]) for c in nook if c in risks])

    def _estimate(self, route: Route) -> float:
        """How far behind the Master the leader would end, give or take a constant."""
        so_far = sum([creation.risk + _DELAY for creation in route.creations])
        to_come = min([self._to_clear(nook, route) for nook in self._nooks])
        to_come += route.tablets_left * 2 * _DELAY
        return so_far + to_come - max(route.scores.values()) / self._position.mission_points

    def _judged(self, route: Route) -> Trap:
        top = max(route.scores.values())
        lead = (top - self._view.master_score) / self._position.mission_points
        risks = [creation.risk for creation in route.creations]
        leaders = [seat for seat, score in route.scores.items() if score == top]
        share = (self._position.seat in leaders) / len(leaders)
        reward = share + (1 - share) * _RIVAL_WINS
        promise = _chance_of_fewer(lead, risks) * reward * _HOLDS ** len(risks)
        return Trap(promise, lead - sum(risks), route.creations)


def _chance_of_fewer(limit: float, risks: list[float]) -> float:
    """That fewer than so many of the risks come true."""
    exactly = [1.0]
    for risk in risks:
        before = zip([*exactly, 0], [0, *exactly], strict=True)
        exactly = [as_many * (1 - risk) + one_fewer * risk for as_many, one_fewer in before]
    return sum(chance for number, chance in enumerate(exactly) if number < limit)
