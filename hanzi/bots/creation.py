"""Which mission to create, and which tablets to flip for it."""

from hanzi.bots.position import SURE, Position, Verdict
from hanzi.rules.cards import Mission, character_of
from hanzi.rules.grid import BESIDE, Cell
from hanzi.rules.turn import TABLETS_TO_MATCH


def create(position: Position, mission: Mission) -> Verdict:
    odds = position.odds(mission, position.view.flips_allowed)
    if odds >= SURE:
        return Verdict(odds, "you should be able to find both its tablets")
    if position.best_odds():
        return Verdict(odds, "it is your best chance of a pair")
    return Verdict(odds, "none can be made now, but you get to look")


def pass_creation(position: Position) -> Verdict:
    return Verdict(-1, "there is nothing you can create")


def flips(position: Position, cells: list[Cell]) -> list[Verdict]:
    view = position.view
    assert view.goal
    places = position.belief.places(view.goal)
    missing = TABLETS_TO_MATCH - sum(character_of(t) == view.goal for t in view.face_up.values())
    flips_left = view.flips_allowed - len(view.face_up)
    if missing > flips_left or position.memory.is_lost(view.goal):
        return [
            Verdict(_curiosity(position, cell), "the pair is missed, so look around")
            for cell in cells
        ]
    found = [cell for cell in cells if places[cell] >= SURE]
    if len(found) >= missing:
        return [Verdict(places[cell], "it is your best chance of the pair") for cell in cells]
    return [
        Verdict(
            -1 if cell in found else places[cell] + _curiosity(position, cell),
            "it is your best chance of the pair",
        )
        for cell in cells
    ]


def _curiosity(position: Position, cell: Cell) -> float:
    if cell in position.belief.known:
        return 0
    master = position.view.master
    return 0.01 + 0.2 * bool(master and cell in BESIDE[master])
