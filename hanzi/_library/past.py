"""Making up a game of Hànzì that would have shown a seat just what it has seen."""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from core.library.facts import Data, Past
from core.library.sampling import Contradiction, FaceDown, Shuffled, take_out
from core.rules.dice import Dice
from core.rules.moves import Move, Seat, move
from hanzi.rules.cards import Card
from hanzi.rules.grid import CELLS
from hanzi.rules.params import Rules


def made_up(seen: Sequence[Data], table: Data, rules: Rules, dice: Dice) -> Past:
    """Tablets, missions and thefts tell nothing of each other, so each is made up alone."""
    missions, keeps = _missions(seen, table, rules, dice)
    by_chance = [*_tablets(seen, rules, dice), *missions]
    if rules.showdown:  # the Master's first cell is chance's, and the rest are the players'
        placed = [event["event"] for event in seen].index("moved")
        by_chance.append(move("master", seen[placed]["to"]))
        seen = seen[placed:]
    return Past([*by_chance, *_thefts(seen, dice)], list(_players_moves(seen, iter(keeps))))


def _players_moves(seen: Sequence[Data], keeps: Iterator[Move]) -> Iterator[Move]:
    for before, event in pairwise(seen):
        match event["event"]:
            case "flipped":
                yield move("flip", event["cell"])
            case "chose":
                yield move("create", event["mission"])
            case "gained" if event["source"] and before["event"] == "failed":
                yield move("claim", str(event["source"]))
            case "picked":
                yield move("take", event["mission"])
            case "passed":
                yield move("pass")
            case "boosted":
                yield move("boost")
            case "swapped" if event["other"] is None:
                yield move("exchange", event["given"], event["taken"])
            case "played":
                yield move("play", event["card"], *event["targets"])
            case "allowed":
                yield move("allow")
            case "cancelled":
                yield move("cancel", event["card"])
            case "kept":
                yield next(keeps)
            case "moved":
                yield move("send" if event["sender"] else "step", event["to"])


def _tablets(seen: Sequence[Data], rules: Rules, dice: Dice) -> list[Move]:
    first = Shuffled("grid", rules.tablets_of_age(1))
    second = Shuffled("tablets", rules.tablets_of_age(2))
    grid, deck = dict(zip(CELLS, first.places, strict=True)), list(second.places)
    for event in seen:
        if event["event"] in ("flipped", "taken"):
            grid[event["cell"]].turn_up(event["tablet"])
        elif event["event"] == "refilled":
            grid[event["cell"]] = deck.pop(0)
    return [first.settled(dice), second.settled(dice)]


def _missions(
    seen: Sequence[Data], table: Data, rules: Rules, dice: Dice
) -> tuple[list[Move], list[Move]]:
    """The two shuffles, and each `keep`, which may have put missions back unseen."""
    shuffles = [Shuffled(f"missions{age}", rules.missions_of_age(age)) for age in (1, 2)]
    deck = [place for shuffle in shuffles for place in shuffle.places]
    keeps: list[list[FaceDown]] = []
    drawn = 0
    for event in seen:
        match event["event"]:
            case "dealt":
                for mission in chain(*event["missions"].values()):
                    deck.pop(0).turn_up(mission)
            case "uncovered":
                deck.pop(0).turn_up(event["mission"])
            case "fetched" if event["from_deck"]:
                take_out(deck, event["mission"], dice)
            case "drew":
                drawn = event["number"]
                for place, mission in zip(deck, event["missions"] or [event["top"]], strict=False):
                    place.turn_up(mission)
            case "kept":
                held = deck[:drawn]
                order = [
                    take_out(held, one, dice) for one in (event["mission"], *event["put_back"])
                ]
                keeps.append(order + dice.shuffled(held))
                deck[:drawn] = keeps[-1][1:]
    if table["next_mission"]:
        deck[0].turn_up(table["next_mission"])
    dealt = [shuffle.settled(dice) for shuffle in shuffles]
    return dealt, [move("keep", *(place.card for place in order)) for order in keeps]


def _thefts(seen: Sequence[Data], dice: Dice) -> list[Move]:
    """Of all the ways in which the thefts could have gone, one that fits the cards played since."""
    ways: list[tuple[dict[Card, Seat], list[Card]]] = [({}, [])]
    for event in seen:
        match event["event"]:
            case "succeeded":
                for holders, _ in ways:
                    holders[event["mission"]] = event["seat"]
            case "played" | "cancelled":
                ways = [way for way in ways if way[0].pop(event["card"], None) == event["seat"]]
            case "stole":
                ways = [
                    ({**holders, card: event["seat"]}, [*stolen, card])
                    for holders, stolen in ways
                    for card, holder in holders.items()
                    if holder == event["victim"] and event["card"] in (None, card)
                ]
    if not ways:
        raise Contradiction
    return [move("steal", card) for card in dice.pick(ways)[1]]
