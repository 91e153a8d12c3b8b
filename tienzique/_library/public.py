"""The view keys and events that programs are promised, and the table as text."""

from core.library.facts import Data, as_a_line, fields_of, seat_lines
from core.rules.effects import Effect
from tienzique.rules import effects as fx
from tienzique.rules.scoring import total
from tienzique.rules.view import View

_VIEW_KEYS = ("round", "totals", "hands", "score_cards", "pile", "fresh", "deck_size", "hand_sizes")

_EVENTS: dict[type, tuple[str, ...]] = {
    fx.RoundBegan: ("dealt", "round", "starter"),
    fx.CardsDrawn: ("drew", "seat", "number", "cards"),
    fx.Discarded: ("discarded", "seat", "card"),
    fx.SetMade: ("set", "seat", "cards", "kept", "taken"),
    fx.Reshuffled: ("reshuffled", "cards"),
}
"""Each event's name, and then its keys."""

_PILE_IN_A_LINE = 20


def view(table: View) -> Data:
    """The promised keys of a view."""
    return fields_of(table, _VIEW_KEYS)


def event(effect: Effect) -> Data | None:
    """An effect as plain data, or None if it is not among the promised events."""
    if promised := _EVENTS.get(type(effect)):
        return {"event": promised[0], **fields_of(effect, promised[1:])}
    if isinstance(effect, fx.RoundWon):
        return {
            "event": "scored",
            **fields_of(effect, ("round", "seat", "cards")),
            "points": total(effect.patterns),
            "patterns": [{"id": name, "points": points} for name, points in effect.patterns],
            **fields_of(effect, ("hands", "waits")),
        }
    return None


def picture(table: Data) -> list[str]:
    """The seats, with `?` for each card in hand, and then the deck and the pile."""
    seats = [
        {
            "total": table["totals"][seat],
            "hand": ["?"] * size,
            "score_cards": table["score_cards"][seat],
        }
        for seat, size in table["hand_sizes"].items()
    ]
    lines = seat_lines(table["players"], seats)
    lines += ["", as_a_line({key: table[key] for key in ("round", "deck_size", "fresh")})]
    pile = table["pile"]
    for start in range(0, len(pile), _PILE_IN_A_LINE):
        lines.append(
            as_a_line({"    " if start else "pile": pile[start : start + _PILE_IN_A_LINE]})
        )
    return lines
