"""The review at the ending and in the viewer, and the hints that agree with it."""

import re
import threading
from dataclasses import replace
from functools import cache

import pytest

from core.play.review import Review
from core.rules.remarks import Grade, grade_of, loss_of
from tests.playing import position
from tests.sitting import HANZI, TIENZIQUE, Sitter, at_table, played_out
from tui.features.replay.screen import Viewer
from tui.features.review.retry import Retry
from tui.features.review.screen import ReviewScreen
from tui.features.table.hotseat import Stage
from tui.features.table.screen import Table
from tui.kit.stack import App
from tui.presentation.voice import percent


@cache
def game(presentation_name, players="Ann Bo"):
    """The first game with one winner in which Ann has every kind of highlight."""
    presentation = HANZI if presentation_name == "hanzi" else TIENZIQUE
    wanted = {Grade.SLIP, Grade.RECALLED} if presentation is HANZI else {Grade.BLUNDER, Grade.GOOD}
    for seed in range(20):
        match = played_out(presentation, players, seed=seed, level="easy")
        review = Review(match, match.setup.seats)
        kinds = {highlight.remark.grade for highlight in review.highlights(1)}
        if len(match.outcome().winners) == 1 and wanted <= kinds:
            return presentation, match, review
    raise AssertionError(f"no game has {wanted}")


def reviewing(name, players="Ann Bo", **options):
    """A sitter at the first player's review, with that player's highlights."""
    presentation, match, review = game(name, players)
    sitter = Sitter(presentation, **options)
    return sitter.open(ReviewScreen(sitter.app, match)).click("seat 1"), review.highlights(1)


def viewing(match):
    sitter = Sitter(TIENZIQUE)
    return sitter.open(Viewer(sitter.app, Table, match, 0))


@pytest.mark.parametrize("name", ["hanzi", "tienzique"])
def test_the_ending_opens_it_at_the_loser_and_it_comes_back(name):
    _, match, _ = game(name)
    sitter = at_table(match.first(len(match.steps)))
    while sitter.stage is not Stage.OVER:
        sitter.go_on()
    assert "[4 Review]" in sitter.text
    loser = match.setup.players[2 - match.outcome().winners[0]].name
    runs = sitter.press("4").picture
    assert [run for _, y, run, style in runs if style.reverse and y < 3] == [[*f" {loser} "]]
    assert "[4 Review]" in sitter.press("Esc").text
    number = game(name)[2].highlights(1)[0].remark.number
    assert re.search(r"Slip\.|Blunder, cost", sitter.press("2 j").type(str(number)).prose)


def test_an_unfinished_game_is_not_reviewed():
    sitter = viewing(game("tienzique")[1].first(60))
    assert "Review" not in sitter.text
    assert "only a finished game" in sitter.press("r").prose and isinstance(sitter.screen, Viewer)


def test_after_a_review_the_viewer_names_each_fault():
    _, match, review = game("tienzique")
    worst, sitter = review.highlights(1)[0].remark, viewing(match)
    assert "[r Review]" in sitter.text
    assert "cost" not in sitter.press("j").type(str(worst.number)).text
    assert f"Blunder, cost {percent(worst.loss)}. Best:" in sitter.press("r Esc").prose
    assert "cost" not in sitter.press("Home").text


@pytest.mark.slow
def test_each_decision_shows_both_moves_the_cost_and_the_reason_and_n_goes_through_all():
    sitter, highlights = reviewing("tienzique")
    for remark, fell_to, _ in highlights:
        for _ in ("the overview", "the table"):
            assert f"move {remark.number} " in sitter.prose
            assert f"Played {percent(remark.chances[remark.played])}" in sitter.prose
            if fell_to is None:
                assert f"Best {percent(remark.chances[remark.best])}" in sitter.prose
                assert f"cost {percent(remark.loss)}" in sitter.prose
                assert str(remark.reason) in sitter.prose
            else:
                assert "Bad luck" in sitter.text and f"fell to {percent(fell_to)}" in sitter.prose
            sitter.press("Enter")
        sitter.press("n")
    assert "Bo: Round" in sitter.press("Enter").text and " 1 of " in sitter.text


