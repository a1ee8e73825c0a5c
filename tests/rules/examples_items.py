"""Examples for the rules about Responses' built-in tools, programs and settings, refused by the simulated provider."""

from conversations import RESPONSES
from items import made as m
from rules.example import Example

PORT = {"type": "namespace", "name": "port", "description": "The port.", "tools": [m.function()]}
HIGH, LOW = (m.update(reasoning={"effort": effort}) for effort in ("high", "low"))
BY_PROGRAM = [m.user(), m.program(), m.call(caller=m.BY_PROGRAM)]


def example(rule, title, items, valid, *, keep=(), **parameters):
    return Example(
        rule, title, {"input": items, **parameters}, RESPONSES, keep=keep, valid={"input": valid, **parameters}
    )


EXAMPLES = [
    example("call-without-result", "a shell", [m.user(), m.shell(), m.user()], [m.user(), m.shell(), m.shell_output()]),
    example("call-without-result", "a patch", [m.user(), m.patch(), m.user()], [m.user(), m.patch(), m.patch_output()]),
    example("call-without-result", "a search", [m.user(), m.search(), m.user()], [m.user(), m.search(), m.found()]),
    example(
        "result-without-call",
        "a shell's",
        [m.user(), m.shell_output()],
        [m.user(), m.shell(), m.shell_output()],
        keep=("a.txt",),
    ),
    example("unpaired-item", "a click", [m.user(), m.computer(), m.user()], [m.user(), m.computer(), m.screenshot()]),
    example("unpaired-item", "an approval", [m.user(), m.approval()], [m.user(), m.approval_request(), m.approval()]),
    example(
        "caller-mismatch",
        "a result for a program",
        [*BY_PROGRAM, m.output()],
        [*BY_PROGRAM, m.output(caller=m.BY_PROGRAM)],
        keep=("07:15",),
    ),
    example(
        "missing-namespace",
        "one namespace",
        [m.user(), m.call(), m.output()],
        [m.user(), m.call(namespace="port"), m.output()],
        keep=("07:15",),
        tools=[PORT],
    ),
    example(
        "consecutive-updates", "two efforts", [HIGH, LOW, m.user()], [HIGH, m.user(), LOW, m.user()], keep=("low",)
    ),
]
