"""Practice at a player's own worst decisions. A game whose moves have chances can offer it."""

from core.rules.messages import Message
from tui.features.practice.plain import practise
from tui.features.practice.screen import open_practice
from tui.features.practice.words import TITLE
from tui.kit.stack import Entry

PRACTICE = Entry(TITLE, Message("Try your worst decisions again."), open_practice, practise)
