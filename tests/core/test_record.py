"""What counts in the record, and what it comes to."""

import itertools
import os
import re
import time

import pytest

from core.log.summary import Summary, is_lesson
from core.record import Logged, Record, Rivalry, series
from core.storage import listing
from core.storage.listing import Progress, summaries
from hanzi.screens.lessons import SHOWDOWN_LESSON
from tests.playing import FIXTURES, GAMES, HANZI, TIENZIQUE, read
from tests.saving import begun, filed, logs_of, retold
from tests.sitting import presentation_for
from tui.features.table.coach import Coach

IDENTITIES = itertools.count()


def game(players, *winners, date="2026-03-01", scores=None, house=None):
    players, number = players.split(), next(IDENTITIES)
    scores = scores or [0] * len(players)
    facts = date, None, players, scores, winners, house, [[]] * len(players), []
    summary = Summary(True, False, str(number), "", *facts)
    return Logged(summary, f"{number}.log", number)


def results(record):
    return {career.name: (career.games, career.wins) for career in record.ranked()}


def test_names_match_in_any_case_and_go_by_their_latest_spelling():
    record = Record([game("bo ANN", 2, date="2026-03-02"), game("Ann Bo", 1), game("Ann Bo", 2)])
    assert list(results(record).items()) == [("ANN", (3, 2)), ("bo", (3, 1))]


def test_a_shared_win_is_split_and_a_level_counts_once_for_each_seat():
    record = Record([game("Ann bot:easy bot:easy", 1, 2), game("Ann bot:hard", 2)])
    assert results(record) == {"Ann": (2, 0.5), "bot:easy": (2, 0.5), "bot:hard": (1, 1)}
    assert record.careers["ann"].rivals == {
        "bot:easy": Rivalry(1, 0.5, 0.5),
        "bot:hard": Rivalry(1, 0, 1),
    }


def test_a_third_players_win_is_neither_a_win_nor_a_loss_head_to_head():
    record = Record([game("Ann Bo Cy", 3), game("Ann Bo", 1), game("Bo Cy", 1)])
    assert record.careers["ann"].rivals["bo"] == Rivalry(2, 1, 0)


def test_streaks_follow_the_dates_and_skip_the_games_of_others():
    won = [1, 1, 1, 2, 1, 1]
    games = [game("Ann Bo", seat, date=f"2026-03-0{day}") for day, seat in enumerate(won, 1)]
    careers = Record([game("Bo Cy", 1, date="2026-03-05 12:00"), *reversed(games)]).careers
    assert (careers["ann"].streak, careers["ann"].longest_streak) == (2, 3)
    assert (careers["bo"].streak, careers["bo"].longest_streak) == (0, 1)


def test_the_best_showdown_is_the_biggest_lead():
    record = Record(
        [
            game("Ann", scores=[20], house=22),
            game("Ann", 1, scores=[14], house=6, date="2026-03-02"),
            game("Ann", 1, scores=[18], house=16, date="2026-03-03"),
        ]
    )
    assert record.careers["ann"].best_against_the_house == (14, 6, "2026-03-02")
    assert record.house_wins == 1


def test_a_series_is_one_months_games_between_just_these_players():
    games = [
        game("Ann Bo", 1),
        game("BO ann", 2, date="2026-03-31 23:59"),
        game("Ann Bo", 2, date="2026-04-01 00:00"),
        game("Ann Bo", 2, date="2025-03-01"),
        game("Ann Bo Cy", 2),
    ]
    assert results(series(games, ["Bo", "Ann"], "2026-03")) == {"ann": (2, 2), "BO": (2, 0)}


def test_the_first_releases_logs_give_their_known_results():
    for log in FIXTURES.glob("*.log"):
        filed(log.name, retold(log.name), presentation_for(log.name).game)
    assert results(Record(logs_of(TIENZIQUE))) == {"Ann": (4, 2), "Bo": (4, 2)}
    record = Record(logs_of(HANZI))
    assert results(record) == {
        "Bo": (5, 2),
        "Ann": (6, 1),
        "Ed": (1, 1),
        "Cy": (3, 0),
        "Di": (1, 0),
    }
    assert record.careers["ann"].best_against_the_house == (14, 10, "2026-12-25")


def test_the_best_hand_and_the_patterns_are_those_of_the_rounds_won():
    filed("a.log", text := retold("tienzique-one-sparrow.log"), TIENZIQUE)
    rounds = [won for won in read(text, TIENZIQUE).match.state.results if won.seat == 1]
    ann = Record(logs_of(TIENZIQUE)).careers["ann"]
    points = {won.cards: sum(points for _, points in won.patterns) for won in rounds}
    assert points[tuple(ann.best_hand.cards)] == ann.best_hand.points == max(points.values())
    assert set(ann.album) == {name for won in rounds for name, _ in won.patterns} != set()


def test_the_same_players_and_moves_count_once_however_they_are_spelt():
    filed("a.log", text := retold("hanzi-two.log"))
    filed("b.log", retold("hanzi-two.log", "ANN", "bo", date="2026-01-01").replace("flip", "FLIP"))
    filed("c.log", text + "# a comment\n")
    assert len(Record(logs_of()).games) == 1
    filed("d.log", retold("hanzi-two.log", "Bo", "Ann"))
    assert len(Record(logs_of()).games) == 2


