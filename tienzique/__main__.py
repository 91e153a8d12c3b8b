"""`python -m tienzique`, and the command `tienzique`."""

import os
import sys


def main() -> int:
    if sys.hexversion < 0x030A0000:
        sys.exit("This game needs Python 3.10 or later.")
    # `python -m` puts the current folder first, where anybody's `core` would hide ours.
    home = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    try:
        here = os.getcwd()
    except OSError:  # it has been deleted
        here = ""
    sys.path[:] = [home, *(path for path in sys.path if path not in ("", here, home))]
    try:
        from tui.commands.main import main as run
    except KeyboardInterrupt:
        return 130
    return run("tienzique.screens.presentation")


if __name__ == "__main__":
    sys.exit(main())
