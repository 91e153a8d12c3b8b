"""The albums, and the ending's word on what is new in them."""

import re
from collections import Counter

import pytest

from core.learning.albums import albums_of, firsts_in
from core.log.writing import log_text
from core.storage.people import People
from hanzi.card_data import STANDARD
from hanzi.screens.figures import forms_in_words
from tests.saving import filed, logs_of, retold
from tests.sitting import HANZI, TIENZIQUE, at_start, at_table, played_out, stored

TWO = "hanzi-two.log"
WON = stored(TWO).match.state.won


def keep(match, day):
    filed(f"{day}.log", log_text(match, {"date": f"2026-03-{day:02}"}), match.game)
    return match


def test_an_album_counts_what_was_won_in_finished_games_and_knows_the_first():
    games = [keep(played_out(HANZI, "Ann bot:easy Bo", seed=day), day) for day in (3, 1, 2)]
    keep(played_out(HANZI, "Ann Bo", seed=9).first(60), 4)
    albums = albums_of(HANZI.game, logs_of())
    assert set(albums) == {"Ann", "Bo"}
    won = Counter(one for game in games for one in game.state.won[1])
    assert {one: kept.times for one, kept in albums["Ann"].items()} == won and max(won.values()) > 1
    seen = set()
    for day, game in enumerate([*games[1:], games[0]], 1):
        new = set(game.state.won[1]) - seen
        assert set(firsts_in(game, logs_of()).get(1, ())) == new
        assert all(albums["Ann"][one].first.day == f"2026-03-0{day}" for one in new)
        seen |= new


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
def test_the_album_paints_what_each_has_won_and_outlines_the_rest(size):
    filed("a.log", retold(TWO, date="2026-03-01"))
    filed("b.log", retold(TWO, "Cy", "Ann", date="2026-02-01"))
    sitter = at_start(HANZI, "Album", size=size)
    both = {*WON[1], *WON[2]}
    for won in (both, set(WON[2]), set(WON[1])):
        painted = "".join(t for paper in ("sand", "mint", "accent") for t in sitter.painted(paper))
        assert set(painted) & set(STANDARD.characters) == won
        assert f"{len(won)} of 27 collected" in sitter.text
        assert set(sitter.text) >= set(STANDARD.characters)
        sitter.press("n")
    assert "Won on 2026-02-01." in sitter.click(WON[2][0]).text and "oracle bone" in sitter.text
    gap = next(one for one in STANDARD.characters if one not in both)
    assert "It has not been won yet." in sitter.click(gap).text


def test_in_ascii_the_forms_are_described_and_a_count_has_its_place():
    for day in (1, 2):
        filed(f"{day}.log", retold(TWO, "Ann", f"Guest {day}"))
    sitter = at_start(HANZI, "Album", characters="ascii").click("owner 0").click(WON[1][0])
    assert sitter.text.isascii() and sitter.text.count("x2") == len(set(WON[1]))
    assert all(told.split()[-1] in sitter.text for told in forms_in_words(WON[1][0]))


def test_every_one_of_many_people_has_a_tab_that_can_be_reached():
    names = [f"Somebody {n:02}" for n in range(12)]
    for name in names:
        filed(f"{name}.log", retold(TWO, name, "bot:easy"))
    sitter, met = at_start(HANZI, "Album"), set()
    for _ in names:
        assert sitter.screen.owner in sitter.text and "collected" in sitter.text
        met.add(sitter.press("n").screen.owner)
    assert met == set(names)


@pytest.mark.parametrize("size", [(80, 24), (120, 36), (170, 50)])
def test_each_pattern_has_the_hand_that_first_made_it(size):
    firsts = {}
    for day in (1, 2, 3):
        game = keep(played_out(TIENZIQUE, "Ann bot:easy", seed=day), day)
        for hand in game.scored_hands():
            for pattern, _ in hand.patterns if hand.seat == 1 else ():
                firsts.setdefault(pattern, (list(hand.cards), day))
    sitter = at_start(TIENZIQUE, "Record", size=size).press("a")
    assert {one: list(kept.hand.cards) for one, kept in sitter.screen.album.items()} == {
        one: cards for one, (cards, _) in firsts.items()
    }
    assert f"{len(firsts)} of 12 collected" in sitter.text and 2 < len(firsts) < 12
    for pattern, title in TIENZIQUE.patterns.items():
        assert f"{'★' if pattern in firsts else '·'} {title}" in sitter.click(pattern).text
        said = f"on 2026-03-0{firsts[pattern][1]}." if pattern in firsts else "not been made yet"
        assert said in sitter.prose


def test_the_ending_celebrates_a_first_only_and_leads_to_that_album():
    filed("a.log", retold(TWO, "Ann", "Cy", date="2020-01-01"))
    filed("b.log", retold(TWO, date="2020-01-02"))
    sitter = at_table(stored(TWO).match).press("Space")
    assert f"★ New in the album! Bo: {', '.join(WON[2])}." in sitter.text
    assert set("".join(sitter.painted("amber"))) & set(STANDARD.characters) == set(WON[2])
    assert sitter.press("4").screen.owner == "Bo" and "What next?" in sitter.press("Esc").text
    People().rename("Cy", "Bo")
    assert "New in" not in at_table(stored(TWO).match).press("Space").text


def test_five_players_firsts_cover_nobodys_place():
    filed("a.log", retold("hanzi-five.log"))
    text = at_table(stored("hanzi-five.log").match).press("Space").text
    assert "New in the album" in text and len(re.findall(r"\d+ points?\b(?!!)", text)) == 5


def test_a_round_that_made_a_new_pattern_is_marked():
    filed("a.log", retold("tienzique.log"), TIENZIQUE.game)
    text = at_table(stored("tienzique.log").match).press("Space").text
    assert "Ann: Pair, Words. Bo: Pair, Winning Draw." in text and text.count("★ New!") == 3


def test_plain_mode_celebrates_and_lists_the_albums(typist):
    *lines, last = retold(TWO).splitlines()
    filed("a.log", "\n".join(lines) + "\n")
    said = typist.run("hanzi", [], "resume", "1", last.split(maxsplit=1)[1], "", "album")
    assert f"New in the album! Ann: {', '.join(WON[1])}." in said
    assert "Ann: 5 of 27 collected - Won, and how often: 告 tell (1)" in said
    assert "Still to be won: 母 mother" in said
    filed("a.log", retold("tienzique.log", date="2026-03-01"), TIENZIQUE.game)
    said = typist.run("tienzique", [], "record", "album")
    assert "Made 2 times, first on 2026-03-01. The hand was blue 1, red 3, green 7," in said
