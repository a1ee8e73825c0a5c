"""HTML that is safe by construction: a plain string is always escaped, and only `tag` makes markup."""

import html
import json
import re

# Controls and direction overrides would hide or reorder text, and a lone surrogate cannot be saved in a notebook.
_INVISIBLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

# Text takes the page's own colour and every tint is translucent, so one sheet suits any theme.
_STYLE = """
.sdkguard{font:13px/1.45 system-ui,sans-serif;max-width:76em}
.sdkguard table.sg{width:100%;table-layout:fixed;border-collapse:collapse;margin:0 0 .8em;color:inherit;font:inherit}
.sdkguard table.sg tr,.sdkguard table.sg tbody tr:is(:hover,:nth-child(n)){background:none}
.sdkguard table.sg :is(td,th){text-align:left;vertical-align:top;padding:.3em .6em;max-width:none;white-space:normal;
overflow-wrap:anywhere;border:0;border-bottom:1px solid #8884}
.sdkguard table.sg-events th:first-child{width:27%}
.sdkguard table.sg-events th:nth-child(2){width:16%}
.sdkguard table.sg-events th:nth-child(4){width:16%}
.sdkguard table.sg .sg-fold{padding:0;background:#8881}
.sdkguard table.sg table.sg{margin:0}
.sdkguard summary{cursor:pointer;display:list-item;padding:.3em .6em}
.sdkguard .sg-title{font-weight:600;margin:.6em 0 .3em}
.sdkguard .sg-dim{opacity:.75}
.sdkguard .sg-text{white-space:pre-wrap;unicode-bidi:plaintext}
.sdkguard .sg-code{font-family:ui-monospace,monospace;font-size:12px}
.sdkguard .sg-result{margin-left:.4em;padding-left:.7em;border-left:2px solid #8888}
.sdkguard .sg-chip,.sdkguard .sg-fault{padding:0 .5em;border-radius:.7em;font-size:11px;display:inline-block}
.sdkguard .sg-chip{border:1px solid #888}
.sdkguard .sg-fault{background:#c62828;color:#fff}
.sdkguard .sg-added{background:#2ea04328;box-shadow:inset 3px 0 #2ea043}
.sdkguard .sg-removed{background:#f8514924;box-shadow:inset 3px 0 #f85149}
.sdkguard .sg-changed{background:#d2992228;box-shadow:inset 3px 0 #d29922}
.sdkguard .sg-moved{background:#388bfd24;box-shadow:inset 3px 0 #388bfd}
"""


class Html(str):
    """Markup, as opposed to text."""


def tag(name: str, classes: str, *children: str, span: int = 1) -> Html:
    """`name` and `classes` are ours. Children that are not `Html` are text."""
    attributes = (f' class="{classes}"' if classes else "") + (f' colspan="{span}"' if span > 1 else "")
    inner = " ".join(child if isinstance(child, Html) else _escaped(child) for child in children if child)
    return Html(f"<{name}{attributes}>{inner}</{name}>")


def page(*children: str) -> str:
    # Without the last two classes, Jupyter typesets whatever stands between dollar signs.
    return str(tag("div", "sdkguard tex2jax_ignore mathjax_ignore", tag("style", "", Html(_STYLE)), *children))


def table(classes: str, heads: list[str], rows: list[Html]) -> Html:
    head = tag("thead", "", tag("tr", "", *(tag("th", "", head) for head in heads))) if heads else ""
    return tag("table", f"sg {classes}", head, tag("tbody", "", *rows))


def clipped(value: object, most: int = 60) -> str:
    """The value as text, with its middle left out if it is long."""
    try:
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=repr)
    except (TypeError, ValueError, RecursionError):
        text = "(not JSON)"
    if len(text) <= most:
        return text
    return f"{text[: most * 3 // 4]} … {text[-most // 4 :]}" + (f" ({len(text):,} characters)" if most > 100 else "")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _escaped(text: str) -> str:
    return html.escape(_INVISIBLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text))
