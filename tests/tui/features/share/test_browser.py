"""The page in headless Chromium. Any error, message or request fails the test that causes it."""

import json
import re
import shutil
from contextlib import ExitStack

import pytest

from core.log.replay import Log
from core.log.writing import log_text
from core.rules.moves import ROOM
from hanzi.screens.figures import form_of
from hanzi.screens.names import Names
from tests.fixtures.bluff import PROGRAM as BLUFF
from tests.pages import source_of
from tests.playing import read
from tests.sitting import HANZI, HOUSE_LOGS, LOGS, TIENZIQUE, played_out, stored
from tienzique.screens.names import named
from tui.commands.main import main
from tui.features.share.page import page_of
from tui.language import speak
from tui.language.locales import LOCALES
from tui.presentation.narrator import TURN
from tui.presentation.story import Timeline, viewpoints
from tui.presentation.voice import Look

CHROMIUM = shutil.which("chromium")
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason="no chromium")]
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1366, "height": 768}}
EVERY_STEP = """(view) => {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const cards = (within) => all("[role=img].face", within).map((face) => face.ariaLabel);
  const [timeline, select] = all("#timeline, #view");
  select.value = view;
  timeline.value = 0;
  timeline.dispatchEvent(new Event("input"));
  return Array.from({ length: Number(timeline.max) + 1 }, () => {
    const shown = {
      where: document.getElementById("where").textContent,
      said: [...document.getElementById("said").firstChild.childNodes]
        .filter((part) => !part.matches?.(".grade")).map((part) => part.textContent).join(""),
      cells: Object.fromEntries(all("[data-cell]").map((cell) => [cell.dataset.cell, cards(cell)])),
      seats: Object.fromEntries(all("#table .player").map((player) => [
        player.dataset.seat ?? "master",
        {
          points: parseInt(player.querySelector(".points").textContent),
          toMove: Boolean(player.querySelector(".turn")),
          rows: Object.fromEntries(all(".row", player.parentNode).map((row) => [
            row.firstChild.textContent.split(",")[0], cards(row),
          ])),
        },
      ])),
      undrawn: all("#stage use").filter((use) => !document.querySelector(use.href.baseVal)).length,
    };
    document.getElementById("on").click();
    return shown;
  });
}"""


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser, tmp_path):
    file, complaints = tmp_path / "game.html", []

    def opened(source, address="", **options):
        file.write_text(source, encoding="utf-8")
        page = contexts.enter_context(browser.new_context(**{**DESKTOP, **options})).new_page()
        for event in ("pageerror", "console", "dialog"):
            page.on(event, lambda what: complaints.append(what))
        page.on("request", lambda r: r.url.split("#")[0] == file.as_uri() or complaints.append(r))
        page.goto(file.as_uri() + address)
        return page

    with ExitStack() as contexts:
        yield opened
    assert not complaints


@pytest.fixture(scope="module")
def tien_zi_que():
    return source_of(stored("tienzique.log").match)


def position(page):
    return int(re.match(r"Move (\d+)", page.text_content("#where"))[1])


def check_hanzi(shown, view):
    names = Names(view.rules, Look())
    for cell, (tablet, *master) in ((c, cards or [None]) for c, cards in shown["cells"].items()):
        assert bool(master) <= (cell == view.master) <= ("The Master" in (tablet, *master))
        if cell in view.face_up:
            assert tablet == names.tablet(view.face_up[cell])
        elif tablet and f"{cell} is {tablet}" in shown["turn"]:
            continue  # it stays up until the next move
        elif tablet and cell == view.master and f"The Master takes {tablet[0]}" in shown["said"]:
            continue
        elif cell in view.face_down:
            assert tablet == f"face down: {names.tablet(view.face_down[cell])}"
        elif cell in view.fronts:
            assert tablet == f"Age {view.ages[cell]}: {form_of(*view.fronts[cell]).looks}"
        elif cell in view.ages:
            assert tablet == f"face down: Age {view.ages[cell]}"
        else:
            assert tablet in (None, "The Master")
    for seat, missions in view.missions.items():
        rows = shown["seats"][str(seat)]["rows"]
        assert [one.removesuffix(" (ruined)") for one in rows["missions"]] == [
            *map(names.of, missions)
        ]
        assert rows.get("hand", []) == [*map(names.card, view.cards_of_use(seat))]
        assert rows.get("created", []) == [*map(names.of, view.won[seat])]


