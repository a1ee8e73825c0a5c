"""What the loops share: clients aimed at the loopback server, and Gemini's form of a saved message."""

from google import genai

PARTS = {
    "user": lambda text: {"text": text},
    "model": lambda text: {"text": text},
    "call": lambda id: {"function_call": {"id": id, "name": "tide", "args": {"port": "Leith"}}},
    "result": lambda id: {"function_response": {"id": id, "name": "tide", "response": {"result": "Noon."}}},
}


def gemini_content(kind, value):
    return genai.types.Content(role="model" if kind in ("model", "call") else "user", parts=[PARTS[kind](value)])


def openai_options(task):
    return {"base_url": f"{task.url}/v1", "api_key": task.key, "max_retries": 0}


def google_client(task):
    return genai.Client(vertexai=False, api_key=task.key, http_options={"base_url": task.url})
