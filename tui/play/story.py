"""Effects as sentences, a turn to a paragraph."""

from collections.abc import Iterable, Iterator
from typing import Any

from core.rules.effects import Effect
from tui.language import gettext
from tui.presentation.narrator import Narrator
from tui.presentation.voice import Voice


class Story:
    """What has happened, told in sentences that are gathered into a paragraph for each turn."""

    def __init__(self, narrator: Narrator[Any, Any], rules: object, voice: Voice) -> None:
        self._narrator, self._rules, self._voice = narrator, rules, voice
        self.paragraphs: list[list[str]] = []
        self._break_is_due = True

    def add(self, effects: Iterable[Effect], *, forced: bool = False) -> "Story":
        """Tell the effects of a move. If it was forced, that is said after its first sentence."""
        for effect in effects:
            self._break_is_due |= bool(self._narrator.begins(effect))
            line = self._narrator.tell(effect, self._rules, self._voice)
            if not line:
                continue
            if self._break_is_due:
                self.paragraphs.append([])
            self.paragraphs[-1].append(line)
            if forced:
                self.paragraphs[-1].append(gettext("It was the only move."))
            self._break_is_due = forced = False
        return self

    def told_in_turn(self, effects: Iterable[Effect]) -> Iterator[list[str]]:
        """Tell a game too long to keep: each paragraph is given once it is whole, and dropped."""
        for effect in effects:
            if len(self.add([effect]).paragraphs) > 1:
                yield self.paragraphs.pop(0)
        yield from self.paragraphs

    def sentences(self) -> list[str]:
        """Everything told, in order."""
        return [line for paragraph in self.paragraphs for line in paragraph]