def check_tien_zi_que(shown, view):
    hands = view.results[-1].hands if "Mahjong!" in shown["said"] else view.hands
    for seat, kept in view.score_cards.items():
        rows = shown["seats"][str(seat)]["rows"]
        assert rows["score cards"] == [named(card, view.rules) for card in kept]
        held = [named(card, view.rules) for card in hands.get(seat, ())]
        assert rows["hand"] == (held or ["face down"] * view.hand_sizes[seat])


@pytest.mark.parametrize(
    ("name", "moves"),
    [*((name, 10**6) for name in LOGS + HOUSE_LOGS), ("hanzi-five.log", 90), ("tienzique.log", 70)],
)
def test_every_step_shows_what_replay_at_gives(name, moves, visit, capsys, tmp_path):
    whole = stored(name).match
    match = whole.first(min(moves, len(whole.steps)))
    (log := tmp_path / "a.log").write_text(log_text(match, {}), encoding="utf-8")

    def replay(*options):
        assert main(f"{match.game.name}.commands.program", ["replay", str(log), *options]) == 0
        return capsys.readouterr().out

    page, places = visit(source_of(match)), range(len(match.steps) + 1)
    results = [json.loads(replay("--json", "--at", str(at))) for at in places]
    views = viewpoints(match) if match.over else {"room": ROOM}
    assert page.eval_on_selector_all("#view option", "all => all.map(o => o.value)") == [*views]
    for view, viewpoint in views.items():
        story, *_ = replay("--view", view).split("\n\n", 1)[1].rsplit("\n\n", 1)
        untold, steps = " ".join(story.split()), page.evaluate(EVERY_STEP, view)
        for at, result, shown in zip(places, results, steps, strict=True):
            seats = shown["seats"]
            assert shown["where"].startswith(f"Move {at} of {places[-1]},") and not shown["undrawn"]
            assert [seats[str(seat)]["points"] for seat in match.setup.seats] == result["scores"]
            assert seats.get("master", {}).get("points") == result.get("master")
            to_move = [int(seat) for seat in seats if seats[seat]["toMove"]]
            assert to_move == [seat for seat in match.setup.seats if seat == result["to_move"]]
            said = shown["said"]
            if at == places[-1]:
                said = said.removesuffix(replay().splitlines()[-1]).strip()
            if not said.endswith(("is being set.", "does not cancel.")):
                assert untold.startswith(said)
                untold = untold.removeprefix(said).strip()
            has_ended = re.search("No match|creates", said)
            shown["turn"] = " ".join(
                one["said"] for one in steps[max(0, at - 5) : at + 1] if has_ended
            )
            check = check_hanzi if match.game is HANZI.game else check_tien_zi_que
            check(shown, match.game.view(match.state_after(at), viewpoint))
        assert not untold


def test_a_game_with_no_pictures_steps_too(visit):
    match = played_out(BLUFF.presentation, "Ann Bo")
    page = visit(page_of(Log(match, {}), BLUFF.presentation, Look(), lambda share: None))
    page.keyboard.press("End")
    assert f"Scores: {match.state.scores}" in page.inner_text("#table")


def test_keys_buttons_and_the_timeline_step(visit, tien_zi_que):
    page, last = visit(tien_zi_que), len(stored("tienzique.log").match.steps)
    turns = Timeline(stored("tienzique.log").match, TIENZIQUE).starts[TURN]
    assert position(page) == 1
    for key, button, wanted in [
        ("ArrowRight", "on", 2),
        ("Shift+ArrowRight", "turn-on", turns[1]),
        ("End", "end", last),
        ("ArrowRight", "on", last),
        ("ArrowLeft", "back", last - 1),
        ("Shift+ArrowLeft", "turn-back", max(turn for turn in turns if turn < last - 1)),
        ("Home", "start", 1),
    ]:
        before = position(page)
        page.keyboard.press(key)
        assert position(page) == wanted
        page.fill("#timeline", str(before))
        assert position(page) == before
        page.click(f"#{button}")
        assert position(page) == wanted
    page.keyboard.press("Alt+ArrowRight")
    page.keyboard.press("v")
    assert position(page) == 1 and page.input_value("#view") == "room"
    assert page.locator("#table [aria-label='face down']").count() == 11