def test_unfinished_games_and_branches_do_not_count():
    filed("a.log", retold("hanzi-two.log").rstrip().rpartition("\n")[0] + "\n")
    filed("b.log", retold("hanzi-two.log", parent="a.log"))
    assert len(logs_of()) == 2 and not Record(logs_of()).games


@pytest.mark.parametrize("name", GAMES)
def test_a_lesson_that_the_first_release_saved_does_not_count(name):
    text = (FIXTURES.with_name("lessons") / f"{name}.log").read_text(encoding="utf-8")
    filed("a.log", text, GAMES[name])
    (log,) = logs_of(GAMES[name])
    assert log.summary.over and not Record([log]).games


@pytest.mark.parametrize("name", GAMES)
def test_each_of_todays_lessons_is_known_by_its_deal(name):
    presentation = presentation_for(name)
    for lesson in [presentation.lesson, *[SHOWDOWN_LESSON] * (presentation.game.name == "hanzi")]:
        coach = Coach(presentation, lesson)
        match = coach.session().match
        if not match.steps:
            match.play(0, coach.script[0])
        assert is_lesson(match)


@pytest.mark.parametrize("date", ["", "last Tuesday", "2026-02-31"])
def test_a_log_with_no_date_that_can_be_read_goes_by_its_files_time(date):
    os.utime(filed("a.log", retold("hanzi-two.log", date=date)), (1_600_000_000, 1_600_000_000))
    assert Record(logs_of(), since="2020-09-12").games
    assert not Record(logs_of(), since="2020-09-15").games


def test_logs_are_replayed_once_with_progress_and_the_index_changes_nothing(monkeypatch):
    for name in ("tienzique.log", "tienzique-one-sparrow.log"):
        path = filed(name, retold(name), TIENZIQUE)
    first = list(summaries(TIENZIQUE))
    assert [one[:2] for one in first if isinstance(one, Progress)] == [(0, 2), (1, 2)]
    afresh = Record(one for one in first if isinstance(one, Logged)).careers
    with monkeypatch.context() as patch:
        patch.delattr(listing, "read_saved")
        indexed = Record(summaries(TIENZIQUE)).careers
    for key in ("ann", "bo"):
        assert list(indexed[key].best_hand.cards) == list(afresh[key].best_hand.cards)
        times = [{one: kept.times for one, kept in c[key].album.items()} for c in (indexed, afresh)]
        assert indexed[key].wins == 1 and times[0] == times[1] != {}
    index = path.with_name("games.index")
    index.write_bytes(index.read_bytes()[:5000])
    assert set(Record(logs_of(TIENZIQUE)).careers) == {"ann", "bo"}
    path.unlink()
    assert len(Record(logs_of(TIENZIQUE)).games) == 1


def test_games_that_differ_only_in_their_rules_each_count_with_its_own_winner():
    text = retold("tienzique.log").replace("format: 1", "format: 2")
    for name, rules in enumerate(["head_start.1=30", "head_start.2=30"]):
        filed(f"{name}.log", f"rule: {rules}\n{text}", TIENZIQUE)
    assert results(Record(logs_of(TIENZIQUE))) == {"Ann": (2, 1), "Bo": (2, 1)}
    filed("a.log", retold("hanzi-two.log"))
    filed("b.log", retold("hanzi-two.log", variant="ancient-fronts"))
    assert len(Record(logs_of()).games) == 2


def test_the_order_of_its_house_rules_does_not_make_another_game():
    text = retold("tienzique.log").replace("format: 1", "format: 2")
    for name, rules in enumerate(itertools.permutations(["head_start.1=3", "head_start.2=4"])):
        filed(f"{name}.log", "".join(f"rule: {rule}\n" for rule in rules) + text, TIENZIQUE)
    assert len(logs_of(TIENZIQUE)) == 2 and len(Record(logs_of(TIENZIQUE)).games) == 1


def test_the_streak_goes_to_the_later_game_though_the_clock_went_back():
    for name, players, date, started in [
        ("b.log", ("Ann", "Bo"), "2026-10-25 01:10", "2026-10-25T01:10:00Z"),
        ("a.log", ("Bo", "Ann"), "2026-10-25 01:50", "2026-10-25T00:50:00Z"),
    ]:
        filed(name, retold("hanzi-two.log", *players, date=date, started=started))
    filed("c.log", retold("hanzi-two.log", "Cy", "Di", date="2026-10-20", started="after tea"))
    record = Record(logs_of())
    assert [os.path.basename(log.file) for log in record.games] == ["c.log", "a.log", "b.log"]
    last = record.games[-1].summary
    assert record.careers[last.players[last.winners[0] - 1].lower()].streak == 1


def test_a_new_log_says_when_it_started_in_utc(tmp_path):
    before = int(time.time())
    begun(path := tmp_path / "a.log").close()
    assert re.search(r"^started: [-\d]{10}T[:\d]{8}Z$", path.read_text(), re.M)
    assert before - 1 <= logs_of()[0].summary.started <= time.time()


def test_a_month_holds_no_game_of_a_later_one():
    games = [game("Ann Bo", 1, date=date) for date in ("2026-02-28", "2026-03-31", "2027-03-01")]
    assert Record(games, month="2026-03").games == [games[1]]


def test_a_log_counts_whatever_the_case_of_its_ending():
    filed("A.LOG", retold("hanzi-two.log"))
    assert len(Record(logs_of()).games) == 1


def test_a_table_with_one_name_twice_is_left_out():
    assert not Record([game("Ann ann", 1), game("Bo Cy Bo", 2)]).careers