def test_the_table_is_as_the_player_saw_it():
    sitter, (worst, *_) = reviewing("tienzique", size=(120, 40))
    state = game("tienzique")[1].state_after(worst.remark.number - 1)
    shown = sitter.press("Enter").cards
    assert shown[-len(state.hands[1]) :] == list(state.hands[1])
    assert set(shown).isdisjoint(set(state.hands[2]) - {"Q"})


@pytest.mark.parametrize(("characters", "ink"), [("full", "█"), ("ascii", "#")])
def test_the_graph_ends_at_the_top_for_the_winner_and_the_bottom_for_the_loser(characters, ink):
    sitter, _ = reviewing("tienzique", characters=characters)
    winners = game("tienzique")[1].outcome().winners
    for seat in (1, 2):
        rows = {line.split()[0][:4]: line for line in sitter.text.splitlines() if line.strip()}
        reaches = [rows[label][78:79] == ink for label in ("100%", "0%")]
        assert reaches == [seat in winners, seat not in winners]
        assert "round 4" in sitter.text and (characters == "full" or sitter.text.isascii())
        sitter.press("Right")


def test_clicks_choose_a_row_or_a_mark_and_then_open_the_table():
    sitter, highlights = reviewing("tienzique")
    assert str(highlights[2].remark.reason) in sitter.click("row 2").prose
    assert "3 of" in sitter.click("row 2").text
    assert str(highlights[0].remark.reason) in sitter.press("Enter").click("mark 0").prose


class TestTryAgain:
    def test_it_refuses_each_fault_and_accepts_any_sound_move(self):
        sitter, highlights = reviewing("tienzique")
        row, remark = next(
            (row, one.remark)
            for row, one in enumerate(highlights)
            if 0 < sorted(loss_of(m, one.remark.chances) for m in one.remark.chances)[1] < 0.02
        )
        sitter.press("Down " * row)
        made = len(game("tienzique")[1].steps)
        for move, chance in remark.chances.items():
            assert "Best" not in sitter.press("t").text
            sitter.choose(move)
            assert percent(chance) in sitter.prose
            if grade_of(loss_of(move, remark.chances)) is not Grade.GOOD:
                assert isinstance(sitter.screen, Retry) and "Try another." in sitter.prose
                sitter.press("Esc")
            assert isinstance(sitter.screen, ReviewScreen)
        assert len(game("tienzique")[1].steps) == made

    def test_the_best_move_can_be_hidden_first_and_the_answer_typed(self):
        sitter, ((remark, *_), *_) = reviewing("tienzique")
        for screen in (sitter.press("h").prose, sitter.press("Enter").prose):
            assert "Best" not in screen and str(remark.reason) not in screen
            assert not re.search("★ (keep|discard)", screen)
            assert "The best move is hidden" in screen
        assert "is not a move" in sitter.press("t :").type("drew").prose
        assert "Try another." in sitter.press(":").type(str(remark.played)).prose
        assert "That is the best there was" in sitter.press(":").type(str(remark.best)).prose
        assert str(remark.reason) in sitter.press("h").prose

    def test_it_gives_no_hint_but_has_the_pile_and_the_help(self):
        sitter = reviewing("tienzique")[0].press("t")
        assert "hint" not in sitter.text and "does nothing" in sitter.press("i").text
        assert "Unseen cards" in sitter.press("l").text
        assert "Go back to the review." in sitter.press("Esc ?").text
        assert isinstance(sitter.press("Esc q").screen, ReviewScreen)


