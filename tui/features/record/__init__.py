"""The record of who has won what."""

from core.rules.messages import Message
from tui.features.record.plain import offer_record
from tui.features.record.screen import open_record
from tui.features.record.words import TITLE
from tui.kit.stack import Entry

RECORD = Entry(
    TITLE, Message("See who has won what, and open the albums."), open_record, offer_record
)
