"""Plain mode's questions before a deal: which game, who plays, and with what handicaps."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from core.play.match import Match
from core.rules.errors import SetupError
from core.rules.house_rules import OFF, ON, Adjustable
from core.rules.moves import Seat
from core.rules.setup import LEVELS, Setup
from core.rules.words import narrow
from core.storage.session import Session
from tui.app.next_game import NextGame, Wishes, check_names_differ
from tui.app.setting_words import turned
from tui.app.stack import App
from tui.app.start_menu import SINGLE_RULES
from tui.language import gettext, labelled, one_after_another, with_detail, worded
from tui.plain.console import Console
from tui.plain.streams import complain
from tui.presentation.offers import value_in_words
from tui.presentation.voice import voice_for

Item = tuple[str, str, Callable[[], object]]
"""An entry of a numbered list: its label, its detail, and what choosing it does."""


def seat_for_a_script(app: App, console: Console, wishes: Wishes) -> Session | None:
    """A script is asked for the players alone, and nothing is remembered for it."""
    setup = _ask_for_players(app, console, wishes)
    return app.begin(Match(app.presentation.game, setup)) if setup else None


def _ask_for_players(app: App, console: Console, wishes: Wishes) -> Setup[object] | None:
    """A person who seats nobody goes back to the start menu."""
    game = app.presentation.game
    console.say(
        gettext(
            "Type each player's name, or bot:easy, bot:normal or bot:hard. "
            "An empty line ends the list."
        )
    )
    most = game.counts_under(wishes.variants)[-1]
    while True:
        names: list[str] = []
        while len(names) < most and (
            name := console.ask(labelled(gettext("Seat {seat}", seat=len(names) + 1), ""))
        ):
            if console.attended and name.lower() == "quit":
                return None
            is_a_level = console.attended and name.lower() in LEVELS
            names.append(f"bot:{name}" if is_a_level else name)
        if console.attended and not names:
            console.say(gettext("Nobody is seated, so no game begins."))
            return None
        try:
            setup = game.new_setup(names, wishes.variants, map(str, wishes.house_rules))
            if console.attended:
                check_names_differ(setup)
            return setup
        except SetupError as error:
            complain(error)


class PlainNewGame:
    """What the new game form offers, as numbered lists."""

    def __init__(self, app: App, console: Console, wishes: Wishes) -> None:
        self._app, self._console, self._presentation = app, console, app.presentation
        self._next = NextGame(app, wishes)
        self._next.count = app.presentation.game.counts_under(())[0]  # until they are named

    def ask(self) -> Session | None:
        """The game that a person puts together, or None if they seat nobody."""
        if self._next.fault:
            complain(self._next.fault)
        self._keep_offering(
            gettext("Choose a game or a change by its number, or press Enter to go on."),
            self._games,
        )
        for level, habit in self._presentation.levels.items():
            self._console.say(labelled(f"bot:{level}", habit))
        seated = _ask_for_players(self._app, self._console, Wishes(self._next.variants))
        if not seated:
            return None
        self._next.count = len(seated.players)
        for seat, player in enumerate(seated.players, 1):
            self._next.seat(seat, player.name)
        for mode in self._next.modes_in_use:
            self._console.say(self._presentation.variant(mode).note(self._next.count))
        if self._presentation.handicaps:
            self._keep_offering(
                gettext("Give a player a handicap by their number, or press Enter to start."),
                partial(self._players, seated),
            )
        return self._next.begin([player.name for player in seated.players])

    def _keep_offering(self, question: str, items: Callable[[], Sequence[Item]]) -> None:
        while self._offer(question, items()):
            pass

    def _offer(self, question: str, items: Sequence[Item]) -> bool:
        """Do what is chosen. False for an empty line."""
        picked = self._console.pick(question, [item[:2] for item in items]) if items else None
        try:
            if picked is not None:
                items[picked][2]()
        except SetupError as error:
            self._console.refuse(worded(error))
        return picked is not None

    def _games(self) -> list[Item]:
        next_game, chosen = self._next, gettext("This is chosen.")
        items: list[Item] = [
            (
                worded(offer.title),
                one_after_another(
                    next_game.line_on(offer), chosen if offer is next_game.ready_made else None
                ),
                partial(next_game.choose, offer),
            )
            for offer in self._presentation.ready_made
        ]
        items += map(self._variant, next_game.modes)
        if next_game.single_variants or next_game.adjustable:
            label, detail = map(worded, SINGLE_RULES)
            items.append((label, next_game.changes or detail, self._single_rules))
        return items

    def _variant(self, variant: str) -> Item:
        title, note = self._presentation.variant(variant)
        label = with_detail(title, value_in_words(ON if variant in self._next.variants else OFF))
        return label, note(0), partial(self._next.toggle, variant)

    def _single_rules(self, seat: Seat | None = None) -> None:
        def items() -> list[Item]:
            return [
                *map(self._variant, () if seat else self._next.single_variants),
                *(
                    self._rule(one, seat)
                    for one in self._next.adjustable
                    if one.by_seat or not seat
                ),
            ]

        question = gettext("Change a rule by its number, or press Enter to go back.")
        self._keep_offering(question, items)

    def _rule(self, one: Adjustable, seat: Seat | None) -> Item:
        title, note = self._presentation.words_for(one.name)
        value = self._next.value(one.name, seat)

        def change() -> None:
            if isinstance(value, str):
                self._next.set(one.name, turned(one.values, value, 1))
                return
            while typed := self._console.ask(labelled(with_detail(title, one.choices), "")):
                with suppress(SetupError):
                    self._next.set(one.name, one.read(narrow(typed)), seat)
                    return
                self._console.refuse(
                    gettext("Type {choices}, or press Enter to leave it.", choices=one.choices)
                )

        return with_detail(title, value_in_words(value)), one_after_another(note), change

    def _players(self, seated: Setup[object]) -> list[Item]:
        voice = voice_for(seated, self._app.look)
        return [
            (
                voice.name(seat),
                self._next.in_words(self._next.handicap(seat)),
                partial(self._give_handicap, seat, voice.name(seat)),
            )
            for seat in seated.seats
        ]

    def _give_handicap(self, seat: Seat, name: str) -> None:
        items: list[Item] = [
            (
                self._next.in_words(offer),
                one_after_another(offer.note),
                partial(self._next.give, seat, offer),
            )
            for offer in self._next.handicaps_for(seat)
        ]
        exact = gettext("Set this player's own numbers.")
        items.append((worded(SINGLE_RULES.label), exact, partial(self._single_rules, seat)))
        question = gettext("Which handicap for {name}? An empty line goes back.", name=name)
        self._offer(question, items)
