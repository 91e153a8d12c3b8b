"""Reading a move from text. It needs no state: whether the move is legal is for the rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from core.rules.errors import MalformedMove
from core.rules.moves import Move
from core.rules.words import listed, nearest, quoted, split_words, unknown


class Slot(NamedTuple):
    """One kind of argument."""

    name: str
    noun: str
    advice: str
    spellings: Mapping[str, str]
    """Each lower-case way to type a value, with the way it is written."""

    def read(self, word: str) -> str:
        if word in self.spellings:
            return self.spellings[word]
        close = nearest(word, self.spellings)
        if close is None:
            raise MalformedMove(f"{quoted(word)} is not {self.noun}; {self.advice}")
        written = self.spellings[close]
        guess = written if written.lower() == close else f"{close} ({written})"
        raise MalformedMove(f"{quoted(word)} is not {self.noun}; did you mean {guess}?")


def spelled(values: Iterable[str]) -> dict[str, str]:
    return {value.lower(): value for value in values}


def literal(word: str) -> Slot:
    return Slot(word, f"the word {word}", f"write {word} there", {word: word})


def as_typed(move: Move) -> Move:
    return move


class Notation(NamedTuple):
    """A game's moves. With none given, any lower-case words are a move."""

    forms: Mapping[str, Sequence[Sequence[Slot]]] = {}
    """For each verb, the argument lists that it takes, no two of one length."""
    chance: Mapping[str, Slot] = {}
    """For each verb of chance, what it lists."""
    arranged: Callable[[Move], Move] = as_typed
    """Puts arguments whose order is free into the written order."""

    @property
    def verbs(self) -> list[str]:
        """The players' and those of chance."""
        return [*self.forms, *self.chance]

    def parse(self, text: str, *, by_chance: bool = False) -> Move:
        words = split_words(text)
        if not words:
            raise MalformedMove("the move is missing; write a verb and its arguments")
        verb, *args = words
        if not self.forms:
            return Move(verb, tuple(args))
        if by_chance:
            return self._chance_move(verb, args)
        if verb in self.chance:
            raise MalformedMove(f"{verb} is a move of chance, whose seat is written *")
        if verb not in self.forms:
            raise MalformedMove(unknown(verb, "a move", list(self.forms)))
        for slots in self.forms[verb]:
            if len(slots) == len(args):
                return self.arranged(Move(verb, tuple(map(Slot.read, slots, args))))
        raise MalformedMove(f"{verb} is written {self.usage(verb)}")

    def _chance_move(self, verb: str, args: Sequence[str]) -> Move:
        if verb in self.forms:
            raise MalformedMove(f"{verb} is a player's move; write a seat's number for the *")
        if verb not in self.chance:
            raise MalformedMove(unknown(verb, "a move of chance", list(self.chance)))
        return Move(verb, tuple(map(self.chance[verb].read, args)))

    def usage(self, verb: str) -> str:
        forms = (" ".join([verb, *(slot.name for slot in slots)]) for slots in self.forms[verb])
        return listed([f"'{form}'" for form in forms], "or")
