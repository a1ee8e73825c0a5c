"""How each host wraps an error."""

import json
from typing import Any

from ._script import Error

_GOOGLE_STATUS = {
    400: "INVALID_ARGUMENT",
    401: "UNAUTHENTICATED",
    403: "PERMISSION_DENIED",
    404: "NOT_FOUND",
    429: "RESOURCE_EXHAUSTED",
    503: "UNAVAILABLE",
}


def envelope(error: Error, host: str, wire: str | None) -> Any:
    if error.body is not None:
        return error.body
    message, status, code = error.message, error.status, error.code
    kind = error.type or ("server_error" if status >= 500 else "invalid_request_error")
    if wire == "gemini-interactions":
        return {"error": {"message": message, "code": code or ("api_error" if status >= 500 else "invalid_request")}}
    if wire == "gemini-generate" or host in ("google", "vertex"):
        body = {"error": {"code": status, "message": message, "status": _GOOGLE_STATUS.get(status, "INTERNAL")}}
        return body if wire == "gemini-generate" else [body]
    match host:
        case "openrouter" if error.type == "upstream":
            raw = json.dumps({"error": {"code": status, "message": message}})
            metadata = {"raw": error.extra.get("preface", "") + raw, "provider_name": error.extra.get("provider")}
            return {"error": {"message": "Provider returned error", "code": status, "metadata": metadata}}
        case "openrouter":
            return {"error": {"message": message, "code": status}}
        case "mistral" if "detail" in error.extra:
            return {"detail": error.extra["detail"]}
        case "mistral":
            return {"object": "error", "message": message, "type": kind, "param": error.param, "code": code}
        case "xai":
            return {"code": code or "Client specified an invalid argument", "error": message}
        case "llama.cpp":
            return {"error": {"code": status, "message": message, "type": kind, **error.extra}}
        case "vllm":
            return {"error": {"message": message, "type": "BadRequestError", "param": error.param, "code": status}}
        case "groq" if code == "tool_use_failed":
            return {"error": {"message": message, "type": kind, "code": code, "failed_generation": ""}}
        case "deepseek":
            code = code or kind
        case "dashscope":
            message = f"<{status}> InternalError.Algo.InvalidParameter: {message}" if status == 400 else message
            code = code or "invalid_parameter_error"
    return {"error": {"message": message, "type": kind, "param": error.param, "code": code}}
