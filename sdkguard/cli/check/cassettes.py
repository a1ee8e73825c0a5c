"""vcrpy's YAML. Only plain data is loaded, and only after its size and depth have been measured."""

import importlib
from typing import Any

from sdkguard.cli.check.limits import MIB, MOST_DEPTH, MOST_JSON, MOST_TOKENS, TOO_DEEP, BadInput

_MOST_DIGITS = 200
_NODE = 16  # what a node counts for, in characters, when aliases are spelled out


def load(text: str) -> Any:
    yaml = _yaml()
    loader = type("Loader", (getattr(yaml, "CSafeLoader", yaml.SafeLoader),), {})
    # vcrpy has written these two tags for plain strings.
    for tag in ("str", "unicode"):
        loader.add_constructor(f"tag:yaml.org,2002:python/{tag}", loader.construct_yaml_str)  # type: ignore[attr-defined]
    loader.add_constructor("tag:yaml.org,2002:int", _whole_number)  # type: ignore[attr-defined]
    try:
        _measure(yaml, yaml.parse(text, loader))
        return yaml.load(text, loader)
    except yaml.MarkedYAMLError as error:
        raise _at(error.problem_mark, f"not plain YAML: {error.problem[:200]}") from None
    except yaml.reader.ReaderError as error:
        raise BadInput(f"not plain YAML: a control character at position {error.position}") from None
    except (ValueError, LookupError, AttributeError, OverflowError):  # PyYAML leaks these for `!!int x` and the like
        raise BadInput("not plain YAML: a value does not fit its type") from None


def dump(cassette: Any) -> str:
    """Its comments are lost."""
    yaml = _yaml()
    return str(yaml.dump(cassette, Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper), sort_keys=False))


def _whole_number(loader: Any, node: Any) -> Any:
    if len(node.value) > _MOST_DIGITS:  # PyYAML reads `1:1:1:...` in base 60, in quadratic time
        raise _at(node.start_mark, f"a number of more than {_MOST_DIGITS} digits")
    return loader.construct_yaml_int(node)


def _yaml() -> Any:
    try:
        return importlib.import_module("yaml")
    except ImportError:
        raise BadInput("reading a cassette needs PyYAML: pip install pyyaml") from None


def _measure(yaml: Any, events: Any) -> None:
    """Refuses what would be too large or too deep with its aliases spelled out. The loader would recurse, in C."""
    size = repeated = 0
    anchored: dict[str, tuple[int, int]] = {}  # size and height
    opened: list[tuple[str, int]] = []  # anchor, and the size before it
    heights = [0]
    for count, event in enumerate(events):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, size))
            heights.append(0)
            size += _NODE
        elif isinstance(event, yaml.CollectionEndEvent):
            (anchor, before), height = opened.pop(), heights.pop() + 1
            anchored[anchor], heights[-1] = (size - before, height), max(heights[-1], height)
        elif isinstance(event, yaml.ScalarEvent):
            anchored[event.anchor] = len(event.value) + _NODE, 0
            size += len(event.value) + _NODE
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchored:
                raise _at(event.start_mark, "this alias refers to nothing, or to what contains it")
            more, height = anchored[event.anchor]
            size, repeated, heights[-1] = size + more, repeated + more, max(heights[-1], height)
        if len(opened) + heights[-1] > MOST_DEPTH:
            raise _at(event.start_mark, TOO_DEEP)
        if count > MOST_TOKENS:
            raise _at(event.start_mark, f"more than {MOST_TOKENS:,} keys, values and brackets")
        if repeated > MOST_JSON:
            raise _at(event.start_mark, f"over {MOST_JSON // MIB} MiB with its aliases spelled out")


def _at(mark: Any, message: str) -> BadInput:
    return BadInput(message, mark.line + 1, mark.column + 1)
