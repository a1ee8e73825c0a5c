"""Where a request on the OpenAI wires declares tools, and the namespace that each is called in."""

from collections.abc import Iterator

from ._memory import Json

_LOADERS = ("additional_tools", "tool_search_output")
_DEFAULT = "functions"


def declared(body: Json) -> Iterator[tuple[str, Json]]:
    """Each tool with its path: in ``tools``, in the items of ``input``, and in the namespaces of both."""
    yield from _listed("tools", body.get("tools"))
    for i, item in enumerate(body["input"] if isinstance(body.get("input"), list) else ()):
        if item.get("type") in _LOADERS:
            yield from _listed(f"input[{i}].tools", item.get("tools"))
        elif item.get("type") == "configuration_update":
            for change in ("add", "replace"):
                for j, entry in enumerate((item.get("tools") or {}).get(change) or ()):
                    if "definition" in entry:
                        yield from _with_members(f"input[{i}].tools.{change}[{j}].definition", entry["definition"])


def _listed(path: str, tools: list[Json] | None) -> Iterator[tuple[str, Json]]:
    for i, tool in enumerate(tools if isinstance(tools, list) else ()):
        yield from _with_members(f"{path}[{i}]", tool)


def _with_members(path: str, tool: Json) -> Iterator[tuple[str, Json]]:
    yield path, tool
    if tool.get("type") == "namespace":
        yield from _listed(f"{path}.tools", tool.get("tools"))


class Namespaces:
    """Follows a history item by item. A function that an item loads has a namespace of its own name."""

    def __init__(self, body: Json) -> None:
        self._of: dict[str, str] = {}
        self._add(body.get("tools"), loaded=False)

    def read(self, item: Json) -> None:
        if item.get("type") in _LOADERS:
            self._add(item.get("tools"), loaded=True)

    def of(self, name: str) -> str | None:
        """None for a tool in the default namespace, and for an unknown one."""
        found = self._of.get(name)
        return None if found == _DEFAULT else found

    def _add(self, tools: list[Json] | None, loaded: bool) -> None:
        for tool in tools or ():
            if tool.get("type") == "namespace":
                for member in tool.get("tools") or ():
                    self._put(member.get("name"), tool["name"])
            elif "name" in tool and (loaded or not tool.get("defer_loading")):
                self._put(tool["name"], tool["name"] if loaded else _DEFAULT)

    def _put(self, name: str, namespace: str) -> None:
        if name not in self._of or namespace == _DEFAULT:
            self._of[name] = namespace
