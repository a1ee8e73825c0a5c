"""Every Python example in the README and the manual runs, and every link between their pages leads somewhere."""

import re
import sys
from pathlib import Path
from textwrap import dedent
from types import ModuleType

import pytest

import sdkguard

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = re.compile(r"(<!-- not run -->\n)?^ *```python\n(.*?)^ *```", re.MULTILINE | re.DOTALL)


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", [page for page in PAGES if "```python" in page.read_text()], ids=lambda p: p.name)
def test_the_examples_of_a_page_run_in_order(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text, module = page.read_text(), ModuleType("example")
    monkeypatch.setitem(sys.modules, "example", module)
    for found in EXAMPLE.finditer(text):
        code = compile("\n" * text.count("\n", 0, found.start(2)) + dedent(found[2]), page, "exec")
        if not found[1]:
            exec(code, vars(module))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page))):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", prose(target), re.MULTILINE)
            assert anchor in {re.sub(r"[^\w\- ]", "", each.lower()).replace(" ", "-") for each in headings}, link


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text()
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


@pytest.mark.parametrize("name", ["rollout.md", "events.md"])
def test_the_output_that_a_page_shows_is_what_its_example_gives(name, capsys, caplog):
    text = (ROOT / "docs" / name).read_text()
    sdkguard.reset()
    with caplog.at_level("INFO", "sdkguard"):
        exec(EXAMPLE.search(text)[2], {})
    assert re.search(r"```text\n(.*?)```", text, re.DOTALL)[1] in capsys.readouterr().out + caplog.text
