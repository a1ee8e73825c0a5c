"""Reads the numbers of an error, and from the words around each, what it measures."""

import re
from collections.abc import Iterator, Mapping
from enum import Enum
from itertools import islice
from typing import NamedTuple

# Words of the text that `plain` gives. It has `cap` for the output cap's parameter, whatever the host calls that.
WINDOW = (
    r"\b(?:context (?:window|length|size|limit|tokens)|n ctx|num ctx"
    r"|(?:model|model max|seq|sequence|session) len(?:gth)?"
    r"|(?:model|max|maximum|available|remaining|of) context)\b"
)
PROMPT = r"\b(?:prompts?|inputs?|messages|conversation|history|contents|n keep)\b"
OUTPUT = r"\b(?:cap|completions?|output|(?:new|generated|response) tokens)\b"
ABOVE = r"\bexceed\w*|\b(?:greater|longer|larger|more|bigger|higher) than|\b(?:above|over|beyond|surpass\w*)\b|>"

_CHINESE = {
    "不[能得可应]?(?:超过|大于)|小于等于|最多|至多": "at most",
    "不[能得可应]?[小少]于|大于等于|至少": "at least",
    "字符|字数": "characters",
    "工具|函数": "tool",
    "次数|超时|时间": "time",
    "参数|数值": "value",
    "[过太超]长": "too long",
    "[过太]大": "too large",
    "[过太]多": "too many",
    "超[过出限]了?|大于": "exceeds",
    "上下文(?:长度|窗口)?": "context length",
    "最大": "maximum",
    "限制|上限": "limit",
    "输入|提示词": "input",
    "输出|生成": "output",
    "消息|对话": "messages",
    "请求": "request",
    "内容": "text",
    "总?数量?": "count",
    "当前|实际": "current",
    "长度": "length",
    "范围": "range",
    "字节": "bytes",
    "每分钟": "per minute",
    "图[片像]|文件|[音视]频": "file",
    "名称|描述": "name",
}
_REWRITES = [
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in (
        *((words, f" {english} ") for words, english in _CHINESE.items()),
        (r"https?://\S+|\b[0-9a-f]{8}-[0-9a-f-]{27}", " "),
        (
            r"(?i)(?<![a-z])max_?(?:new|output|completion|gen|generated)?_?(?:tokens?|len)(?:_to_sample)?(?![a-z])",
            " cap ",
        ),
        (
            r"(?i)\bmax(?:imum)? tokens(?= (?:you |must|should|cannot|is too|exceed|value|param|requested|>|\d))",
            " cap ",
        ),
        (r"(?<=[a-z])(?=[A-Z][a-z])|_|[^\x00-\x7f]+", " "),
        # Codes, and phrases whose `request` or `input` is not the one that is measured.
        (r"(?i)\b(?:code|status|error|http|request ?id|trace ?id)\b[ :='\"]{0,4}\d{3,99}\b(?! tokens)", " "),
        (r"<[\w/|]{1,30}>|[-=]>", " "),
        # `must be greater than 2` is a lower bound, where `is greater than 2` is an upper one.
        (r"(?i)\b(?:must|should) be (?:greater|larger|more) than\b(?! or)", "at least one past"),
        (r"(?i)\b(?:invalid|bad) (?:request|input)\b(?![.\[])|\binput (?=should|validation)|\brequest id\b", " "),
        (r"""['"`]s\b|['"`$*]""", ""),
        (r"[ \t]+", " "),
    )
]
_PUNCTUATION = str.maketrans("，。：；（）［］", ",\n:;()[]")
_SENTENCE_END = re.compile(r"[.!?](?= |$)|\n")
# Not the digits in a name, a version or a path.
_NUMBER = re.compile(
    r"(?<![\w.])(?<![a-z]-)(?<![a-z]\[)(?<!\d-)(-?)(\d{1,3}(?:,\d{3}){1,3}(?!\d)|\d{1,12})(\.\d{1,3})?"
    r"(?: ?([kmg])(i?b)?)?(?!\w|\.\w|-\d*[a-z]\b)",
    re.ASCII,
)
_RANGE = re.compile(
    r"[\[(] ?(\d{1,2}) ?, ?(?=\d[\d,]{0,14} ?[\])])|(?<![\w.-])([01]) ?(?:-|~|\.\.=?|to) ?(?=\d{3})"
    r"|\b(?:between|from) (\d{1,2})(?:\.0)?(?: \(inclusive\))? (?:and|to) "
)
_MOST_NUMBERS, _REACH = 40, 120


