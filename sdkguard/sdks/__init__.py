"""The only code that knows the SDKs' internals. A seam is a place in an SDK where we intercept its calls."""

import importlib
import threading
from functools import partial
from types import ModuleType

import wrapt

from sdkguard.sdks import fast, patching, unguarded

# By the seam's name: the SDK's module, and our module whose `patch` is called with it once it has been imported.
SEAMS = {
    "openai": ("openai", "openai.seam"),
    "google": ("google.genai._api_client", "google.seam"),
    "interactions": ("google.genai._gaos.basesdk", "google.interactions"),
    "google_inputs": ("google.genai.chats", "google.methods"),
}
_OPENAI_CLIENT = ("openai._base_client", "BaseClient")
_lock = threading.Lock()
_registered = False


def patch_all() -> None:
    """Puts the seams in place, now or on import. They stay, and do nothing for a client that is not guarded."""
    global _registered
    if _registered:
        return
    with _lock:
        if not _registered:
            for seam, (theirs, ours) in SEAMS.items():
                wrapt.register_post_import_hook(partial(_patch, seam, ours), theirs)
            fast.patch_all()
            unguarded.patch_all()
            _registered = True


def _patch(seam: str, ours: str, module: ModuleType) -> None:
    patching.attempt(seam, lambda: importlib.import_module(f"{__name__}.{ours}").patch(module))


def status() -> dict[str, str | None]:
    """By seam: None if it is active, else why it is not. Imports the SDKs."""
    patch_all()
    return {seam: patching.absence(theirs) or patching.status[seam] for seam, (theirs, _) in SEAMS.items()}


def insist_on_seams(rule: str, holder: object = None) -> None:
    """Raises if a required rule could not run on this client, or on any client.

    It imports the SDKs, since a seam that fails later, inside the application's `import`, can only warn.
    """
    patch_all()
    seams = ["openai", "google", "interactions"]
    if holder is not None:
        seams = ["openai"] if _OPENAI_CLIENT in _classes(holder) else ["google", "interactions"]
    for seam in seams:
        patching.absence(SEAMS[seam][0])
        if fault := patching.status.get(seam):
            raise RuntimeError(f"the required rule {rule!r} cannot run, since sdkguard's {seam} seam is off: {fault}")


def _classes(client: object) -> set[tuple[str, str]]:
    return {(kind.__module__, kind.__name__) for kind in getattr(client.__class__, "__mro__", ())}


def holder_of(client: object) -> object:
    """The object that holds a client's options, and that its seam is later handed."""
    classes = _classes(client)
    if _OPENAI_CLIENT in classes:
        return client
    if classes & {("google.genai.client", "Client"), ("google.genai.client", "AsyncClient")}:
        return getattr(client, "_api_client")  # noqa: B009 - the client's type is not imported
    what = f"the class {client.__name__}" if isinstance(client, type) else type(client).__name__
    raise TypeError(
        f"sdkguard guards instances of openai's OpenAI, AsyncOpenAI, AzureOpenAI and AsyncAzureOpenAI, and of"
        f" google.genai's Client, not {what}. For openai's module-level client, or one that a framework makes,"
        " use sdkguard.install()."
    )
