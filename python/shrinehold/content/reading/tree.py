"""Builds nodes from a YAML parser's events, within the limits.

ruamel's own composer recurses in C without a limit, and loses duplicate keys beside `<<`, so we take its events.
"""

import re
from collections.abc import Callable
from typing import Any

from ruamel.yaml import events

from shrinehold.content.diagnostics import Diagnostic, did_you_mean, quoted
from shrinehold.content.reading.nodes import HOLDERS, Mapping, Node, Placed, Scalar, Sequence, Unreadable, at, is_null
from shrinehold.content.reading.text import FORBIDDEN

MAX_DEPTH = 64
MAX_ALIASED_NODES = 1_000_000

STANDARD_TAG = re.compile(r"!|tag:yaml\.org,2002:(str|int|float|bool|null|map|seq|merge)")
WORDLIKE_COMMENT = re.compile(r"[ \t]+(#[^\s#].*)")


class TreeBuilder:
    def __init__(self, file: str, text: str, next_event: Callable[[], Any]) -> None:
        self.file = file
        self.next_event = next_event
        self.diagnostics: list[Diagnostic] = []
        self.lines = text.split("\n") if "#" in text else []
        # For each anchor: its node, how many nodes that stands for, and how deep they go.
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.aliased = 0
        # A quote that was left open swallows lines, and the parser stumbles only after them.
        self.long_quote: tuple[Placed, int] | None = None

    def root(self) -> Node | None:
        root = None
        while not isinstance(event := self.next_event(), events.StreamEndEvent):
            if isinstance(event, events.DocumentStartEvent):
                node = self.node(self.next_event(), 0)
                if is_null(node):
                    continue
                if root is None:
                    root = Mapping(node.line, node.column, {}, {}) if type(node) is Mapping else node
                if root is not node:
                    self.join(root, node, _place(event))
        return root

    def join(self, first: Node, second: Node, start: Placed) -> None:
        """Documents add up, so each may list more of one kind."""
        if not (type(first) is Mapping and type(second) is Mapping):
            hint = "Start each document with a kind and a colon, such as `enemies:`."
            self.report(start, "syntax", "this document cannot be joined to the one before it", hint)
            return
        for name, value in second.values.items():
            old = first.values.get(name)
            if old is None or is_null(old) or name.startswith(HOLDERS):
                first.keys[name] = second.keys[name]
                first.values[name] = _copy(value)
            elif type(old) is Sequence and type(value) is Sequence:
                old.items += value.items
            elif not is_null(value):
                message = f"{quoted(name)} is given twice; the first is on line {first.keys[name].line}"
                self.report(second.keys[name], "duplicate-key", message, "Remove one, or make both lists.")

    def node(self, event: Any, depth: int) -> Node:
        kind = type(event)
        node: Node
        if kind is events.ScalarEvent:
            mark = event.start_mark
            node = Scalar(mark.line + 1, mark.column + 1, event.value)
            if event.style:
                self.mark_quoted(node, event)
            elif self.lines:
                self.note_comment(node, event.end_mark)
        elif kind is events.AliasEvent:
            return self.alias(event, depth)
        elif depth >= MAX_DEPTH:
            raise _too_deep(event)
        elif kind is events.MappingStartEvent:
            node = self.mapping(event, depth + 1)
        else:
            node = Sequence(event.start_mark.line + 1, event.start_mark.column + 1, [])
            while type(item := self.next_event()) is not events.SequenceEndEvent:
                node.items.append(self.node(item, depth + 1))
        if event.ctag is not None:
            self.apply_tag(node, str(event.ctag))
        if event.anchor is not None:
            self.anchors[event.anchor] = (node, *_measure(node, {}))
        return node

    def mapping(self, start: Any, depth: int) -> Mapping:
        keys: dict[str, Scalar] = {}
        values: dict[str, Node] = {}
        mapping = Mapping(start.start_mark.line + 1, start.start_mark.column + 1, keys, values)
        while type(event := self.next_event()) is not events.MappingEndEvent:
            key = self.node(event, depth)
            value = self.node(self.next_event(), depth)
            if type(key) is not Scalar:
                hint = 'If this is text, put it in quotes: "{{ like this }}".'
                message = "YAML reads this as a mapping whose key is not a word"
                raise Unreadable(mapping if start.flow_style else key, "syntax", message, hint)
            if key.text in keys:
                message = f"{quoted(key.text)} is given twice; the first is on line {keys[key.text].line}"
                hint = "Remove one. If a new entry of a list begins here, it needs a `- ` before it."
                self.report(key, "duplicate-key", message, hint)
            else:
                keys[key.text] = key
                values[key.text] = value
        if "<<" in keys:
            self.merge_into(mapping, keys.pop("<<"), values.pop("<<"))
        return mapping

    def merge_into(self, mapping: Mapping, key: Scalar, merged: Node) -> None:
        for source in merged.items if isinstance(merged, Sequence) else [merged]:
            if not isinstance(source, Mapping):
                hint = "Write `<<: *name`, where `&name` marks a mapping further up."
                raise Unreadable(key, "syntax", "`<<` can merge only mappings", hint)
            for name, value in source.values.items():
                mapping.keys.setdefault(name, source.keys[name])
                mapping.values.setdefault(name, value)

    def alias(self, event: Any, depth: int) -> Node:
        if event.anchor not in self.anchors:
            message = f"no anchor {quoted('&' + event.anchor)} is complete before this alias"
            hint = "An anchor goes above its aliases, in the same file. Text that starts with `*` needs quotes."
            raise Unreadable(_place(event), "alias", message + did_you_mean(event.anchor, self.anchors), hint)
        node, size, height = self.anchors[event.anchor]
        self.aliased += size
        if self.aliased > MAX_ALIASED_NODES:
            message = f"aliases expand past the limit of {MAX_ALIASED_NODES:,} nodes"
            raise Unreadable(_place(event), "limit", message, "Use `extends` to share what definitions have in common.")
        if depth + height > MAX_DEPTH:
            raise _too_deep(event)
        return node

    def mark_quoted(self, node: Scalar, event: Any) -> None:
        node.plain = False
        if event.style in "\"'" and event.end_mark.line > event.start_mark.line:
            self.long_quote = (node, event.end_mark.line + 1)
        if event.style == '"' and not node.text.isascii():
            node.text = node.text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
        if event.style == '"' and (found := FORBIDDEN.search(node.text)):
            message = f"a backslash here makes the invisible character U+{ord(found[0]):04X}"
            self.report(node, "syntax", message, "Between double quotes, write a backslash as `\\\\`.")
            node.text = FORBIDDEN.sub("?", node.text)

    def note_comment(self, node: Scalar, end: Any) -> None:
        if end.line < len(self.lines) and (found := WORDLIKE_COMMENT.match(self.lines[end.line], end.column)):
            node.comment = found[1].rstrip()

    def apply_tag(self, node: Node, tag: str) -> None:
        if not STANDARD_TAG.fullmatch(tag):
            message = f"{quoted(tag.replace('tag:yaml.org,2002:', '!!'))} is a YAML tag, and content has none"
            raise Unreadable(node, "syntax", message, "Remove it. Text that starts with `!` needs quotes.")
        if isinstance(node, Scalar):
            node.plain = not tag.endswith(("!", "str"))

    def report(self, place: Placed, code: str, message: str, hint: str) -> None:
        self.diagnostics.append(at(self.file, place, code, message, hint))


def _copy(node: Node) -> Node:
    """A list that later documents may add to, while its aliases stay as they were."""
    return Sequence(node.line, node.column, list(node.items)) if type(node) is Sequence else node


def _measure(node: Node, known: dict[int, tuple[int, int]]) -> tuple[int, int]:
    """How many nodes there would be with every alias written out, and how deep they would go."""
    if isinstance(node, Scalar):
        return 1, 0
    if id(node) not in known:
        inner = [_measure(each, known) for each in (node.items if isinstance(node, Sequence) else node.values.values())]
        known[id(node)] = 1 + sum(size for size, _ in inner), 1 + max((height for _, height in inner), default=0)
    return known[id(node)]


def _place(event: Any) -> Placed:
    return Placed(event.start_mark.line + 1, event.start_mark.column + 1)


def _too_deep(event: Any) -> Unreadable:
    message = f"nesting goes deeper than the limit of {MAX_DEPTH} levels"
    return Unreadable(_place(event), "limit", message, "Look for brackets that are opened and not closed.")
