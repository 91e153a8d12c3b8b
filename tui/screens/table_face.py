"""What the table shows and offers at each stage of a game."""

from typing import Any

from core.rules.game import Outcome
from core.rules.messages import Message
from tui.drawing.canvas import Canvas
from tui.drawing.parts import title_bar
from tui.drawing.style import WARNING, Span
from tui.drawing.text import pad
from tui.input import keys
from tui.language import gettext, labelled, one_after_another
from tui.play.cancel_window import CancelWindow
from tui.play.hotseat import Hotseat, Stage
from tui.presentation import bindings
from tui.presentation.board import Scene
from tui.presentation.commands import Action, Command, Mark, Peek
from tui.presentation.menu import Choice, Menu, unless_alone
from tui.presentation.narrator import Narrator
from tui.presentation.presentation import AnyPresentation
from tui.presentation.voice import Voice
from tui.widgets.chooser import Chooser
from tui.widgets.footer import Footer, board_area
from tui.widgets.score_sheet import draw_score_sheet

GO_ON_ID, CONFIRM_ID, PEEK_ID = "go-on", "confirm", "peek"
"""The buttons that the table itself looks for."""

_MOVES_IN_THE_NEWS = 16


class TableFace:
    """Draws the table and builds its menus. It changes nothing in the game."""

    def __init__(self, hotseat: Hotseat, presentation: AnyPresentation, voice: Voice) -> None:
        self._hotseat, self._presentation, self._voice = hotseat, presentation, voice
        self.near = (hotseat.match.setup.people or (1,))[0]

    def menu(self, go_on_key: str) -> Menu:
        """The prompt and choices of the present stage. A move's own are the game's."""
        hotseat, voice = self._hotseat, self._voice
        seat = hotseat.match.to_move
        name = voice.name(seat) if seat else ""
        match hotseat.stage:
            case Stage.PAUSE:
                prompt = self._presentation.board.pause_prompt(self._scene())
                return _waiting(prompt, gettext("Go on"), go_on_key)
            case Stage.LINGER:
                prompt = _addressed(voice.name(self.near), gettext("This is your hand now."))
                return _waiting(
                    prompt, gettext("Hide it and pass to {name}", name=name), keys.ENTER
                )
            case Stage.CURTAIN:
                label = gettext("I am {name}: show my hand", name=name)
                return _waiting(
                    gettext("Pass the keyboard to {name}.", name=name), label, go_on_key
                )
            case Stage.COMPUTER:
                return Menu("▶ " + gettext("{name} is thinking.", name=name))
            case Stage.OVER:
                return _ending(self._presentation.narrator, hotseat.match.outcome(), voice)
            case Stage.QUESTION if not hotseat.looking:
                return _cancel_menu(hotseat.window, voice, go_on_key)
        return self._presentation.board.menu(self._scene())

    def draw(
        self,
        canvas: Canvas,
        chooser: Chooser,
        motion: float | None,
        note: Span,
        coach: str,
        *,
        typing: bool,
    ) -> None:
        """Draw the title, the board and the footer."""
        hotseat, presentation, scene = self._hotseat, self._presentation, self._scene()
        scene.choices, scene.chosen, scene.cursor = chooser.choices, chooser.trail, chooser.cursor
        scene.motion = motion
        if fault := hotseat.session.fault:
            _draw_not_saved(canvas, fault)
        else:
            title_bar(
                canvas, presentation.full_title(self._voice.look), presentation.board.status(scene)
            )
        if hotseat.stage is Stage.OVER:
            draw_score_sheet(canvas, presentation.narrator, scene, hotseat.match.outcome())
        else:
            presentation.board.draw(canvas, board_area(canvas), scene)
        asking = hotseat.stage is Stage.QUESTION and not (hotseat.looking or chooser.trail)
        start = max(0, len(hotseat.match.steps) - _MOVES_IN_THE_NEWS)
        story = hotseat.story(self._voice, start, beside_question=asking)
        Footer(
            story=story.paragraphs,
            prompt=self._prompt(chooser.menu),
            keys=bindings.FIELD.key_line()
            if typing
            else presentation.keymap.key_line(self._idle(scene)),
            choices=chooser.menu.choices,
            cursor=chooser.cursor,
            note=note,
            coach=coach,
        ).draw(canvas)

    def _scene(self) -> Scene[Any]:
        hotseat = self._hotseat
        answering = hotseat.looking if hotseat.stage is Stage.QUESTION else None
        return Scene(
            view=hotseat.view(),
            voice=self._voice,
            to_move=hotseat.match.to_move,
            near=self.near,
            viewpoint=hotseat.viewpoint,
            legal=hotseat.window.objections(answering) if answering else hotseat.legal(),
            recent=hotseat.recent(),
            paused=hotseat.stage is Stage.PAUSE,
            peeking=hotseat.looking,
        )

    def _prompt(self, menu: Menu) -> str:
        """A game's own prompt says whom it is for."""
        hotseat = self._hotseat
        speakers = {Stage.CHOICE: hotseat.match.to_move, Stage.QUESTION: hotseat.looking}
        seat = speakers.get(hotseat.stage)
        return _addressed(self._voice.name(seat), menu.prompt) if seat else menu.prompt

    def _idle(self, scene: Scene[Any]) -> list[Action]:
        """What the bottom row leaves out. A hint and the history take turns at one place."""
        stage = self._hotseat.stage
        hinted = stage is Stage.CHOICE and not self._presentation.etiquette.why_no_hint(scene.view)
        idle: list[Action] = [Command.HISTORY if hinted else Command.HINT]
        if stage not in (Stage.CHOICE, Stage.QUESTION, Stage.OVER):
            idle += [Command.POINT, Command.CHOOSE]
        if stage not in (Stage.CHOICE, Stage.CURTAIN):
            idle.append(Command.UNDO)
        return idle


