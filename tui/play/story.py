"""Effects as sentences, a turn to a paragraph."""

from collections.abc import Iterable, Iterator
from typing import Any

from core.rules.moves import Effect
from tui.presentation.presentation import Narrator
from tui.presentation.voice import Voice


class Story:
    def __init__(self, narrator: Narrator[Any], voice: Voice) -> None:
        self._narrator, self._voice = narrator, voice
        self.paragraphs: list[list[str]] = []
        self._break_is_due = True

    def add(self, effects: Iterable[Effect], remark: str = "") -> "Story":
        """The remark goes into the first sentence."""
        for effect in effects:
            self._break_is_due |= bool(self._narrator.begins(effect))
            line = self._narrator.tell(effect, self._voice)
            if not line:
                continue
            if self._break_is_due:
                self.paragraphs.append([])
            self.paragraphs[-1].append(f"{line.removesuffix('.')}, {remark}." if remark else line)
            self._break_is_due, remark = False, ""
        return self

    def told_in_turn(self, effects: Iterable[Effect]) -> Iterator[list[str]]:
        """Each paragraph as it is finished, and then forgotten."""
        for effect in effects:
            if len(self.add([effect]).paragraphs) > 1:
                yield self.paragraphs.pop(0)
        yield from self.paragraphs

    def sentences(self) -> list[str]:
        return [line for paragraph in self.paragraphs for line in paragraph]
