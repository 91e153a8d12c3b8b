"""The table: a game being played at the keys."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from core.errors import GameError
from core.match import Match
from core.moves import Move, Seat
from core.session import Session
from core.words import sentence
from tui import keys
from tui.app import App, Screen
from tui.drawing.canvas import Canvas
from tui.drawing.style import GOLD, MUTED, PLAIN, WARNING, Span
from tui.drawing.text import clip
from tui.drawing.widgets import KeyHelp, title_bar
from tui.hotseat import Hotseat, Stage
from tui.lesson import Coach
from tui.menu import Menu, Press, Refusal
from tui.pages import TABLE_KEYS, keys_page
from tui.presentation import Page, Scene
from tui.screens import table_menus as menus
from tui.screens.chooser import Chooser
from tui.screens.field import FIELD_KEYS, Field
from tui.screens.footer import Footer, board_area
from tui.screens.motion import Motion
from tui.screens.pacing import KeyGuard
from tui.screens.reader import Reader
from tui.screens.score_sheet import CELEBRATION, draw_score_sheet
from tui.settings import SECONDS_A_MOVE
from tui.voice import voice_for

NAME_COLUMNS = 14
_MOVES_IN_THE_NEWS = 16


class Table(Screen):
    def __init__(
        self, app: App, session: Session, notices: Sequence[str] = (), coach: Coach | None = None
    ) -> None:
        super().__init__(app)
        app.sit_down(session)
        self._shown, self._coach = app.shown, coach
        self._voice = voice_for(session.match.setup, app.look, NAME_COLUMNS)
        self.hotseat = Hotseat(
            session,
            app.shown,
            open_hands=app.setting("hands") == "open",
            script=coach.script if coach else (),
        )
        self._guard, self._motion = KeyGuard(), Motion(app)
        self._near = (session.match.setup.people or (1,))[0]
        self._marked: dict[Seat, Move | None] = {}
        self._field: Field | None = None
        self._key: str | None = None
        """The key being acted on."""
        self._warned_of_loss = False
        self._moved_on()
        self._note: Span = (" ".join(map(sentence, notices)), WARNING)

    # What is shown

    def _scene(self) -> Scene[Any]:
        hotseat = self.hotseat
        answering = hotseat.looking if hotseat.stage is Stage.QUESTION else None
        return Scene(
            view=hotseat.view(),
            voice=self._voice,
            to_move=hotseat.match.to_move,
            near=self._near,
            viewer=hotseat.viewer,
            legal=hotseat.objections(answering) if answering else hotseat.legal(),
            recent=hotseat.recent(),
            paused=hotseat.stage is Stage.PAUSE,
            peeking=hotseat.looking,
        )

    def _menu(self) -> Menu:
        hotseat, voice, key = self.hotseat, self._voice, self._guard.go_on_key
        seat = hotseat.match.to_move
        name = voice.name(seat) if seat else ""
        match hotseat.stage:
            case Stage.PAUSE:
                return menus.waiting(self._shown.board.pause_prompt(self._scene()), "Go on", key)
            case Stage.LINGER:
                prompt = f"▶ {voice.name(self._near)}: this is your hand now."
                return menus.waiting(prompt, f"Hide it and pass to {name}", keys.ENTER)
            case Stage.CURTAIN:
                return menus.waiting(
                    f"Pass the keyboard to {name}.", f"I am {name}: show my hand", key
                )
            case Stage.COMPUTER:
                return Menu(f"▶ {name} is thinking.")
            case Stage.OVER:
                return menus.ending(self._shown.narrator.verdict(hotseat.match.outcome(), voice))
            case Stage.QUESTION if not hotseat.looking:
                text = self._shown.narrator.question(hotseat.view(), voice)
                return menus.question(text, hotseat.asked(), self._marked, voice, key)
        return self._shown.board.menu(self._scene())

    def _prompt(self) -> str:
        hotseat, prompt = self.hotseat, self._chooser.menu.prompt
        seat = hotseat.looking or (hotseat.stage is Stage.CHOICE and hotseat.match.to_move)
        choosing = hotseat.stage in (Stage.CHOICE, Stage.QUESTION)
        return f"▶ {self._voice.name(seat)}: {prompt}" if seat and choosing else prompt

    def _note_line(self, columns: int) -> Span:
        if self._field:
            return self._field.line(columns), PLAIN
        if self._note[0]:
            return self._shown.spell(self._note[0], self._voice.look), self._note[1]
        if self._chooser.typed:
            return f"Column {self._chooser.typed}: now type the row.", PLAIN
        pointed = self._chooser.choices.get(self._chooser.cursor or "")
        if pointed and isinstance(pointed.then, Refusal):
            return self._shown.spell(sentence(pointed.then.reason), self._voice.look), MUTED
        return (pointed.detail if pointed else ""), PLAIN

    def _key_help(self) -> list[KeyHelp]:
        stage = self.hotseat.stage
        if self._field:
            return FIELD_KEYS
        pointing = [(keys.ARROW_SIGNS, "move"), (keys.ENTER, "choose")]
        return [
            *(pointing if stage in (Stage.CHOICE, Stage.QUESTION, Stage.OVER) else []),
            *([(keys.UNDO, "undo")] if stage in (Stage.CHOICE, Stage.CURTAIN) else []),
            *([(keys.HINT, "hint")] if stage is Stage.CHOICE else [(keys.HISTORY, "history")]),
            *self._shown.key_line,
            (keys.HELP, "help"),
            (keys.QUIT, "quit"),
        ]

    def draw(self, canvas: Canvas) -> None:
        hotseat, chooser, scene = self.hotseat, self._chooser, self._scene()
        scene.choices, scene.chosen, scene.cursor = chooser.choices, chooser.trail, chooser.cursor
        scene.motion = self._motion.progress()
        title_bar(canvas, self._shown.full_title(self._voice.look), self._shown.board.status(scene))
        if hotseat.stage is Stage.OVER:
            draw_score_sheet(canvas, self._shown.narrator, scene, hotseat.match.outcome())
        else:
            self._shown.board.draw(canvas, board_area(canvas), scene)
        if fault := self._save_fault():
            banner = f" NOT SAVED: {clip(fault, 36)}. Press {keys.SAVE} to save elsewhere."
            canvas.write(0, 0, banner.ljust(canvas.area.width), WARNING._replace(reverse=True))
        made = len(hotseat.match.steps)
        Footer(
            story=hotseat.story(self._voice, max(0, made - _MOVES_IN_THE_NEWS)),
            prompt=self._prompt(),
            keys=self._key_help(),
            choices=chooser.menu.choices,
            cursor=chooser.cursor,
            note=self._note_line(canvas.area.width - 2),
            coach=self._coach.says(made, scene.paused, self._voice.look) if self._coach else "",
        ).draw(canvas)

    def _save_fault(self) -> str | None:
        journal = self.hotseat.session.journal
        return journal.fault if journal else None

    # Time

    def next_tick(self) -> float | None:
        waiting = self.hotseat.stage is Stage.COMPUTER and not self._field
        return self._motion.next_frame() or (self._computer_due if waiting else None)

    def tick(self) -> None:
        due = self.hotseat.stage is Stage.COMPUTER and self.app.clock() >= self._computer_due
        if due and not self._field:
            self._key = None
            self.hotseat.play_computer()
            self._moved_on(animate=True)

    def _moved_on(self, *, animate: bool = False) -> None:
        """Start afresh on whatever the table waits for now."""
        hotseat, stage = self.hotseat, self.hotseat.stage
        if stage in (Stage.CHOICE, Stage.CURTAIN) and hotseat.match.to_move:
            self._near = hotseat.match.to_move
        if self._coach and self._coach.is_done(hotseat.session.last_choice):
            self._coach = None
            hotseat.session.save_as()
        self._guard.moved_on(self._key)
        if stage is Stage.LINGER:
            self._guard.expect_echo()
        self._note = ("", PLAIN)
        asking = stage is Stage.QUESTION and (hotseat.looking or self._key == keys.SPACE)
        self._chooser = Chooser(
            self._menu(), pointing=stage in (Stage.CHOICE, Stage.OVER) or bool(asking)
        )
        self._computer_due = self.app.clock() + SECONDS_A_MOVE[self.app.setting("pace")]
        seconds = max(map(self._shown.board.motion, hotseat.recent()), default=0) if animate else 0
        self._motion.start(CELEBRATION if stage is Stage.OVER else seconds)

    # Keys and clicks

    @property
    def takes_text(self) -> bool:
        return self._field is not None

    def press(self, key: str) -> None:
        self._motion.stop()
        go_on_key = self._guard.go_on_key
        if self._field:
            self._key, field = None, self._field
            self._attempt(lambda: self._type(field, key))
        elif self._guard.admits(key, self.app.clock()):
            if self._guard.go_on_key != go_on_key:
                self._chooser.root = self._menu()
            self._key = key
            self._attempt(lambda: self._act_on(key))

    def click(self, spot: str) -> None:
        self._motion.stop()
        self._key = self._field = None
        self._attempt(lambda: self._follow(self._chooser.choose(spot)))

    def _attempt(self, action: Callable[[], None]) -> None:
        self._note = ("", PLAIN)
        try:
            action()
        except GameError as error:
            self._note = (sentence(str(error)), WARNING)

    def _type(self, field: Field, key: str) -> None:
        self._field = None
        if field.press(key):
            self._field = field

    def _follow(self, chosen: Move | Refusal | Press | None) -> None:
        if isinstance(chosen, Move):
            self._play(chosen)
        elif isinstance(chosen, Refusal):
            self._note = (sentence(chosen.reason), WARNING)
        elif isinstance(chosen, Press):
            self._command(chosen.key)

    def _act_on(self, key: str) -> None:
        stage = self.hotseat.stage
        if key == keys.SPACE and stage is Stage.LINGER:
            self._command(menus.GO_ON)
        elif key == keys.HAND and stage is Stage.QUESTION and not self.hotseat.looking:
            self._follow(self._chooser.choose(menus.PEEK))
        elif not self._command(key):
            chosen = self._chooser.press(key, self.app.canvas.spots)
            # An Enter or a Space too many is common, and no cause for a complaint.
            if (
                key not in (keys.ENTER, keys.SPACE)
                or not isinstance(chosen, Refusal)
                or (self._chooser.cursor and key == keys.ENTER)
            ):
                self._follow(chosen)

    def _command(self, command: str) -> bool:
        """False if there is no such command."""
        hotseat, voice = self.hotseat, self._voice
        match command.split(), command:
            case _, menus.GO_ON:
                hotseat.go_on()
                self._moved_on()
                if self._key == keys.ENTER:
                    self._guard.expect_echo()
            case _, menus.CONFIRM:
                marked, self._marked = self._marked, {}
                hotseat.answer(marked)
                self._moved_on(animate=True)
            case [menus.MARK, seat], _:
                self._toggle_mark(int(seat))
            case [menus.PEEK, seat], _:
                self._look(int(seat))
            case _, menus.REMATCH:
                self._rematch()
            case _, menus.WATCH:
                from tui.screens.viewer import Viewer  # which opens tables in its turn

                self.app.open(Viewer(self.app, hotseat.match, hotseat.session.seed))
            case _, keys.ESC | keys.BACKSPACE:
                if (
                    not self._chooser.back()
                    and hotseat.looking
                    and not self._shown.etiquette.curtain
                ):
                    self._look(None)
            case _, keys.HAND if hotseat.stage in (Stage.CHOICE, Stage.QUESTION):
                self._look(None if hotseat.looking else hotseat.match.to_move)
            case _, keys.UNDO:
                self._undo()
            case _, keys.HINT if hotseat.stage in (Stage.CHOICE, Stage.QUESTION):
                move, reason = hotseat.advice()
                self._chooser.point_at(move)
                self._note = (
                    f"Hint: {self._shown.narrator.say_move(move, voice)}: {reason}.",
                    GOLD,
                )
            case _, keys.TYPE:
                self._field = Field(
                    "Move:", lambda text: self._play(self._shown.game.notation.parse(text))
                )
            case _, keys.SAVE:
                self._field = Field("Save to the file:", self._save_as)
            case _, keys.HELP | keys.SHEET:
                pages = [
                    keys_page([*self._shown.own_keys, *TABLE_KEYS]),
                    *self._shown.pages(voice.look),
                ]
                self.app.open(Reader(self.app, pages, 0 if command == keys.HELP else -1))
            case _, keys.LOOK:
                self.app.open(
                    Reader(self.app, [self._shown.narrator.listing(hotseat.view(), voice)])
                )
            case _, keys.HISTORY:
                story = "\n".join(f"- {line}" for _, line in hotseat.story(voice))
                self.app.open(Reader(self.app, [Page("History", story)], at_end=True))
            case _, keys.QUIT:
                self._quit()
            case _:
                return False
        return True

    def _play(self, move: Move) -> None:
        hotseat = self.hotseat
        if hotseat.stage is Stage.QUESTION and hotseat.looking:
            self._marked[hotseat.looking] = move
            self._look(None)
        else:
            hotseat.play(move)
            self._marked = {}
            self._moved_on(animate=True)

    def _look(self, seat: Seat | None) -> None:
        self.hotseat.look(seat)
        self._moved_on()

    def _toggle_mark(self, seat: Seat) -> None:
        if seat in self._marked:
            del self._marked[seat]
        else:
            self._marked[seat] = None
        self.hotseat.session.seal("the card has been answered")
        self._chooser.root = self._menu()

    def _undo(self) -> None:
        self.hotseat.undo()
        self._marked = {}
        self._moved_on()
        self._note = ("Taken back.", GOLD)

    def _save_as(self, path: str) -> None:
        self.hotseat.session.save_as(
            Path(path).expanduser() if path.startswith("~/") else Path(path)
        )
        if not self._save_fault():
            self._note = (f"The game is now saved in {path}", GOLD)

    def _rematch(self) -> None:
        setup = self.hotseat.match.setup
        rotated = setup._replace(players=(*setup.players[1:], setup.players[0]))
        self.app.replace(Table(self.app, self.app.begin(Match(self._shown.game, rotated))))

    def _quit(self) -> None:
        if self._save_fault() and not self._warned_of_loss:
            self._warned_of_loss = True
            raise GameError(
                f"this game is not saved: {keys.SAVE} saves it, {keys.QUIT} again quits"
            )
        if self._coach:
            self.app.close()
        else:
            self.app.quit()
