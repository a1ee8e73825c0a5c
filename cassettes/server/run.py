"""Start llama.cpp and LiteLLM on loopback, and stop them."""

import http.client
import os
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from . import install
from .install import DEFAULT_MODEL, HERE, MODELS, SetupError

NO_PARSING = "--skip-chat-parsing"  # the model still sees the tools, but its calls stay in the text
_HOST = "127.0.0.1"
_KEY = "sk-local-not-a-secret"
_START_SECONDS = 300
# Tables that LiteLLM would otherwise fetch from the internet as it starts.
_BUNDLED = ["MODEL_COST_MAP", "ANTHROPIC_BETA_HEADERS", "AUTOROUTER_PRESETS", "BLOG_POSTS", "POLICY_TEMPLATES"]


@dataclass(frozen=True)
class Server:
    model: str
    api_key: str
    openai_url: str
    gemini_url: str | None


@contextmanager
def serve(
    model: str = DEFAULT_MODEL,
    *,
    cache: str | Path | None = None,
    context: int = 2048,
    gemini: bool = True,
    parse_calls: bool = True,
    template: str | None = None,
    openai_port: int = 0,
    gemini_port: int = 0,
) -> Iterator[Server]:
    """Serve `model` with greedy sampling and a window of `context` tokens. Port 0 takes a free one.

    `template` names another model's chat template. It decides what is refused, but the answers are then poor.
    """
    if model not in MODELS:
        raise SetupError(f"unknown model {model!r}; choose from {', '.join(MODELS)}")
    folder = Path(cache or os.environ.get("SDKGUARD_SERVER_CACHE") or HERE.parents[1] / ".cache").expanduser().resolve()
    folder.mkdir(parents=True, exist_ok=True)
    template_file = install.chat_template(folder, template) if template else HERE / "chat.jinja"

    with ExitStack() as running:
        llama: list[str | Path] = [install.llama_server(folder), "--model", install.weights(folder, model)]
        llama += ["--alias", model, "--chat-template-file", template_file, "--offline", "--no-webui"]
        llama += ["--ctx-size", str(context), "--n-predict", "256", "--parallel", "1", "--temp", "0", "--seed", "0"]
        # On a CPU, plain attention over a 32-bit cache generates faster than the defaults do.
        llama += ["--flash-attn", "off", "--cache-type-k", "f32", "--cache-type-v", "f32", "--cache-ram", "0"]
        llama += ["--threads", str(max(1, (os.cpu_count() or 1) // 2))]  # they spin, so leave cores for the client
        llama += [] if parse_calls else [NO_PARSING]
        openai_url = running.enter_context(_listening(llama, {}, openai_port, "/health", folder)) + "/v1"

        gemini_url = None
        if gemini:
            proxy: list[str | Path] = [install.litellm(folder), "--config", HERE / "litellm.yaml"]
            env = {"LOCAL_MODEL": model, "LOCAL_ROUTE": f"openai/{model}", "LOCAL_URL": openai_url, "LOCAL_KEY": _KEY}
            env |= {f"LITELLM_LOCAL_{table}": "True" for table in _BUNDLED}
            env["LITELLM_MODE"] = "PRODUCTION"  # or it would load any .env file above the cache folder
            gemini_url = running.enter_context(_listening(proxy, env, gemini_port, "/health/liveliness", folder))
        yield Server(model, _KEY, openai_url, gemini_url)


@contextmanager
def _listening(command: list[str | Path], env: dict[str, str], port: int, health: str, logs: Path) -> Iterator[str]:
    name = Path(command[0]).name
    try:  # also for a given port, or another server's health check could pass for ours
        with socket.create_server((_HOST, port)) as probe:
            port = probe.getsockname()[1]
    except (OSError, OverflowError) as error:
        raise SetupError(f"{name} cannot listen on port {port}: {error}") from None
    log = logs / f"{name}.log"
    with log.open("wb") as output:
        process = subprocess.Popen(
            [*command, "--host", _HOST, "--port", str(port)],
            env={"PATH": os.defpath, "HOME": str(logs), **env},  # none of the developer's keys or proxies
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    try:
        deadline = time.monotonic() + _START_SECONDS
        while not _answers(port, health):
            if process.poll() is not None:
                raise SetupError(f"{name} exited with status {process.returncode}; see {log}")
            if time.monotonic() > deadline:
                raise SetupError(f"{name} was not ready after {_START_SECONDS} s; see {log}")
            time.sleep(0.2)
        yield f"http://{_HOST}:{port}"
    finally:
        process.terminate()
        try:
            process.wait(10)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def _answers(port: int, path: str) -> bool:
    with closing(http.client.HTTPConnection(_HOST, port, timeout=2)) as connection:
        try:
            connection.request("GET", path)
            return connection.getresponse().status == 200
        except OSError:
            return False
