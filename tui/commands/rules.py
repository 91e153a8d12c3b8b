"""The `rules` command."""

from argparse import Namespace

from tui.kit.stack import App
from tui.kit.streams import say
from tui.language import gettext, is_english, one_after_another
from tui.presentation.pages import laid_out


def rules(app: App, args: Namespace) -> int:
    """Print every page of the standard rules."""
    presentation, look = app.presentation, app.look
    for line in (presentation.full_title(look), one_after_another(presentation.credit)):
        say(line, look.charset)
    for page in presentation.standard_pages(look):
        say()
        for line, is_heading in laid_out(page.text, 79):
            say(_as_a_heading(line) if is_heading else line, look.charset)
    return 0


def _as_a_heading(line: str) -> str:
    # Translators: a heading of the printed rules, which English puts in capitals.
    return line.upper() if is_english() else gettext("{heading}", heading=line)
