"""Which decisions are dealt, and when they come back."""

import dataclasses
import json

import pytest

from core.learning import past_games
from core.learning.notebook import Notebook
from core.learning.practice import Practice, Source, decisions_of
from core.play.review import Review
from core.rules.remarks import Grade, loss_of
from tests.playing import FIXTURES, TIENZIQUE, read
from tests.saving import filed, logs_of, retold

GAMES = ("tienzique.log", "tienzique-one-sparrow.log")
STORED_ITEM = "6f0eb51c99bc59e69229 195"
"""A mistake in the first of them, as commit eb74734 named it."""


def sitting(name="ann", seed=1):
    found = decisions_of(TIENZIQUE, name, logs_of(TIENZIQUE))
    own = [one for one in found if isinstance(one, Source)]
    return Practice(TIENZIQUE, name, Notebook(TIENZIQUE), own, seed)


def answered(practice, rightly=True):
    position = practice.deal()
    chances = position.remark.chances
    move = position.remark.best if rightly else min(chances, key=chances.get)
    assert (practice.answer(position, move).grade is Grade.GOOD) is rightly
    return position


@pytest.fixture
def one_game():
    return filed("a.log", retold(GAMES[0]), TIENZIQUE)


def test_a_players_own_mistakes_come_from_all_their_games_the_costliest_first(monkeypatch):
    losses = []
    for name, players, seat in zip(GAMES, (["Ann", "Bo"], ["Bo", "ANN"]), (1, 2), strict=True):
        filed(name, text := retold(name, *players), TIENZIQUE)
        remarks = Review(read(text, TIENZIQUE).match, [seat]).remarks[seat]
        losses += [r.loss for r in remarks if r.grade in (Grade.MISTAKE, Grade.BLUNDER)]
    filed("branch.log", retold("tienzique-both-variants.log", parent="a.log"), TIENZIQUE)
    sitting()
    monkeypatch.delattr(past_games, "_reviewed")  # each game is reviewed only once
    practice = sitting()
    dealt = [answered(practice) for _ in range(practice.own_left)]
    assert [position.remark.loss for position in dealt] == sorted(losses, reverse=True)
    assert len({position.source.game.file for position in dealt}) == 2
    assert practice.deal().source.game is None


def test_a_miss_comes_back_until_it_is_known_and_a_right_answer_does_not(one_game, days_pass):
    practice = sitting()
    missed = answered(practice, rightly=False).source.item
    later = [answered(practice).source.item for _ in range(4)]
    assert later.index(missed) == 3
    for days, is_back in ((0, True), (0, False), (1, True), (2, False), (1, True), (99, False)):
        days_pass(days)
        position = (practice := sitting()).deal()
        assert (position.source.item == missed) is is_back is position.was_missed
        assert position.source.item not in later[:3]
        if is_back:
            practice.answer(position, position.remark.best)


def test_a_log_that_has_changed_since_it_was_reviewed_is_passed_over(one_game):
    practice = sitting()
    filed("a.log", retold(GAMES[1]), TIENZIQUE)
    assert practice.own_left and practice.deal().source.game is None


@pytest.mark.parametrize("seed", range(3))
def test_somebody_with_no_games_gets_a_position_with_one_clearly_best_move(one_game, seed):
    position = sitting("Cy", seed).deal()
    remark = position.remark
    losses = sorted(loss_of(move, remark.chances) for move in remark.chances)
    assert losses[0] == 0 and losses[1] >= 0.05 and len(losses) >= 3
    assert position.review.match.setup.players[remark.seat - 1].name == "Cy"


def test_a_made_up_position_that_is_missed_comes_back_in_the_next_sitting():
    missed = answered(sitting(), rightly=False)
    again = sitting(seed=2).deal()
    assert again.was_missed and again.review.match.steps == missed.review.match.steps


def test_a_position_that_format_1_kept_is_dealt(days_pass):
    stored = FIXTURES.with_name("progress1") / "tienzique.json"
    filed("progress.json", stored.read_text(encoding="utf-8"), TIENZIQUE)
    position = sitting(seed=2).deal()
    assert position.was_missed and position.remark.number == 121


def test_a_position_of_ones_own_game_is_found_by_what_an_earlier_version_stored(one_game):
    stored = {"level": 0, "due": "2026-01-01", "misses": 1}
    progress = {"format": 1, "players": {"Ann": {STORED_ITEM: stored}}}
    filed("progress.json", json.dumps(progress), TIENZIQUE)
    position = sitting().deal()
    assert position.was_missed and position.source.item == STORED_ITEM


def test_a_kept_position_is_not_dealt_under_other_card_data():
    answered(sitting(), rightly=False)
    other = dataclasses.replace(TIENZIQUE, fingerprint="other")
    assert not Practice(other, "ann", Notebook(other), [], 2).deal().was_missed


@pytest.mark.parametrize("place", ["Ann", "computer", "format: 1", "player: bot", "* deck"])
def test_half_a_character_in_the_progress_file_is_named_and_stops_nothing(place):
    stored = (FIXTURES.with_name("progress1") / "tienzique.json").read_text(encoding="utf-8")
    half = r"note: \ud800\n" if place[0] in "fp*" else r"\ud800"
    filed("progress.json", stored.replace(place, half + place), TIENZIQUE)
    practice = sitting()
    assert "is not used" in str(practice.notebook.notice) and not answered(practice).was_missed
