"""What is said about sharing a game."""

from core.rules.messages import Message
from tui.language import gettext

SHARE_TITLE = Message("Share")
SHARE_DETAIL = Message("Write the game as one web page, to send to anybody.")


def under_way(share: float) -> str:
    """How far a page has got."""
    return gettext("Making the page: {percent}%", percent=int(100 * share))


def what_it_is(*, is_over: bool) -> list[str]:
    """The lines that follow a new page's path."""
    send = gettext("Send this file to anybody. It opens in a browser, with no network.")
    secrets = gettext("The game is unfinished, so the page has only what the room saw.")
    return [send] if is_over else [send, secrets]
