"""An answer as a model streams it. Now and then a piece could begin a call's markup, which the guard must rule out."""

import re
from itertools import cycle, islice

ANSWER = """\
High water at Oban is at 06:42 tomorrow, with a height of 3.9 metres. That leaves you about two hours to clear the \
berth, which should be enough if the pilot is on time. I checked the harbour's own table as well, and it agrees to \
within five minutes.

## Before you leave

1. **Call the harbour office** on channel 12, and confirm the draught (it's listed as 3.1 m).
2. Check the wind: it is expected to back to the south-west, and gusts may reach 25 knots.
3. Read the [notice to mariners](https://example.com/notices), since a buoy was moved last week.

The difficult part is the sound, where the stream turns earlier than the table suggests. If you're late, don't try to \
make up the time; wait for the next slack water instead. Most skippers keep a margin of half a metre under the keel, \
and more in a swell, so treat any depth < 3.6 m as closed. The forecast calls the sea "moderate", but that can change \
quickly when the wind is against the tide.

To work out the margin yourself, use `clearance` with the charted depth:

```python
def clearance(depth, tide):
    return depth + tide["height"] - 3.1
```

The evening tide is a little lower, and it falls after dark. I would take the morning one, unless the cargo is delayed \
again. In that case, tell me the new time and I'll look up the next window for you.

"""
# Roughly a tokenizer's pieces: a word with its leading space, a few digits, a run of punctuation, or white space.
_TOKEN = re.compile(r" ?[A-Za-z]{1,8}| ?\d{1,3}| ?[^\sA-Za-z\d]+\n*|\s+")


def pieces(count: int) -> list[str]:
    return list(islice(cycle(_TOKEN.findall(ANSWER)), count))
