"""What terminals send for the keys that the games use. Anything else means nothing."""

from tui.terminal import keys

CONTROLS = {
    "\r": keys.ENTER, "\n": keys.ENTER, "\t": keys.TAB, "\b": keys.BACKSPACE,
    "\x7f": keys.BACKSPACE, "\x0c": keys.REPAINT,
}  # fmt: skip

WIDE_SPACE = "\u3000"
"""What the space bar gives under an input method."""

_CURSOR_KEYS = {
    "A": keys.UP, "B": keys.DOWN, "C": keys.RIGHT, "D": keys.LEFT, "H": keys.HOME, "F": keys.END,
}  # fmt: skip
_EDITING_KEYS = {
    1: keys.HOME, 7: keys.HOME, 4: keys.END, 8: keys.END, 3: keys.BACKSPACE,
    5: keys.PAGE_UP, 6: keys.PAGE_DOWN, 11: keys.F1,
}  # fmt: skip
_KEYPAD = {
    **dict(zip("pqrstuvwxyjklmnoX", "0123456789*+,-./=", strict=True)),
    "M": keys.ENTER,
    "P": keys.F1,
}

SEQUENCES = {
    **{start + end: key for start in "[O" for end, key in _CURSOR_KEYS.items()},
    **{f"[{number}~": key for number, key in _EDITING_KEYS.items()},
    **{f"O{end}": key for end, key in _KEYPAD.items()},
    "[[A": keys.F1,  # the Linux console
}
"""By what follows the escape character."""

PASTE_BEGINS, PASTE_ENDS = "[200~", b"\x1b[201~"

LEFT_BUTTON, ANY_BUTTON_RELEASED, WHEEL_UP, WHEEL_DOWN = 0, 3, 64, 65
"""In a mouse report. Other buttons, and these with Shift, Alt or Ctrl, have other numbers."""
