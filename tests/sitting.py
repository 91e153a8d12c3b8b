"""Sitting at the screens with no terminal, and running the real commands."""

import os
import re
import subprocess
import sys
from contextlib import nullcontext
from functools import cache
from pathlib import Path

from core.play.match import Match
from core.storage.session import Session
from hanzi.commands.program import PROGRAM as HANZI_PROGRAM
from hanzi.screens.presentation import PRESENTATION as HANZI
from tests.forking import CAN_FORK, run_forked
from tests.playing import FIXTURES, HOUSE_FIXTURES, read
from tienzique.commands.program import PROGRAM as TIENZIQUE_PROGRAM
from tienzique.screens.presentation import PRESENTATION as TIENZIQUE
from tui.commands.main import main
from tui.drawing.canvas import Canvas
from tui.features.start.screen import Start
from tui.features.table.hotseat import Stage
from tui.features.table.plain import PlainTable
from tui.features.table.screen import Table
from tui.kit.chooser import next_place
from tui.kit.stack import App
from tui.presentation.keymap import Command, Peek, PointAt
from tui.presentation.menu import Menu
from tui.presentation.voice import Look
from tui.terminal import keys

ROOT = Path(__file__).parent.parent
LOGS = sorted(path.name for path in FIXTURES.glob("*.log"))
HOUSE_LOGS = sorted(path.name for path in HOUSE_FIXTURES.glob("*.log"))
ENTRIES = {"hanzi": HANZI_PROGRAM.entries, "tienzique": TIENZIQUE_PROGRAM.entries}
NAMED_KEYS = {
    *keys.ARROWS,
    *["Enter", "Space", "Esc", "Tab", "Backspace", "PgUp", "PgDn", "Home", "End"],
}


def presentation_for(name):
    return TIENZIQUE if name.startswith("tienzique") else HANZI


def stored(name):
    log = _stored(name)
    return log._replace(match=log.match.copy())


@cache
def _stored(name):
    folder = HOUSE_FIXTURES if name in HOUSE_LOGS else FIXTURES
    return read((folder / name).read_bytes(), presentation_for(name).game)


class PatientApp(App):
    """It waits for its slow work, so that what a test sees never depends on a thread's speed."""

    def in_background(self, work):
        future = super().in_background(work)
        future.result()
        return future


