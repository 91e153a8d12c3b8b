"""Practice in lines of text."""

from core.learning.notebook import Notebook
from core.learning.practice import Exercise, Practice, decisions_of
from tui.features.practice.words import origin, score, summary, verdict
from tui.features.record.plain import gathered, look_through
from tui.features.review.plain import ask_for_the_best, position_before
from tui.features.review.ranking import TRIED
from tui.features.review.words import ReviewWords
from tui.kit.console import Console
from tui.kit.form_plain import fill_in
from tui.kit.stack import App
from tui.kit.who import Who
from tui.language import gettext, worded
from tui.presentation.voice import voice_for


def practise(app: App, console: Console) -> None:
    """Ask who it is, and deal them positions until an empty line."""
    game = app.presentation.game
    logs, notebook = look_through(game)[0], Notebook(game)
    if not (name := fill_in(Who(app, notebook), console)):
        return
    own = gathered(decisions_of(game, name, logs))
    practice = Practice(game, name, notebook, own, app.take_seed())
    while _put(app, console, practice, practice.deal()):
        pass
    if practice.answers:
        console.say()
        console.show(summary(practice, app.presentation.critic.kinds))


def _put(app: App, console: Console, practice: Practice, position: Exercise) -> bool:
    """Ask for the best move in one position. False if the player has had enough."""
    voice = voice_for(position.review.match.setup, app.look)
    words = ReviewWords(position.review, app.presentation, voice)
    console.say()
    for line in (origin(position), *position_before(words, position.remark)):
        console.say(line)
    if (move := ask_for_the_best(console, words, position.remark)) is None:
        return False
    remark = practice.answer(position, move)
    for line in (*words.ranking(remark, TRIED).in_words(), verdict(words, remark)):
        console.say(line, indent=2)
    console.say(score(practice))
    if notice := practice.notebook.notice:
        console.say(worded(notice))
    return not console.ask(gettext("Press Enter for the next, or type stop.") + " ")
