"""Notebooks in a real IPython kernel."""

import html
import os
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

TOUR = Path(__file__).resolve().parents[1] / "examples/tour.ipynb"
STRICT = "import sdkguard.events.reporter; sdkguard.events.reporter.STRICT = True"
SETUP = """
import openai, sdkguard
from sdkguard.testing import Provider

provider = Provider()
client, aclient, gemini = provider.openai(), provider.openai(aio=True), provider.google()
broken = dict(model="gpt-4o", messages=[{"role": "user", "content": "Go."}, {"role": "tool", "tool_call_id": "a", "content": "x"}])
"""  # noqa: E501
ASK = """
provider.requests.clear()
with sdkguard.capture() as events:
    try:
        {}
    except openai.BadRequestError:
        pass
print([event.rule for event in events], [request.status for request in provider.requests])
"""
SYNC = ASK.format("client.chat.completions.create(**broken)")
REPAIRED, REPORTED, BARE = "['result-without-call'] [200]", "['result-without-call'] [400]", "[] [400]"


@pytest.fixture
def execute(tmp_path):
    def run(*sources):
        """The outputs of each cell, in a new kernel. A cell that raises fails the test."""
        notebook = new_notebook(cells=[new_code_cell(source) for source in (STRICT, *sources)])
        NotebookClient(notebook, timeout=120).execute(env=os.environ | {"IPYTHONDIR": str(tmp_path)})
        return [cell.outputs for cell in notebook.cells[1:]]

    return run


def printed(outputs):
    return "".join(output.text for output in outputs if output.get("name") == "stdout").strip()


def displayed(outputs, kind="text/html"):
    return html.unescape("".join(output.data.get(kind, "") for output in outputs if "data" in output))


def test_the_tour_runs_and_can_be_run_again(execute):
    notebook = nbformat.read(TOUR, 4)
    nbformat.validate(notebook)
    sources = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    outputs = execute(*sources, *sources)
    first, again = outputs[: len(sources)], outputs[len(sources) :]
    assert ("tool" in printed(first[1]), printed(again[1])) == (True, "")  # refused only before %load_ext
    for _, _, repair, _, answer, signature, overflow in (first, again):
        assert all(mark in displayed(repair) for mark in ("removed", "added", "moved from [5]"))
        assert displayed(answer, "text/plain") == "'Yes, leave at 06:42.'"
        assert (printed(signature), "dropped-state" in displayed(signature)) == ("High water is at 06:42.", True)
        assert (printed(overflow), "more removed items" in displayed(overflow)) == ("Berth 99 is the deepest.", True)


def test_loading_reloading_and_unloading(execute):
    steps = [
        ("pass", BARE),
        ("%load_ext sdkguard", REPAIRED),
        ("pass", REPAIRED),
        ("%load_ext sdkguard", REPAIRED),
        ("%reload_ext sdkguard", REPAIRED),
        (SETUP, REPAIRED),
        ("%unload_ext sdkguard", BARE),
        ("%reload_ext sdkguard", REPAIRED),
        ("sdkguard.install(mode='report')", REPORTED),
        ("%reload_ext sdkguard", REPORTED),
        ("%unload_ext sdkguard", REPORTED),
        ("sdkguard.uninstall()", BARE),
        ("%reload_ext sdkguard\nsdkguard.wrap(client)", REPAIRED),
    ]
    _, *outputs = execute(SETUP, *(cell for step, _ in steps for cell in (step, SYNC)))
    assert [printed(cell) for cell in outputs[1::2]] == [expected for _, expected in steps]


def test_top_level_await_with_the_extension_loaded_before_the_sdks(execute):
    result = {"function_response": {"name": "look", "response": {}}}
    contents = [{"role": "user", "parts": [{"text": "Go."}]}, {"role": "user", "parts": [result]}]
    calls = [
        "await aclient.chat.completions.create(**broken)",
        "[chunk async for chunk in await aclient.chat.completions.create(**broken, stream=True)]",
        f"await gemini.aio.models.generate_content(model='gemini-2.5-flash', contents={contents})",
        "client.chat.completions.create(**broken)",  # while the kernel's own event loop is running
    ]
    loaded = "%load_ext sdkguard\nimport sys\nprint({'openai', 'google.genai'} & set(sys.modules))"
    imported, _, *outputs = execute(loaded, SETUP, *(ASK.format(call) for call in calls * 2))
    assert printed(imported) == "set()"
    assert [printed(cell) for cell in outputs] == [REPAIRED] * 8


def test_the_magic_shows_the_last_call_of_an_earlier_cell(execute):
    call, listed = "await aclient.chat.completions.create(**broken);", "print(get_ipython().find_magic('sdkguard'))"
    cells = ["%load_ext sdkguard", SETUP, call, "%sdkguard", "sdkguard.summary()", "%unload_ext sdkguard", listed]
    *_, shown, summary, _, magic = execute(*cells)
    assert all(mark in displayed(shown) for mark in ("result-without-call", "Go.", "added"))
    assert displayed(summary, "text/plain").startswith("repair mode  ")
    assert printed(magic) == "None"
