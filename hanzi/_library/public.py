"""The view keys and events that programs are promised, and the table as text.

The ancient fronts are in none of them: a front's name would give its tablet away.
"""

from core.library.facts import Data, as_a_line, fields_of, seat_lines
from core.rules.effects import Effect
from hanzi.rules import effects as fx
from hanzi.rules.cards import character_of
from hanzi.rules.grid import COLUMNS, ROWS, Cell
from hanzi.rules.view import View

_VIEW_KEYS = (
    "missions", "supply", "hands", "hand_sizes", "scores", "markers", "ages", "goal", "face_up",
    "master", "master_score", "active", "won", "spare_markers", "flips_allowed", "tablets_left",
    "missions_left", "next_mission",
)  # fmt: skip

_EVENTS: dict[type, tuple[str, ...]] = {
    fx.MissionsDealt: ("dealt", "missions"),
    fx.MissionUncovered: ("uncovered", "mission"),
    fx.MissionChosen: ("chose", "seat", "mission"),
    fx.Passed: ("passed", "seat"),
    fx.TabletFlipped: ("flipped", "seat", "cell", "tablet"),
    fx.CellRefilled: ("refilled", "cell"),
    fx.MissionTaken: ("picked", "seat", "mission"),
    fx.MarkersGained: ("gained", "seat", "number", "source"),
    fx.Boosted: ("boosted", "seat"),
    fx.MissionsSwapped: ("swapped", "seat", "given", "taken", "other"),
    fx.CardPlayed: ("played", "seat", "card", "targets"),
    fx.CardAllowed: ("allowed", "seat"),
    fx.CancelPlayed: ("cancelled", "seat", "card"),
    fx.CardCancelled: ("foiled", "seat", "card"),
    fx.CardStolen: ("stole", "seat", "victim", "card"),
    fx.MissionsDrawn: ("drew", "seat", "number", "top", "missions"),
    fx.MissionKept: ("kept", "seat", "mission", "put_back"),
    fx.MissionFetched: ("fetched", "seat", "mission", "loser", "from_deck"),
    fx.MasterTook: ("taken", "cell", "tablet"),
    fx.MissionLost: ("lost", "seat", "mission"),
}
"""Each event's name, and then its keys."""


def view(table: View) -> Data:
    """The promised keys of a view."""
    return {**fields_of(table, _VIEW_KEYS), "pending": _pending(table)}


def _pending(table: View) -> Data | None:
    if not table.pending:
        return None
    play, cancels = table.pending.play, table.pending.cancels
    return {"seat": table.active, "card": play.card, "targets": [*play.targets], "cancels": cancels}


def event(effect: Effect) -> Data | None:
    """An effect as plain data, or None if it is not among the promised events."""
    if promised := _EVENTS.get(type(effect)):
        return {"event": promised[0], **fields_of(effect, promised[1:])}
    match effect:
        case fx.CreationEnded(seat, mission, won=False):
            return {"event": "failed", "seat": seat, "mission": mission}
        case fx.CreationEnded(seat, mission, flips):
            cells = [cell for cell, tablet in flips if character_of(tablet) == mission]
            return {"event": "succeeded", "seat": seat, "mission": mission, "cells": cells}
        case fx.MasterMoved(cell, sender):
            return {"event": "moved", "to": cell, "sender": sender}
    return None


def picture(table: Data) -> list[str]:
    """The grid, where a face-down tablet shows its age, and then everything beside it."""
    lines = ["    " + "     ".join(COLUMNS)]
    for row in ROWS:
        lines.append(
            f"{row}  {''.join(_tablet(table, column + row) for column in COLUMNS)}".rstrip()
        )
    seats = [
        {
            "score": table["scores"][seat],
            "markers": table["markers"][seat],
            "cards": table["hand_sizes"][seat],
            "missions": missions,
        }
        for seat, missions in table["missions"].items()
    ]
    lines += ["", *seat_lines(table["players"], seats)]
    pending = table["pending"] or {}
    beside = [
        {key: table[key] for key in ("supply", "next_mission", "missions_left")},
        {key: table[key] for key in ("spare_markers", "tablets_left")},
        {key: table[key] for key in ("master", "master_score") if table["master"]},
        {"goal": table["goal"]},
        {key: pending.get(key) for key in ("card", "targets", "cancels")},
    ]
    return [*lines, "", *filter(None, map(as_a_line, beside))]


def _tablet(table: Data, cell: Cell) -> str:
    """Six columns, of which a character takes two."""
    face = table["face_up"].get(cell) or (
        f"[{table['ages'][cell]}] " if cell in table["ages"] else " .  "
    )
    return face + ("M " if cell == table["master"] else "  ")
