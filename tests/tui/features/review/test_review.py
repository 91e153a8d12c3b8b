"""The review at the ending and in the viewer, and the hints that agree with it."""

import re
import threading
from collections import Counter
from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import pytest

from core.play.computer import hint
from core.play.review import Review
from core.play.verdict import Verdict
from core.rules.game import House, Outcome
from core.rules.moves import ROOM
from core.rules.remarks import MATCHES, Grade, grade_of, loss_of
from tests.playing import position
from tests.reading import TRANSLATED
from tests.sitting import HANZI, TIENZIQUE, Sitter, at_table, played_out
from tienzique.card_data import STANDARD
from tienzique.screens.names import named
from tui.features.replay.screen import Viewer
from tui.features.review.making import Making
from tui.features.review.retry import Retry
from tui.features.review.screen import ReviewScreen
from tui.features.review.verdict import why_it_was_won
from tui.features.table.hotseat import Stage
from tui.features.table.screen import Table
from tui.kit.stack import App
from tui.presentation.critic import Account
from tui.presentation.voice import Look, Voice, percent


@cache
def game(presentation_name, players="Ann Bo"):
    """The first game with one winner in which Ann has every kind of highlight."""
    presentation = HANZI if presentation_name == "hanzi" else TIENZIQUE
    wanted = {Grade.SLIP, Grade.RECALLED} if presentation is HANZI else {Grade.BLUNDER}
    for seed in range(20):
        match = played_out(presentation, players, seed=seed, level="easy")
        review = Review(match, match.setup.seats)
        kinds = {highlight.grade for highlight in review.highlights(1)}
        if len(match.outcome().winners) == 1 and wanted <= kinds:
            return presentation, match, review
    raise AssertionError(f"no game has {wanted}")


def reviewing(name, players="Ann Bo", **options):
    """A sitter at the first player's review, with that player's highlights."""
    presentation, match, review = game(name, players)
    sitter = Sitter(presentation, **options)
    return sitter.open(ReviewScreen(sitter.app, Making(sitter.app, match))).click(
        "seat 1"
    ), review.highlights(1)


def viewing(match):
    sitter = Sitter(TIENZIQUE)
    return sitter.open(Viewer(sitter.app, Table, match, 0))


@pytest.mark.parametrize("name", ["hanzi", "tienzique"])
def test_the_ending_opens_it_at_the_loser_and_it_comes_back(name):
    _, match, _ = game(name)
    sitter = at_table(match.first(len(match.steps)))
    while sitter.stage is not Stage.OVER:
        sitter.go_on()
    assert "[2 Review]" in sitter.text
    loser = match.setup.players[2 - match.outcome().winners[0]].name
    runs = sitter.press("2").picture
    assert [run for _, y, run, style in runs if style.reverse and y < 3] == [[*f" {loser} "]]
    assert "[2 Review]" in sitter.press("Esc").text
    grades = (Grade.SLIP, Grade.BLUNDER)
    number = next(one.number for one in game(name)[2].highlights(1) if one.grade in grades)
    assert re.search(r"Slip\.|Blunder, cost", sitter.press("3 j").type(str(number)).prose)


def test_an_unfinished_game_is_not_reviewed():
    sitter = viewing(game("tienzique")[1].first(60))
    assert "Review" not in sitter.text
    assert "only a finished game" in sitter.press("r").prose and isinstance(sitter.screen, Viewer)


def rows_of(sitter):
    """The rank, the label and the chance of each move that is listed."""
    found = re.findall(r"(?m)^ *(\d+) (Best|Played|Tried)? .*? (\S+%)  ", sitter.text)
    return [(int(place), label, chance) for place, label, chance in found]


def row_for(remark, move, label):
    return (
        [*remark.chances.values()].index(remark.chances[move]) + 1,
        label,
        percent(remark.chances[move]),
    )


