"""The rules of Hànzì: pure functions from a state and a move to a state and its effects."""
