"""The rules of Tien Zi Que: pure functions from a state and a move to a state and its effects."""
