"""The table's own menus, for the moments between a game's moves."""

from collections.abc import Collection, Sequence

from core.moves import Seat
from tui import keys
from tui.menu import Choice, Menu, Press, unless_alone
from tui.voice import Voice

GO_ON, CONFIRM, REMATCH, WATCH, MARK, PEEK = "Go on", "Confirm", "Rematch", "Watch", "Mark", "Peek"


def waiting(prompt: str, label: str, key: str) -> Menu:
    return Menu(prompt, [Choice(GO_ON, label, key, Press(GO_ON))])


def question(
    text: str, asked: Sequence[Seat], marked: Collection[Seat], voice: Voice, key: str
) -> Menu:
    """It looks the same whoever holds what."""
    marks = [
        Choice(
            f"{MARK} {seat}",
            f"{'●' if seat in marked else '○'} {voice.name(seat)}",
            str(seat),
            Press(f"{MARK} {seat}"),
            "Marks or unmarks this seat. The first marked seat that can cancel does.",
        )
        for seat in asked
    ]
    hands = [Choice(f"{PEEK} {s}", voice.name(s), str(s), Press(f"{PEEK} {s}")) for s in asked]
    whose = unless_alone(Menu("Whose hand? Everybody else, look away.", hands))
    peek = Choice(
        PEEK, "Peek", keys.HAND, whose, "Look at a hand, and choose the card to cancel with."
    )
    confirm = Choice(CONFIRM, "Cancel it" if marked else "Nobody cancels", key, Press(CONFIRM))
    return Menu(text, [*marks, peek, confirm], CONFIRM)


def ending(verdict: str) -> Menu:
    return Menu(
        verdict,
        [
            Choice(REMATCH, "Rematch", "1", Press(REMATCH), "Play again; the next seat starts."),
            Choice(WATCH, "Watch it again", "2", Press(WATCH), "Open the replay, all face up."),
            Choice(keys.QUIT, "Quit", keys.QUIT, Press(keys.QUIT)),
        ],
    )
