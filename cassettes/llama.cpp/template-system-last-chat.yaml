interactions:
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"Hello."},{"role":"assistant","content":"Welcome."},{"role":"user","content":"What
      is the weather in Paris?"},{"role":"system","content":"Use Celsius."}],"max_tokens":4}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:41759/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":400,"message":"Unable to generate parser for this
        template. Automatic parser generation failed: \n------------\nWhile executing
        CallExpression at line 1, column 397 in source:\n... eos_token}}{% else %}{{
        raise_exception(''Only user and assistant roles are supp...\n                                           ^\nError:
        Jinja Exception: Only user and assistant roles are supported!","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"Hello."},{"role":"assistant","content":"Welcome."},{"role":"user","content":"What
      is the weather in Paris?"},{"role":"system","content":"Use Celsius."}],"max_tokens":4}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:41759/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":400,"message":"Unable to generate parser for this
        template. Automatic parser generation failed: \n------------\nWhile executing
        CallExpression at line 1, column 397 in source:\n... eos_token}}{% else %}{{
        raise_exception(''Only user and assistant roles are supp...\n                                           ^\nError:
        Jinja Exception: Only user and assistant roles are supported!","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"Hello."},{"role":"assistant","content":"Welcome."},{"role":"user","content":"What
      is the weather in Paris?"},{"role":"user","content":"System instruction: Use
      Celsius."}],"max_tokens":4}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:41759/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":400,"message":"Unable to generate parser for this
        template. Automatic parser generation failed: \n------------\nWhile executing
        CallExpression at line 1, column 125 in source:\n...op.index0 % 2 == 0) %}{{
        raise_exception(''Conversation roles must alternate user...\n                                           ^\nError:
        Jinja Exception: Conversation roles must alternate user/assistant/user/assistant/...","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"Hello."},{"role":"assistant","content":"Welcome."},{"role":"user","content":"What
      is the weather in Paris?\n\nSystem instruction: Use Celsius."}],"max_tokens":4}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:41759/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798614657,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":35,"total_tokens":36,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-sKDEzTlwavHxDOrnqfPf3mXp0PGoMMBR","timings":{"cache_n":0,"prompt_n":35,"prompt_ms":268.93,"prompt_per_token_ms":7.683714285714286,"prompt_per_second":130.14539099393895,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"Hello."},{"role":"assistant","content":"Welcome."},{"role":"user","content":"What
      is the weather in Paris?\n\nSystem instruction: Use Celsius."}],"max_tokens":4}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:41759/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798614657,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":35,"total_tokens":36,"prompt_tokens_details":{"cached_tokens":34}},"id":"chatcmpl-MGMekNaTvgGhHa27DQ8rowayjWBXYMXE","timings":{"cache_n":34,"prompt_n":1,"prompt_ms":24.78,"prompt_per_token_ms":24.78,"prompt_per_second":40.35512510088781,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"Hello."},{"role":"assistant","content":"Welcome."},{"role":"user","content":"What
      is the weather in Paris?\n\nSystem instruction: Use Celsius."},{"role":"assistant","content":"It
      is foggy."},{"role":"user","content":"What is the weather in Lima?"}],"max_tokens":4}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:41759/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"It
        is sunny."}}],"created":1798614657,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":55,"total_tokens":59,"prompt_tokens_details":{"cached_tokens":35}},"id":"chatcmpl-pPbqFXW2W8tA9Rnk1cTQsSzI389jse8k","timings":{"cache_n":35,"prompt_n":20,"prompt_ms":349.034,"prompt_per_token_ms":17.4517,"prompt_per_second":57.3010079247294,"predicted_n":4,"predicted_ms":72.798,"predicted_per_token_ms":18.1995,"predicted_per_second":54.946564466056756}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
metadata:
  recorded_from:
    model: smollm2-135m
    server: llama.cpp build 9222 with the template mistral_v3 of TRL 1.20.0
    url: http://127.0.0.1:41759/v1
  recorded_on: '2026-12-30'
  recorded_with:
    google-genai: 3.12.0
    openai: 3.76.1
version: 1