def test_it_plays_by_itself_until_it_is_stopped_or_the_game_ends(visit, tien_zi_que):
    page = visit(tien_zi_que)
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    page.keyboard.press("Space")
    page.clock.run_for(3100)
    assert position(page) == 4 and page.get_attribute("#play", "aria-pressed") == "true"
    page.click("#play")
    page.clock.run_for(3000)
    assert position(page) == 4 and page.url.endswith("#move-4")
    page.select_option("#speed", "4")
    page.click("#play")
    page.clock.run_for(60_000)
    assert "wins with" in page.inner_text("#said")
    assert page.get_attribute("#play", "aria-pressed") == "false"


def test_a_swipe_steps_and_a_scroll_does_not(visit, tien_zi_que):
    page = visit(tien_zi_que, "#move-20", **PHONE)
    touch = page.context.new_cdp_session(page)
    for across, down, wanted in [(-120, 8, 21), (-120, 0, 22), (120, 0, 21), (-45, -150, 21)]:
        for kind, share in [("Start", 0), ("Move", 0.5), ("Move", 1), ("End", None)]:
            points = [] if share is None else [{"x": 180 + across * share, "y": 250 + down * share}]
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        assert position(page) == wanted


def test_a_link_points_at_one_move(visit, tien_zi_que):
    page = visit(tien_zi_que, "#move-41-2")
    assert (position(page), page.input_value("#view")) == (41, "2")
    link = page.locator(".highlights a").first
    link.click()
    assert page.url.endswith(f"#move-{position(page)}")
    assert f"move {position(page)}:" in link.inner_text()
    assert page.locator(".remark .played").is_visible()
    assert 0 <= page.locator("#table").bounding_box()["y"] < 100
    page.go_back()
    assert position(page) == 41
    assert position(visit(tien_zi_que, "#move-99999-x")) == len(stored("tienzique.log").match.steps)


def test_on_a_phone_each_mark_leads_to_its_own_move_and_its_grade_is_in_sight(visit, tien_zi_que):
    page = visit(tien_zi_que, **PHONE)
    marks = page.locator(".mark").all()
    assert len(marks) > 20
    for mark in marks:
        mark.evaluate("mark => mark.scrollIntoView({ block: 'center' })")
        box = mark.bounding_box()
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        assert f"#move-{position(page)}" == mark.get_attribute("href")
        grade = page.locator("#echo .grade")
        assert mark.get_attribute("title").split(": ")[1] in grade.inner_text()
        assert 0 < grade.bounding_box()["y"] < PHONE["viewport"]["height"]


def test_with_scripts_off_it_has_the_result_and_the_transcript(visit, tien_zi_que):
    page = visit(tien_zi_que, "#move-41", java_script_enabled=False)
    assert not page.is_visible("#stage") and page.is_visible("#result .face")
    assert page.is_visible(":target") and "Round 1 begins" in page.inner_text("#transcript")


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("name", ["hanzi-five.log", "tienzique-handicap.log"])
def test_nothing_is_wider_than_the_window_even_with_long_names(name, locale, visit):
    speak(LOCALES[locale])
    whole = stored(name).match
    names = [f"{seat}</script>{'W' * 50}" for seat in whole.setup.seats]
    text = re.sub("player: .*", lambda _: f"player: {names.pop()}", log_text(whole, {}))
    source = source_of(read(text, whole.game).match)
    for size in (PHONE, DESKTOP):
        page = visit(source, "#move-60", **size)
        page.eval_on_selector_all("details", "all => all.forEach(one => one.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") == size["viewport"]["width"]
