"""The form that asks which game it is to be, who plays, and by what rules."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from core.play.match import Match
from core.rules.errors import GameError
from core.rules.messages import Message, commas
from core.rules.moves import Seat
from core.rules.setup import Player, is_computer, name_key
from core.storage.people import Seating
from tui.drawing.style import BOLD, MUTED, Span
from tui.drawing.text import clip, width
from tui.features.new_game.again import Again, earlier_tables, tables_in_sight
from tui.features.new_game.next_game import NextGame
from tui.features.new_game.seats import Seats, Sitter, as_sitter
from tui.features.new_game.single_rules import SingleRules, plea_for_room, variant_row
from tui.kit.form import Finished, Form, Row, Text, Values
from tui.kit.people import household_of, in_a_list, people_row
from tui.kit.stack import App
from tui.language import gettext, labelled, one_after_another, worded
from tui.presentation.offers import ReadyMade
from tui.presentation.voice import LEVEL_NAMES, computer_name, name_as_shown, name_without_a_seat

NEW_HERE = Message(
    "New here? Go back for How to play, a short lesson. To play with a friend, type their name "
    "in Seat 2."
)
_DETAIL_COLUMNS, _OPTION_COLUMNS = 56, 72


class NewGame(Form):
    """Earlier tables, ready-made games, players and handicaps. It gives a session."""

    title, first_row = Message("New game"), -1
    question = Message("Change something by its number, press Enter to start, or type quit.")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._household, self._offers = household_of(app), app.presentation.ready_made
        last = next(tables_in_sight(self._household), Seating())
        self._next = NextGame(app, last, app.wishes)
        self._seats = Seats(self._household, self._next, last.players)
        self._earlier = self._earlier_tables()
        self.notice = self._next.fault or self._household.people.notice
        self.news: list[Message] = []
        """What is amiss with the file that the game was remembered in."""

    @property
    def greets(self) -> bool:
        """Is this a newcomer alone, who should be told of the lesson and of friends?"""
        is_alone = len([name for name in self._seats.players if not is_computer(name)]) == 1
        is_the_first = not self._next.began_as.players
        return is_the_first and is_alone and bool(self.app.presentation.lesson)

    def _earlier_tables(self) -> list[Again]:
        """Start deals the last of all. Wishes from the command line are for a new one."""
        if any(self.app.wishes):
            return []
        return earlier_tables(self.app, self._household, self._next.began_as)

    def come_back(self) -> None:
        self._seats.follow_the_list()
        self._earlier = self._earlier_tables()

    def rows(self) -> list[Row]:
        next_game, rows = self._next, list(map(self._again_row, self._earlier))
        first_seat = len(rows) + len(self._offers) + len(next_game.modes)
        rows += [self._ready_made_row(offer)._replace(then=first_seat) for offer in self._offers]
        modes = {mode: variant_row(self.app, next_game, mode) for mode in next_game.modes}
        rows += [row._replace(note=row.aside, aside="") for row in modes.values()]
        if len(next_game.counts) > 1:
            counts = Values(next_game.count, next_game.counts, self._set_count)
            odds = (modes[mode].aside for mode in next_game.modes_in_use)
            note = one_after_another(*odds) or gettext("People and computers together.")
            rows.append(Row(gettext("Players"), note, counts, then=len(rows) + 1))
        for seat in range(1, next_game.count + 1):
            own = [self._seat_row(seat), *self._handicap_rows(seat)]
            onward = len(rows) + len(own) if seat < next_game.count else -1
            rows += [row._replace(then=onward) for row in own]
        if self._household.names(with_hidden=True):
            rows.append(people_row(self.app, self._household))
        if next_game.single_variants or next_game.adjustable:
            further = partial(SingleRules, self.app, next_game, self._names())
            rows.append(Row(worded(SingleRules.title), "", press=further, detail=next_game.changes))
        gaps = {len(self._earlier), first_seat} - {0}
        rows = [row._replace(gap_above=number in gaps) for number, row in enumerate(rows)]
        return [*rows, self._start_row()]

    def _set_count(self, count: int) -> None:
        self._next.count = count
        self._seats.fill()

    def _again_row(self, table: Again) -> Row:
        deal = partial(self._deal, table.game, table.game.began_as.players)
        return Row(
            gettext("Play again"), table.note(), press=deal, detail=table.line(_DETAIL_COLUMNS)
        )

    def _deal(self, next_game: NextGame, players: Sequence[str]) -> Finished:
        """Start a game and remember it. Raises GameError if it can't be played or saved."""
        app, people = self.app, self._household.people
        game = app.presentation.game
        setup = next_game.setup(players)
        session = app.begin(Match(game, setup))
        table = next_game.seating([player.name for player in setup.players])
        try:
            people.remember(game.name, table)
            self.news += filter(None, [people.notice])
        except GameError as error:
            self.news.append(error.message)
        return Finished(session)

    def _ready_made_row(self, offer: ReadyMade[Any]) -> Row:
        return Row(
            worded(offer.title),
            plea_for_room(self.app, offer.variants),
            press=partial(self._next.choose, offer),
            is_chosen=offer is self._next.ready_made,
            detail=self._next.line_on(offer),
        )

    def _seat_row(self, seat: Seat) -> Row:
        seats, habits = self._seats, self.app.presentation.levels
        sitter, called = seats.sitter(seat), partial(self._called, seat)
        options: list[Span] = [
            (labelled(LEVEL_NAMES[level], habit), BOLD if level == sitter else MUTED)
            for level, habit in habits.items()
        ]
        typed, detail = None, ""
        if isinstance(sitter, Player):
            note = gettext("Type a name, or press left or right for somebody else or a computer.")
            typed, meant = name_as_shown(sitter.name), seats.meant(sitter.name)
            listed = name_without_a_seat(meant, self.app.look.charset)
            if isinstance(level := as_sitter(meant), str):
                listed = called(level)
            if meant and name_key(listed) != name_key(typed.strip()):
                detail = gettext("counts as {name}", name=listed)
            if others := [called(Player(name)) for name in seats.free(seat) if name != meant]:
                free = gettext("Also here: {names}", names=commas(others))
                options = [(clip(free, _OPTION_COLUMNS), MUTED)]
        elif sitter == "random":
            note = gettext("This computer moves at random. Type a name to seat a person.")
        else:
            note = gettext("Left and right change the computer. Type a name to seat a person.")
        sitters = Values(
            sitter,
            seats.on_offer(seat),
            partial(seats.pick, seat),
            called,
            lambda one: one_after_another(habits.get(one) if isinstance(one, str) else None),
        )
        label, text = gettext("Seat {seat}", seat=seat), Text(typed, partial(seats.put, seat))
        return Row(label, note, sitters, text, detail=detail, options=options)

    def _called(self, seat: Seat, sitter: Sitter) -> str:
        if isinstance(sitter, Player):
            return in_a_list(self.app, sitter.name) if sitter.name.strip() else "?"
        before = map(self._seats.sitter, range(1, seat))
        return computer_name(sitter, [one for one in before if isinstance(one, str)])

    def _names(self) -> list[str]:
        seats = range(1, self._next.count + 1)
        return [self._called(seat, self._seats.sitter(seat)) for seat in seats]

    def _handicap_rows(self, seat: Seat) -> list[Row]:
        """One row, or none in a game that has no handicaps."""
        next_game, handicap = self._next, self._next.handicap(seat)
        handicaps = Values(
            handicap,
            next_game.handicaps_for(seat),
            partial(next_game.give, seat),
            next_game.in_words,
            lambda offer: one_after_another(offer.note),
        )
        note = handicap.note or Message("Help a younger player, or hold back a stronger one.")
        row = Row("  " + gettext("Handicap"), worded(note), handicaps)
        return [row] if self.app.presentation.handicaps else []

    def _start_row(self) -> Row:
        note = gettext("Press Enter to start, or ↓ to choose another game or other players.")
        first_game = NEW_HERE if self.greets else None
        note = one_after_another(note, first_game, plea_for_room(self.app, self._next.variants))
        detail = " · ".join(filter(None, [self._next.title, worded(commas(self._names()))]))
        return Row(
            gettext("Start"),
            note,
            press=lambda: self._deal(self._next, self._seats.as_meant()),
            detail=detail if width(detail) <= _DETAIL_COLUMNS else self._next.title,
            gap_above=True,
        )
