"""`python -m hanzi`, and the command `hanzi`."""

import os
import sys


def main() -> int:
    """Run the command line, and give the exit status."""
    if sys.hexversion < 0x030A0000:
        sys.exit("This game needs Python 3.10 or later.")
    try:
        from tui.commands.main import main as run
    except KeyboardInterrupt:
        return 130
    return run("hanzi.commands.program")


if __name__ == "__main__":
    # Python looks first in the current folder, where a `random.py` would hide its own.
    if not getattr(sys.flags, "safe_path", sys.flags.isolated):
        sys.path[0] = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    sys.exit(main())
