from dataclasses import dataclass

import pytest

from core.rules.effects import Effect, Public, as_seen
from core.rules.moves import ROOM


def test_an_effect_that_does_not_say_who_may_see_it_cannot_be_defined():
    with pytest.raises(TypeError, match="Drawn must derive from Public, or define seen_by"):

        class Drawn(Effect):
            card: str


def test_something_that_is_no_effect_reaches_nobody():
    with pytest.raises(AttributeError, match="seen_by"):
        as_seen([("drawn", "Q")], ROOM)


def test_a_public_effect_is_seen_whole():
    @dataclass
    class Discarded(Public):
        card: str

    assert as_seen([Discarded("Q")], ROOM) == [Discarded("Q")]
