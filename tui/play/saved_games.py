"""A saved game in a line."""

import time

from core.play.match import AnyMatch
from core.rules.messages import commas
from core.storage.listing import Saved
from tui.drawing.text import width
from tui.language import gettext, labelled, one_after_another, worded
from tui.presentation.voice import Look, voice_for


def last_played(saved: Saved) -> str:
    """The date and the time of day."""
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(saved.last_played))


def scores_in_brief(match: AnyMatch, look: Look, columns: int) -> str:
    """Each player with their points. Names are cut only as far as they must be."""
    outcome = match.outcome()
    for longest in range(20, 3, -1):
        voice = voice_for(match.setup, look, longest)
        named = [(voice.name(seat), score) for seat, score in enumerate(outcome.scores, 1)]
        if outcome.house:
            named.append((worded(outcome.house.title), outcome.house.score))
        scores = worded(commas(labelled(name, score) for name, score in named))
        if width(scores) <= columns:
            break
    return scores


def how_far(match: AnyMatch) -> str:
    """Whether it has been played to the end."""
    return gettext("finished") if match.over else gettext("unfinished")


def none_saved(*, resuming: bool) -> str:
    """What to say in place of an empty list."""
    nothing = (
        gettext("No game is waiting to be finished.") if resuming else gettext("No games yet.")
    )
    return one_after_another(nothing, gettext("Each game is saved as it is played."))
