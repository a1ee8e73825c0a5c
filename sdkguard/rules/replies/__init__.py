"""The built-in rules that cure replies. `replies/curing/` says how they run."""

from sdkguard.rules.replies import arguments, calls, reasoning, structured, text_calls

# The first that applies moves reasoning out of the answer, in a step of its own.
MOVERS = (reasoning.REASONING_IN_CONTENT, reasoning.JSON_BEHIND_REASONING)
# In the order in which they run. Each sees what those before it have left.
CURES = (
    calls.wrong_tool_name,
    structured.arguments_as_object,
    arguments.empty_arguments,
    arguments.arguments_encoded_twice,
    arguments.unescaped_arguments,
    arguments.joined_calls,
    text_calls.call_as_text,
    arguments.argument_type,
    calls.wrong_finish,
    structured.json_as_object,
    structured.json_in_fence,
)
