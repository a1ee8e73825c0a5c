"""Tells an error that may be about the request's form from one that no form of the request would cure."""

import re

from sdkguard.rules.refusal import Refusal

_MODEL = r"(?:model|deployment|engine)s?"
_NAME = r"""(?: id| name| identifier)?:?(?: ['"`\[]?[\w./:@-]{1,100}['"`\]]?)?"""
# Hosts report all of these with a 400 too.
CAUSES = {
    "moderation": r"content[_ ]?(filter|polic|management|exists risk|security|safety|review)|moderat|inappropriate"
    r"|usage polic|[_ ]policy[_ ]violation|violat\w+ (\w+ ){0,3}(polic|guideline|terms)"
    r"|safety (system|check|filter|polic)"
    r"|\bflagged\b|prohibited|sensitive|unsafe|harmful|\bnsfw\b|high.risk|risk.control|data_?inspection|guardrail"
    r"|(prompt|request|content|input|message) (was|is|has been) (blocked|filtered)|blocked (by|due to|for)|cyber"
    r"|injection|jailbreak|\bpii\b|\btoxic|\babus(e|ive)|profan|censor"
    r"|敏感|违规|違規|審核|违禁|不安全|审核|风控|不合规",
    "billing": r"billing|\bcredits?\b|\bbalance\b|\bquota|_quota|payment|\bfunds\b|arrear|overdue|good standing"
    r"|subscription|(free|your|current|paid) (plan|tier|trial)|(usage|spend\w*|monthly|daily|weekly)[_ ](limit|cap)"
    r"|budget[_ ](has been |is )?exceeded|exceeded ?budget|over budget|top.?up|recharge"
    r"|[余餘][额額]|欠[费費]|[额額]度|充值|配[额額]|套餐",
    "rate": r"rate[_ -]?limit|too many (concurrent )?requests|concurrency|(requests|tokens) per (min|sec|hour|day)"
    r"|resource (has been |is )?exhausted|限流|频率|并发",
    "authentication": r"api[_ -]?key|unauthori[sz]ed|not authori[sz]ed|authenticat|authorization|credential|permission"
    r"|access[_ ]?denied|(not|n't) have access|no access|(access|auth|bearer|security) token|token (has |is )?expired"
    r"|(account|organi[sz]ation|project|this key|your key) (\S+ ){0,4}"
    r"(suspended|disabled|deactivated|verified|restricted|banned)"
    r"|(location|region) (is )?not (supported|available)|unsupported[_ ](region|location)|countr(y|ies)|territor"
    r"|(in|from) your (region|location)|鉴权|认证|无权|令牌|密钥",
    "model": rf"{_MODEL}{_NAME}[ _](?:is |was |has been |does )?(?:not[ _](?:found|exist|available|loaded|a valid)"
    r"|doesn't exist|decommissioned|deprecated|retired|discontinued|no longer|unavailable|disabled)"
    rf"|{_MODEL}{_NAME}[ _](?:is )?not[ _]supported(?: when using| by| on| in| for|\.|$)"
    rf"|(?:unknown|invalid|(?:un|not )supported|unavailable|no such|not a (?:valid|chat)|failed to load|non-serverless)"
    rf"[ _]{_MODEL}\b(?! (?:input|param|output|turn|response|role|message))|{_MODEL}Not(?:Found|Open|Exist)|^model$"
    r"|no models? (?:is |are )?loaded|supported (?:api )?model names|no (?:healthy|available) (?:deployment|channel)"
    r"|on-demand throughput|inference profile|only supported in v1/|\bmodels/\S{1,100} (?:is |was )?not found"
    rf"|no {_MODEL} (?:named|called|found)|provider not provided|no route for|not route to|function cannot be invoked"
    r"|模型.{0,40}(?:不存在|未开通|已下线)|无可用渠道",
}
_PATTERNS = {cause: re.compile(pattern, re.IGNORECASE | re.MULTILINE) for cause, pattern in CAUSES.items()}
# A link may lead to a page on billing, and a path may hold any name of the application's own.
_LINKS_AND_PATHS = re.compile(r"https?://\S+|\bproperties[.\[/]\S+")
_INNER_REFUSAL = re.compile(r"BadRequestError|INVALID_ARGUMENT|ValidationException|\b400 Bad Request")
_DEMAND = re.compile(
    r"\b(must|should|only|cannot|can't|expected|required|missing|invalid|unknown|unexpected)\b|(not |un)support"
    r"|not allowed|\bbad (field|param|value|argument)|[a-z]Error: |^(loc|forbidden): ",
    re.IGNORECASE | re.MULTILINE,
)


def other_cause(refusal: Refusal) -> str | None:
    """The key in `CAUSES` of what the error is about, if that is not the request's form."""
    text = _LINKS_AND_PATHS.sub("", refusal.text)
    return next((cause for cause, pattern in _PATTERNS.items() if pattern.search(text)), None)


def blames_request(refusal: Refusal) -> bool:
    """Whether the status says that the request is at fault. A 5xx may wrap such an error, or a chat template's."""
    status = refusal.meant_status(0) if refusal.status == 200 else refusal.status
    if status in (400, 415, 422) and not refusal.is_transient:
        return True
    return refusal.is_permanent or (status >= 500 and _INNER_REFUSAL.search(refusal.text) is not None)


def makes_demand(refusal: Refusal) -> bool:
    """Whether the error reads like a check that has failed, and not like an outage."""
    return _DEMAND.search(refusal.text) is not None
