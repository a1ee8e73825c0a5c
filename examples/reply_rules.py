"""Reply rules to copy. Use one with `sdkguard.wrap(client, rules=[plan_in_answer])`; see docs/own-rules.md."""

import json
import re

import sdkguard


@sdkguard.reply_rule
def plan_in_answer(reply: sdkguard.Reply) -> None:
    """Removes what the model writes inside <plan> tags. Text streams as usual up to the opening tag."""

    def remove(plan: str) -> str:
        reply.report("removed a plan from the answer")
        return ""

    # A reply that is cut off inside the tag must not show the plan either.
    reply.text.between("<plan>", "</plan>", remove, unclosed=True)


@sdkguard.reply_rule
def repeated_line(reply: sdkguard.Reply) -> None:
    """Ends the reply when a line comes for the fifth time in a row. It holds nothing back."""
    line, previous, times = "", "", 0

    def watch(piece: str) -> str:
        nonlocal line, previous, times
        shown = ""
        for part in re.split(r"(?<=\n)", piece):  # a piece can end anywhere, and can hold several lines
            line += part
            shown += part
            if line.endswith("\n"):
                line, previous, times = "", line, times + 1 if line == previous else 1
                if times == 5 and previous.strip():
                    reply.report("ended a reply that repeated one line", lossy=True)
                    reply.end("length")
                    break
        return shown

    reply.text.map(watch)
    reply.reasoning.map(watch)


@sdkguard.reply_rule
def risky_call(reply: sdkguard.Reply) -> None:
    """Blocks calls to one tool, and gives calls to another a default argument."""

    def check(made: sdkguard.ToolCall) -> None:
        try:
            arguments = json.loads(made.arguments)
        except ValueError:
            reply.end("length")
            return
        if made.name == "wipe":
            reply.end()  # the application never sees this call
        elif made.name == "search" and "limit" not in arguments:
            made.arguments = json.dumps({**arguments, "limit": 20})

    reply.on_call(check)
