"""Are Tien Zi Que's chances of winning true, and how long does a review take? About 25 minutes.

python benchmarks/review.py [GAMES]
"""

import sys
import time
from collections import defaultdict
from dataclasses import replace
from functools import partial
from itertools import chain, combinations_with_replacement

import numpy as np
from playing import each, play_out, turns

from core.play.computer import Computer
from core.play.match import AnyMatch, Match
from core.play.review import Review
from core.play.verdict import Costs, Verdict, together
from core.rules.dice import Dice
from core.rules.moves import ROOM, Move, eyes_of, less
from core.rules.remarks import LEAST_LOSS, Grade, Remark
from tienzique.bots.opponent import Opponent
from tienzique.game import GAME
from tienzique.rules.phase import Phase, opponent

SEED = 2026_0000
"""The estimate is fitted on seeds from 1,000,000 to under 2,000,000."""
LEVELS = ("random", "easy", "normal")


def new_match(*rules: str) -> AnyMatch:
    return Match(GAME, GAME.new_setup(["Ann", "Bo"], (), rules))


def seated(match: AnyMatch, seed: int, *levels: str) -> dict[int, Computer]:
    return {seat: Computer(match, seat, seed, level) for seat, level in enumerate(levels, 1)}


def lead_of(seat: int, match: AnyMatch) -> int:
    scores = match.outcome().scores
    return scores[seat - 1] - scores[opponent(seat) - 1]


def time_reviews(games: int) -> None:
    playing, reviewing = [], []
    for seed in range(SEED, SEED + games):
        match = new_match()
        players = {seat: Computer(match, seat, seed, "hard") for seat in (1, 2)}
        began = time.process_time()
        play_out(match, players, seed)
        played = time.process_time()
        Review(match, (1, 2))
        playing.append(played - began)
        reviewing.append(time.process_time() - played)
    play, review = np.mean(playing), np.mean(reviewing)
    print(f"A review takes {review:.2f} s, {review / play:.1f} times what hard takes to play.")


def predictions(number: int) -> list[tuple[float, ...]]:
    """For each decision of `hard` against itself: what was said, what came, and the score."""
    match, rows = new_match(), []
    for advice in turns(match, seated(match, SEED + number, "hard", "hard"), SEED + number):
        seat, view = match.to_move, match.view(ROOM)
        if advice.remark:
            sets = (len(view.score_cards[s]) for s in (seat, opponent(seat)))
            said = advice.remark().chances[advice.move]
            rows.append((seat, said, view.round, lead_of(seat, match), *sets))
    return [(match.outcome().share_of(seat), seat, *rest) for seat, *rest in rows]


def logistic(terms: np.ndarray, won: np.ndarray) -> np.ndarray:
    """The weights of a logistic regression, by Newton's method."""
    weights = np.zeros(terms.shape[1])
    for _ in range(25):
        guess = 1 / (1 + np.exp(-terms @ weights))
        curvature = (terms.T * guess * (1 - guess)) @ terms + 1e-6 * np.eye(len(weights))
        weights += np.linalg.solve(curvature, terms.T @ (won - guess))
    return weights


def calibrate(games: int) -> dict[int, float]:
    """Gives, for each round, the log odds of winning that a point's lead is worth at its start."""
    rows = [row for game in each(predictions, games) for row in game]
    won, _, said, rounds, lead, ours, theirs = np.array(rows).T
    print(f"{len(rows):,} decisions of hard against itself, said and won:")
    by_count = np.array_split(np.argsort(said, kind="stable"), 10)
    by_range = [np.minimum(said * 10, 9).astype(int) == tenth for tenth in range(10)]
    for title, tenths in (("equal numbers", by_count), ("equal ranges", by_range)):
        pairs = [(said[tenth].mean(), won[tenth].mean()) for tenth in tenths]
        print(f"  In tenths of {title}, at worst {max(abs(a - b) for a, b in pairs):.1%} apart:")
        print("   ", ", ".join(f"{100 * a:.1f} {100 * b:.1f}" for a, b in pairs))
    guess, slopes = np.zeros(len(rows)), {}
    for number in map(int, set(rounds)):
        terms = np.stack([lead**0, lead, ours, theirs, ours**2, theirs**2, lead * (ours + theirs)])
        here = rounds == number
        guess[here] = 1 / (1 + np.exp(-logistic(terms.T[here], won[here]) @ terms[:, here]))
        start = here & (ours + theirs == 0)
        slopes[number] = logistic(lead[start, None], won[start])[0]
    print(f"  Brier score {np.mean((said - won) ** 2):.4f}; from the totals and sets, fitted")
    print(f"  to these very games, {np.mean((guess - won) ** 2):.4f}.")
    return slopes


