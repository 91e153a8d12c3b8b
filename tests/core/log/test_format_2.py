"""House rules in a log."""

import pytest

from core.log.writing import log_text, new_notes
from tests.playing import HANZI, HOUSE_FIXTURES, Table, fault, game_with, only_cells, read

TWO = "player: Ann\nplayer: Bo\n"
IGNORED = "warning: This house rule is ignored. To play by it, write 'format: 2'."


def test_only_a_game_with_a_house_rule_is_written_in_format_2_and_its_cards_are_the_same():
    plain, ours = (log_text(Table(HANZI, rules=r), new_notes(HANZI, 1)) for r in ("", "flips.2=3"))
    assert plain == f"game: hanzi\nformat: 1\nseed: 1\ncards: {HANZI.fingerprint}\n{TWO}\n"
    assert ours == plain.replace("format: 1", "format: 2").replace(TWO, f"rule: flips.2=3\n{TWO}")


def test_rules_stand_anywhere_among_the_headers_and_are_no_notes():
    warnings = []
    text = f"Rule: FLIPS.2 = 4 # Bo is six\ngame: hanzi\n{TWO}ruler: 1\nrule: flips=3\nformat: 2\n"
    log = read(text, HANZI, warnings)
    assert list(map(log.match.setup.rules.flips_of, (1, 2))) == [3, 4]
    assert log.notes == {"ruler": "1"}
    assert warnings == ["a.log:5: warning: The header 'ruler' is ignored. Did you mean rule?"]


def test_format_2_needs_no_rule():
    assert read(f"game: hanzi\nformat: 2\n{TWO}").match.setup == Table(HANZI).setup


@pytest.mark.parametrize("header", ["format: 1", "# no format"])
def test_in_format_1_a_rule_is_kept_and_ignored_with_a_warning(header):
    warnings = []
    log = read(f"game: hanzi\n{header}\nrule: flips=3\nrule: be kind\n{TWO}", HANZI, warnings)
    assert log.match.setup == Table(HANZI).setup
    assert warnings == [f"a.log:3: {IGNORED}", f"a.log:4: {IGNORED}"]
    assert "format: 1\nrule: be kind\n" in log_text(log.match, log.notes)


@pytest.mark.parametrize(
    ("headers", "message"),
    [
        ("rule: flips=5\n", "3: flips takes 2 to 4, not '5'."),
        ("rule: flips.3=3\n", "3: There is no seat '3'; write flips.1 or flips.2."),
        ("rule: flips=3\n" * 500, "4: flips is given twice; keep only one."),
        ("rule: winning_score=6\nvariant: showdown\n", "3: winning_score can't apply in the"),
        ("rule flips=3\n", "3: 'rule flips=3' is no header"),
    ],
    ids=range(5),
)
def test_a_bad_rule_is_refused_by_its_line(headers, message):
    assert fault(f"game: hanzi\nformat: 2\n{headers}{TWO}").startswith(f"a.log:{message}")


def test_a_bad_format_beside_a_rule_is_told_the_format_that_has_rules():
    assert fault("format: two\nrule: flips=3\n").endswith("write 'format: 2'.")


def test_a_rule_after_a_move_is_refused():
    assert "header after a move" in fault(f"game: hanzi\nformat: 2\n{TWO}* grid\nrule: flips=3\n")


def test_a_pasted_log_keeps_its_rules_and_loses_its_greeting():
    text = (HOUSE_FIXTURES / "hanzi-handicaps.log").read_text(encoding="utf-8")
    pasted = "Rule: no peeking\nrule number two\nHi Bo!\n" + "> " + text.replace("\n", "\n> ")
    assert read(pasted).match.state == read(text).match.state


@pytest.mark.parametrize("line", ["rule flips=3", "**rule:** flips=3", "1. rule: flips=3"])
def test_a_mangled_rule_above_the_headers_is_never_taken_for_a_greeting(line):
    assert "is no header" in fault(f"Hi Bo!\n{line}\ngame: hanzi\nformat: 2\n{TWO}")


def test_a_rule_behind_an_unusual_line_break_gets_a_warning():
    warnings = []
    read(f"game: hanzi\nformat: 2\n# ours\u2028rule: flips=3\n{TWO}", HANZI, warnings)
    assert "is not taken for one" in warnings[0]


def last_pair(game, rules=""):
    """The log of a game in which every creation succeeds, to the last."""
    match = Table(game, 5, rules=rules).do("* grid; * tablets; * missions1; * missions2")
    while not match.over:
        state, legal = match.state, match.legal()
        hits = [m for m in legal if m.verb == "flip" and state.grid[m.args[0]][0] == state.goal]
        match.play(match.to_move, (hits or legal)[0])
    return log_text(match, {}), match


def test_a_released_log_that_passes_on_after_the_last_pair_still_opens(tmp_path):
    game, warnings = game_with("hanzi", tmp_path, {"winning_score": 16}), []
    text, match = last_pair(game)
    assert read(text + "3 pass\n4 pass\n", game, warnings).match.state == match.state
    notice = "warning: The game is over before this line, so the rest is left out."
    assert warnings == [f"a.log:{len(text.splitlines()) + 1}: {notice}"]


@pytest.mark.parametrize("rules", ["", "winning_score=16"])
def test_no_move_follows_any_other_ending(rules):
    assert "The game is over" in fault(last_pair(HANZI, rules)[0] + "3 pass\n")


def test_a_released_pass_with_fewer_tablets_than_the_card_datas_flips_is_still_legal(tmp_path):
    table = Table(game_with("hanzi", tmp_path, {"flips": 3}))
    table.do("* grid; * tablets; * missions1; * missions2")
    assert "pass" not in only_cells(table, "a1 b1 c1").moves()
    assert {"pass", "create 母"} <= only_cells(table, "a1 b1").moves()