def _addressed(name: str, prompt: str) -> str:
    return "▶ " + labelled(name, prompt)


def _draw_not_saved(canvas: Canvas, fault: Message) -> None:
    key = bindings.TABLE.key(Command.SAVE)
    banner = one_after_another(gettext("NOT SAVED! Press {key} to save elsewhere.", key=key), fault)
    canvas.write(0, 0, pad(f" {banner}", canvas.area.width), WARNING._replace(reverse=True))


def _waiting(prompt: str, label: str, key: str) -> Menu:
    return Menu(prompt, [Choice(GO_ON_ID, label, key, Command.GO_ON)])


def _cancel_menu(window: CancelWindow, voice: Voice, go_on_key: str) -> Menu:
    how = window.how_to_answer(keys.SPACE)  # after a number, Space is never taken for a slip
    marks, hands = [], []
    for seat in window.seats:
        name, mark = voice.name(seat), "●" if seat in window.marked else "○"
        marks.append(Choice(f"mark {seat}", f"{mark} {name}", str(seat), Mark(seat), how))
        hands.append(Choice(f"peek {seat}", name, str(seat), Peek(seat)))
    peek = Choice(
        PEEK_ID,
        gettext("Peek"),
        bindings.TABLE.key(Command.HAND),
        unless_alone(Menu(gettext("Whose hand? Everybody else, look away."), hands)),
        gettext("Look at a hand, and pick a card in it."),
    )
    confirm = Choice(CONFIRM_ID, window.verdict(), go_on_key, Command.CONFIRM, how)
    return Menu(window.question(voice), [*marks, peek, confirm], CONFIRM_ID)


def _ending(narrator: Narrator[Any, Any], outcome: Outcome, voice: Voice) -> Menu:
    alone = len(outcome.scores) == 1
    again = gettext("Play again.") if alone else gettext("Play again; the next seat starts.")
    replay = gettext("Open the replay, all face up.")
    return Menu(
        narrator.verdict(outcome, voice),
        [
            Choice("rematch", gettext("Rematch"), keys.numbered(0), Command.REMATCH, again),
            Choice("watch", gettext("Watch it again"), keys.numbered(1), Command.WATCH, replay),
            Choice("quit", gettext("Quit"), bindings.TABLE.key(Command.QUIT), Command.QUIT),
        ],
    )
