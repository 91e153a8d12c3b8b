"""Hànzì's own keys at the table."""

from core.rules.messages import Message
from hanzi.rules.grid import COLUMNS
from hanzi.screens.album import VISIT_ALBUM
from tui.presentation import bindings
from tui.presentation.keymap import Binding, Command, Offer

ZOOM = Offer("zoom")

KEYMAP = (
    bindings.TABLE.extended(
        Binding(
            dict.fromkeys(COLUMNS, Command.NUMBERED),
            Message("Choose a cell: type its column, then its row."),
            sign="a1-f5",
        ),
        Binding({"o": Offer("boost")}, Message("Boost: spend markers on one more flip.")),
        Binding(
            {"x": Offer("exchange"), "g": Offer("send")},
            Message("Spend markers to exchange a mission, or to send the Master."),
            sign="x, g",
        ),
        Binding({"p": Offer("pass")}, Message("Pass, when you may.")),
        Binding({"z": ZOOM}, Message("Zoom in on the ancient fronts. So does a click on one.")),
        Binding({"v": VISIT_ALBUM}, Message("Open the album, to look a character up.")),
    )
    .reworded(Command.POINT, Message("Move the cursor, or step the Master that way."))
    .reworded(Command.BACK, Message("Back out of a choice, or of a mission until you flip."))
    .reworded(Command.HAND, Message("Peek at your hand to play a card, or put it down again."))
    .reworded(Command.SHEET, Message("Show the sheet of abilities."), Message("abilities"))
    .reworded(Command.LISTING, Message("Describe the table in words."))
)
