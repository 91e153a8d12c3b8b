"""The saved games: to resume, to watch, to name, to delete and to bring back."""

from functools import partial

from core.rules.messages import Message
from tui.features.replay.plain import tell_replay
from tui.features.review.plain import tell_review
from tui.features.review.words import REVIEW_DETAIL, REVIEW_TITLE
from tui.features.saved.plain import open_in_words, resume_in_words, share_one, tidy
from tui.features.saved.screen import Replays, Resume
from tui.features.share.words import SHARE_DETAIL, SHARE_TITLE
from tui.kit.stack import Entry

RESUME = Entry(
    Message("Resume"),
    Message("Go on with an unfinished game."),
    Resume,
    resume_in_words,
    is_basic=True,
)
REPLAYS = Entry(
    Replays.shelf.title,
    Message("Watch a saved game."),
    Replays,
    partial(open_in_words, tell_replay),
    is_basic=True,
)
REVIEWS = Entry(REVIEW_TITLE, REVIEW_DETAIL, None, partial(open_in_words, tell_review))
SHARE = Entry(SHARE_TITLE, SHARE_DETAIL, None, share_one)
TIDY = Entry(Message("Saved games"), Message("Name or delete one, or bring it back."), None, tidy)
