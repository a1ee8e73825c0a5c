"""Errors about sizes, each with how it is to be read. Most are hosts' own wordings; some vary those."""

from sdkguard.rules.overflow import Overflow as Over

TPM = "Request too large for gpt-4o in organization org-7 on tokens per min (TPM): "
STRING = "string too long. Expected a string with maximum length"
ARRAY = "array too long. Expected an array with maximum length"

# The error, the request's output cap, and the overflow.
OVERFLOWS = [
    ("This model's maximum context length is 4097 tokens, however you requested 4130 tokens (130 in your prompt; 4000 for the completion). Please reduce your prompt; or completion length.", 4000, Over(4097, 130, 4000)),
    ("This model's maximum context length is 65536 tokens. However, you requested 69648 tokens (69648 in the messages, 0 in the completion).", None, Over(65536, 69648)),
    ("This endpoint's maximum context length is 204800 tokens. However, you requested about 626524 tokens (585543 of text input, 8981 of tool input, 32000 in the output).", 32000, Over(204800, 594524, 32000)),
    ("This model's maximum context length is 196608 tokens. However, you requested 16384 output tokens and your prompt contains at least 180225 input tokens, for a total of at least 196609 tokens. (parameter=input_tokens, value=180225)", 16384, Over(196608, None, 16384)),
    ("You passed 202753 input tokens and requested 0 output tokens. However, the model's context length is only 202752 tokens, resulting in a maximum input length of 202752 tokens.", None, Over(202752)),
    ("'max_tokens' or 'max_completion_tokens' is too large: 2000. This model's maximum context length is 4096 tokens and your request has 2104 input tokens (2000 > 4096 - 2104).", 2000, Over(4096, 2104, 2000)),
    ("max_tokens: 32768 > context_window: 200000 - input_tokens: 190000 = available_tokens: 10000", 32768, Over(200000, 190000, 32768)),
    ("max_completion_tokens=9000 cannot be greater than max_model_len=8192.", 9000, Over(8192, None, 9000)),
    ("`inputs` tokens + `max_new_tokens` must be <= 4096. Given: 4000 `inputs` tokens and 500 `max_new_tokens`", 500, Over(4096, 4000, 500)),
    ("Input validation error: `inputs` must have less than 4096 tokens. Given: 5001", None, Over(4096, 5001)),
    ("Input length (265330) exceeds model's maximum context length (262144).", None, Over(262144, 265330)),
    ("Input length 131393 exceeds the maximum allowed input length of 131040 tokens.", None, Over(131040, 131393)),
    ("prompt token count of 51808 exceeds the limit of 12288", None, Over(12288, 51808)),
    ("Request contains 35000 tokens, which exceeds the limit of 32768.", None, Over(32768, 35000)),
    ("Current message (1149677 tokens) exceeds budget (975424 tokens)", None, Over(975424, 1149677)),
    ("Prompt has 5,958,968 tokens, but the configured context size is 256,000 tokens", None, Over(256000, 5958968)),
    ("Model context window is 128k tokens, you requested 256k tokens", None, Over(128000, 256000)),
    ("Unable to submit request because the input token count is 1251952 but model only supports up to 1048576.", None, Over(1048576, 1251952)),
    ("Please reduce the length of the messages or completion. Current length is 42328 while limit is 40000", None, Over(40000, 42328)),
    ("Your request exceeded model token limit: 8192 (requested: 8500)", 8000, Over(8192, 500, 8000)),
    ("Prompt contains 152960 tokens and 0 draft tokens, too large for model with 131072 maximum context length", None, Over(131072, 152960)),
    ("Trying to keep the first 111490 tokens when context the overflows. However, the model is loaded with context length of only 32768 tokens, which is not enough.", None, Over(32768)),
    ("The number of tokens in the prompt exceeds the model's maximum context length of 32768.", None, Over(32768)),
    ("Context length exceeded: 9000/8192", None, Over(8192, 9000)),
    ("invalid params, context window exceeds limit (2013)", None, Over()),
    ("Input is too long for requested model.", None, Over()),
    ("Prompt exceeds max length", None, Over()),
    ("Input token length too long", None, Over()),
    ("model_max_prompt_tokens_exceeded", None, Over()),
    ("Conversation length exceeded. Please start a new session.", None, Over()),
    ("输入长度超过限制", None, Over()),
    ("token数量超过限制", None, Over()),
    ("输入长度9000超过模型最大上下文长度8192", None, Over(8192, 9000)),
    ("too many total text bytes: 9437184 > 9000000", None, Over(9000000, 9437184, bulk=True)),
    ("Request exceeds the maximum size", None, Over(bulk=True)),
    ("Failed to buffer the request body: length limit exceeded", None, Over(bulk=True)),
    (f"Invalid 'input[2].output': {STRING} 10485760, but got a string with length 10605342 instead.", None, Over(10485760, 10605342, bulk=True)),
    (f"Invalid 'messages': {ARRAY} 10, but got an array with length 13 instead.", None, Over(most_items=10)),
    ("'$.messages' is too long. Maximum length is 10, but got 13 items.", None, Over(most_items=10)),
    (f"{TPM}Limit 30000, Requested 31538. The input or output tokens must be reduced in order to run successfully.", None, Over(30000, 31538, per_minute=True)),
    (f"{TPM}Limit 6000, Requested 8600, please reduce your message size and try again.", 8000, Over(6000, 600, 8000, per_minute=True)),
]

