"""One position of a replay, as the viewer and the web page both show it."""

from functools import cached_property
from typing import Any

from core.play.match import AnyMatch
from core.rules.moves import CHANCE, ROOM, Viewpoint
from tui.language import gettext
from tui.presentation.board import Scene
from tui.presentation.presentation import AnyPresentation
from tui.presentation.story import Story, start_of_play
from tui.presentation.voice import Voice


class Moment:
    """The game after so many moves."""

    def __init__(
        self, match: AnyMatch, presentation: AnyPresentation, voice: Voice, position: int
    ) -> None:
        self._match, self._presentation, self._voice = match, presentation, voice
        self._position, self._last = position, max(0, position - 1)

    @cached_property
    def _state(self) -> object:
        return self._match.state_after(self._position)

    def scene(self, viewpoint: Viewpoint) -> Scene[Any]:
        """The table, with the last move on show."""
        match = self._match
        start = start_of_play(match, self._presentation, self._last)
        return Scene(
            view=match.game.view(self._state, viewpoint),
            voice=self._voice,
            to_move=match.game.to_move(self._state),
            near=min(viewpoint - {CHANCE}, default=1),
            viewpoint=viewpoint,
            recent=match.seen(viewpoint, start, self._position),
            paused=True,
        )

    def told(self, viewpoint: Viewpoint) -> list[str]:
        """What the last move did, in sentences."""
        story = Story(self._presentation.narrator, self._match.setup.rules, self._voice)
        return story.add(self._match.seen(viewpoint, self._last, self._position)).sentences()

    def in_passing(self) -> str:
        """What to say of a move that has no sentences."""
        match = self._match
        before = match.game.view(match.state_after(self._last), ROOM)
        asked = self._presentation.etiquette.asked(before)
        if self._position and (seat := match.steps[self._last].seat) in asked:
            return gettext("{name} does not cancel.", name=self._voice.name(seat))
        return gettext("The table is being set.")
