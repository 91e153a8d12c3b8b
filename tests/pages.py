"""Reading an exported page without a browser."""

import json
from html.parser import HTMLParser

from core.log.replay import Log
from tests.sitting import presentation_for
from tui.features.share.page import page_of
from tui.presentation.voice import Look


def source_of(match, **notes):
    presentation = presentation_for(match.game.name)
    return page_of(Log(match, notes), presentation, Look(), lambda share: None)


class Page(HTMLParser):
    """`text` is what shows with scripts off, and `game` is what the script is given."""

    def __init__(self, source):
        super().__init__()
        self.source, self.tags, self.code, self._texts, self._open = source, [], [], [], {}
        self.feed(source)
        self.text = " ".join("".join(self._texts).split())

    def handle_starttag(self, tag, attributes):
        self._open = {"tag": tag, **dict(attributes)}
        self.tags.append(self._open)
        self._texts.append("" if tag in ("a", "b") else " ")

    def handle_endtag(self, tag):
        self._open = {}

    def handle_data(self, data):
        if self._open.get("id") == "game":
            self.game = json.loads(data)
        elif self._open.get("tag") == "code":
            self.code.append(data)
        elif self._open.get("tag") not in ("script", "style"):
            self._texts.append(data)

    def words_at(self, position, view=-1):
        """All that is written or read aloud there."""
        return " ".join(" ".join(map(self._words, self.game["frames"][position][view])).split())

    def _words(self, number):
        if isinstance(node := self.game["nodes"][number], str):
            return node
        tag, attributes = self.game["tags"][node[0]]
        words = dict(attributes).get("aria-label", "") + "".join(map(self._words, node[1:]))
        return words if tag == "b" else f" {words} "

    @property
    def everything(self):
        """Every word that it could ever show."""
        tags = [*self.tags, *(dict(attributes) for _, attributes in self.game["tags"])]
        labels = [tag.get(key, "") for tag in tags for key in ("aria-label", "title")]
        texts = [node for node in self.game["nodes"] if isinstance(node, str)]
        return "\n".join([self.text, *labels, *texts, *self.game["places"]])
