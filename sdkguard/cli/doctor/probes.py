"""Whether calls really reach the guard, past whatever else has patched the SDKs in this process."""

import asyncio
import contextlib
import inspect
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from sdkguard import sdks
from sdkguard.api.guarding import wrap
from sdkguard.cli.doctor.row import Row
from sdkguard.cli.terminal import RED
from sdkguard.sdks import bypass
from sdkguard.testing import Provider


def bypass_rows(seams: list[str]) -> Iterator[Row]:
    """A row for each bypass that the application has met, or that a test call through one of these seams meets."""
    causes = bypass.found()
    with ThreadPoolExecutor(1) as thread:  # the caller's thread may be running an event loop
        causes += thread.submit(lambda: asyncio.run(_probe(seams))).result()
    for cause in dict.fromkeys(causes):
        yield Row("guarded client", "bypassed", RED, cause)


async def _probe(seams: list[str]) -> list[str]:
    provider, causes = Provider(), []
    # The clients stay in this process. The address is for an override that sends with an HTTP client of its own.
    with provider.serve() as url:
        for seam in seams:
            for aio in (False, True):
                client = provider.openai(url, aio=aio) if seam == "openai" else provider.google(base_url=url)
                wrap(client, store=None)  # the test calls leave nothing in a shared store
                holder = sdks.holder_of(client)
                watch = bypass.Watch(holder, bypass.OPENAI_METHODS if seam == "openai" else bypass.GOOGLE_METHODS)
                with contextlib.suppress(Exception):  # only the way that the call takes matters
                    if inspect.isawaitable(reply := _call(client, seam, aio)):
                        await reply
                if not watch.has_arrived():
                    causes.append(watch.cause())
                bypass.forget(holder)
    return causes


def _call(client: Any, seam: str, aio: bool) -> Any:
    if seam == "openai":
        return client.chat.completions.create(model="sdkguard-doctor", messages=[{"role": "user", "content": "Hi"}])
    return (client.aio if aio else client).models.generate_content(model="sdkguard-doctor", contents="Hi")