# The error, the request's output cap, and the cap that is sent next.
CAPS = [
    ("The parameter max_tokens specified in the request is not valid: integer above maximum value, expected a value <= 32768, but got 64000 instead. Request id: 0217724325966514087c9e", 64000, 32768),
    ("<400> InternalError.Algo.InvalidParameter: Range of max_tokens should be [1, 8192]", 9000, 8192),
    ("max_tokens: 200000 > 64000, which is the maximum allowed number of output tokens for claude-haiku-4-5", 200000, 64000),
    ("The maximum tokens you requested exceeds the model limit of 4096", 9000, 4096),
    ("max_tokens (98304) exceeds model's maximum output tokens (65536)", 98304, 65536),
    ("`max_tokens` must be less than or equal to `8192`, the maximum value for `max_tokens` is less than the `context_window` for this model", 9000, 8192),
    ("it has a maxOutputTokens value of 65536 but the supported range is from 1 (inclusive) to 65536 (exclusive).", 65536, 65535),
    ("Invalid 'max_output_tokens': integer below minimum value. Expected a value >= 16, but got 5 instead.", 5, 16),
    ("max_tokens参数非法：限制数值范围[1,98304]", 128000, 98304),
    ("max_tokens is too large", 64000, 8192),
]

# Errors that must change neither the history nor an output cap of 9000.
OTHERS = [
    f"Invalid 'tools[0].function.description': {STRING} 1048576, but got a string with length 2778531 instead.",
    f"Invalid 'messages[3].tool_calls[0].id': {STRING} 40, but got a string with length 51 instead.",
    f"Invalid 'input[3].name': {STRING} 64, but got a string with length 70 instead.",
    f"Invalid 'tools': {ARRAY} 128, but got an array with length 130 instead.",
    f"Invalid 'input[3].content': {ARRAY} 0, but got an array with length 1 instead.",
    f"Invalid 'messages': {ARRAY} 2048, but got an array with length 2050 instead.",
    f"Invalid 'prompt_cache_key': {STRING} 64, but got a string with length 70 instead.",
    "messages.1.content.0.image.source.base64: image exceeds 5 MB maximum: 7340032 bytes > 5242880 bytes",
    "Too many images in request: 30 > 20",
    "`max_tokens` must be greater than `thinking.budget_tokens`.",
    "max_completion_tokens [9000] must be greater than thinking_budget [32768]",
    "Could not finish the message because max_tokens or model output limit was reached. Please try again with higher max_tokens.",
    "context deadline exceeded",
    "The request took too long",
    "Model context window too small (minimum is 128k tokens)",
    "Too many tokens, please wait before trying again.",
    "You exceeded your monthly token limit of 100000 tokens",
    "Rate limit reached for gpt-4o on tokens per min (TPM): Limit 30000, Used 29000, Requested 1538. Please try again in 1.07s.",
    f"{TPM}Limit 0, Requested 1538.",
    "Request too large for model `llama-3.3-70b` on tokens per day (TPD): Limit 1000, Requested 1538",
    "Rate limit reached for gpt-4o on requests per min (RPM): Limit 3, Used 3, Requested 1.",
    "This request would exceed the rate limit for your organization of 20,000 input tokens per minute. Please reduce the prompt length or the maximum tokens requested, or try again later.",
    "Tokens per minute limit exceeded - too many tokens processed.",
]