class TestTheViewer:
    def test_its_coach_ranks_the_moves_of_each_decision(self):
        _, match, review = game("tienzique")
        worst, sitter = review.highlights(1)[0], viewing(match)
        assert "[c Coach] [r Review]" in sitter.text
        assert "cost" not in sitter.press("j").type(str(worst.number)).text
        assert f"Blunder, cost {percent(worst.loss)}. {worst.reason}" in sitter.press("c").prose
        assert row_for(worst, worst.played, "Played") in rows_of(sitter)
        assert len(rows_of(sitter.press("i"))) == min(20, len(worst.chances))
        assert not rows_of(sitter.press("Esc v")), "the room never saw that hand"
        assert rows_of(sitter.press("v")) and not rows_of(sitter.press("c"))

    def test_a_large_window_starts_with_the_coach_and_keeps_its_buttons(self):
        _, match, review = game("tienzique")
        remark, sitter = review.remarks[2][0], Sitter(TIENZIQUE, size=(120, 40))
        sitter.open(Viewer(sitter.app, Table, match, 0)).press("j").type(str(remark.number))
        assert rows_of(sitter)[0][::2] == (1, percent(remark.chances[remark.best]))
        assert "[r Review]" in sitter.text

    def test_an_unfinished_game_has_no_coach(self):
        sitter = viewing(game("tienzique")[1].first(60)).press("End Left")
        for key in "ci":
            assert "only a finished game" in sitter.press(key).prose and not rows_of(sitter)


@pytest.mark.parametrize("seat", [1, 2])
def test_it_opens_on_the_verdict_whose_parts_add_up(seat):
    sitter, review = reviewing("tienzique")[0].click(f"seat {seat}"), game("tienzique")[2]
    winner = review.match.setup.players[review.match.outcome().winners[0] - 1].name
    *parts, result = map(float, re.findall(r"(?m)^   \w.*?  +(\S+)%  .*│", sitter.text))
    assert f"▶ Verdict  {winner} won" in sitter.text and "Bad luck" not in sitter.text
    assert len(parts) == 4 and sum(parts) == pytest.approx(result)
    assert parts[1] == pytest.approx(-100 * sum(remark.loss for remark in review.remarks[seat]))
    assert f"Most was lost in {TIENZIQUE.critic.kinds[review.costs(seat).costliest]}" in sitter.text


@pytest.mark.parametrize(
    ("start", "own", "rival", "result", "told"),
    [
        (0.5, -0.1, 0.5, 1, "Ann won, more by choosing better than by the cards."),
        (0.5, -0.1, 0.2, 1, "Ann won, more by the cards than by choosing better."),
        (0.5, -0.1, 0.9, 1, "Ann won by choosing better, against the cards."),
        (0.5, -0.1, 0.2, 0, "Bo won by the cards: Ann chose better."),
        (0.5, -0.1, 0.11, 1, "Ann won by the cards: both chose about as well."),
        (0.9, -0.1, 0.2, 1, "Ann won, mostly by the handicap."),
        (0.5, -0.3, 0.2, 0.5, "It was a tie, though Bo chose better."),
        (0.5, 0, 0, 0.5, "It was a tie, and both chose about as well."),
    ],
)
def test_the_verdict_names_the_greatest_part(start, own, rival, result, told):
    both = {1: Verdict(start, own, rival, result), 2: Verdict(1 - start, -rival, -own, 1 - result)}
    review = SimpleNamespace(remarks=both, verdict=both.get)
    assert why_it_was_won(review, Voice(Look(), {1: "Ann", 2: "Bo"})) == told


@pytest.mark.slow
@pytest.mark.parametrize("locale", ["en", *TRANSLATED])
def test_at_80_by_24_every_decision_has_its_moves_its_kept_cards_and_its_whole_reason(locale):
    sitter, _ = reviewing("tienzique", locale=locale)
    face = sitter.screen._face
    for remark in face.rows[1][1:]:
        sitter.press("Down")
        for _ in ("the overview", "the table"):
            whole = "".join(sitter.text.split())
            assert "".join(face.words.why(remark).split()) in whole and "…" not in whole
            for move in (remark.best, remark.played):
                place, _, chance = row_for(remark, move, "")
                kept = named(move.args[-1], STANDARD) if move.args else ""
                assert re.search(rf"(?m)^ +{place} \S.*{kept}.* {chance} ", sitter.text)
            sitter.press("Enter")


@pytest.mark.parametrize("locale", ["en", *TRANSLATED])
def test_the_longest_names_leave_room_for_the_kept_card(locale):
    table = position("rD gD bD Q Q w5", kept="rE", theirs="r2")
    sitter = at_table(table, hands="open", locale=locale).press("i")
    remark = hint(table, "hard", 0).remark()
    for text, moves in ((sitter.text, 2), (sitter.press("i").text, 19)):
        rows = re.findall(r"(?m)^ +\d+ .*\d\.\d%  .*", text)[:moves]
        for row, move in zip(rows, [*remark.chances][:moves], strict=True):
            assert named(move.args[-1], STANDARD) in row and "…" not in row


