"""Tien Zi Que's own keys at the table. Whatever is printed on a card is kept for naming it."""

from core.rules.messages import Message
from tienzique.screens.card_keys import SPARROW_KEY
from tui.presentation import bindings
from tui.presentation.keymap import Binding, Command, Offer
from tui.terminal import keys

KEYMAP = (
    bindings.TABLE.without(Command.NUMBERED)
    .rebound(Command.HISTORY, "y")
    .rebound(Command.SHEET, "p")
    .rebound(Command.SAVE, "f")
    .extended(
        Binding(
            dict.fromkeys(keys.DIGITS + SPARROW_KEY, Command.NUMBERED),
            Message("Name a number card, or a sparrow. Enter then discards it."),
            sign=f"1-9, {SPARROW_KEY}",
        ),
        Binding(
            dict.fromkeys("eswnd", Command.NUMBERED),
            Message("Name East, South, West, North or Dragon."),
            sign="e s w n d",
        ),
        Binding(
            dict.fromkeys("rgb", Command.NUMBERED),
            Message("Say red, green, blue or white, when the table asks which."),
            sign="r g b w",
        ),
        Binding({"k": Offer("draw")}, Message("Draw a new card.")),
        Binding({"t": Offer("chow")}, Message("Chow: take the discard for a set.")),
        Binding({"m": Offer("pung")}, Message("Pung: make a set from your hand.")),
    )
    .reworded(Command.HAND, Message("Hide your hand behind the curtain."))
    .reworded(Command.SHEET, Message("Show the scoring table."), Message("scoring"))
    .reworded(
        Command.LISTING,
        Message("Look at the pile, the unseen cards and the open patterns."),
        Message("pile"),
    )
)
