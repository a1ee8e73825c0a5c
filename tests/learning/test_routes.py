"""What makes two calls share a route or an account."""

import json

import pytest
from context.app import GAP, talk
from conversations import CHAT, GEMINI, INTERACTIONS, KEY, RESPONSES, WIRES, connect, send, spell
from google import genai
from google.oauth2.credentials import Credentials
from rules import shapes as s

import sdkguard
from sdkguard.testing import Provider, call, error
from sdkguard.wires.signatures import normal

GEMINI_3 = "gemini-3-flash-preview"
TENANTS = ["x-portkey-api-key", "Helicone-Auth", "Ocp-Apim-Subscription-Key", "cf-aig-authorization", "X-Tenant-ID"]
TENANTS += [
    "apikey",
    "Cookie",
    "x-access-token",
    "CF-Access-Client-Secret",
    "x-request-tenant",
    "x-forwarded-access-token",
]
UPSTREAMS = ["x-portkey-provider", "x-portkey-config", "Helicone-Target-Url", "azureml-model-deployment"]
NOISE = ["x-request-id", "traceparent", "Idempotency-Key", "HTTP-Referer", "X-Title", "x-cache-key", "x-max-tokens"]
NOISE += ["x-portkey-metadata", "x-author", "x-datadog-tags", "x-envoy-upstream-rq-timeout-ms", "x-token-count"]


def pays_again(provider, first, second, **more):
    """Whether the second client is refused a parameter that the first has been refused."""
    provider.script = lambda request: error(400, "Unknown parameter: 'top_p'.") if "top_p" in request.body else "ok"
    send(sdkguard.wrap(first), CHAT, [s.user("I am Ann.")], top_p=0.5)
    send(sdkguard.wrap(second), CHAT, [s.user("I am Bob.")], top_p=0.5, **more)
    return len(provider.requests) == 4


@pytest.mark.parametrize("name", TENANTS + UPSTREAMS + NOISE)
def test_a_header_splits_a_route_if_it_names_a_credential_a_tenant_or_an_upstream(name):
    provider = Provider()
    first, second = (provider.openai(default_headers={name: value}) for value in "ab")
    assert pays_again(provider, first, second) == (name not in NOISE)


@pytest.mark.parametrize(
    ("more", "splits"),
    [
        ({"extra_headers": {"x-portkey-provider": "b"}}, True),
        ({"extra_query": {"api-version": "2030-01-01"}}, True),
        ({"extra_query": {"key": "b"}}, True),
        ({"extra_body": {"provider": {"only": ["b"]}}}, True),
        ({"extra_body": {"api_key": "b"}}, True),
        ({"extra_body": {"provider": None, "prompt_cache_key": "b"}}, False),
    ],
    ids=str,
)
def test_a_call_can_choose_its_own_route(more, splits):
    provider = Provider(accept=["unsupported-parameter"])
    assert pays_again(provider, provider.openai(), provider.openai(), **more) == splits


@pytest.mark.parametrize(("version", "splits"), [("2024-06-01", False), ("2025-04-01-preview", True)])
def test_azures_api_version_is_part_of_the_route(version, splits):
    provider = Provider()
    first, second = (provider.openai(azure=True, api_version=each) for each in ("2024-06-01", version))
    assert pays_again(provider, first, second) == splits


def test_a_credential_on_the_http_client_counts():
    provider = Provider()
    first, second = provider.openai(), provider.openai()
    second._client.headers["x-gateway-token"] = "b"
    assert pays_again(provider, first, second)


def test_the_order_and_case_of_headers_do_not_count():
    provider = Provider()
    first = provider.openai(default_headers={"x-a-key": "1", "x-b-key": "2"})
    assert not pays_again(provider, first, provider.openai(default_headers={"X-B-Key": "2", "X-A-Key": "1"}))


def through(provider, wire, headers):
    if wire in (GEMINI, INTERACTIONS):
        return sdkguard.wrap(provider.google(headers=headers))
    return sdkguard.wrap(provider.openai("google" if wire == CHAT else None, default_headers=headers))


@pytest.mark.parametrize("wire", WIRES)
def test_a_conversation_that_overflowed_one_upstream_goes_whole_to_another(wire):
    provider, history = Provider(window=2000), spell(wire, [*talk(30), ("user", "And now?")])
    send(through(provider, wire, {"x-upstream": "small"}), wire, history)
    provider.window = None
    for upstream, is_cut in (("large", False), ("small", True)):
        send(through(provider, wire, {"x-upstream": upstream}), wire, history)
        assert (GAP in json.dumps(provider.requests[-1].body[KEY[wire]])) == is_cut


@pytest.mark.parametrize("options", [{"api_version": "v1alpha"}, {"base_url": "https://gateway.example/b/"}], ids=str)
def test_googles_version_and_a_gateways_path_are_part_of_the_route(options):
    provider, history = Provider(window=2000), spell(GEMINI, [*talk(30), ("user", "And now?")])
    plain = {"base_url": "https://gateway.example/"}
    send(sdkguard.wrap(provider.google(**plain)), GEMINI, history)
    provider.window = None
    send(sdkguard.wrap(provider.google(**plain | options)), GEMINI, history)
    assert provider.requests[-1].body["contents"] == history


@pytest.mark.parametrize("wire", WIRES)
@pytest.mark.parametrize("name", ["x-portkey-api-key", "x-tenant-id", "x-portkey-provider"])
def test_state_goes_back_only_to_its_own_tenant_and_upstream(wire, name):
    provider = Provider([call("look")])
    more = {"model": "gpt-5", "store": False} if wire == RESPONSES else {"model": GEMINI_3}
    reply = send(through(provider, wire, {name: "a"}), wire, spell(wire, [("user", "Look.")]), **more)
    [issued] = provider.requests[0].signatures
    made = reply.output[-1].call_id if wire == RESPONSES else "c"
    history = [("user", "Look."), ("calls", made), ("results", (made, "Yes."))]
    for value, is_restored in (("b", False), ("a", True)):
        send(through(provider, wire, {name: value}), wire, spell(wire, history), **more)
        assert (normal(issued) in normal(provider.requests[-1].raw.decode())) == is_restored


def test_the_token_that_the_sdk_writes_for_vertex_is_not_the_account():
    provider, credentials = Provider([call("look")]), Credentials("first-fake-token")
    http = connect(provider, GEMINI)._api_client._http_options
    options = {key: getattr(http, key) for key in ("httpx_client", "httpx_async_client", "client_args")}
    options |= {"async_client_args": http.async_client_args}
    client = genai.Client(vertexai=True, project="p", location="global", credentials=credentials, http_options=options)
    send(sdkguard.wrap(client), GEMINI, spell(GEMINI, [("user", "Look.")]), model=GEMINI_3)
    credentials.token = "second-fake-token"
    history = spell(GEMINI, [("user", "Look."), ("calls", "c"), ("results", ("c", "Yes."))])
    with sdkguard.capture() as events:
        for _ in range(2):
            send(client, GEMINI, history, model=GEMINI_3)
    assert [event.rule for event in events] == ["dropped-state"] * 2