def test_n_goes_through_the_faults_and_the_arrows_reach_every_decision():
    sitter, highlights = reviewing("tienzique")
    for remark in highlights:
        assert str(remark.reason) in sitter.press("n").prose
        assert rows_of(sitter)[0] == row_for(remark, remark.best, "Best")
        assert row_for(remark, remark.played, "Played") in rows_of(sitter)
    assert "▶ · Good" in sitter.press("Down").text
    assert "▶ Verdict" in sitter.press("n").text
    assert "Bo: Round" in sitter.press("Enter Enter").text and " 1 of " in sitter.text


def test_the_table_is_as_the_player_saw_it():
    sitter, (worst, *_) = reviewing("tienzique", size=(120, 40))
    state = game("tienzique")[1].state_after(worst.number - 1)
    shown = sitter.press("n Enter").cards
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
    assert str(highlights[2].reason) in sitter.click("row 3").prose
    assert "3 of" in sitter.click("row 3").text
    assert str(highlights[0].reason) in sitter.press("Enter").click("mark 1").prose


class TestTryAgain:
    def test_it_refuses_each_fault_and_accepts_any_sound_move(self):
        sitter, highlights = reviewing("tienzique")
        row, remark = next(
            (row, one)
            for row, one in enumerate(highlights, 1)
            if 0 < sorted(loss_of(m, one.chances) for m in one.chances)[1] < 0.02
        )
        sitter.press("Down " * row)
        made = len(game("tienzique")[1].steps)
        for move in remark.chances:
            assert "Best" not in sitter.press("t").text
            sitter.choose(move)
            assert row_for(remark, move, "Tried") in rows_of(sitter)
            assert str(game("tienzique")[2].instead(remark, move).reason) in sitter.prose
            if grade_of(loss_of(move, remark.chances)) is not Grade.GOOD:
                assert isinstance(sitter.screen, Retry) and "Try another." in sitter.prose
                sitter.press("Esc")
            assert isinstance(sitter.screen, ReviewScreen)
        assert len(game("tienzique")[1].steps) == made

    def test_the_best_move_can_be_hidden_first_and_the_answer_typed(self):
        sitter, (remark, *_) = reviewing("tienzique")
        for screen in (sitter.press("n h").prose, sitter.press("Enter").prose):
            assert "Best" not in screen and str(remark.reason) not in screen
            assert not re.search("★ (keep|discard)", screen)
            assert "The best move is hidden" in screen
        assert "is not a move" in sitter.press("t :").type("drew").prose
        assert "Try another." in sitter.press(":").type(str(remark.played)).prose
        assert "Try another." in sitter.press("Enter", after=0.1).prose
        assert (
            "The best move " in sitter.prose
            and str(remark.reason.values["best"]) not in sitter.prose
        )
        assert (
            rows_of(sitter)
            == rows_of(sitter.press("i"))
            == [row_for(remark, remark.played, "Tried")]
        )
        sitter.press("Esc")
        assert "Right!" in sitter.press(":").type(str(remark.best)).prose
        assert str(remark.reason) in sitter.press("h").prose

    def test_it_gives_no_hint_but_has_the_pile_and_the_help(self):
        sitter = reviewing("tienzique")[0].press("n t")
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
    sitter.open(screen := ReviewScreen(sitter.app, Making(sitter.app, match)))
    work = screen._making._task.future
    assert halfway.wait(30)
    assert "Reviewing the game: 50%" in sitter.wait().text
    assert "Blunder: it cost 8.0% or more." in sitter.press("n t Enter ?").text
    assert not sitter.press("Esc Esc").app.screens
    go_on.set()
    work.exception()
    assert len(taken) < 10


