"""Responses items of every kind, and a guarded client whose host is a plain function of the request's body."""

import json
import os

import openai
from canned import http_of_openai

import sdkguard

BY_PROGRAM = {"type": "program", "caller_id": "run"}
CONTAINER = {"type": "container_reference", "container_id": "cntr_1"}
OVERFLOW = "Your input exceeds the context window of this model. Please adjust your input and try again."


def text(count, label="note"):
    return f"{label} begins. " + "The ferry leaves at dawn. " * count + f"{label} ends."


def user(said="Go."):
    return {"role": "user", "content": said}


def message(said="Done.", **more):
    part = {"type": "output_text", "text": said, "annotations": []}
    return {"type": "message", "role": "assistant", "content": [part], **more}


def reasoning(id):
    return {"type": "reasoning", "id": f"rs_{id}", "summary": [], "encrypted_content": f"sealed {id}"}


def function(name="ferry", **more):
    return {"type": "function", "name": name, "parameters": {"type": "object", "properties": {}}, **more}


def call(id="c1", name="ferry", /, **more):
    return {"type": "function_call", "call_id": id, "name": name, "arguments": "{}", **more}


def output(id="c1", value="07:15", **more):
    return {"type": "function_call_output", "call_id": id, "output": value, **more}


def shell(id="c1", **more):
    return {"type": "shell_call", "call_id": id, "action": {"commands": ["ls"]}, **more}


def shell_output(id="c1", *texts):
    chunks = [
        {"stdout": each, "stderr": "", "outcome": {"type": "exit", "exit_code": 0}} for each in texts or ["a.txt"]
    ]
    return {"type": "shell_call_output", "call_id": id, "output": chunks}


def local_shell(id="c1"):
    action = {"type": "exec", "command": ["ls"], "env": {}}
    return {"type": "local_shell_call", "id": f"lsh_{id}", "call_id": id, "status": "completed", "action": action}


def patch(id="c1"):
    operation = {"type": "delete_file", "path": "a.txt"}
    return {"type": "apply_patch_call", "call_id": id, "status": "completed", "operation": operation}


def patch_output(id="c1", value="Deleted."):
    return {"type": "apply_patch_call_output", "call_id": id, "status": "completed", "output": value}


def search(id="c1", execution="client"):
    return {"type": "tool_search_call", "call_id": id, "execution": execution, "arguments": {"query": "ferry"}}


def found(id="c1", *tools, execution="client"):
    return {"type": "tool_search_output", "call_id": id, "execution": execution, "tools": list(tools)}


def video(id="c1"):
    return {"type": "video_metadata_call", "id": f"vm_{id}", "call_id": id, "execution": "client", "video_id": "v"}


def computer(id="c1"):
    details = {"action": {"type": "screenshot"}, "pending_safety_checks": [], "status": "completed"}
    return {"type": "computer_call", "id": f"cu_{id}", "call_id": id, **details}


def screenshot(id="c1"):
    return {"type": "computer_call_output", "call_id": id, "output": {"type": "computer_screenshot", "file_id": "f"}}


def approval_request(id="mcpr_1"):
    return {"type": "mcp_approval_request", "id": id, "name": "book", "server_label": "port", "arguments": "{}"}


def approval(id="mcpr_1"):
    return {"type": "mcp_approval_response", "approval_request_id": id, "approve": True}


def mcp_call(id="mcp_1", value="Booked.", **more):
    tool = {"name": "book", "server_label": "port", "arguments": "{}"}
    return {"type": "mcp_call", "id": id, "output": value, **tool, **more}


def program(id="run"):
    return {"type": "program", "id": f"prog_{id}", "call_id": id, "code": "text(1)", "fingerprint": "sealed"}


def program_output(id="run", value="42"):
    return {"type": "program_output", "id": f"out_{id}", "call_id": id, "result": value, "status": "completed"}


def update(**settings):
    return {"type": "configuration_update", **settings}


def defined(*tools):
    return [{"definition": tool} for tool in tools]


def additional(*tools):
    return {"type": "additional_tools", "role": "developer", "tools": list(tools)}


def types(items):
    return [item.get("type") or item["role"] for item in items]


class Host:
    """`answer(body)` gives an error's message, the reply's items, the reply's fields, or None for a plain answer."""

    def __init__(self, answer=lambda body: None, host="api.openai.com", **options):
        self.answer, self.sent, self.events, self.http = answer, [], [], http_of_openai()
        client = self.http.Client(transport=self.http.MockTransport(self._handle), trust_env=False)
        bare = openai.OpenAI(
            api_key=os.urandom(8).hex(), base_url=f"https://{host}/v1", max_retries=0, http_client=client
        )
        self.client = sdkguard.wrap(bare, on_event=self.events.append, **options)

    def _handle(self, request):
        self.sent.append(body := json.loads(request.content))
        answer = self.answer(body) or [message()]
        if isinstance(answer, str):
            return self.http.Response(400, json={"error": {"message": answer, "type": "invalid_request_error"}})
        fields = answer if isinstance(answer, dict) else {"output": answer}
        reply = {"id": f"resp_{len(self.sent)}", "object": "response", "status": "completed", "output": [message()]}
        return self.http.Response(200, json=reply | fields)

    def ask(self, *items, model="gpt-5.5", **body):
        return self.client.responses.create(model=model, input="-", extra_body={"input": list(items), **body})

    def accepted(self, *items, **body):
        """The history that the host took in the end."""
        self.ask(*items, **body)
        return self.sent[-1]["input"]
