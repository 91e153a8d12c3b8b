"""What the table shows and offers at each stage of a game."""

from collections.abc import Mapping
from typing import Any

from core.rules.messages import Message
from tui.drawing.canvas import Canvas
from tui.drawing.parts import UNCOLOURED, Strip, title_bar
from tui.drawing.style import WARNING, Span
from tui.drawing.text import pad
from tui.features.album.words import celebration
from tui.features.table.cancel_window import CancelWindow
from tui.features.table.ending import Series, draw_ending, ways_on
from tui.features.table.hotseat import Hotseat, Stage
from tui.features.table.passing import Motion
from tui.kit.chooser import Chooser
from tui.kit.prompt import Prompt, addressed
from tui.kit.tabletop import draw_tabletop
from tui.language import gettext, labelled, one_after_another
from tui.presentation import bindings
from tui.presentation.board import Scene
from tui.presentation.keymap import Action, Command, Onward, Peek, ToggleCancel
from tui.presentation.menu import Choice, Menu, Refusal, unless_alone
from tui.presentation.presentation import AnyPresentation
from tui.presentation.story import headlines
from tui.presentation.voice import Voice
from tui.terminal import keys

GO_ON_ID, CONFIRM_ID, PEEK_ID = "go-on", "confirm", "peek"
"""The buttons that the table itself looks for."""

_GO_ON_KEY = bindings.TABLE.key(Command.GO_ON)
_COACH_ROWS = 2


class TableFace:
    """Draws the table and builds its menus. It changes nothing in the game."""

    def __init__(self, hotseat: Hotseat, presentation: AnyPresentation, voice: Voice) -> None:
        self._hotseat, self._presentation, self._voice = hotseat, presentation, voice
        self._always_idle = presentation.board.idle_keys(hotseat.view())
        self.near = (hotseat.match.setup.people or (1,))[0]
        self.moves: Strip | None = None
        """Those of a hint."""

    def menu(self) -> Menu:
        """The prompt and choices of the present stage. A move's own are the game's."""
        hotseat, voice = self._hotseat, self._voice
        seat = hotseat.match.to_move
        name = voice.name(seat) if seat else ""
        match hotseat.stage:
            case Stage.PAUSE:
                return self._pause_menu()
            case Stage.CURTAIN:
                label = gettext("I am {name}: show my hand", name=name)
                return _waiting(gettext("Pass the keyboard to {name}.", name=name), label)
            case Stage.COMPUTER:
                return _waiting(
                    "▶ " + self._presentation.board.computer_prompt(self.scene(), name),
                    gettext("Hurry up"),
                )
            case Stage.OVER:
                return _ending(ways_on(self._presentation, has_review=hotseat.has_review))
            case Stage.QUESTION if not hotseat.looking:
                return _cancel_menu(hotseat.window, voice, keeps_secrets=hotseat.keeps_secrets)
        return self._presentation.board.menu(self.scene())

    def _pause_menu(self) -> Menu:
        """Whoever is next may go on with their first choice."""
        board, ahead = self._presentation.board, self._hotseat.after_the_pause()
        waiting = _waiting(board.pause_prompt(self.scene()), gettext("Go on"))
        if not (ahead and ahead.match.to_move):
            return waiting
        menu = board.menu(ahead.scene(self._voice, self.near))
        onward = [
            # A cell is no button, even while something covers the board.
            c._replace(then=Onward(c.id), quiet=c.quiet or c.key[:1] in tuple(board.columns))
            for c in menu.choices
            if not isinstance(c.then, Refusal) and (c.key in keys.ARROWS or not c.quiet)
        ]
        prompt = labelled(self._voice.name(ahead.match.to_move), menu.prompt)
        return Menu(prompt, [*onward, *waiting.choices], None, menu.notice, waiting.prompt)

    def draw(
        self,
        canvas: Canvas,
        chooser: Chooser,
        motion: Motion,
        note: Span,
        coach: str | None,
        series: Series | None,
        hovered: str | None,
    ) -> None:
        """Draw all but the row of keys. `coach` is None outside a lesson."""
        hotseat, board, scene = self._hotseat, self._presentation.board, self.scene()
        match, menu, told = hotseat.match, chooser.menu, len(hotseat.match.steps)
        scene.suspense, scene.motion = motion.now()
        if scene.suspense is None:
            chooser.show_on(scene)
            scene.hovered = hovered if hovered in scene.choices else None
            asked = self._prompt(menu), menu.choices, chooser.cursor
            prompt = Prompt(*asked, note, menu.notice, coach or "", menu.heading, moves=self.moves)
        else:
            scene.view, scene.paused = hotseat.view_before(), False
            prompt = Prompt(board.pause_prompt(scene))
        self._draw_title(canvas, scene)
        if hotseat.stage is Stage.OVER:
            scene.firsts, album = series.firsts if series else {}, self._presentation.album
            line = series.line if series else ""
            under = draw_ending(canvas, self._presentation, scene, match, line)
            if album and scene.firsts:
                news = celebration(scene.firsts, album, self._voice, under.width - 2)
                prompt = prompt._replace(coach=f"★ {news}")
            prompt.draw(canvas, under, UNCOLOURED)
            return
        if scene.suspense is not None or hotseat.stage is Stage.QUESTION:  # it isn't news yet
            told = hotseat.last_play
        turns = headlines(match, self._presentation, self._voice.look, told)
        draw_tabletop(canvas, board, scene, prompt, turns, 0 if coach is None else _COACH_ROWS)

    def _draw_title(self, canvas: Canvas, scene: Scene[Any]) -> None:
        presentation, board = self._presentation, self._presentation.board
        title = presentation.full_title(self._voice.look)
        if fault := self._hotseat.session.fault:
            _draw_not_saved(canvas, fault, presentation.keymap.key(Command.SAVE))
        elif self._hotseat.stage is Stage.OVER:
            title_bar(canvas, title)
        else:
            title_bar(canvas, title, board.status(scene), board.badges(scene))

    def scene(self) -> Scene[Any]:
        """What the board may be told now."""
        return self._hotseat.scene(self._voice, self.near)

    def _prompt(self, menu: Menu) -> str:
        """The menu's question, after the name of the player who must answer it."""
        hotseat = self._hotseat
        speakers = {Stage.CHOICE: hotseat.match.to_move, Stage.QUESTION: hotseat.looking}
        seat = speakers.get(hotseat.stage)
        return addressed(self._voice.name(seat), menu.prompt) if seat else menu.prompt

    def idle_keys(self) -> list[Action]:
        """What the bottom row leaves out. A hint and the history take turns at one place."""
        stage, why_no_hint = self._hotseat.stage, self._presentation.etiquette.why_no_hint
        hinted = stage is Stage.CHOICE and not why_no_hint(self._hotseat.view())
        idle: list[Action] = [*self._always_idle, Command.HISTORY if hinted else Command.HINT]
        if stage not in (Stage.CHOICE, Stage.QUESTION, Stage.OVER):
            idle += [Command.POINT, Command.CHOOSE]
        if stage not in (Stage.CHOICE, Stage.CURTAIN):
            idle.append(Command.UNDO)
        return idle