class Role(Enum):
    LIMIT = "limit"
    LEAST = "least"
    PROMPT = "prompt"
    OUTPUT = "output"
    REQUESTED = "requested"  # what this request takes, perhaps with its output cap
    GIVEN = "given"  # what the error has counted, without saying of what
    EXCESS = "excess"
    ROOM = "room"  # what is left
    USED = "used"  # by earlier requests


class Size(NamedTuple):
    value: int
    role: Role | None
    unit: str  # "tokens", "bytes" (or characters), "items", "time", or "" if none follows the number
    words: str  # those around it, within its clause


_UNITS = re.compile(
    r"[ )-]{0,2}(?:[a-z]{1,12} ){0,2}?(?:(?P<tokens>tokens?)|(?P<bytes>bytes?|char(?:acter)?s?)"
    r"|(?P<items>items?|elements?|entries|turns)|(?P<time>m?s|sec\w*|minutes?|hours?|days?))\b"
    r"|(?P<items_> messages)\b"
)
# The last of these before a number gives its role.
_BEFORE = re.compile(
    r"(?P<LEAST>\bat least|>=|greater than or equal|\bmin(?:imum)?\b)"
    r"|(?P<ROOM>\b(?:available|remaining|left)\b(?! context (?:size|window|length))(?: context| output)?)"
    r"|(?P<LIMIT>\b(?:max|maximum|allowed)\b(?: (?!but|and|is|got|you)[a-z]{1,12}){0,4}"
    r" (?:length|size|tokens?|count|len)\b"
    rf"|{WINDOW}|{ABOVE}|<=?|\b(?:max|maximum|limit(?:ed)?|at most|up to|(?:less|fewer) (?:than|or equal)"
    r"|allow(?:s|ed)|supports?|accepts?|capacity|budget|quota|within|window|tpm)\b)"
    rf"|(?P<OUTPUT>{OUTPUT})|(?P<PROMPT>{PROMPT})"
    r"|(?P<REQUESTED>\b(?:request(?:ed|s)?|requires?|needs?)\b)|(?P<USED>\b(?:used|usage|consumed)\b)"
    r"|(?P<GIVEN>\b(?:total|got|given|current(?:ly)?|actual|received|provided|found|sent|passed|estimated)\b|, not $)"
    r"|(?P<EXCESS>\bby(?: about)? $)"
)
_AFTER = re.compile(
    r"(?: tokens?)?\)? ?(?:(?P<EXCESS>too many|too long|over\b)"
    r"|(?P<ROOM>(?:are |is )?(?:available|remain\w*|left)\b(?! \w))"
    r"|(?:(?:in|for|of|from) (?:the |your )?(?:[a-z]{1,9} )??)?"
    rf"(?:(?P<OUTPUT>{OUTPUT})|(?P<PROMPT>{PROMPT}|functions|tools))(?! ?[:=]| (?:\w+ ?[:=]|is |length ))"
    r"|-?(?P<LIMIT>(?:token )?(?:max|maximum|limit|context|allowed)\b)(?![a-z ]{0,20}(?:[:=(]| is| of)? ?\Z))"
)
_COMPARED = re.compile(
    r"(?: [a-z]{1,12})?\)?,? ?(?:which |that )?(?:is )?(?:>|/ ?$|exceed|(?:greater|longer|more) than)"
)
_DEMANDED = re.compile(r"\)? ?(?:>|exceeds |(?:must|should) (?:be less|not|be <)|cannot )")
_CLAUSE_END = re.compile(r"[,;\n]| (?:but|and|while|whereas) ")
_SIZE_KEY = re.compile(r"token|ctx|context|limit|length|max|requested", re.IGNORECASE)


