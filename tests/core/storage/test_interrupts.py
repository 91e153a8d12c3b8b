"""A signal may come between any two steps of a write."""

import signal
import sys
import threading
from functools import partial
from itertools import count

import pytest

from core.rules.setup import new_player
from core.simulation.games import play_all, play_one
from core.simulation.plan import Entrant, Plan
from core.storage import disk, elsewhere
from core.storage.autosave import Autosave
from tests.playing import HANZI
from tests.saving import advance, begun, is_whole


@pytest.fixture(params=[signal.SIGINT, signal.SIGTERM])
def ending(request, monkeypatch):
    """A signal that raises SystemExit."""
    monkeypatch.setattr(disk, "sync", lambda descriptor: None)
    monkeypatch.setattr(elsewhere, "remember", lambda *log, **how: None)
    old = signal.signal(request.param, lambda number, frame: sys.exit(number))
    yield request.param
    signal.signal(request.param, old)


def is_cut_short(action, ending, moment):
    """Run it, with the signal at the return of its nth built-in call, if it makes so many."""
    returns, sent = count(), []

    def watch(frame, event, argument):
        if event == "c_return" and next(returns) == moment:
            sent.append(ending)
            signal.raise_signal(ending)

    sys.setprofile(watch)
    try:
        action()
    except SystemExit:
        return True
    finally:
        sys.setprofile(None)
    assert not sent
    return False


def test_a_simulations_log_is_whole_or_absent(ending, tmp_path, monkeypatch):
    entrants = [Entrant(new_player("bot:easy"))] * 2
    played = play_one(Plan(HANZI, entrants, (), 1, 0, tmp_path), 0)
    monkeypatch.setattr("core.simulation.games.play_one", lambda plan, number: played)
    left = set()
    for moment in count():
        plan = Plan(HANZI, entrants, (), 1, 0, tmp_path / str(moment))
        if not is_cut_short(lambda plan=plan: list(play_all(plan, 1)), ending, moment):
            break
        left.add(tuple(log.read_bytes() for log in plan.logs.glob("*")))
    assert left == {(), (played.log.encode(),)}


def saving():
    autosave = Autosave(0)
    autosave.notes.update(date="", started="")
    return autosave


def test_a_new_games_log_is_whole_or_absent(ending, tmp_path):
    match, left = advance(begun(tmp_path / "a.log"), 4).match, set()
    for moment in count():
        path = tmp_path / f"{moment}.log"
        if not is_cut_short(partial(Autosave.begin, saving(), match, path), ending, moment):
            break
        left.add(path.read_bytes() if path.exists() else None)
    assert left == {None, path.read_bytes()}


def test_an_undo_that_is_cut_short_blames_no_other_program(ending, tmp_path):
    earlier = advance(begun(tmp_path / "a.log"), 4)
    later = advance(begun(tmp_path / "b.log"), 5).match
    for moment in count():
        path = tmp_path / f"{moment}.log"
        (autosave := saving()).begin(later, path)
        cut = is_cut_short(partial(autosave.record, earlier.match), ending, moment)
        autosave.close(earlier.match, is_blank=False)
        assert not autosave.notices and is_whole(path, earlier)
        if not cut:
            break
    assert moment > 5


def test_a_held_signal_comes_afterwards_and_its_handler_is_back(ending):
    handler, reached = signal.getsignal(ending), []
    with pytest.raises(SystemExit), disk.signals_held():
        signal.raise_signal(ending)
        reached.append("the end")
    assert reached and signal.getsignal(ending) is handler


def test_a_game_can_be_saved_from_another_thread(tmp_path):
    sessions = []
    thread = threading.Thread(target=lambda: sessions.append(advance(begun(tmp_path / "a"), 3)))
    thread.start()
    thread.join()
    assert not sessions[0].fault and is_whole(tmp_path / "a", sessions[0])
