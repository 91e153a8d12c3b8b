"""The saved games in plain mode: choosing one, naming it, deleting it and bringing it back."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from core.storage import tidying
from core.storage.listing import Progress, Saved, deleted_games, saved_games
from tui.app.start_menu import DELETED
from tui.language import gettext, worded
from tui.plain.console import Console
from tui.plain.streams import progress, showing_progress, warn_of_unlisted_games
from tui.play.saved_games import listed, none_deleted, none_saved, was_deleted
from tui.presentation.presentation import AnyPresentation

_GAMES_A_PAGE = 20


class PlainSaved:
    """Lists games by number, twenty at a time."""

    def __init__(self, console: Console, presentation: AnyPresentation) -> None:
        self._console, self._presentation, self._game = console, presentation, presentation.game

    def pick(self, finding: Iterable[Saved | Progress], when_empty: str) -> Path | None:
        """The log that is chosen, if one is."""
        warn_of_unlisted_games(self._game)
        found = showing_progress(finding)
        games = list(islice(found, _GAMES_A_PAGE + 1))
        progress("")
        if not games:
            self._console.say(when_empty)
        while games:
            shown, games = games[:_GAMES_A_PAGE], games[_GAMES_A_PAGE:]
            rows = [*map(self._row, shown), *[(gettext("Older games"), "")] * len(games)]
            picked = self._console.pick(gettext("Which game? An empty line goes back."), rows)
            if picked != len(shown):
                return None if picked is None else shown[picked].path
            games += islice(found, _GAMES_A_PAGE)
            progress("")
        return None

    def _row(self, saved: Saved) -> tuple[str, str]:
        when, scores, how_far, title, tags = listed(
            saved, self._presentation, self._console.look, 200
        )
        return when, " · ".join(filter(None, [title, scores, how_far, tags]))

    def tidy(self) -> None:
        """Offer the three things until an empty line. Raises GameError."""
        ways = {
            (gettext("Name a game"), ""): self._name,
            (gettext("Delete a game"), ""): self._delete,
            (worded(DELETED.label), worded(DELETED.detail)): self._bring_back,
        }
        question = gettext("What would you like to do? An empty line goes back.")
        while (picked := self._console.pick(question, list(ways))) is not None:
            list(ways.values())[picked]()

    def _any_game(self) -> Path | None:
        return self.pick(saved_games(self._game), none_saved(resuming=False))

    def _name(self) -> None:
        if path := self._any_game():
            question = gettext("Type its name, or - for none. An empty line goes back.")
            if title := self._console.ask(question + " "):
                tidying.give_title(self._game, path, "" if title == "-" else title)
                self._console.say(gettext("Saved."))

    def _delete(self) -> None:
        if path := self._any_game():
            self._console.say(was_deleted(path, tidying.delete(self._game, path)))

    def _bring_back(self) -> None:
        if path := self.pick(deleted_games(self._game), none_deleted()):
            tidying.restore(self._game, path)
            self._console.say(gettext("The game is back."))
