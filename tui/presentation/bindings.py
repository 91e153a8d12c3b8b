"""Every key of every screen. A game adds its own to `TABLE`; docs/update.py prints them."""

from core.rules.messages import Message
from tui.input import keys
from tui.presentation.commands import Action, Axis, Command, Go
from tui.presentation.keymap import Binding, Keymap


def _along(axis: Axis, back: str, on: str) -> dict[str, Action]:
    return {back: Go(axis, -1), on: Go(axis, 1)}


_ACROSS = _along(Axis.ACROSS, keys.LEFT, keys.RIGHT)
_DOWN = _along(Axis.DOWN, keys.UP, keys.DOWN)
_PAGES = _along(Axis.PAGE, keys.PAGE_UP, keys.PAGE_DOWN)
_ENDS = _along(Axis.WHOLE, keys.HOME, keys.END)
_NEXT = Go(Axis.DOWN, 1)
ARROW_SIGNS = "←↑↓→"

# Translators: on the bottom row, after the arrow keys: move the cursor.
_MOVE = Message("move")
_BACK = Message("back")
_ROWS = Binding({**_DOWN, keys.TAB: _NEXT}, short=_MOVE, sign="↑↓")
_CHOOSE = Binding(
    {keys.ENTER: Command.CHOOSE}, Message("Choose what the cursor is on."), Message("choose")
)
_NUMBERED = Binding(
    dict.fromkeys(keys.DIGITS, Command.NUMBERED),
    Message("Choose the card or seat with that number beside it."),
    sign="1-9, 0",
)
_LEAVE = Binding(dict.fromkeys((keys.ESC, "q"), Command.BACK), short=_BACK)
_SHEET = Binding({"s": Command.SHEET}, Message("Look something up in the rules."))
_LISTING = Binding({"l": Command.LISTING}, Message("List what the table has no room for."))
_HISTORY = Binding({"r": Command.HISTORY}, Message("Read what has happened."), Message("history"))
_HELP = Binding(dict.fromkeys(("?", keys.F1), Command.HELP), short=Message("help"))

TABLE = Keymap(
    Binding(
        dict.fromkeys((*keys.ARROWS, keys.TAB), Command.POINT),
        Message("Move the cursor with the arrows or Tab. A click works too."),
        _MOVE,
        ARROW_SIGNS,
    ),
    _CHOOSE,
    Binding(
        {keys.SPACE: Command.GO_ON},
        Message("Go on. So does Enter, where there is nothing to choose."),
    ),
    _NUMBERED,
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
    _HISTORY,
    _SHEET,
    _LISTING,
    Binding({"w": Command.SAVE}, Message("Move the log to a file that you name.")),
    _HELP,
    Binding(
        {"q": Command.QUIT}, Message("Quit. Every move is saved as it is made."), Message("quit")
    ),
)

VIEWER = Keymap(
    # Translators: on the bottom row of a replay: one move of the game.
    Binding(_ACROSS, Message("Go one move back or on."), Message("a move"), "←→"),
    Binding(_DOWN, Message("Go one turn back or on."), Message("a turn"), "↑↓"),
    Binding(
        {keys.PAGE_UP: _PAGES[keys.PAGE_UP]}, Message("Go one round back."), Message("round back")
    ),
    Binding(
        {keys.PAGE_DOWN: _PAGES[keys.PAGE_DOWN]}, Message("Go one round on."), Message("round on")
    ),
    Binding(_ENDS, Message("Go to the start or the end."), sign=", ".join(_ENDS)),
    Binding(
        dict.fromkeys(("j", ":"), Command.JUMP),
        # Translators: what is in quotes is typed as it stands, in every language.
        Message("Jump to a move's number, 'turn 5', 'round 2', 'start' or 'end'."),
    ),
    Binding({keys.SPACE: Command.AUTOPLAY}, Message("Let it play by itself, or stop it.")),
    Binding(
        {"+": Command.FASTER, "=": Command.FASTER, "-": Command.SLOWER},
        Message("Play faster or slower."),
        sign="+, -",
    ),
    Binding(
        {"v": Command.VIEWPOINT},
        Message("See it as the room did, as one seat did, or all face up."),
    ),
    Binding(
        {"k": Command.PLAY_ON},
        Message("Keep playing from here, in a new log. Quitting comes back."),
    ),
    Binding(
        {"r": Command.REVIEW},
        Message("Review a finished game. The replay then names each fault too."),
    ),
    _SHEET,
    _LISTING,
    _HELP,
    Binding(
        dict.fromkeys(("q", keys.ESC), Command.BACK), Message("Close the replay."), Message("close")
    ),
)

