"""A saved game in words, such that it can be told from the others."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from core.log.replay import Log
from core.log.summary import PARENT, is_lesson, read_date
from core.play.match import AnyMatch
from core.record import local_time
from core.rules.errors import LogError
from core.rules.game import AnyGame
from core.rules.messages import Message, commas, sentences
from core.storage.listing import Progress, Saved, deleted_games, saved_games, unfinished_games
from core.storage.tidying import title_of
from core.system import real_path
from tui.drawing.text import width
from tui.language import gettext, one_after_another, worded
from tui.presentation.house_rules import house_rules_of, ready_made_of
from tui.presentation.narrator import ROUND, TURN
from tui.presentation.presentation import AnyPresentation
from tui.presentation.story import Timeline
from tui.presentation.voice import NAME_COLUMNS, Look, Voice, date_in_words, fitted, voice_for

_AS_PLAYED = Message("Each game is saved as it is played.")


class Shelf(NamedTuple):
    """One list of saved games."""

    title: Message
    find: Callable[[AnyGame], Iterator[Saved | Progress]]
    when_empty: Message


UNFINISHED = Shelf(
    Message("Resume a game"),
    unfinished_games,
    sentences(Message("No game is waiting to be finished."), _AS_PLAYED),
)
EVERY_GAME = Shelf(Message("Replays"), saved_games, sentences(Message("No games yet."), _AS_PLAYED))
DELETED = Shelf(Message("Deleted games"), deleted_games, Message("No game has been deleted."))


class Listed(NamedTuple):
    """What a list says of one saved game."""

    when: str
    scores: str
    """Or that it can't be read."""
    how_far: str = ""
    title: str = ""
    tags: str = ""
    """Its variants, and whether it is a branch or the like. Or why it can't be read."""


def listed(saved: Saved, presentation: AnyPresentation, look: Look, columns: int) -> Listed:
    """A saved game, with its scores and how far it has got in so many columns."""
    log, when = saved.log, local_time(saved.last_played)
    if isinstance(log, LogError):
        cause = presentation.spell(worded(log.reason), look)
        return Listed(when, gettext("It can't be read."), tags=cause)
    how_far = _how_far(log.match, presentation)
    room = columns - width(how_far) - 1
    scores = fitted(lambda voice: _scores(log.match, voice), log.match.setup, look, room)
    return Listed(when, scores, how_far, title_of(log), _tags(log, presentation))


def _scores(match: AnyMatch, voice: Voice) -> str:
    outcome = match.outcome()
    named = [(voice.name(seat), score) for seat, score in enumerate(outcome.scores, 1)]
    if outcome.house:
        named.append((worded(outcome.house.title), outcome.house.score))
    return worded(
        commas(gettext("{name}: {points}", name=name, points=score) for name, score in named)
    )


def _how_far(match: AnyMatch, presentation: AnyPresentation) -> str:
    if match.over:
        return gettext("finished")
    timeline = Timeline(match, presentation)
    turn, number = (timeline.number(unit, timeline.end) for unit in (TURN, ROUND))
    return gettext("round {round}, turn {turn}", round=number, turn=turn)


def _tags(log: Log, presentation: AnyPresentation) -> str:
    setup = log.match.setup
    offer = ready_made_of(presentation, setup)
    rules = worded(offer.title) if offer and offer.house_rules else gettext("house rules")
    kinds = {
        gettext("branch"): log.note(PARENT),
        gettext("lesson"): is_lesson(log.match),
        **{worded(presentation.variant(variant).title): True for variant in setup.variants},
        rules: setup.house_rules,
    }
    return worded(commas(kind for kind, holds in kinds.items() if holds))


def details(saved: Saved, presentation: AnyPresentation, look: Look) -> str:
    """Its house rules, its parent, its first day if that was not its last, and its file."""
    log = saved.log
    if isinstance(log, LogError):
        return real_path(saved.path)
    setup, parent = log.match.setup, unquote(log.note(PARENT))
    began = read_date(log.note("date"))[:10]
    is_older = not local_time(saved.last_played).startswith(began)
    return one_after_another(
        gettext("It began on {day}.", day=date_in_words(began)) if is_older else None,
        *house_rules_of(presentation, setup, voice_for(setup, look, NAME_COLUMNS)),
        gettext("It is a branch of {file}.", file=parent) if parent else None,
        real_path(saved.path),
    )


def was_deleted(path: Path, now_at: Path) -> str:
    """What deleting a log has done."""
    if now_at == path:
        return gettext("This log is no longer listed or counted. Your own file stays where it is.")
    return gettext("This log is now among the deleted games, which don't count.")
