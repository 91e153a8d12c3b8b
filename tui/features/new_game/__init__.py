"""Starting a new game."""

from core.play.match import Match
from core.rules.errors import SetupError
from core.rules.messages import Message
from core.storage.session import Session
from tui.features.new_game.form import NEW_HERE, NewGame
from tui.features.table.plain import play_in_words
from tui.features.table.screen import Table
from tui.kit.console import Console
from tui.kit.form_plain import fill_in
from tui.kit.form_screen import FormScreen
from tui.kit.stack import App, Entry, Screen
from tui.kit.streams import complain
from tui.language import gettext, labelled, worded


def _open(app: App) -> Screen:
    form = NewGame(app)
    return FormScreen(form, lambda session: Table(app, session, form.news))


def _in_words(app: App, console: Console) -> None:
    if (form := NewGame(app)).greets:
        console.say(worded(NEW_HERE))
    session = fill_in(form, console)
    for news in form.news:
        complain(news)
    play_in_words(app, console, session)


def seat_for_a_script(app: App, console: Console) -> Session:
    """A script is asked for the players alone, and nothing is remembered for it."""
    game, (variants, house_rules) = app.presentation.game, app.wishes
    console.say(
        gettext(
            "Type each player's name, or bot:easy, bot:normal or bot:hard. "
            "An empty line ends the list."
        )
    )
    while True:
        names: list[str] = []
        while len(names) < game.counts_under(variants)[-1] and (
            name := console.ask(labelled(gettext("Seat {seat}", seat=len(names) + 1), ""))
        ):
            names.append(name)
        try:
            return app.begin(Match(game, game.new_setup(names, variants, map(str, house_rules))))
        except SetupError as error:
            complain(error)


NEW_GAME = Entry(
    NewGame.title, Message("Choose the players and rules."), _open, _in_words, is_basic=True
)