REVIEW = Keymap(
    Binding(
        {**_ACROSS, keys.TAB: Go(Axis.ACROSS, 1)},
        Message("Go to another player."),
        Message("player"),
        "←→",
    ),
    Binding(_DOWN, Message("Go up or down the list. A click works too."), sign="↑↓"),
    Binding(
        dict.fromkeys(("n", keys.SPACE), Command.NEXT),
        Message("Go to the next entry, and at last to the next player's."),
        Message("next"),
    ),
    Binding(
        {keys.ENTER: Command.CHOOSE},
        Message("See the table as it was, or the overview again."),
        Message("table"),
    ),
    Binding(
        {"t": Command.RETRY},
        Message("Try the decision again, where moves have chances."),
        Message("try again"),
    ),
    Binding(
        {"h": Command.HIDE_ANSWERS},
        Message("Hide the best moves, to find them yourself; or show them."),
        Message("hide best"),
    ),
    _HELP,
    _LEAVE._replace(help=Message("Go back.")),
)

START = Keymap(
    _ROWS,
    Binding(_ACROSS),
    _CHOOSE,
    _NUMBERED,
    Binding({"l": Command.LANGUAGE}, short=Message("language")),
    _HELP._replace(short=Message("rules")),
    Binding({"q": Command.QUIT}, short=Message("quit")),
)

FORM = Keymap(
    _ROWS,
    Binding(_ACROSS, short=Message("change"), sign="←→"),
    Binding({keys.BACKSPACE: Command.ERASE}, short=Message("type a name"), sign="a-z"),
    Binding({keys.SPACE: Command.CHANGE}),
    Binding(_ENDS),
    _CHOOSE,
    _LEAVE,
)

FIELD = Keymap(
    Binding({keys.ENTER: Command.CHOOSE}, short=Message("done")),
    Binding({keys.ESC: Command.BACK}, short=_BACK),
    Binding({keys.BACKSPACE: Command.ERASE}),
)

READER = Keymap(
    Binding({**_ACROSS, keys.TAB: Go(Axis.ACROSS, 1)}, short=Message("other pages"), sign="←→"),
    Binding(_DOWN, short=Message("scroll"), sign="↑↓"),
    Binding({keys.SPACE: Go(Axis.PAGE, 1), **_PAGES, **_ENDS}, short=Message("read on")),
    _LEAVE,
    # The key that opened a page closes it too.
    Binding(
        dict.fromkeys(
            (keys.ENTER, *_HELP.actions, *_SHEET.actions, *_LISTING.actions, *_HISTORY.actions),
            Command.BACK,
        )
    ),
)

GAMES = Keymap(
    _ROWS,
    Binding(_PAGES),
    _CHOOSE,
    Binding({"n": Command.NAME}, Message("Name the game, or take its name away."), Message("name")),
    Binding({"d": Command.DELETE}, Message("Delete the game."), Message("delete")),
    Binding({"u": Command.UNDO}, Message("Undo the last deletion."), Message("undo")),
    Binding(
        {"b": Command.DELETED_GAMES},
        Message("Bring back any game that has been deleted."),
        Message("show deleted"),
    ),
    _LEAVE,
)

RECORD = Keymap(
    _ROWS._replace(short=Message("player")),
    Binding(_ACROSS, short=Message("period"), sign="←→"),
    _CHOOSE._replace(short=Message("details")),
    _LEAVE,
)

WAITING = Keymap(_CHOOSE._replace(short=Message("start with these")), _LEAVE)

VERDICT = Keymap(
    Binding({keys.SPACE: Command.NEXT, "n": Command.NEXT}, Message("Go on."), Message("next")),
    Binding({keys.ENTER: Command.CHOOSE}),
    _HELP,
    _LEAVE._replace(help=Message("Stop. Your progress is saved."), short=Message("stop")),
)

QUESTION = Keymap(
    Binding({**_ACROSS, **_DOWN, keys.TAB: _NEXT}, short=_MOVE, sign=ARROW_SIGNS),
    _NUMBERED._replace(short=Message("answer"), sign="1-4"),
    _CHOOSE,
    _LEAVE._replace(short=Message("stop")),
)

RESULT = Keymap(_CHOOSE._replace(short=Message("another round")), _LEAVE)

GALLERY = Keymap(
    Binding(
        {**_ACROSS, **_DOWN, **dict.fromkeys((keys.SPACE, keys.TAB, keys.ENTER), _NEXT)},
        short=_MOVE,
        sign=ARROW_SIGNS,
    ),
    Binding({"n": Command.NEXT}, short=Message("next player")),
    _LEAVE,
)
