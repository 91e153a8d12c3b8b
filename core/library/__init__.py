"""What programs may use, through a game's own package. docs/scripting/library.md lists it all.

Only plain data crosses this line, so that everything behind it is free to change.
"""
