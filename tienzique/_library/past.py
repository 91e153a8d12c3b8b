"""Making up a game of Tien Zi Que that would have shown a seat just what it has seen."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from core.library.facts import Data, Past
from core.library.sampling import FaceDown, Shuffled, take_out
from core.rules.dice import Dice
from core.rules.moves import Move, Seat, move
from tienzique.rules.moves import MakeSet, set_move
from tienzique.rules.params import Rules

_DRAW = move("draw")


def made_up(seen: Sequence[Data], table: Data, rules: Rules, dice: Dice) -> Past:
    """Every move was seen, so only the decks need making up."""
    last_draw = [_DRAW] if max(table["hand_sizes"].values()) > rules.hand_size else []
    return Past(list(_decks(seen, rules, dice)), [*_players_moves(seen), *last_draw])


def _players_moves(seen: Sequence[Data]) -> Iterator[Move]:
    for event in seen:
        match event["event"]:
            case "discarded":
                yield from (_DRAW, move("discard", event["card"]))
            case "set" if event["taken"]:
                yield set_move("chow", event["cards"], event["kept"])
            case "set":
                yield from (_DRAW, set_move("pung", event["cards"], event["kept"]))


def _decks(seen: Sequence[Data], rules: Rules, dice: Dice) -> Iterator[Move]:
    """A deck is settled when the next comes. After a reshuffle, that fixes both hands."""
    shuffle = Shuffled("deck", rules.deck)
    deck = list(shuffle.places)
    hands: dict[Seat, list[FaceDown]] = defaultdict(list)
    for event in seen[1:]:
        match event["event"]:
            case "drew":
                drawn, deck = deck[: event["number"]], deck[event["number"] :]
                hands[event["seat"]] += drawn
                for place, card in zip(drawn, event["cards"], strict=False):
                    place.turn_up(card)
            case "discarded":
                take_out(hands[event["seat"]], event["card"], dice)
            case "set":
                for card in MakeSet(event["cards"], event["kept"], event["taken"]).from_hand:
                    take_out(hands[event["seat"]], card, dice)
            case "scored":  # a Turn that was stored before hands were shown has none
                for seat, hand in event.get("hands", {}).items():
                    for card in hand:
                        take_out(hands[int(seat)], card, dice)
            case "reshuffled" | "dealt":
                yield shuffle.settled(dice)
                shuffle = Shuffled("deck", event.get("cards", rules.deck))
                deck = list(shuffle.places)
                if event["event"] == "dealt":
                    hands.clear()
    yield shuffle.settled(dice)
