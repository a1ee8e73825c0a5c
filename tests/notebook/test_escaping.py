import json

import pytest
from conversations import HOST, KEY, WIRES, spell
from hypothesis import given, settings
from hypothesis import strategies as st
from notebook.dom import shown

import sdkguard
from sdkguard.events.event import Event
from sdkguard.notebook.display import Events
from sdkguard.testing import Provider, call

MARKUP = "</td><img src=x onerror='a()'>&lt;\"</style>"
OURS = {"div", "span", "b", "style", "table", "thead", "tbody", "tr", "th", "td", "details", "summary"}


def said(text):
    return sdkguard.repair({"messages": [{"role": "user", "content": text}]})


def assert_inert(page):
    assert {node.name for node in page.walk()} <= OURS
    assert {name for node in page.walk() for name in node.attributes} <= {"class", "colspan"}
    assert len(page.find("style")) == 1


def test_markup_is_escaped_exactly_once():
    escaped = "&lt;/td&gt;&lt;img src=x onerror=&#x27;a()&#x27;&gt;&amp;lt;&quot;&lt;/style&gt;"
    assert f'<div class="sg-text">{escaped}</div>' in said(MARKUP)._repr_html_()


@settings(max_examples=40)
@given(st.text("<>&;\"'/!-#ab$\\`\n\t é潮🌊", min_size=1))
def test_a_browser_reads_back_the_text_that_was_written(text):
    assert shown(said(text)).texts("sg-text")[0] == text


@pytest.mark.parametrize("wire", WIRES)
def test_texts_ids_names_and_models_stay_text(wire):
    turns = [("user", MARKUP), ("calls", MARKUP), ("model", MARKUP), ("user", "And?"), ("results", ("<i>", MARKUP))]
    history = json.loads(json.dumps(spell(wire, turns)).replace('"look"', '"<u>"'))
    page = shown(sdkguard.repair({KEY[wire]: history, "model": "<script>"}, wire, HOST[wire]))
    assert_inert(page)
    assert all(text in page.text for text in (MARKUP, "<i>", "<u>", "<script>"))


def test_roles_arguments_and_the_names_of_changed_fields_stay_text():
    function = {"name": "look", "arguments": json.dumps({"<a>": "<hr>"})}
    messages = [{"role": "<h1>", "content": "x"}, {"role": "assistant", "tool_calls": [{"function": function}]}]

    def marking(request):
        request.set("<p>", "<br>")

    page = shown(sdkguard.repair({"messages": messages}, rules=[marking]))
    assert_inert(page)
    assert all(text in page.text for text in ("<h1>", '{"<a>": "<hr>"}', "<p> <br>"))


def test_every_field_of_an_event_stays_text():
    page = shown(Events([Event(MARKUP, MARKUP, MARKUP, model=MARKUP, request_id=MARKUP)]))
    assert_inert(page)
    assert page.rows("sg-events") == [[MARKUP] * 4]


def test_invisible_characters_are_spelled_out():
    assert shown(said("a\x1b[0m\u202eb\x00\ud800")).texts("sg-text")[0] == r"a\x1b[0m\u202eb\x00\ud800"


def test_jupyter_is_told_not_to_typeset_dollar_signs():
    [root] = shown(said("$5 or $6")).elements
    assert {"tex2jax_ignore", "mathjax_ignore"} <= set(root.attributes["class"].split())


def test_an_image_is_named_and_never_fetched():
    fixed = said([{"type": "image_url", "image_url": {"url": "https://example.com/chart.png"}}])
    assert "1 attachment: image_url" in shown(fixed).text
    assert "example.com" not in fixed._repr_html_()


def test_a_signature_is_marked_and_never_shown():
    provider = Provider([call("look")])
    models, model = (client := sdkguard.wrap(provider.google())).models, "gemini-3-flash-preview"
    reply = models.generate_content(model=model, contents="Look.").candidates[0].content
    with client, sdkguard.capture(bodies=True) as events:
        models.generate_content(model=model, contents=["Look.", reply, "Stop."])
    signature = events[0].after["contents"][1]["parts"][0]["thoughtSignature"]
    assert "signed" in shown(events).texts("sg-chip")
    assert signature[:12] not in events._repr_html_()
