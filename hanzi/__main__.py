"""`python -m hanzi`, and the command `hanzi`."""

import os
import sys


def main() -> int:
    # `python -m` puts the current folder first, where anybody's `core` would hide ours.
    home = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    sys.path[:] = [home, *(path for path in sys.path if path not in ("", os.getcwd(), home))]
    from tui.commands.main import main as run

    return run("hanzi.screens.presentation")


if __name__ == "__main__":
    sys.exit(main())