def _draw_not_saved(canvas: Canvas, fault: Message, key: str) -> None:
    banner = one_after_another(gettext("NOT SAVED! Press {key} to save elsewhere.", key=key), fault)
    canvas.write(0, 0, pad(f" {banner}", canvas.area.width), WARNING._replace(reverse=True))


def _waiting(prompt: str, label: str) -> Menu:
    return Menu(prompt, [Choice(GO_ON_ID, label, _GO_ON_KEY, Command.GO_ON)])


def _cancel_menu(window: CancelWindow, voice: Voice, *, keeps_secrets: bool) -> Menu:
    how = window.how_to_answer(_GO_ON_KEY)
    if window.marked:
        how = gettext("Now press {key}, or the number again to take it back.", key=_GO_ON_KEY)
    marks, hands = [], []
    for seat in window.seats:
        name, mark = voice.name(seat), "●" if seat in window.marked else "○"
        label = f"{mark} " + gettext("{name} cancels", name=name)
        marks.append(Choice(f"mark {seat}", label, str(seat), ToggleCancel(seat), how))
        hands.append(Choice(f"peek {seat}", name, str(seat), Peek(seat)))
    whose = Menu(gettext("Whose hand? Everybody else, look away."), hands)
    peek = Choice(
        PEEK_ID,
        gettext("Peek"),
        bindings.TABLE.key(Command.HAND),
        # Even for one seat: whoever played the card may press this key to put their own hand down.
        whose if keeps_secrets else unless_alone(whose),
        gettext("Look at a hand, and pick a card in it."),
    )
    confirm = Choice(CONFIRM_ID, window.verdict(), _GO_ON_KEY, Command.CONFIRM, how)
    return Menu(window.question(voice), [confirm, *marks, peek])


def _ending(ways: Mapping[Command, tuple[str, str]]) -> Menu:
    choices = [
        Choice(does.name.lower(), label, keys.numbered(number), does, detail)
        for number, (does, (label, detail)) in enumerate(ways.items())
    ]
    return Menu(gettext("What next?"), choices)
