"""What can be done before a game and after one, as the screens and plain mode both offer it."""

from typing import NamedTuple

from core.rules.messages import Message


class Entry(NamedTuple):
    """What something on a menu is called, and a line on it."""

    label: Message
    detail: Message


NEW_GAME = Entry(Message("New game"), Message("Choose the players and rules."))
LESSON = Entry(Message("How to play"), Message("Learn in a short guided game."))
RESUME = Entry(Message("Resume"), Message("Go on with an unfinished game."))
REPLAYS = Entry(Message("Replays"), Message("Watch a saved game."))
RULES = Entry(Message("Rules"), Message("Read them all, in a few pages."))
SETTINGS = Entry(Message("Settings"), Message("Change the display and the pace."))
RECORD = Entry(Message("Record"), Message("See who has won what."))
PRACTICE = Entry(Message("Practice"), Message("Try your worst decisions again."))
DELETED = Entry(Message("Deleted games"), Message("Bring one back."))

HANDICAP = Entry(
    Message("Handicap"), Message("Help a younger player, or hold back a stronger one.")
)
SINGLE_RULES = Entry(Message("Single rules"), Message("Change the rules one by one."))

REMATCH = Entry(Message("Rematch"), Message("Play the same game again, with a new deal."))
REPLAY = Entry(Message("Replay"), Message("Go through this game again, with every card face up."))
REVIEW = Entry(Message("Review"), Message("See where each player went wrong, and why."))
START_OVER = Entry(Message("Start screen"), Message("Seat other players, or do something else."))
