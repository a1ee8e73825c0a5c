"""Reads a page as a browser would, so that tests see its elements and text rather than its source."""

from dataclasses import dataclass, field
from html.parser import HTMLParser


@dataclass
class Node:
    name: str
    attributes: dict
    children: list = field(default_factory=list)

    @property
    def text(self):
        return "".join(child if isinstance(child, str) else child.text for child in self.children)

    @property
    def elements(self):
        return [child for child in self.children if isinstance(child, Node)]

    def walk(self):
        for child in self.elements:
            yield child
            yield from child.walk()

    def find(self, what):
        """By element name or by class."""
        return [node for node in self.walk() if what in (node.name, *node.attributes.get("class", "").split())]

    def texts(self, what):
        return [node.text for node in self.find(what)]

    def rows(self, table):
        """The text of each cell of the first such table. Of a fold, only what shows while it is closed."""
        body = self.find(table)[0].elements[-1]
        return [row.texts("summary") or [cell.text for cell in row.elements] for row in body.elements]


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [Node("page", {})]

    def handle_starttag(self, name, attributes):
        self.open.append(Node(name, dict(attributes)))
        self.open[-2].children.append(self.open[-1])

    def handle_endtag(self, name):
        assert self.open.pop().name == name

    def handle_data(self, text):
        self.open[-1].children.append(text)


def shown(value):
    parser = _Parser()
    parser.feed(value._repr_html_().encode().decode())  # a notebook is saved as UTF-8
    [page] = parser.open
    return page
