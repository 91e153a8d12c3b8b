"""What the table shows and offers at each stage of a game."""

from typing import Any

from core.rules.game import Outcome
from core.rules.moves import Move, Seat
from tui.drawing.canvas import Canvas
from tui.drawing.parts import KeyHelp, title_bar
from tui.drawing.style import WARNING, Span
from tui.drawing.text import clip
from tui.input import keys
from tui.play.hotseat import Hotseat, Stage
from tui.presentation.menu import Choice, Menu, Press, unless_alone
from tui.presentation.presentation import Narrator, Presentation, Scene
from tui.presentation.voice import Voice
from tui.widgets.chooser import Chooser
from tui.widgets.field import FIELD_KEYS
from tui.widgets.footer import Footer, board_area
from tui.widgets.score_sheet import draw_score_sheet

GO_ON, CONFIRM, REMATCH, WATCH, MARK, PEEK = "Go on", "Confirm", "Rematch", "Watch", "Mark", "Peek"
"""The commands that only buttons give. The last two are followed by a seat."""

_MOVES_IN_THE_NEWS = 16


class TableFace:
    def __init__(self, hotseat: Hotseat, presentation: Presentation, voice: Voice) -> None:
        self._hotseat, self._presentation, self._voice = hotseat, presentation, voice
        self.near = (hotseat.match.setup.people or (1,))[0]
        self.marked: dict[Seat, Move | None] = {}
        """Who means to cancel, and with which card if they have picked one."""

    def menu(self, go_on_key: str) -> Menu:
        hotseat, voice = self._hotseat, self._voice
        seat = hotseat.match.to_move
        name = voice.name(seat) if seat else ""
        match hotseat.stage:
            case Stage.PAUSE:
                return _waiting(
                    self._presentation.board.pause_prompt(self._scene()), "Go on", go_on_key
                )
            case Stage.LINGER:
                prompt = f"▶ {voice.name(self.near)}: this is your hand now."
                return _waiting(prompt, f"Hide it and pass to {name}", keys.ENTER)
            case Stage.CURTAIN:
                label = f"I am {name}: show my hand"
                return _waiting(f"Pass the keyboard to {name}.", label, go_on_key)
            case Stage.COMPUTER:
                return Menu(f"▶ {name} is thinking.")
            case Stage.OVER:
                return _ending(self._presentation.narrator, hotseat.match.outcome(), voice)
            case Stage.QUESTION if not hotseat.looking:
                return self._question(go_on_key)
        return self._presentation.board.menu(self._scene())

    def _question(self, go_on_key: str) -> Menu:
        """It looks the same whoever holds what."""
        names = {seat: self._voice.name(seat) for seat in self._hotseat.asked()}
        how = "To cancel, press your number and then Space. The first who can cancel does."

        def seat_button(command: str, seat: Seat, label: str, detail: str = "") -> Choice:
            return Choice(f"{command} {seat}", label, str(seat), Press(f"{command} {seat}"), detail)

        marks = [
            seat_button(MARK, seat, f"{'●' if seat in self.marked else '○'} {name}", how)
            for seat, name in names.items()
        ]
        hands = [seat_button(PEEK, seat, name) for seat, name in names.items()]
        whose = unless_alone(Menu("Whose hand? Everybody else, look away.", hands))
        peek = Choice(PEEK, "Peek", keys.HAND, whose, "Look at a hand, and pick a card in it.")
        verdict = "Cancel it" if self.marked else "Nobody cancels"
        confirm = Choice(CONFIRM, verdict, go_on_key, Press(CONFIRM), how)
        prompt = self._presentation.narrator.question(self._hotseat.view(), self._voice)
        return Menu(prompt, [*marks, peek, confirm], CONFIRM)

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
        hotseat, presentation, scene = self._hotseat, self._presentation, self._scene()
        scene.choices, scene.chosen, scene.cursor = chooser.choices, chooser.trail, chooser.cursor
        scene.motion = motion
        if fault := hotseat.session.fault:
            cause = clip(fault, canvas.area.width - 44)
            banner = f" NOT SAVED: {cause}. Press {keys.SAVE} to save elsewhere."
            canvas.write(0, 0, banner.ljust(canvas.area.width), WARNING._replace(reverse=True))
        else:
            title_bar(
                canvas, presentation.full_title(self._voice.look), presentation.board.status(scene)
            )
        if hotseat.stage is Stage.OVER:
            draw_score_sheet(canvas, presentation.narrator, scene, hotseat.match.outcome())
        else:
            presentation.board.draw(canvas, board_area(canvas), scene)
        story = hotseat.story(self._voice, max(0, len(hotseat.match.steps) - _MOVES_IN_THE_NEWS))
        Footer(
            story=story.paragraphs,
            prompt=self._speaker() + chooser.menu.prompt,
            keys=FIELD_KEYS if typing else self._key_help(),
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
            legal=hotseat.objections(answering) if answering else hotseat.legal(),
            recent=hotseat.recent(),
            paused=hotseat.stage is Stage.PAUSE,
            peeking=hotseat.looking,
        )

    def _speaker(self) -> str:
        """Whom a game's own prompt is for."""
        hotseat = self._hotseat
        seat = {Stage.CHOICE: hotseat.match.to_move, Stage.QUESTION: hotseat.looking}.get(
            hotseat.stage
        )
        return f"▶ {self._voice.name(seat)}: " if seat else ""

    def _key_help(self) -> list[KeyHelp]:
        stage = self._hotseat.stage
        pointing = [(keys.ARROW_SIGNS, "move"), (keys.ENTER, "choose")]
        hinted = stage is Stage.CHOICE and not self._hotseat.unhinted_verb()
        return [
            *(pointing if stage in (Stage.CHOICE, Stage.QUESTION, Stage.OVER) else []),
            *([(keys.UNDO, "undo")] if stage in (Stage.CHOICE, Stage.CURTAIN) else []),
            (keys.HINT, "hint") if hinted else (keys.HISTORY, "history"),
            *self._presentation.key_line,
            (keys.HELP, "help"),
            (keys.QUIT, "quit"),
        ]


def _waiting(prompt: str, label: str, key: str) -> Menu:
    return Menu(prompt, [Choice(GO_ON, label, key, Press(GO_ON))])


def _ending(narrator: Narrator[Any], outcome: Outcome, voice: Voice) -> Menu:
    again = "Play again; the next seat starts." if len(outcome.scores) > 1 else "Play again."
    return Menu(
        narrator.verdict(outcome, voice),
        [
            Choice(REMATCH, "Rematch", "1", Press(REMATCH), again),
            Choice(WATCH, "Watch it again", "2", Press(WATCH), "Open the replay, all face up."),
            Choice(keys.QUIT, "Quit", keys.QUIT, Press(keys.QUIT)),
        ],
    )