class Sitter:
    """Someone at the keys, with a clock of their own."""

    def __init__(self, presentation, size=(80, 24), pixels=False, **settings):
        self.now, self.size, self._last = 0.0, size, None
        self.relay = lambda key: None
        """It is given each key first, for a real terminal to press too."""
        entries = ENTRIES.get(presentation.game.name, ())
        self.app = PatientApp(presentation, Start, entries, lambda: self.now)
        self.app.overrides = {"motion": "off", **settings}
        self.app.has_pixels = pixels
        self.app.speak()

    def open(self, screen):
        self.app.open(screen)
        return self._drawn()

    def _drawn(self):
        if self.app.screens:
            self.app.frame(*self.size)
        return self

    @property
    def screen(self):
        return self.app.screens[-1]

    @property
    def text(self):
        return self.app.canvas.text()

    @property
    def prose(self):
        """The screen as one line, for finding a sentence that was wrapped."""
        return " ".join(self.text.split())

    @property
    def picture(self):
        """Everything that a terminal would show, colours included."""
        return list(self.app.canvas.runs())

    @property
    def in_pixels(self):
        """The same frame, as a terminal with pixels would be given it."""
        canvas = Canvas(*self.size, self.app.look.charset, has_pixels=True)
        self.screen.draw(canvas)
        return canvas

    @property
    def cards(self):
        """The Tien Zi Que cards that are drawn face up, read from their frames, row by row."""
        rows, found = self.app.canvas._chars, []
        for y, row in enumerate(rows):
            for x in (x for x, char in enumerate(row) if char in ("╭", "┏")):
                foot = next(lower for lower in rows[y:] if lower[x] in ("╰", "┗"))
                index, colour = (
                    re.match(r".[─━]*([\w★]*)", "".join(line[x:]))[1] for line in (row, foot)
                )
                if colour:
                    found.append("Q" if colour in ("wild", "black") else colour[0] + index[0])
        return found

    def painted(self, paper):
        """The texts on one colour of paper."""
        runs = self.app.canvas.runs()
        return [
            t for _, _, run, style in runs if style.paper == paper and (t := "".join(run).strip())
        ]

    @property
    def match(self):
        return self.screen.hotseat.match

    @property
    def stage(self):
        return self.screen.hotseat.stage

    @property
    def lines(self):
        return [step.line() for step in self.match.steps]

    def send(self, event, after=1.0):
        self.now += after
        self.relay(event)
        self._last = event
        self.app.handle(" " if event == keys.SPACE else event)
        return self._drawn()

    def press(self, words, after=1.0):
        """Named keys, and any other word a character at a time."""
        for word in words.split():
            for key in [word] if word in NAMED_KEYS else word:
                self.send(key, after)
        return self

    def enter(self, entry):
        """On the start screen, press the key of the entry with this English name."""
        labels = [str(one.label) for one in self.screen._entries]
        return self.send(keys.numbered(labels.index(entry)))

    def type(self, text):
        for char in text:
            self.send(char)
        return self.send(keys.ENTER)

    def click(self, spot):
        rect = self.app.canvas.spots[spot]
        return self.send(keys.Click(rect.x + rect.width // 2, rect.y + rect.height // 2))

    def wait(self):
        """Until the next thing that happens by itself."""
        self.now += self.app.timeout()
        self.app.handle(None)
        return self._drawn()

    def go_on(self):
        """With whichever key was not the last, so that a real terminal can take it at once."""
        return self.send(keys.ENTER if self._last == keys.SPACE else keys.SPACE)

    def choose(self, wanted):
        """With arrows and Enter alone: the choice that leads to a move or a command."""
        while True:
            chooser = self.screen._chooser
            choice = next(c for c in chooser.menu.choices if _leads_to(c, wanted))
            if arrow := self._arrow_for(choice):
                self.send(arrow)
                if chooser.cursor == choice.id:
                    self.send(keys.ENTER)
                if isinstance(choice.then, Menu):
                    continue
                return self
            # An arrow first shows that an Enter hard after the last is no accident.
            self.send(keys.RIGHT).send(keys.LEFT)
            for key in next((way for place, way in self.routes() if place == choice.id), ()):
                self.send(key)
            assert chooser.cursor == choice.id, f"the arrows can't reach it on\n{self.text}"
            self.send(keys.ENTER)
            if not isinstance(choice.then, Menu):
                return self

    def _arrow_for(self, choice):
        """The arrow that steps the Master to this choice, or points at it."""
        ways = {key: self.screen._chooser.with_key(key) for key in keys.ARROWS}
        ends = choice.then, PointAt(choice.id)
        return next((key for key, way in ways.items() if way and way.then in ends), None)

    def routes(self):
        """Each choice that the arrows can reach, the nearest first, with the arrows."""
        chooser = self.screen._chooser
        places = {c.id: self.app.canvas.spots[c.id] for c in chooser.menu.choices if not c.quiet}
        routes, reached = [(chooser.cursor, [])], {chooser.cursor}
        for place, route in routes:
            yield place, route
            for key in keys.ARROWS:
                if (onward := next_place(places, place, key)) not in reached:
                    reached.add(onward)
                    routes.append((onward, [*route, key]))

    def follow(self, steps, each=lambda: None):
        """Make these moves with arrows, Enter and Space. Chance must come out the same."""
        while len(self.match.steps) < len(steps):
            each()
            made = len(self.match.steps)
            move = steps[made].move
            if self.stage is Stage.QUESTION:
                self._answer(steps[made:])
            elif self.stage is not Stage.CHOICE:
                self.go_on()
            elif move in self.screen._chooser.menu.moves():
                self.choose(move)
            else:
                self.choose(Command.HAND)
        assert self.lines[: len(steps)] == [step.line() for step in steps]
        return self

    def _answer(self, steps):
        asked = self.screen.hotseat.window.seats
        for seat, move, _ in steps:
            if move.verb == "cancel":
                self.choose(Peek(seat)).choose(move)
            if move.verb == "cancel" or seat == asked[-1]:
                break
        self.choose(Command.CONFIRM)


def _leads_to(choice, wanted):
    if isinstance(choice.then, Menu):
        return not choice.quiet and any(_leads_to(inner, wanted) for inner in choice.then.choices)
    return not choice.quiet and type(choice.then) is type(wanted) and choice.then == wanted


def at_start(presentation, entry=None, **options):
    """At the start screen, or at what its entry of this English name opens."""
    sitter = Sitter(presentation, **options)
    sitter.open(Start(sitter.app))
    return sitter.enter(entry) if entry else sitter


def at_table(match, seed=0, log=None, **options):
    """Sit down at a match as it stands."""
    sitter = Sitter(
        options.pop("presentation", None) or presentation_for(match.game.name), **options
    )
    session = Session(match, seed)
    if log:
        session.save_as(log)
    return sitter.open(Table(sitter.app, session))


def new_match(presentation, players, *variants, rules=""):
    game = presentation.game
    return Match(game, game.new_setup(players.split(), variants, rules.split()))


def played_out(presentation, players, *variants, seed=1, level="normal", rules=""):
    """A whole game that people in these seats could have played, with this seed."""
    return _played_out(presentation.game.name, players, variants, seed, level, rules).copy()


@cache
def _played_out(game, players, variants, seed, level, rules):
    from core.play.computer import Computer

    match = new_match(presentation_for(game), players, *variants, rules=rules)
    computers = {seat: Computer(match, seat, seed, level) for seat in match.setup.seats}
    while not match.over:
        match.play(
            match.to_move, computers[match.to_move].advise().move
        ) if match.to_move else match.roll(seed)
    return match


def command(game, *args):
    return [sys.executable, "-m", game, *map(str, args)]


def run(game, *args, stdin="", env=None, cwd=ROOT, before=None, within=None):
    """`cwd` is the clone that runs. `within` is only the working folder."""
    stdin = stdin.encode() if isinstance(stdin, str) else stdin
    if CAN_FORK and not (env or before or cwd != ROOT or "simulate" in args):
        done = run_forked(command(game, *args), stdin, within or cwd)
    else:
        done = subprocess.run(
            command(game, *args),
            input=stdin,
            capture_output=True,
            cwd=within or cwd,
            env={**os.environ, **({"PYTHONPATH": str(ROOT)} if within else {}), **(env or {})},
            timeout=120,
            preexec_fn=before,
        )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr and "fault in the program" not in done.stderr
    return done


class Typist:
    """Someone who types these lines into plain mode at a terminal, and then ends the input."""

    def __init__(self, monkeypatch, capsys):
        self._capsys, self.lines = capsys, []
        for name, stand_in in {
            "kit.console.is_terminal": lambda stream: stream is sys.stdin,
            "features.table.plain.is_terminal": lambda stream: stream is sys.stdin,
            "features.start.plain.guarded": lambda *callbacks: nullcontext(),
            "kit.console.drop_what_came_with_it": lambda: False,
            "features.table.teller.clear_screen": lambda: None,
            "kit.console.Echo.heard": lambda self, now: False,
            "kit.console.ask": self._next_line,
        }.items():
            monkeypatch.setattr(f"tui.{name}", stand_in)

    def _next_line(self, prompt):
        print(prompt)
        if not self.lines:
            raise EOFError
        return self.lines.pop(0)

    def said(self):
        """All that has been printed since the last time, as one line."""
        return " ".join("".join(self._capsys.readouterr()).split())

    def play(self, match, *lines, open_hands=False, **look):
        """Gives the moves made, and what was printed."""
        self.lines, made = list(lines), len(match.steps)
        presentation = presentation_for(match.game.name)
        PlainTable(presentation, Session(match, 0), Look(**look), open_hands).play()
        return [step.line() for step in match.steps[made:]], self.said()

    def run(self, game, arguments, *lines):
        self.lines = list(lines)
        assert main(f"{game}.commands.program", ["--plain", *map(str, arguments)]) == 0
        return self.said()
