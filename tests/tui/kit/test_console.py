import pytest

from tui.kit.console import Console
from tui.presentation.voice import Look


@pytest.mark.parametrize(
    ("labels", "typed", "picked"),
    [
        ("méi měi mǔ", "měi", 1),
        ("méi měi mǔ", "ME\u030cI", 1),
        ("méi měi mǔ", "mu", 2),
        ("méi měi mǔ", "mei", None),
        ("méi mǔ", "měi", None),
        ("かお がお", "がお", 1),
    ],
)
def test_a_typed_choice_keeps_its_tone_and_may_do_without_one_if_that_leaves_no_doubt(
    labels, typed, picked, typist
):
    typist.lines = [typed, ""]
    assert Console(Look()).pick("Which?", [(label, "") for label in labels.split()]) == picked
    assert ("fits several" in typist.said()) is (typed == "mei")
