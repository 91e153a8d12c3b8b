"""Reaching a position in a test, by typing its moves as a log has them."""

import copy
import dataclasses
import io
import json
from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from core import data
from core.log.decoding import read_stream
from core.log.replay import read_log
from core.log.writing import log_text
from core.play.match import Match
from core.rules.dice import Dice
from core.rules.effects import as_seen
from core.rules.errors import IllegalMove, LogError
from core.rules.moves import CHANCE, Move, eyes_of, less
from hanzi.game import GAME as HANZI
from tienzique.card_data import STANDARD as TIENZIQUE_CARDS
from tienzique.game import GAME as TIENZIQUE
from tienzique.rules.effects import RoundWon
from tienzique.rules.phase import Phase
from tienzique.rules.scoring import Pattern

GAMES = {"hanzi": HANZI, "tienzique": TIENZIQUE}
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
FIXTURES = Path(__file__).parent / "fixtures" / "format1"
HOUSE_FIXTURES = FIXTURES.with_name("format2")
REPEATABLE = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)


class Table(Match):
    """A match that takes its moves as text."""

    def __init__(self, game, players=2, variants=(), rules=""):
        super().__init__(game, game.new_setup(NAMES[:players], variants, rules.split()))
        self.effects = []

    def do(self, lines):
        """Play log lines parted by `;`. `effects` then holds all that they brought about."""
        before = len(self.steps)
        for line in lines.split(";"):
            self.play(*self._parsed(line))
        self.effects = [effect for step in self.steps[before:] for effect in step.effects]
        return self

    def put(self, **fields):
        """Set fields of the state. A dict changes only the seats that it names."""
        for name, value in fields.items():
            if isinstance(value, dict) and name != "grid":
                fields[name] = {**getattr(self.state, name), **value}
        self.state = dataclasses.replace(self.state, **fields)
        return self

    def moves(self, verb=None):
        """The legal moves, or those of one verb, as a set of their spellings."""
        spellings = [str(move) for move in self.legal() if verb in (None, move.verb)]
        assert len(set(spellings)) == len(spellings)
        return set(spellings)

    def refusal(self, line):
        """Why the line is refused, without the legal moves that follow the reason."""
        with pytest.raises(IllegalMove) as refused:
            self.play(*self._parsed(line))
        return str(refused.value).partition(" Legal moves")[0]

    def _parsed(self, line):
        seat, text = line.split(maxsplit=1)
        move = self.game.notation.parse(text, by_chance=seat == "*")
        return CHANCE if seat == "*" else int(seat), move


def hanzi(
    players=2, *variants, grid="", tablets="", missions="", master="f5", game=HANZI, rules=""
):
    """A game at its first turn. With every shuffle in standard order the grid is

       a  b  c  d  e  f
    1  母 母 告 告 手 手      with each point tablet on the left of its ability tablet.
    2  有 有 鼻 鼻 舌 舌      Missions are dealt, three to a seat and then three to the
    3  骨 骨 白 白 古 古      supply, from 母告手 有鼻舌 骨白古 鬼果甘 相眉女 友仔爪 ...
    4  鬼 鬼 果 果 甘 甘
    5  相 相 眉 眉 女 女
    """
    table = Table(game, players, variants, rules)
    table.do(f"* grid {grid}; * tablets {tablets}; * missions1 {missions}; * missions2")
    return table.do(f"* master {master}") if "showdown" in variants else table


def holding(table, *hands):
    """Give each Hànzì seat in turn the cards in a string such as "手白"."""
    return table.put(hands={seat: tuple(hand) for seat, hand in enumerate(hands, 1)})


def only_cells(table, cells):
    """Leave just these tablets on the Hànzì grid, and none in the deck."""
    return table.put(grid={cell: table.state.grid[cell] for cell in cells.split()}, tablet_deck=())


def tienzique(first="r1 r2 r3 g7 bE", second="g4 b5 w9 rS gN", then="", *variants, rules=""):
    """A game at its first turn: the two hands, and the top of the deck."""
    return Table(TIENZIQUE, 2, variants, rules).do(f"* deck {first} {second} {then}")


def position(hand, kept="", theirs="", pile="", offered="", last_round_lead=None):
    """Seat 1 is to move: with six cards it has drawn, and with five it has not."""
    rest = less(TIENZIQUE_CARDS.deck, cards(f"{hand} {kept} {theirs} {pile} {offered}"))
    table = tienzique().put(
        hands={1: TIENZIQUE_CARDS.in_order(cards(hand)), 2: rest[:5]},
        score_cards={1: cards(kept), 2: cards(theirs)},
        deck=rest[5:],
        pile=cards(f"{pile} {offered}"),
        fresh=cards(offered),
        phase=Phase.DRAWN if len(cards(hand)) == 6 else Phase.TURN,
    )
    if last_round_lead is not None:
        points = ((1, 30 + last_round_lead), (2, 30), (2, 0))
        rounds = enumerate(points, 1)
        table.put(
            results=tuple(RoundWon(n, s, (), (Pattern("pair", p),), {}, ()) for n, (s, p) in rounds)
        )
    return table


def losing_chow():
    """Bo is to move in the last round, and a chow of 4s would lose the game 11 to 15."""
    table = tienzique("w4 r9 b1 rS gW", "g4 b4 b6 r8 bN", "g1 r2 r3")
    rounds = [(1, 1, 15), (2, 2, 8), (3, 2, 0)]
    results = tuple(
        RoundWon(n, seat, (), (Pattern("pair", points),), {}, ()) for n, seat, points in rounds
    )
    table.put(results=results, score_cards={2: cards("w3 rD r7 b3")}).do("1 draw; 1 discard w4")
    table.setup = table.game.new_setup(["bot:hard", "Bo"])
    return table


