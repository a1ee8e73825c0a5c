"""Memory over a long run, and time and memory as a request grows.

Run it from the repository's root: python -m benchmarks.load

It needs tqdm, and takes about ten minutes. It fails if memory still grows late in the soak, or if a request's memory,
or its time without garbage collection, grows much faster than its size.
"""

import argparse
import logging
import sys

from . import growth, soak

parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__.splitlines()[0])
parser.add_argument("--only", choices=["soak", "growth"])
parser.add_argument("--calls", type=int, default=100_000, help="the length of the soak")
arguments = parser.parse_args()
logging.getLogger("sdkguard").addHandler(logging.NullHandler())

held = [arguments.only == "growth" or soak.run(arguments.calls), arguments.only == "soak" or growth.run()]
sys.exit(not all(held))
