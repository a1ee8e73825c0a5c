"""A server that renders a chat template as vLLM and transformers do, and refuses what makes it raise."""

import json
import re
import time
from pathlib import Path

from jinja2.exceptions import TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment

_GENERATION_TAG = re.compile(r"\{%-?\s*(end)?generation\s*-?%\}")  # it only marks text for training


def _raise(message):
    raise TemplateError(message)


_JINJA = ImmutableSandboxedEnvironment(trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"])
_JINJA.filters["tojson"] = lambda value, **options: json.dumps(value, **options)
_JINJA.globals.update(raise_exception=_raise, strftime_now=time.strftime, bos_token="", eos_token="")


class Template:
    def __init__(self, path: Path):
        self.name = path.stem
        self._template = _JINJA.from_string(_GENERATION_TAG.sub("", path.read_text(encoding="utf-8")))

    def refusal(self, body):
        """The error's text, or None if the template takes this request."""
        body = json.loads(json.dumps(body))
        try:
            for message in body["messages"]:
                for call in message.get("tool_calls", ()):
                    call["function"]["arguments"] = json.loads(call["function"]["arguments"])
            self._template.render(add_generation_prompt=True, **body)
        except Exception as error:
            return str(error)
        return None
