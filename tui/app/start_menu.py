"""What can be done before a game and after one, as the screens and plain mode both offer it."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from core.rules.messages import Message
from tui.app.stack import App, Extra
from tui.presentation.commands import Command
from tui.presentation.lesson import Lesson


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
BASICS = (NEW_GAME, LESSON, RESUME, REPLAYS)
"""All that a newcomer needs to notice."""

DELETED = Entry(Message("Deleted games"), Message("Bring one back."))

HANDICAP = Entry(
    Message("Handicap"), Message("Help a younger player, or hold back a stronger one.")
)
SINGLE_RULES = Entry(Message("Change rules"), Message("Change the rules one by one."))

REMATCH = Entry(Message("Rematch"), Message("Play the same game again, with a new deal."))
REPLAY = Entry(Message("Replay"), Message("Go through this game again, with every card face up."))
REVIEW = Entry(Message("Review"), Message("See where each player went wrong, and why."))
START_OVER = Entry(Message("Start screen"), Message("Seat other players, or do something else."))

Way = TypeVar("Way")


def start_menu(
    app: App,
    ways: Mapping[Entry, Way],
    teach: Callable[[Lesson], Way],
    enter: Callable[[Extra], Way],
) -> dict[Entry, Way]:
    """The start menu in its order, with a way to do each thing. The basics come first."""
    presentation, menu = app.presentation, {NEW_GAME: ways[NEW_GAME]}
    if presentation.lesson:
        menu[LESSON] = teach(presentation.lesson)
    menu |= {entry: ways[entry] for entry in (RESUME, REPLAYS)}
    for label, detail, lesson in presentation.further_lessons:
        menu[Entry(label, detail)] = teach(lesson)
    menu |= {Entry(extra.label, extra.detail): enter(extra) for extra in app.extras}
    return menu | {entry: ways[entry] for entry in (RECORD, RULES, SETTINGS)}


def ways_on(*, has_review: bool) -> dict[Command, Entry]:
    """What is offered at the end of a game."""
    always = {Command.REMATCH: REMATCH, Command.WATCH: REPLAY, Command.START_SCREEN: START_OVER}
    return {**always, Command.REVIEW: REVIEW} if has_review else always
