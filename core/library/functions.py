"""The library's functions, bound to one game. Their docstrings are what `help()` shows."""

import os
import pickle
import warnings
from collections.abc import Iterable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from core.library import arguments
from core.library.arguments import HouseRuleValues
from core.library.facts import AnyFacts
from core.library.game import Game
from core.library.sampling import sampled
from core.library.turn import Guest, OwnBot, Turn
from core.log.decoding import LogText, decoded, read_file
from core.log.replay import read_log
from core.log.writing import new_notes
from core.play.match import Match, fresh_seed
from core.rules.dice import Dice
from core.rules.errors import GameError, SetupError
from core.rules.messages import Message
from core.rules.setup import Player, read_player
from core.simulation.games import Totals, play_all
from core.simulation.plan import Entrant, Plan, check_logs_are_free

if TYPE_CHECKING:
    from core.library.environment import Environment


class MissingExtra(GameError, ImportError):
    """A package that only some programs need is not installed."""


class Library:
    """The public functions of one game."""

    def __init__(self, facts: AnyFacts) -> None:
        self._facts, self._game = facts, facts.game

    def new_game(
        self,
        players: Sequence[str],
        *,
        variants: Iterable[str] = (),
        rules: HouseRuleValues = None,
        seed: int | None = None,
    ) -> Game:
        """Deal a game to these players, given by name.

        `rules` maps the names of house rules to their values. The same seed and moves make the
        same game.
        """
        seed = fresh_seed() if seed is None else arguments.seed(seed)
        match = Match(self._game, arguments.setup(self._game, players, variants, rules))
        return Game(self._facts, match, seed, new_notes(self._game, seed))

    def load(self, path: str | os.PathLike[str]) -> Game:
        """The game in a log file, or raise LogError. The file is left as it is."""
        return self._replayed(read_file(arguments.path("path", path)))

    def loads(self, text: str) -> Game:
        """The game in the text of a log, or raise LogError."""
        content = arguments.text("text", text).encode(errors="surrogatepass")
        return self._replayed(decoded(content, "<string>"))

    def sample(self, turn: Turn, seed: int | None = None) -> Game:
        """A game that agrees with all that a seat has seen, with the rest dealt at random.

        The same turn and seed give the same sample. It has no `log()`, `moves` or `at()`.
        """
        dice = Dice(fresh_seed() if seed is None else arguments.seed(seed), "sample")
        # Its shuffles to come must not be the real ones, even if this seed is the real game's.
        return Game(self._facts, sampled(self._facts, turn, dice), dice.new_seed(), None)

    def simulate(
        self,
        players: Sequence[str | OwnBot],
        games: int,
        *,
        variants: Iterable[str] = (),
        rules: HouseRuleValues = None,
        seed: int = 0,
        logs: str | os.PathLike[str] | None = None,
        jobs: int = 1,
    ) -> dict[str, Any]:
        """Play our bots and yours against each other. Gives what `simulate --json` prints.

        A player is "bot:LEVEL", or a function from a `Turn` to a move. `logs` is a folder for the
        games' logs, and `jobs` is the number of processes.
        """
        games = arguments.whole_number("games", games, 1)
        jobs = arguments.whole_number("jobs", jobs, 1)
        seed = arguments.seed(seed)
        entrants = [
            self._entrant(one, place, jobs)
            for place, one in enumerate(arguments.listed("players", players), 1)
        ]
        names = [entrant.player.name for entrant in entrants]
        setup = arguments.setup(self._game, names, variants, rules)
        folder = None if logs is None else Path(arguments.path("logs", logs))
        plan = Plan(self._game, entrants, setup.variants, games, seed, folder, setup.house_rules)
        check_logs_are_free(plan)
        totals = Totals(len(entrants))
        with closing(play_all(plan, jobs)) as results:
            for played in results:
                totals.add(played)
        return totals.summary()

    def env(
        self,
        players: int = 2,
        variants: Iterable[str] = (),
        rules: HouseRuleValues = None,
        *,
        render_mode: str | None = "ansi",
        max_cycles: int = 5000,
    ) -> "Environment":
        """A PettingZoo AEC environment with action masks, for so many players.

        It is truncated after `max_cycles` steps: no rule ends a game that nobody tries to win.
        """
        count, chosen = (
            arguments.whole_number("players", players, 1),
            arguments.texts("variants", variants),
        )
        self._game.check_count(count, list(map(self._game.read_variant, chosen)))
        setup = arguments.setup(self._game, [f"player_{n}" for n in range(count)], chosen, rules)
        try:
            from core.library.environment import Environment
        except ModuleNotFoundError:
            advice = Message(
                "An environment needs PettingZoo: run pip install '.[pettingzoo]' in a clone of "
                "this project, or pip install pettingzoo."
            )
            raise MissingExtra(advice) from None
        return Environment(self._facts, setup, render_mode, max_cycles)

    def _replayed(self, source: LogText) -> Game:
        log = read_log(self._game, source, _warn_the_caller)
        seed = fresh_seed() if log.seed is None else log.seed
        return Game(self._facts, log.match, seed, log.notes)

    def _entrant(self, player: object, place: int, jobs: int) -> Entrant:
        if callable(player):
            if jobs > 1:
                _check_it_can_travel(player)
            return Entrant(Player(f"function {place}"), partial(Guest, self._facts, player))
        if not (isinstance(player, str) and read_player(player).level):
            raise SetupError(
                Message(
                    "{player} is neither bot:LEVEL nor a function.", player=arguments.shown(player)
                )
            )
        return Entrant(read_player(player))


def _check_it_can_travel(bot: OwnBot) -> None:
    try:
        pickle.dumps(bot)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        advice = Message(
            "The bot {bot} can't be sent to another process; define it with def at the top of a "
            "module, or use jobs=1.",
            bot=arguments.shown(getattr(bot, "__name__", bot)),
        )
        raise SetupError(advice) from error


def _warn_the_caller(notice: Message) -> None:
    warnings.warn(str(notice), stacklevel=6)
