"""Tien Zi Que's own keys at the table."""

from core.rules.messages import Message
from tui.presentation import bindings
from tui.presentation.keymap import Binding, Command, Offer

KEYMAP = (
    bindings.TABLE.extended(
        Binding({"n": Offer("draw")}, Message("Draw a new card.")),
        Binding({"t": Offer("chow")}, Message("Chow: take the discard for a set.")),
        Binding({"m": Offer("pung")}, Message("Pung: make a set from your hand.")),
        Binding({"d": Offer("discard")}, Message("Discard a card that you have picked for a set.")),
    )
    .reworded(
        Command.NUMBERED, Message("Discard the card with that key, or pick it if it is in a set.")
    )
    .reworded(Command.HAND, Message("Hide your hand behind the curtain."))
    .reworded(Command.SHEET, Message("Show the scoring table."), Message("scoring"))
    .reworded(
        Command.LISTING,
        Message("Look at the pile, the unseen cards and the open patterns."),
        Message("pile"),
    )
)
