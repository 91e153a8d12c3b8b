"""Practice in lines of text."""

from collections.abc import Iterable
from contextlib import suppress

from core.learning.notebook import Notebook
from core.learning.practice import Exercise, Practice, Source, decisions_of
from core.play.review import Highlight
from core.storage.listing import Progress
from tui.features.practice.words import origin, score, verdict
from tui.features.record.plain import look_through
from tui.features.review.plain import ask_for_the_best, moves_compared, position_before
from tui.features.review.words import ReviewWords
from tui.kit.console import Console
from tui.kit.form_plain import fill_in
from tui.kit.stack import App
from tui.kit.streams import progress
from tui.kit.who import Who
from tui.language import gettext, worded
from tui.presentation.voice import voice_for


def practise(app: App, console: Console) -> None:
    """Ask who it is, and deal them positions until an empty line."""
    game = app.presentation.game
    logs, notebook = look_through(game)[0], Notebook(game)
    if not (name := fill_in(Who(app, notebook, logs), console)):
        return
    own = _gathered(decisions_of(game, name, logs))
    practice = Practice(game, name, notebook, own, app.take_seed())
    while _put(app, console, practice, practice.deal()):
        pass


def _gathered(finding: Iterable[Source | Progress]) -> list[Source]:
    """The player's own mistakes. Finding them can take minutes, so Ctrl-C stops early."""
    own = []
    with suppress(KeyboardInterrupt):
        for one in finding:
            if isinstance(one, Progress):
                progress(gettext("{progress}. Ctrl-C starts now.", progress=one.message()))
            else:
                own.append(one)
    progress("")
    return own


def _put(app: App, console: Console, practice: Practice, position: Exercise) -> bool:
    """Ask for the best move in one position. False if the player has had enough."""
    voice = voice_for(position.review.match.setup, app.look)
    words = ReviewWords(position.review, app.presentation, voice)
    console.say()
    for line in (origin(position), *position_before(words, position.remark)):
        console.say(line)
    if (move := ask_for_the_best(console, words, position.remark)) is None:
        return False
    review, remark = practice.answer(position, move)
    words = ReviewWords(review, app.presentation, voice)
    for line in (*moves_compared(words, Highlight(remark)), verdict(words, remark)):
        console.say(line)
    console.say(score(practice))
    if notice := practice.notebook.notice:
        console.say(worded(notice))
    return not console.ask(gettext("Press Enter for the next, or type stop.") + " ")
