"""Install the local model server if need be, and run it until interrupted."""

import argparse
import contextlib
import signal
import sys

from .install import DEFAULT_MODEL, MODELS, SetupError
from .run import serve

parser = argparse.ArgumentParser(prog="python -m cassettes.server", description=__doc__)
parser.add_argument("--model", choices=MODELS, default=DEFAULT_MODEL, help="default: %(default)s")
parser.add_argument("--cache", help="where programs, models and logs go (default: $SDKGUARD_SERVER_CACHE or .cache)")
parser.add_argument("--context", type=int, default=2048, help="context window in tokens (default: %(default)s)")
parser.add_argument("--no-gemini", dest="gemini", action="store_false", help="leave out LiteLLM")
parser.add_argument("--no-parsing", dest="parse_calls", action="store_false", help="leave calls in the text")
parser.add_argument("--template", help="one of TRL's chat templates, such as llama3_1, in place of ours")
parser.add_argument("--openai-port", type=int, default=0, help="default: a free one")
parser.add_argument("--gemini-port", type=int, default=0, help="default: a free one")
options = vars(parser.parse_args())

signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that `kill` stops the children too
try:
    with contextlib.suppress(KeyboardInterrupt), serve(**options) as server:
        print(server, flush=True)
        signal.pause()
except SetupError as error:
    sys.exit(f"error: {error}")
