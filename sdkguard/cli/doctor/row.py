"""One line of the doctor's report."""

from typing import NamedTuple


class Row(NamedTuple):
    subject: str
    state: str
    style: str = ""  # RED is a problem
    detail: str = ""
