"""The keys that screens share, and the table's, to which a game adds its own."""

from core.rules.messages import Message
from core.rules.words import quoted
from tui.presentation.keymap import Action, Axis, Binding, Command, Go, Keymap
from tui.terminal import keys


def does_nothing(key: str) -> Message:
    """The start of the answer to a key that has no use. What would work comes after it."""
    signs = dict(zip((keys.LEFT, keys.UP, keys.DOWN, keys.RIGHT), ARROW_SIGNS, strict=True))
    return Message("{key} does nothing just now.", key=quoted(signs.get(key, key)))


def _along(axis: Axis, back: str, on: str) -> dict[str, Action]:
    return {back: Go(axis, -1), on: Go(axis, 1)}


ACROSS = _along(Axis.ACROSS, keys.LEFT, keys.RIGHT)
DOWN = _along(Axis.DOWN, keys.UP, keys.DOWN)
PAGES = _along(Axis.PAGE, keys.PAGE_UP, keys.PAGE_DOWN)
ENDS = _along(Axis.WHOLE, keys.HOME, keys.END)
NEXT = Go(Axis.DOWN, 1)
ARROW_SIGNS = "←↑↓→"

# Translators: on the bottom row, after the arrow keys: move the cursor.
MOVE = Message("move")
BACK = Message("back")
ROWS = Binding({**DOWN, keys.TAB: NEXT}, short=MOVE, sign="↑↓")
CHOOSE = Binding(
    {keys.ENTER: Command.CHOOSE}, Message("Choose what the cursor is on."), Message("choose")
)
NUMBERED = Binding(
    dict.fromkeys(keys.DIGITS, Command.NUMBERED),
    Message("Choose the card or seat with that number beside it."),
    sign="1-9, 0",
)
LEAVE = Binding(dict.fromkeys((keys.ESC, "q"), Command.BACK), short=BACK)
SHEET = Binding({"s": Command.SHEET}, Message("Look something up in the rules."))
LISTING = Binding({"l": Command.LISTING}, Message("List what the table has no room for."))
HISTORY = Binding({"r": Command.HISTORY}, Message("Read what has happened."), Message("history"))
EVERY_MOVE = Binding({"i": Command.HINT}, Message("List every move, with its figures."))
HELP = Binding(dict.fromkeys(("?", keys.F1), Command.HELP), short=Message("help"))

TABLE = Keymap(
    Binding(
        dict.fromkeys((*keys.ARROWS, keys.TAB), Command.POINT),
        Message("Move the cursor with the arrows or Tab. A click works too."),
        MOVE,
        ARROW_SIGNS,
    ),
    CHOOSE,
    Binding(
        {keys.SPACE: Command.GO_ON},
        Message("Go on. So does Enter, where there is nothing to choose."),
    ),
    NUMBERED,
    Binding(
        dict.fromkeys((keys.ESC, keys.BACKSPACE), Command.BACK),
        Message("Back out of a half-made choice."),
    ),
    Binding({":": Command.TYPE_MOVE}, Message("Type a move as it is written in a log.")),
    Binding({"h": Command.HAND}, Message("Show your hand, or hide it.")),
    Binding(
        {"u": Command.UNDO},
        Message("Undo, until a new card is seen or somebody else moves."),
        Message("undo"),
    ),
    Binding({"i": Command.HINT}, Message("Get a hint, with its reason."), Message("hint")),
    HISTORY,
    SHEET,
    LISTING,
    Binding({"w": Command.SAVE}, Message("Move the log to a file that you name.")),
    HELP,
    Binding(
        {"q": Command.QUIT}, Message("Quit. Every move is saved as it is made."), Message("quit")
    ),
)

VERDICT = Keymap(
    Binding({keys.SPACE: Command.NEXT, "n": Command.NEXT}, Message("Go on."), Message("next")),
    Binding({keys.ENTER: Command.CHOOSE}),
    EVERY_MOVE,
    HELP,
    LEAVE._replace(help=Message("Stop. Your progress is saved."), short=Message("stop")),
)

FIELD = Keymap(
    Binding({keys.ENTER: Command.CHOOSE}, short=Message("done")),
    Binding({keys.ESC: Command.BACK}, short=BACK),
    Binding({keys.BACKSPACE: Command.ERASE}),
)
