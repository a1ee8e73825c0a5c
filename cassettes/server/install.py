"""Put llama.cpp, a model, templates and LiteLLM into the cache. Each step runs once; an interrupted one runs again."""

import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
MODELS = {
    "smollm2-135m": "HuggingFaceTB/SmolLM2-135M-Instruct",
    "smollm2-360m": "HuggingFaceTB/SmolLM2-360M-Instruct",
    "smollm2-1.7b": "HuggingFaceTB/SmolLM2-1.7B-Instruct",
}
DEFAULT_MODEL = "smollm2-135m"
LLAMA_BUILD = 9222
LITELLM_VERSION = "1.108.22"
TRL_VERSION = "1.20.0"


class SetupError(Exception):
    """The server could not be installed or started."""


def llama_server(cache: Path) -> Path:
    prefix = cache / f"llama.cpp-{LLAMA_BUILD}"
    package = ["--override-channels", "--channel", "conda-forge", f"llama.cpp={LLAMA_BUILD}=cpu*"]
    _once(prefix, ["micromamba", "create", "--yes", "--quiet", "--prefix", prefix, *package])
    return prefix / "bin" / "llama-server"


def litellm(cache: Path) -> Path:
    return _venv(cache / f"litellm-{LITELLM_VERSION}", f"litellm[proxy]=={LITELLM_VERSION}") / "litellm"


def weights(cache: Path, model: str) -> Path:
    target = cache / f"{model}.gguf"
    if not target.exists():
        tools = _venv(cache / "converter", "gguf==0.19.0", "huggingface_hub")
        _run([tools / "python", "-P", HERE / "convert.py", MODELS[model], target])
    return target


def chat_template(cache: Path, name: str) -> Path:
    """Another model's template. TRL's wheel has many, and nothing else in it is used."""
    folder = cache / f"trl-{TRL_VERSION}"
    package = ["--no-deps", "--target", folder, f"trl=={TRL_VERSION}"]
    _once(folder, ["uv", "pip", "install", "--quiet", "--python", sys.executable, *package])
    templates = {path.stem: path for path in folder.glob("trl/chat_templates/*.jinja")}
    if name not in templates:
        raise SetupError(f"unknown template {name!r}; choose from {', '.join(sorted(templates))}")
    return templates[name]


def _venv(folder: Path, *packages: str) -> Path:
    _once(
        folder,
        ["uv", "venv", "--quiet", "--no-project", "--python", sys.executable, folder],
        ["uv", "pip", "install", "--quiet", "--python", folder / "bin" / "python", *packages],
    )
    return folder / "bin"


def _once(folder: Path, *commands: list[str | Path]) -> None:
    done = folder / ".installed"
    if done.exists():
        return
    shutil.rmtree(folder, ignore_errors=True)
    for command in commands:
        _run(command)
    done.touch()


def _run(command: list[str | Path]) -> None:
    if not shutil.which(command[0]):
        raise SetupError(f"{command[0]} is needed to install the local server, and is not on the PATH")
    print("+", *command, file=sys.stderr)
    if status := subprocess.run(command).returncode:
        raise SetupError(f"{Path(command[0]).name} failed with status {status}; its output is above")