def plain(text: str) -> str:
    """An error in lower-case English words, a sentence on each line. Names in code are split into their words."""
    text = text.translate(_PUNCTUATION).replace("≤", "<=").replace("≥", ">=")
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return _SENTENCE_END.sub("\n", text.lower())


def of_fields(fields: Mapping[str, int]) -> str:
    """The sizes that a body has as JSON numbers, as `plain` text."""
    sizes = ((key, value) for key, value in fields.items() if _SIZE_KEY.search(str(key)) and 0 < value < 10**12)
    return "".join(f"\n{plain(key[:100])}: {value}" for key, value in islice(sizes, _MOST_NUMBERS))


def sizes(text: str) -> list[Size]:
    """The numbers of a `plain` text, in order."""
    return list(_sizes(_RANGE.sub(r" at least \1\2\3 up to ", text) + "\n"))


def is_round(number: int) -> bool:
    """Whether somebody may have chosen this number. One that was counted or worked out seldom is."""
    return number % 100 == 0 or number % 128 == 0 or (number + 1) % 1024 == 0


def _sizes(text: str) -> Iterator[Size]:
    numbers = list(islice(_NUMBER.finditer(text), _MOST_NUMBERS))
    edges = [0, *(edge for number in numbers for edge in number.span()), len(text)]
    for at, number in enumerate(numbers):
        before = text[edges[2 * at] : number.start()][-_REACH:].rpartition("\n")[2]
        after = "".join(text[number.end() : edges[2 * at + 3]][:_REACH].partition("\n")[:2])
        sign, digits, fraction, scale, in_bytes = number.groups()
        if fraction and not scale and int(fraction[1:]):
            continue
        value = float(digits.replace(",", "") + (fraction or "")) * 1000 ** (" kmg".index(scale or " "))
        unit = "bytes" if in_bytes else ((found := _UNITS.match(after)) and found.lastgroup) or ""
        words = f"{_CLAUSE_END.split(before)[-1]}#{_CLAUSE_END.split(after)[0]}"
        yield Size(int(-value if sign else value), _role(before, after), unit.rstrip("_"), words)


def _role(before: str, after: str) -> Role | None:
    cues = list(_BEFORE.finditer(before))
    # In `exceeds the input length 4096` the noun only says which limit it is.
    while len(cues) > 1 and cues[-1].lastgroup in ("PROMPT", "OUTPUT") and cues[-2].lastgroup in ("LIMIT", "ROOM"):
        if re.search(r"[,;:(]|\b(?:but|and|while|your|by)\b| - ", before[cues[-2].end() : cues[-1].start()]):
            break
        cues.pop()
    role = Role[cues[-1].lastgroup or ""] if cues else None
    is_bound = role in (Role.LIMIT, Role.ROOM) and not re.search("[:,;(]", before[cues[-1].end() :])
    if not is_bound and (named := _AFTER.match(after)):
        return Role[named.lastgroup or ""]
    if after.strip(") ") == "+" or before.strip("( ") == "+":
        return role if role in (Role.PROMPT, Role.OUTPUT) else Role.OUTPUT if "+" in before else Role.PROMPT
    if before.strip() == "/" or before.endswith(" out of "):
        return Role.LIMIT
    if role in (None, Role.LIMIT) and (_DEMANDED.match(after) or (not is_bound and _COMPARED.match(after))):
        return Role.GIVEN
    if role in (Role.GIVEN, Role.REQUESTED) and len(cues) > 1 and cues[-2].lastgroup == "PROMPT":
        return role if re.search("[,+]| and ", before[cues[-2].end() :]) else Role.PROMPT
    return role
