"""The guided games at the table, and the truth of what the coach says."""

from dataclasses import replace

import pytest

from core.play.computer import Computer
from core.play.review import Review
from core.rules.messages import Message, sentences
from core.rules.remarks import Grade
from hanzi.screens.lessons import SHOWDOWN_LESSON
from tests.sitting import HANZI, TIENZIQUE, at_start
from tienzique.rules.sets import is_set
from tui.features.table.hotseat import Stage

SHOWDOWN = SHOWDOWN_LESSON
TO_THE_CANCEL = "1 c1 a1 2 a1 e2 1 o 1 c1 b2 d3 1"
TO_THE_SAFE_DISCARD = "5 Enter t1 m7"
TO_THE_POOR_SET = f"{TO_THE_SAFE_DISCARD} s Enter mz5 tr"
WHOLE_SHOWDOWN = "2 b3 b1 Down 2 a1 a2 2 Left ga1 1 b1 a2 2"


def until_asked(sitter):
    while sitter.stage in (Stage.COMPUTER, Stage.PAUSE):
        sitter.wait() if sitter.stage is Stage.COMPUTER else sitter.go_on()
    return sitter


def pupil(presentation, entry, keys):
    sitter = at_start(presentation).press(entry)
    for word in keys.split():
        until_asked(sitter).press(word)
    return sitter


def follow(sitter, lesson):
    """Type each move, and see all that the coach has to say."""
    hotseat = sitter.screen.hotseat
    while hotseat.scripted() or sitter.stage in (Stage.COMPUTER, Stage.PAUSE):
        made = len(sitter.lines) - len(lesson.prelude)
        if sitter.stage is Stage.COMPUTER:
            sitter.wait()
        elif made > len(lesson.beats):  # the next round is a new deal, and may begin with a set
            sitter.go_on()
        elif sitter.stage is Stage.PAUSE:
            after = lesson.beats[made - 1].after
            assert after and str(after) in sitter.prose
            sitter.go_on()
        else:
            beat = lesson.beats[made]
            assert beat.before and str(sentences(beat.before, beat.keys)) in sitter.prose
            sitter.press(":").type(str(hotseat.scripted()))
    assert str(sentences(lesson.closing.before, lesson.closing.keys)) in sitter.prose
    return sitter


@pytest.mark.parametrize("presentation", [HANZI, TIENZIQUE], ids=["hanzi", "tienzique"])
def test_the_lesson_runs_on_the_real_rules_and_is_saved_only_if_asked(presentation, app_data):
    sitter = follow(at_start(presentation).press("2"), presentation.lesson)
    assert sitter.stage is Stage.CHOICE and not app_data.exists()
    sitter.choose(next(sitter.screen._chooser.menu.moves()))
    said = f"A lesson is not saved, unless you press {'w' if presentation is HANZI else 'f'}."
    assert said in sitter.prose and not app_data.exists()


@pytest.mark.parametrize(
    ("presentation", "entry", "lesson", "keys"),
    [
        (HANZI, "2", HANZI.lesson, f"{TO_THE_CANCEL} 1 Space h1"),
        (HANZI, "5", SHOWDOWN, WHOLE_SHOWDOWN),
        (TIENZIQUE, "2", TIENZIQUE.lesson, f"{TO_THE_POOR_SET} k mxr"),
    ],
    ids=["hanzi", "showdown", "tienzique"],
)
def test_the_keys_that_a_lesson_names_play_it(presentation, entry, lesson, keys):
    assert len(pupil(presentation, entry, keys).lines) == len(lesson.prelude) + len(lesson.beats)


@pytest.mark.parametrize(
    ("presentation", "entry"), [(HANZI, "5"), (TIENZIQUE, "2")], ids=["showdown", "tienzique"]
)
def test_the_cursor_is_always_on_the_coachs_move(presentation, entry):
    sitter = at_start(presentation).press(entry)
    for _ in range(40):
        if until_asked(sitter).screen.hotseat.scripted():
            assert "follow the lesson" not in sitter.press("Enter").prose
    assert not sitter.screen.hotseat.scripted()


