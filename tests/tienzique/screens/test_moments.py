"""A pung, a chow and Mahjong are each seen, in motion or standing still."""

import re

import pytest

from tests.playing import cards, losing_chow, position, tienzique
from tests.sitting import LOGS, at_table, stored
from tests.tui.features.test_pictures import assert_sound
from tienzique.card_data import STANDARD
from tienzique.rules.effects import SetMade
from tienzique.rules.sets import as_printed
from tui.features.table.hotseat import Stage

SIZES = [(80, 24), (120, 36), (200, 55)]


def against_a_computer(table, seats=("Ann", "bot:easy")):
    table.setup = table.game.new_setup(seats)
    return table


@pytest.mark.parametrize("size", SIZES)
def test_a_pung_is_on_the_curtain_for_both_to_see_and_no_hand_is(size):
    sitter = at_table(tienzique("r2 b4 Q g7 bE", then="bN gD bD"), size=size).press("Space m 4")
    assert sitter.stage is Stage.CURTAIN and "Pung! Ann makes set 1 of 5" in sitter.text
    assert sitter.cards[:3] == ["r2", "Q", "b4"] and set(sitter.cards) == {"r2", "Q", "b4"}
    assert "discarded discarded ★ kept" in sitter.prose and "Ann pungs 2-★-4" in sitter.prose


def test_a_computers_chow_waits_to_be_seen_and_marks_the_card_that_it_took():
    sitter = at_table(against_a_computer(tienzique(then="bN"))).press("3 Enter").wait()
    assert sitter.stage is Stage.PAUSE and sitter.app.timeout() is None
    assert "Chow! Duck (easy) makes set 1 of 5" in sitter.text and "taken" in sitter.text
    assert sitter.press("Space").stage is Stage.CHOICE and "Chow!" not in sitter.text


@pytest.mark.parametrize("motion", ["on", "off"])
def test_ones_own_set_needs_no_key_and_the_computer_waits_while_it_is_seen(motion):
    sitter = at_table(against_a_computer(tienzique(then="bN")), motion=motion).press("m 1")
    made, began = len(sitter.lines), sitter.now
    while len(sitter.lines) == made:
        assert "Pung! Ann" in sitter.text
        sitter.wait()
    assert sitter.now - began > 1


def winning(**options):
    table = position("r1 r2 r3 rE gN w9", kept="r5 r6 rD r9")
    table.put(hands={**table.state.hands, 2: cards("g2 b3 w7 rS gW")})
    return at_table(table, **options).press("Space m 1")


def sums(sitter):
    return re.findall(r"(Flush|Words|Winning Draw|This round) {3,}(\d+)", sitter.text)


def test_the_patterns_are_counted_one_at_a_time_before_the_score_and_the_hands():
    sitter, totals = winning(motion="on"), []
    while "Bo's hand" not in sitter.text:
        assert "Mahjong! Ann" in sitter.text and not re.search("5 points|Ann 5", sitter.text)
        *lines, (_, total) = sums(sitter)
        totals.append((len(lines), int(total)))
        sitter.wait()
    assert list(dict.fromkeys(totals)) == [(0, 0), (1, 3), (2, 4), (3, 5)]
    while sitter.app.timeout() is not None:
        assert sums(sitter) == sums(winning())
        sitter.wait()
    assert sitter.picture == winning().picture


def test_a_key_ends_the_count_and_not_the_moment():
    sitter = winning(motion="on").press("Enter", after=0.2)
    assert sitter.picture == winning().picture


def test_both_hands_are_shown_with_what_the_loser_was_waiting_for():
    sitter = winning(size=(160, 48))
    assert sitter.cards[5:] == ["w9", "rE", "gN", "g2", "b3", "w7", "rS", "gW"]
    assert "Bo was waiting for a 1, 4 or a sparrow." in sitter.prose


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", [name for name in LOGS if name.startswith("tienzique")])
def test_every_set_and_round_end_fits(name, size):
    whole = stored(name).match
    sets = [
        n
        for n, step in enumerate(whole.steps, 1)
        if step.effects and isinstance(step.effects[0], SetMade)
    ]
    for made in sets:
        sitter = at_table(whole.first(made), size=size)
        assert re.search("Pung!|Chow!|Mahjong!", sitter.text) and "…" not in sitter.text
        assert_sound(sitter)
    assert sets


def test_a_rounds_last_set_is_gone_from_the_next_rounds_curtain():
    whole = stored("tienzique.log").match
    won = next(n for n in range(len(whole.steps)) if whole.state_after(n).results)
    sitter = at_table(whole.first(won))
    assert "Mahjong!" in sitter.text and sitter.go_on().stage is Stage.CURTAIN
    assert "makes set" not in sitter.text and "deck" in sitter.text and not sitter.cards


def test_in_the_last_round_the_player_behind_is_told_what_they_need(typist):
    assert "Bo needs 8 points to win" in at_table(losing_chow()).text.split("\n")[0]
    assert "Bo needs 8 points to win." in typist.play(losing_chow())[1]
    assert "to win" not in at_table(position("r1 g4 b7 rE gN", last_round_lead=0)).text
    assert "to win" not in at_table(tienzique(rules="head_start.1=9")).text
    assert "to win" not in at_table(stored("tienzique.log").match).text


@pytest.mark.parametrize(
    "run", ["r2 Q g4", "r2 g3 Q", "Q r8 g9", "r1 g2 b3", "r5 g5 Q", "r7 Q Q", "rE gE Q", "Q Q Q"]
)
def test_a_run_is_printed_in_its_order(run):
    assert as_printed(cards(run)[::-1], STANDARD) == cards(run)