class TestHanzi:
    def test_it_opens_on_what_went_well_under_the_race(self):
        sitter, highlights = reviewing("hanzi")
        given, state = Counter(one.grade for one in highlights), game("hanzi")[1].state
        assert f"▶ Well done  You remembered {given[Grade.RECALLED]} pair" in sitter.text
        assert f"; {given[Grade.SLIP]} slip" in sitter.text and "try again" not in sitter.text
        for seat, name in ((1, "Ann"), (2, "Bo")):
            (lane,) = re.findall(rf"(?m)^ {name} +[─━].*", sitter.text)
            scores = [*map(int, re.findall(r"[★◆○](\d+)", lane))]
            assert scores == [*range(2, state.scores[seat] + 1, 2)]
            assert lane.endswith(f" {state.scores[seat]} of 10")
        assert all(mission in sitter.text.partition("▶")[0] for mission in state.won[1])
        assert (
            highlights[0].grade in MATCHES and str(highlights[0].reason) in sitter.press("n").prose
        )
        assert isinstance(sitter.press("t").screen, ReviewScreen)

    @pytest.mark.parametrize(
        ("players", "variants", "level", "cause"),
        [
            ("Ann Bo", (), "hard", "won by memory: "),
            ("Ann Bo", ("ancient-fronts",), "hard", "won by reading the ancient fronts: "),
            ("Ann", ("showdown",), "random", "The Master won with "),
            ("Ann Bo Cy Di Ed", (), "normal", "won by memory: "),
        ],
    )
    def test_nobodys_page_is_empty_and_it_says_why_the_winner_won(
        self, players, variants, level, cause
    ):
        match, sitter = played_out(HANZI, players, *variants, level=level), Sitter(HANZI)
        sitter.open(screen := ReviewScreen(sitter.app, Making(sitter.app, match)))
        for _ in match.setup.seats:
            assert "▶ Well done  You " in sitter.press("Right").text and cause in sitter.prose
            assert f"Verdict: {screen._face.words.verdict}" in sitter.prose

    def test_it_says_when_the_master_won_on_a_tie(self):
        view = game("hanzi")[1].view(ROOM)._replace(scores={1: 4, 2: 2}, master_score=4)
        outcome = Outcome((4, 2), house=House("master", None, 4))
        told = HANZI.critic.verdict(Account({}, [], outcome, Voice(Look())), view)
        assert "no player had more than 4" in told and "a tie goes to him" in told

    def test_a_slip_is_shown_on_the_grid_as_it_was(self):
        sitter, highlights = reviewing("hanzi")
        row, slip = next(one for one in enumerate(highlights, 1) if one[1].grade is Grade.SLIP)
        sitter.press("n" * row)
        (mission,), (*seen, ended) = slip.best.args, slip.evidence
        assert str(slip.reason) in sitter.press("Enter").prose
        assert {text for text in sitter.painted("amber") if text[-1] in "2◆"} == {
            f"{mission}2",
            f"{mission}◆",
        }
        faces = re.findall(r"[一-龥][2◆]", sitter.text)
        assert len(faces) == len({*(flip.cell for flip in seen), *dict(ended.flips)})

    def test_in_ascii_it_names_the_keyword(self):
        sitter = reviewing("hanzi", characters="ascii")[0].press("n")
        assert (
            re.search(r"You had seen (both|one) [a-z]+, at", sitter.prose)
            and "??" not in sitter.text
        )

    def test_five_players_each_have_a_tab(self):
        sitter, _ = reviewing("hanzi", "Ann Bo Cy Di Ed")
        texts = [sitter.press("Right").text for _ in range(6)]
        assert len(set(texts)) == 5 and texts[0] == texts[5]
        assert (
            "Moth (random)" in reviewing("hanzi", "Ann Bo Cy Di bot:random")[0].text.split("\n")[1]
        )


def test_a_game_with_nothing_to_point_out_takes_every_key():
    whole = game("tienzique")[1]
    match = whole.first(len(whole.steps))
    match.game = replace(whole.game, review=lambda *told: [])
    sitter = Sitter(TIENZIQUE)
    sitter.open(ReviewScreen(sitter.app, Making(sitter.app, match))).press(
        "n Enter t Down Up Right"
    )
    assert "There was nothing to decide." in sitter.text and "▶ Verdict" in sitter.text


def test_a_game_without_a_review_offers_none():
    _, whole, _ = game("tienzique")
    match = whole.first(len(whole.steps))
    match.game = replace(whole.game, review=None)
    assert "Review" not in viewing(match).text
    assert "This game has no review." in viewing(match).press("r").text


def test_a_hint_has_its_figures_and_a_long_one_fits_the_smallest_window():
    table = position("rD gD bD r1 w5 g9", kept="rE gS bW", theirs="r2 g2 b7")
    sitter = at_table(table, hands="open").press("i")
    remark = hint(table, "hard", 0).remark()
    assert f"and keep red Dragon. {remark.reason}" in sitter.prose and "gD" in sitter.cards
    assert re.search(r"2 +Pung D-D-D, keep green Dragon. +\d", sitter.text)
    assert rows_of(sitter)[::2] == [
        row_for(remark, remark.best, "Best"),
        row_for(remark, remark.rival, ""),
    ]
    assert [row[2] for row in rows_of(sitter.press("i"))] == [
        *map(percent, remark.chances.values())
    ]
    assert not rows_of(sitter.press("Esc Right"))


def test_enter_follows_a_hint_through_every_question():
    table = position("r1 r2 r3 g7 bE rS", kept="g3 b3")
    assert at_table(table, hands="open").press("i Enter Enter").lines[-1].endswith("keep r3")
