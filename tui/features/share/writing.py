"""Elements as text: HTML for what always shows, and JSON for what the script swaps in."""

import html
import json

from tui.drawing.markup import Attributes, Node, Sketch
from tui.features.share.svg import Sprites

_VOID, _CODE = ("input",), ("script", "style")


class Writer:
    """Writes the parts of one page. All text passes through here, and is escaped."""

    def __init__(self) -> None:
        self.sprites = Sprites()
        self._numbers: dict[Node, int] = {}
        self._nodes: list[str | list[int]] = []
        self._tags: dict[tuple[str, Attributes], int] = {}

    def html(self, node: Node) -> str:
        """A node with all that is in it."""
        if isinstance(node, str):
            return html.escape(node, quote=False)
        tag, attributes, children = self.sprites.use(node) if isinstance(node, Sketch) else node
        opening = tag + "".join(f' {key}="{html.escape(value)}"' for key, value in attributes)
        if tag in _VOID:
            return f"<{opening}>"
        return f"<{opening}>{''.join(map(str if tag in _CODE else self.html, children))}</{tag}>"

    def number(self, node: Node) -> int:
        """A node's place in the script's list. Equals share one, so a move adds only its news."""
        if (number := self._numbers.get(node)) is None:
            self._nodes.append(self._entry(node))
            number = self._numbers[node] = len(self._nodes) - 1
        return number

    def _entry(self, node: Node) -> str | list[int]:
        if isinstance(node, str):
            return node
        tag, attributes, children = self.sprites.use(node) if isinstance(node, Sketch) else node
        return [
            self._tags.setdefault((tag, attributes), len(self._tags)),
            *map(self.number, children),
        ]

    def json(self, **values: object) -> str:
        """The numbered nodes and their tags, with these values, safe inside a script element."""
        data = {"tags": [*self._tags], "nodes": self._nodes, **values}
        return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
