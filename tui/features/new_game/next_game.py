"""The next game while it is being put together."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from core.rules.errors import SetupError
from core.rules.house_rules import (
    Adjustable,
    HouseRule,
    HouseRules,
    Value,
    for_the_table,
)
from core.rules.messages import Message, commas, sentences
from core.rules.moves import Seat
from core.rules.setup import Setup, repeated_name
from core.rules.words import quoted
from core.storage.people import Seating
from tui.kit.stack import App
from tui.language import gettext, labelled, worded
from tui.presentation.offers import Handicap, ReadyMade, Wishes, value_in_words

_NO_HANDICAP = Handicap(lambda table: {})
_NO_WISHES = Wishes()


class NextGame:
    """The variants, house rules and handicaps so far. It begins as some earlier table was.

    What is ruled out for now, by the number of players or by a variant, is kept for later.
    """

    def __init__(self, app: App, table: Seating, wishes: Wishes = _NO_WISHES) -> None:
        """Any wishes from the command line take the place of the table's rules."""
        self._app, self._presentation, self.began_as = app, app.presentation, table
        game = self._game = app.presentation.game
        self.counts = sorted({n for v in ([], game.variants) for n in game.counts_under(v)})
        """How many may play, under one variant or another."""
        self.modes = [v for v in game.variants if game.counts_under([v]) != game.counts_under([])]
        """The variants that change who can play. A ready-made game leaves them alone."""
        self.single_variants = [v for v in game.variants if v not in self.modes]
        self.fault: Message | None = None
        """Why one of the table's house rules has been dropped."""
        variants, house_rules = wishes if any(wishes) else self._wishes_of(table)
        self._wanted = [variant for variant in game.variants if variant in variants]
        self.count = self._first_count(wishes)
        self._table = self._standard() | for_the_table(house_rules)
        self._handicaps: dict[Seat, Handicap] = {}
        self._given: set[Seat] = set()
        """The seats whose handicaps were chosen for this game."""
        for rule in house_rules:
            if rule.seat:
                self.set(rule.name, rule.value, rule.seat)
        if table.players and not any(wishes):
            self._given.clear()

    def _wishes_of(self, table: Seating) -> Wishes:
        reader = self._game.house_rule_reader((), self.counts[-1])
        for text in table.rules:
            try:
                reader.add(text)
            except SetupError as error:
                dropped = Message("A house rule of the last game is left out.")
                self.fault = sentences(dropped, error.message)
        return Wishes(table.variants, reader.rules)

    def _first_count(self, wishes: Wishes) -> int:
        """As many as last time, unless the command line's wishes need another number."""
        counts = self._game.counts_under(wishes.variants) if any(wishes) else self.counts
        seats = (rule.seat or 0 for rule in wishes.house_rules)
        last = len(self.began_as.players)
        return max([last if last in counts else self._game.counts_under(())[0], *seats])

    def _standard(self) -> dict[str, Value]:
        return {one.name: one.standard for one in self._game.adjustable}

    @property
    def variants(self) -> list[str]:
        """Those that were asked for, with one turned on or off if so many players need that."""
        toggles = (self._toggled(self._wanted, variant) for variant in self.modes)
        return next(filter(self._fits, chain([self._wanted], toggles)), self._wanted)

    @property
    def modes_in_use(self) -> list[str]:
        """Those of the variants that are modes."""
        return [variant for variant in self.variants if variant in self.modes]

    def _fits(self, variants: Sequence[str]) -> bool:
        return self.count in self._game.counts_under(variants)

    def _toggled(self, variants: Sequence[str], variant: str) -> list[str]:
        return [v for v in self._game.variants if (v in variants) != (v == variant)]

    def toggle(self, variant: str) -> None:
        """Turn a variant on or off. Raises SetupError if so many could not play then."""
        self._game.check_count(self.count, self._toggled(self.variants, variant))
        self._wanted = self._toggled(self._wanted, variant)

    @property
    def adjustable(self) -> list[Adjustable]:
        """What a house rule may set, under the variants as they stand."""
        variants = self.variants
        return [one for one in self._game.adjustable if one.barred_by not in variants]

    def value(self, name: str, seat: Seat | None = None) -> Value:
        """The table's value, or the one that holds for a seat."""
        return {**self._table, **(self._own(self.handicap(seat)) if seat else {})}[name]

    def set(self, name: str, value: Value, seat: Seat | None = None) -> None:
        """Change one value, for the table or for a seat."""
        if not seat:
            self._table[name] = value
            return
        own = {**self._own(self.handicap(seat)), name: int(value)}
        self.give(seat, Handicap(lambda table: own))
        # One that is on offer keeps its meaning when the table's values change.
        for offer in (_NO_HANDICAP, *self._presentation.handicaps):
            if self._own(offer) == self._own(self.handicap(seat)):
                self._handicaps[seat] = offer
                return

    @property
    def ready_made(self) -> ReadyMade[Any] | None:
        """The ready-made game that this is, if it is one."""
        for offer in self._presentation.ready_made:
            if (self._wanted, self._table) == self._as_in(offer):
                return offer
        return None

    def choose(self, offer: ReadyMade[Any]) -> None:
        """Make it this ready-made game. The handicaps stay."""
        self._wanted, self._table = self._as_in(offer)

    def line_on(self, offer: ReadyMade[Any]) -> str:
        """What a ready-made game would be like."""
        variants = [*offer.variants, *self.modes_in_use]
        house_rules = tuple(HouseRule(*rule) for rule in offer.house_rules.items())
        return offer.line(self._game.rules_under(variants, house_rules))

    def _as_in(self, offer: ReadyMade[Any]) -> tuple[list[str], dict[str, Value]]:
        kept = [*offer.variants, *(v for v in self._wanted if v in self.modes)]
        table = {**self._standard(), **offer.house_rules}
        return [variant for variant in self._game.variants if variant in kept], table

    def handicap(self, seat: Seat) -> Handicap:
        """A seat's handicap, which may be one that changes nothing."""
        return self._handicaps.get(seat, _NO_HANDICAP)

    def handicaps_for(self, seat: Seat) -> list[Handicap]:
        """Its own, and those on offer that would differ in this game. The first is no handicap."""
        different: dict[HouseRules, Handicap] = {}
        for offer in (_NO_HANDICAP, *self._presentation.handicaps):
            different.setdefault(self._in_force({seat: offer}), offer)
        different[self._in_force({seat: self.handicap(seat)})] = self.handicap(seat)
        return list(different.values())

    def give(self, seat: Seat, handicap: Handicap) -> None:
        """Replace a seat's handicap."""
        self._handicaps[seat] = handicap
        self._given.add(seat)

    def bring(self, seat: Seat, table: Seating, old_seat: Seat) -> None:
        """Give a seat the handicap that its player had at a table, unless one has been chosen."""
        if seat not in self._given:
            self._handicaps[seat] = NextGame(self._app, table).handicap(old_seat)

    def in_words(self, handicap: Handicap) -> str:
        """What a handicap comes to in this game, such as "an extra flip"."""
        rules = self._game.rules_under(self.variants, self._in_force({1: handicap}))
        return self._presentation.narrator.handicap(rules, 1) or gettext("none")

    @property
    def title(self) -> str:
        """The ready-made game that this is, with its modes."""
        chosen, presentation = self.ready_made, self._presentation
        own = gettext("Your own rules") if presentation.ready_made else ""
        modes = (presentation.variant(mode).title for mode in self.modes_in_use)
        return worded(commas(filter(None, [chosen.title if chosen else own, *modes])))

    @property
    def changes(self) -> str:
        """How it differs from the standard game, handicaps and modes aside."""
        presentation = self._presentation
        variants = [presentation.variant(v).title for v in self._wanted if v not in self.modes]
        house_rules = [
            labelled(presentation.words_for(rule.name).title, value_in_words(rule.value))
            for rule in self._in_force({})
        ]
        return worded(commas([*variants, *house_rules]))

    def _own(self, handicap: Handicap) -> dict[str, int]:
        """The values that differ from the table's, each brought within its range."""
        wanted, own = handicap.values(self._table), {}
        for name, values, *_ in self._game.adjustable:
            if name in wanted and wanted[name] != self._table[name]:
                own[name] = max(int(values[0]), min(wanted[name], int(values[-1])))
        return {name: value for name, value in own.items() if value != self._table[name]}

    def _house_rules(self, handicaps: Mapping[Seat, Handicap]) -> Iterator[HouseRule]:
        for name, standard in self._standard().items():
            if self._table[name] != standard:
                yield HouseRule(name, self._table[name])
        for seat, handicap in handicaps.items():
            yield from (HouseRule(*own, seat) for own in self._own(handicap).items())

    def _in_force(self, handicaps: Mapping[Seat, Handicap]) -> HouseRules:
        """The house rules, less those that a variant sets aside."""
        names = {one.name for one in self.adjustable}
        return tuple(rule for rule in self._house_rules(handicaps) if rule.name in names)

    def setup(self, players: Sequence[str]) -> Setup[Any]:
        """The game with these players. Raises SetupError if it can't be played."""
        house_rules = self._in_force(self._handicaps_of(players))
        setup = self._game.new_setup(players, self.variants, map(str, house_rules))
        if name := repeated_name(player.name for player in setup.players):  # no record counts it
            raise SetupError(
                Message("Two players are called {name}; give one another name.", name=quoted(name))
            )
        return setup

    def seating(self, players: Sequence[str]) -> Seating:
        """The same to be remembered, with what is ruled out for now."""
        house_rules = self._house_rules(self._handicaps_of(players))
        return Seating(tuple(players), tuple(self._wanted), tuple(map(str, house_rules)))

    def _handicaps_of(self, players: Sequence[str]) -> dict[Seat, Handicap]:
        return {seat: self.handicap(seat) for seat in range(1, len(players) + 1)}
