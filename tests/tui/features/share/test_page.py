"""What a page holds, and what it must not."""

import re
import shlex
from functools import cache

import pytest

import hanzi
import tienzique
from core.play.review import Review
from core.rules.moves import ROOM
from tests.library import eventful
from tests.pages import Page, source_of
from tests.playing import FIXTURES, read
from tests.reading import FLAGS, TRANSLATED, english
from tests.sitting import HANZI, TIENZIQUE, new_match, played_out, run, stored
from tui.features.replay.plain import transcript
from tui.language import speak
from tui.language.locales import LOCALES
from tui.presentation.story import opening_viewpoint
from tui.presentation.voice import Look, percent


@cache
def one_round():
    match = played_out(TIENZIQUE, "Ann Bo", level="easy", rules="rounds=1")
    return match, Page(source_of(match, seed="1"))


@pytest.mark.parametrize("name", ["hanzi-five.log", "showdown-ancient-fronts.log", "tienzique.log"])
def test_it_is_one_small_file_with_the_result_and_the_transcript_in_plain_html(name):
    match = stored(name).match
    presentation, page = TIENZIQUE if "tien" in name else HANZI, Page(source_of(match))
    assert len(page.source.encode()) < 10**6
    addresses = [tag[key] for tag in page.tags for key in ("href", "src") if key in tag]
    ids = {f"#{tag['id']}" for tag in page.tags if "id" in tag}
    assert {one for one in addresses if not one.startswith("#move-")} <= {*ids, "data:,"}
    assert not re.search(r"url\(|@import", page.source)

    _, *lines, verdict = transcript(presentation, match, opening_viewpoint(match), Look())
    story = lines[lines.index("") : len(lines) - lines[::-1].index("")]
    unheaded = Page(re.sub('<h3 class="round">Round [0-9]+</h3>', "", page.source))
    assert verdict in page.text and " ".join(filter(None, story)) in unheaded.text
    assert page.text.split("Transcript", 1)[1].startswith(" Round 1 ")
    assert "Rulings" in page.text and "## " not in page.text
    assert len(page.game["frames"]) == len(match.steps) + 1
    assert {len(frame) for frame in page.game["frames"]} == {len(match.setup.seats) + 2}


def test_every_move_of_a_decision_is_ranked_for_its_seat_alone():
    match, page = one_round()
    review = Review(match, [1, 2])
    for seat, remarks in review.remarks.items():
        assert len(remarks) > 5
        for remark in remarks:
            for view in (seat, -1):
                shown = re.findall(
                    r"\d+\.\d%", page.words_at(remark.number, view).split("Chance", 1)[1]
                )
                assert sorted(shown) == sorted(map(percent, remark.chances.values()))
            assert "%" not in page.words_at(remark.number, 0) + page.words_at(
                remark.number, 3 - seat
            )
        assert f"The cards +{percent(review.verdict(seat).luck)}".replace("+-", "-") in page.text
    marks = [tag["href"] for tag in page.tags if tag.get("class", "").startswith("mark")]
    faults = [f"#move-{remark.number}" for seat in (1, 2) for remark in review.highlights(seat)]
    assert sorted(marks) == sorted(faults) != []
    for remark in review.highlights(1):
        assert str(remark.reason) in page.text


@pytest.mark.parametrize("package", [hanzi, tienzique])
def test_an_unfinished_game_has_the_same_source_whatever_its_secrets(package):
    is_hanzi, differed = package is hanzi, 0
    whole = eventful(0, 3, []) if is_hanzi else package.load(FIXTURES / "tienzique.log")
    for moves in (12, len(whole.moves) // 2):
        game = whole.at(moves)
        ours = source_of(game._match, seed="987654321")
        assert "987654321" not in ours and "--seed" not in ours
        assert {len(frame) for frame in Page(ours).game["frames"]} == {1}
        for seat in (1, 2):
            other = package.sample(game.turn(seat), seat)._match
            assert other.seen(ROOM) == game._match.seen(ROOM)
            assert source_of(other, seed="5") == ours
            differed += other.state != game._match.state
    assert differed == 4


def test_names_and_titles_stay_text():
    names = ["</script><script>alert(1)</script>", '"><img src=x onerror=alert(2)> $body <!--']
    log = "".join(f"player: {name}\n" for name in names)
    moves = [step.line() for step in stored("hanzi-two.log").match.steps]
    match = read(f"game: hanzi\n{log}" + "\n".join(moves) + "\n").match
    page = Page(source_of(match, title="</title><b>%1B[31m%E2%80%AE&amp;", date="<i>"))
    plain = Page(source_of(stored("hanzi-two.log").match, title="A title"))
    assert [tag["tag"] for tag in page.tags] == [tag["tag"] for tag in plain.tags]
    assert all(name in page.text and name in page.words_at(9) for name in names)
    assert "</title><b>?[31m?&amp;" in page.text and "\x1b" not in page.source
    assert not any("alert" in code for code in page.code)


def first_moves(game, command, folder):
    _, _, name, *arguments = shlex.split(command)
    more = [] if "resume" in arguments else ["--log", "deal.log"]
    done = run(name, *arguments, *more, "--plain", within=folder)
    assert done.returncode == 0
    return read((folder / "deal.log").read_bytes(), game).match


@pytest.mark.parametrize("seed", ["7", "8", ""], ids=["its own seed", "another seed", "no seed"])
@pytest.mark.parametrize(
    ("presentation", "variants", "rules"),
    [(HANZI, ["showdown"], "flips.1=3"), (TIENZIQUE, ["one-sparrow"], "rounds=1")],
)
def test_its_command_deals_the_same_game(presentation, variants, rules, seed, tmp_path):
    match = played_out(presentation, "Ann bot:easy", *variants, seed=7, level="easy", rules=rules)
    *log, command = Page(source_of(match, seed=seed)).code
    assert bool(log) == (seed != "7") and "Ann" not in "".join([*log, command])
    for text in log:
        (tmp_path / "deal.log").write_text(text, encoding="utf-8")
    dealt = first_moves(match.game, command, tmp_path)
    assert dealt.steps and dealt.leads_to(match) and dealt.setup.players[1].level == "easy"


@pytest.mark.parametrize("locale", TRANSLATED)
def test_it_has_no_english_in_another_language(locale):
    speak(LOCALES[locale])
    for match in (stored("showdown-three.log").match, one_round()[0], new_match(HANZI, "Ann Bo")):
        page = Page(source_of(match, date="2026-01-31"))
        assert page.tags[0] == {"tag": "html", "lang": locale}
        assert (
            english(
                page.everything,
                ["Shift", "bot:normal", "hotseat-cards", "Python", *FLAGS],
            )
            == set()
        )