def cards(text):
    return tuple(text.split())


def as_text(lines):
    """A taker of warnings, which adds each to this list in English."""
    return lambda message: lines.append(str(message))


def texts(messages):
    return list(map(str, messages))


def read(content, game=HANZI, warnings=None, **options):
    """Read a log given as text or bytes, under the name a.log."""
    raw = content.encode() if isinstance(content, str) else content
    warn = as_text([] if warnings is None else warnings)
    return read_log(game, read_stream(io.BytesIO(raw), "a.log"), warn, **options)


def fault(content, game=HANZI, **options):
    """The message with which a log is refused."""
    with pytest.raises(LogError) as refused:
        read(content, game, **options)
    return str(refused.value)


def fixture_positions(name):
    """Each position of a stored game, as a match."""
    game = GAMES["tienzique" if name.startswith("tienzique") else "hanzi"]
    whole = read((FIXTURES / name).read_bytes(), game).match
    match = Match(game, whole.setup)
    yield match
    for step in whole.steps:
        match.play(step.seat, step.move)
        yield match


def shows_something_new(game, state, move, other_worlds):
    """Can some seat tell two states apart after the move, which it could not before?

    Each other world is the state with some hidden cards changed. Where the words of the move
    depend on those cards, the move in the same place in the list stands for it.
    """

    def options(world):
        if game.to_move(world) != CHANCE:
            return list(game.legal(world))
        due = game.chance(world)
        return [Move(due.verb, (card,)) for card in due.cards]

    def seen_after(world, viewpoint):
        after, effects = game.apply(world, options(world)[options(state).index(move)])
        return game.view(after, viewpoint), as_seen(effects, viewpoint)

    return any(
        game.view(world, viewpoint) == game.view(state, viewpoint)
        and seen_after(world, viewpoint) != seen_after(state, viewpoint)
        for world in other_worlds
        for viewpoint in map(eyes_of, state.hands)
    )


def players_moves(match):
    """Each move that a player made, with the state before it and its effects."""
    state = match.state_after(0)
    for seat, move, effects in match.steps:
        if seat != CHANCE:
            yield state, move, effects
        state, _ = match.game.apply(state, move)


MISSING = object()


def edited_data(name, folder, changes):
    """Write a game's card data to the folder, with new values at paths such as "a.b"."""
    root = json.loads((data.FOLDER / f"{name}.json").read_bytes())
    for path, value in changes.items():
        *parents, key = path.split(".")
        entry = root
        for parent in parents:
            entry = entry[parent]
        if value is MISSING:
            del entry[key]
        else:
            entry[key] = value
    file = folder / f"{name}.json"
    file.write_text(json.dumps(root, ensure_ascii=False, indent=1), encoding="utf-8")
    return file


def sorted_data(name, folder):
    """A game's card data, as an editor that sorts keys would save it."""
    file = edited_data(name, folder, {})
    file.write_text(json.dumps(json.loads(file.read_bytes()), sort_keys=True))
    return file


def game_with(name, folder, changes):
    """The game as it would start up with edited card data."""
    rules = import_module(f"{name}.card_data").read_rules(edited_data(name, folder, changes))
    return import_module(f"{name}.game").game_of(rules)


def fields_of(state):
    return [getattr(state, field.name) for field in dataclasses.fields(state)]


class RulesMachine(RuleBasedStateMachine):
    """What must hold in any game. A subclass sets `table` and adds what is its own."""

    table = None

    def choose(self, dice):
        return dice.pick(self.table.legal())

    def check_pieces(self):
        raise NotImplementedError

    def any_text(self, dice):
        notation = self.table.game.notation
        verb = dice.pick(list(notation.forms))
        slots = dice.pick(notation.forms[verb])
        return " ".join([verb, *(dice.pick(list(slot.spellings)) for slot in slots)])

    @rule(seed=st.integers(0, 10**6), moves=st.sampled_from([25, 7, 1]))
    def play_legal_moves(self, seed, moves):
        table, dice = self.table, Dice(seed, "moves")
        for _ in range(moves):
            if table.over:
                break
            old, as_it_was = table.state, list(map(copy.copy, fields_of(table.state)))
            if table.to_move == CHANCE:
                assert not table.legal()
                table.roll(seed)
            else:
                assert table.legal()
                table.play(table.to_move, self.choose(dice))
            assert fields_of(old) == fields_of(old.draft()) == as_it_was
            self.check_pieces()

    @rule(seed=st.integers(0, 10**6))
    def an_illegal_move_changes_nothing(self, seed):
        table, dice = self.table, Dice(seed, "mistakes")
        state, steps = copy.deepcopy(table.state), len(table.steps)
        for _ in range(20):
            seat = dice.pick([table.to_move or 1] * 9 + [*table.setup.seats])
            move = table.game.notation.parse(self.any_text(dice))
            if seat != table.to_move or move not in table.legal():
                assert table.refusal(f"{seat} {move}")
        assert (table.state, len(table.steps)) == (state, steps)

    @invariant()
    def legal_moves_are_distinct_and_read_back_as_themselves(self):
        legal = self.table.legal()
        assert len(set(legal)) == len(legal)
        assert [self.table.game.notation.parse(str(move)) for move in legal] == list(legal)

    @invariant()
    def nobody_wins_or_moves_out_of_time(self):
        assert not (self.table.legal() if self.table.over else self.table.outcome().winners)

    def teardown(self):
        if self.table:
            again = read(log_text(self.table, {}), self.table.game).match
            assert (again.state, again.steps) == (self.table.state, self.table.steps)