def test_progress_is_shown_keys_work_and_leaving_ends_the_work():
    _, whole, _ = game("tienzique")
    halfway, go_on, taken = threading.Event(), threading.Event(), []

    def slow(seat, rules, events):
        if seat == 2:
            taken.append(next(events))
            halfway.set()
            go_on.wait()
        taken.extend(event for event in events if seat == 2)
        return []

    match = whole.first(len(whole.steps))
    match.game = replace(whole.game, review=slow)
    sitter = Sitter(TIENZIQUE)
    sitter.app = App(TIENZIQUE, None, clock=lambda: sitter.now)
    sitter.open(screen := ReviewScreen(sitter.app, match))
    assert halfway.wait(30)
    assert "Reviewing the game: 50%" in sitter.wait().text
    assert "Blunder: it cost 8.0% or more." in sitter.press("n t Enter ?").text
    assert not sitter.press("Esc Esc").app.screens
    go_on.set()
    screen._future.exception()
    assert len(taken) < 10


class TestHanzi:
    def test_it_counts_the_sure_creations_and_shows_what_was_won(self):
        sitter, highlights = reviewing("hanzi")
        missed = sum(one.remark.grade is Grade.SLIP for one in highlights)
        made = len(highlights) - missed
        assert missed and made and f"made, and {missed} missed." in sitter.text
        assert f"{made} sure creation" in sitter.text and "try again" not in sitter.text
        above = sitter.text.partition("sure creation")[0]
        assert all(mission in above for mission in game("hanzi")[1].state.won[1])
        assert isinstance(sitter.press("t").screen, ReviewScreen)

    def test_a_slip_is_shown_on_the_grid_as_it_was(self):
        sitter, (slip, *_) = reviewing("hanzi")
        (mission,), (*seen, ended) = slip.remark.best.args, slip.remark.evidence
        assert str(slip.remark.reason) in sitter.press("Enter").prose
        assert {text for text in sitter.painted("amber") if text[-1] in "2◆"} == {
            f"{mission}2",
            f"{mission}◆",
        }
        faces = re.findall(r"[一-龥][2◆]", sitter.text)
        assert len(faces) == len({*(flip.cell for flip in seen), *dict(ended.flips)})

    def test_in_ascii_it_names_the_keyword(self):
        sitter, _ = reviewing("hanzi", characters="ascii")
        assert re.search(r"You had seen both [a-z]+, at", sitter.prose) and "??" not in sitter.text

    def test_five_players_each_have_a_tab(self):
        sitter, _ = reviewing("hanzi", "Ann Bo Cy Di Ed")
        texts = [sitter.press("Right").text for _ in range(6)]
        assert len(set(texts)) == 5 and texts[0] == texts[5]


def test_a_game_with_nothing_to_point_out_takes_every_key():
    whole = game("tienzique")[1]
    match = whole.first(len(whole.steps))
    match.game = replace(whole.game, review=lambda *told: [])
    sitter = Sitter(TIENZIQUE)
    sitter.open(ReviewScreen(sitter.app, match)).press("n Enter t Down Up Right")
    assert "There is nothing to point out." in sitter.text and "next" not in sitter.text


def test_a_game_without_a_review_offers_none():
    _, whole, _ = game("tienzique")
    match = whole.first(len(whole.steps))
    match.game = replace(whole.game, review=None)
    assert "Review" not in viewing(match).text
    assert "This game has no review." in viewing(match).press("r").text


def test_a_hint_has_its_figures_and_a_long_one_fits_the_smallest_window():
    table = position("rD gD bD r1 w5 g9", kept="rE gS bW", theirs="r2 g2 b7")
    sitter = at_table(table, hands="open").press("i")
    hinted = re.search(
        r"Hint: Pung .*? Chance (\S+); next best (\S+)\. It adds 4 points", sitter.prose
    )
    assert hinted and "for Words." in sitter.prose and "gD" in sitter.cards


def test_enter_follows_a_hint_through_every_question():
    table = position("r1 r2 r3 g7 bE rS", kept="g3 b3")
    assert at_table(table, hands="open").press("i Enter Enter").lines[-1].endswith("keep r3")