def dealt_again(match: AnyMatch, remark: Remark, seed: int) -> AnyMatch:
    """The match before a decision, with all that its seat had not seen shuffled."""
    trial, them = match.first(remark.number - 1), opponent(remark.seat)
    view, watcher = trial.view(eyes_of(remark.seat)), Opponent(them, match.setup.rules.hand_size)
    for effect in trial.steps.seen(ROOM):
        watcher.observe(effect)
    known = watcher.known_cards(view)
    cards = (*known, *Dice(seed, "again").shuffled(less(view.unseen(), known)))
    held = view.hand_sizes[them]
    hands = {**trial.state.hands, them: view.rules.in_order(cards[:held])}
    trial.state = replace(trial.state, hands=hands, deck=cards[held:])
    return trial


def played_on(match: AnyMatch, remark: Remark, move: Move, slopes: dict[int, float]) -> float:
    """The seat's chance once `hard` has finished the round for both. No estimate enters it."""
    seed = SEED + 1000 * len(match.steps) + remark.number
    trial = dealt_again(match, remark, seed)
    players = seated(trial, seed, "hard", "hard")
    trial.play(remark.seat, move)
    while trial.state.phase not in (Phase.DEAL, Phase.OVER):
        seat = trial.to_move
        trial.play(seat, players[seat].advise().move) if seat else trial.roll(seed)
    if trial.over:
        return trial.outcome().share_of(remark.seat)
    return 1 / (1 + np.exp(-slopes[len(trial.state.results) + 1] * lead_of(remark.seat, trial)))


def played(level: str, rival: str, number: int) -> tuple[AnyMatch, int]:
    """A whole game, and the level's seat in it."""
    match, seat, seed = new_match(), number % 2 + 1, SEED + number
    levels = (level, rival) if seat == 1 else (rival, level)
    play_out(match, seated(match, seed, *levels), seed)
    return match, seat


def faults(level: str, slopes: dict[int, float], number: int) -> list[tuple[Grade, float, float]]:
    """Each fault of a level against `normal`: its grade, its loss, and what playing on finds."""
    match, seat = played(level, "normal", number)

    def found(remark: Remark) -> float:
        best, made = (played_on(match, remark, m, slopes) for m in (remark.best, remark.played))
        return best - made

    return [
        (remark.grade, remark.loss, found(remark))
        for remark in Review(match, [seat]).remarks[seat]
        if remark.grade in LEAST_LOSS
    ]


def check_grades(games: int, slopes: dict[int, float]) -> None:
    rows = {
        level: [row for game in each(partial(faults, level, slopes), games) for row in game]
        for level in LEVELS
    }
    for whose, own in {"all": [*chain(*rows.values())], **rows}.items():
        for grade in reversed(LEAST_LOSS):
            said, found = np.array([row[1:] for row in own if row[0] is grade]).T
            spread = 1.96 * found.std() / np.sqrt(len(found))
            print(
                f"{whose:7}{grade.value:11}{len(said):6,} said {said.mean():6.1%}, "
                f"found {found.mean():6.1%} ± {spread:.1%}"
            )


def judged(level: str, rival: str, number: int) -> tuple[Verdict, Costs, Costs]:
    """The level's verdict and costs in one game, and its rival's costs."""
    match, seat = played(level, rival, number)
    review = Review(match, (1, 2))
    return review.verdict(seat), review.costs(seat), review.costs(opponent(seat))


def with_a_head_start(number: int) -> float:
    """The luck of a seat that starts 10 points ahead, when `hard` plays both."""
    seat = number % 2 + 1
    match = new_match(f"head_start.{seat}=10")
    play_out(match, seated(match, SEED + number, "hard", "hard"), SEED + number)
    return match.outcome().share_of(seat) - GAME.opening_chance(match.setup.rules, seat)


def mean_of(values: list[float]) -> str:
    return f"{np.mean(values):+.1%} ± {1.96 * np.std(values) / np.sqrt(len(values)):.1%}"


def verdicts(games: int) -> None:
    """The luck of the weaker level in each pairing, and what each level's decisions cost."""
    costs, lucks = defaultdict(list), []
    for level, rival in combinations_with_replacement((*LEVELS, "hard"), 2):
        found = each(partial(judged, level, rival), games)
        lucks += (own := [verdict.luck for verdict, *_ in found])
        print(f"{level:7}against {rival:7}has luck of {mean_of(own)}", flush=True)
        costs[level, rival] += [row[1] for row in found]
        costs[rival, level] += [row[2] for row in found]
    print(f"In all {len(lucks):,} games, {mean_of(lucks)}.")
    print(f"With a head start, {mean_of(each(with_a_head_start, 2 * games))}.")
    for level in LEVELS:
        for rival in (*LEVELS, "hard"):
            whole = together(costs[level, rival])
            print(f"{level:7}against {rival:7}loses {whole.mean:.2%}; open, {whole.open_mean:.2%}")
        whole = together(chain(*(costs[level, rival] for rival in (*LEVELS, "hard"))))
        print(f"{level:7}against all    loses {whole.mean:.2%}; open, {whole.open_mean:.2%}")


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 1000
    time_reviews(max(1, games // 50))
    check_grades(max(10, games * 3 // 20), calibrate(games))
    verdicts(max(2, games // 5))


if __name__ == "__main__":
    main()