def test_a_review_would_fault_only_the_discard_that_the_lesson_warns_of():
    match = follow(at_start(TIENZIQUE).press("2"), TIENZIQUE.lesson).match
    remarks = Review(match, [1]).remarks[1]
    assert [str(r.played) for r in remarks if r.grade is not Grade.GOOD] == ["discard g5"]


def test_the_lesson_keeps_to_its_script():
    sitter = at_start(HANZI).press("2 2")
    assert "follow the lesson" in sitter.prose and len(sitter.lines) == 4
    assert "New game" in sitter.press("q").text


def test_a_lesson_that_the_card_data_has_outgrown_says_so():
    lesson = HANZI.lesson._replace(beats=HANZI.lesson.beats[1:])
    assert "doesn't fit the card data" in at_start(replace(HANZI, lesson=lesson)).press("2").prose


def test_the_pupil_cannot_allow_the_card_that_the_lesson_cancels():
    sitter = until_asked(pupil(HANZI, "2", TO_THE_CANCEL)).press("Space")
    assert sitter.stage is Stage.QUESTION and "follow the lesson" in sitter.prose
    assert sitter.press("1 Space").match.state.hands == {1: ("果",), 2: ()}


def test_the_first_lesson_names_the_seconds_entry_which_a_long_notice_leaves_whole():
    label = "Second lesson"
    assert label in str(HANZI.lesson.closing.before)
    sitter = at_start(HANZI)
    sitter.app.data_notices.append(Message("A long notice. " * 14))
    sitter.app.frame(80, 24)
    assert f"5 {label}" in sitter.prose and sitter.prose.count("A long notice.") == 14


def test_the_showdown_is_won_unsaved_and_its_rematch_is_a_whole_one(app_data):
    sitter = at_start(HANZI, "Second lesson")
    before = sitter.press("u").match.outcome()
    assert (before.scores, before.house.score) == ((10,), 8)
    after = follow(sitter, SHOWDOWN).match.outcome()
    assert (after.scores, after.house.score, after.winners) == ((12,), 10, (1,))
    assert not app_data.exists() and "Review" not in sitter.text
    assert sitter.press("1").match.setup.variants == ("showdown",) and len(sitter.lines) == 5


def test_the_showdown_never_has_the_pupil_take_a_ruined_mission():
    sitter = at_start(HANZI, "Second lesson")
    for word in WHOLE_SHOWDOWN.split():
        assert "is ruined" not in until_asked(sitter).prose
        sitter.press(word)


def test_only_two_sparrows_could_chow_the_safe_discard():
    state = until_asked(pupil(TIENZIQUE, "2", TO_THE_SAFE_DISCARD)).match.state
    unseen = [*state.deck, *state.hands[2]]
    takers = {
        (one, other)
        for place, one in enumerate(unseen)
        for other in unseen[:place]
        if is_set(("gS", one, other), state.rules)
    }
    assert takers == {("Q", "Q")}


def test_the_declined_set_would_score_nothing_and_the_hard_computer_declines_it_too():
    match = until_asked(pupil(TIENZIQUE, "2", TO_THE_POOR_SET)).match
    chows = [move for move in match.legal() if move.verb == "chow"]
    ends = [match.game.outcome(match.game.apply(match.state, chow)[0]) for chow in chows]
    assert {end.scores for end in ends} == {(0, 0)}
    assert Computer(match, 1, 0, "hard").advise().move.verb == "draw"


def test_the_lesson_shows_the_chows_key_and_no_pattern_that_it_has_not_taught():
    sitter = until_asked(pupil(TIENZIQUE, "2", "5 Enter"))
    assert "[t Chow]" in sitter.text and "q back" in sitter.text
    assert "Keep which card" in sitter.press("t").text and "Elements" not in sitter.text
