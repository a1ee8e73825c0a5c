"""An SDK release that moves a private function turns that seam off, with one warning, and the call still works."""

import subprocess
import sys

import pytest

PROGRAM = """
import warnings, sdkguard
from sdkguard.testing import Provider
{change}
provider = Provider(["fine", "fine"], accept=["result-without-call", "response-count"])
with warnings.catch_warnings(record=True) as caught, sdkguard.capture() as events:
    warnings.simplefilter("always")
    for _ in range(2):
        client = sdkguard.wrap(provider.{client}())
        print({call})
print(*[each.message for each in caught if "sdkguard" in str(each.message)], sep="\\n")
print([event.rule for event in events])
"""
# Each defines the new method in the SDK's own module, as a release would.
OPENAI = """
from openai import _base_client as module
module.old = module.SyncAPIClient.request
exec("SyncAPIClient.request = lambda self, target, settings, **more: old(self, target, settings, **more)", vars(module))
"""
GOOGLE = """
from google.genai import _api_client as module
module.old = module.BaseApiClient._request
exec("BaseApiClient._request = lambda self, sent, more=None, stream=False: old(self, sent, more, stream)", vars(module))
"""
CALLS = {
    "openai": "client.chat.completions.create(model='gpt-4o', messages=[{'role': 'user', 'content': 'Hi'},"
    " {'role': 'tool', 'tool_call_id': 'c', 'content': '1'}]).choices[0].message.content",
    "google": "client.models.generate_content(model='gemini-2.5-flash', contents=['Hi',"
    " {'role': 'user', 'parts': [{'function_response': {'name': 'f', 'response': {}}}]}]).text",
}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("sdk", "change", "function"),
    [("openai", OPENAI, "SyncAPIClient.request"), ("google", GOOGLE, "BaseApiClient._request")],
    ids=["openai", "google"],
)
def test_a_changed_seam_stays_off(sdk, change, function):
    program = PROGRAM.format(change=change, client=sdk, call=CALLS[sdk])
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert ran.stdout.splitlines() == [
        "fine",
        "fine",
        f"sdkguard's {sdk} seam is off, so those calls go out unguarded: {function} takes other parameters."
        " Upgrade sdkguard.",
        "[]",
    ], ran.stderr
