interactions:
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"Hello."},{"role":"assistant","content":""},{"role":"user","content":"What
      is the weather in Paris?"}],"max_tokens":4}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:38005/v1/chat/completions
  response:
    body:
      string: "{\"error\":{\"code\":400,\"message\":\"Unable to generate parser for
        this template. Automatic parser generation failed: \\n------------\\nWhile
        executing CallExpression at line 173, column 32 in source:\\n... else %}\u21B5
        \           {{- raise_exception('Assistant message content must be non-...\\n
        \                                          ^\\nError: Jinja Exception: Assistant
        message content must be non-empty.\",\"type\":\"invalid_request_error\"}}"
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"Hello."},{"role":"assistant","content":""},{"role":"user","content":"What
      is the weather in Paris?"}],"max_tokens":4}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:38005/v1/chat/completions
  response:
    body:
      string: "{\"error\":{\"code\":400,\"message\":\"Unable to generate parser for
        this template. Automatic parser generation failed: \\n------------\\nWhile
        executing CallExpression at line 173, column 32 in source:\\n... else %}\u21B5
        \           {{- raise_exception('Assistant message content must be non-...\\n
        \                                          ^\\nError: Jinja Exception: Assistant
        message content must be non-empty.\",\"type\":\"invalid_request_error\"}}"
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"Hello."},{"role":"user","content":"What
      is the weather in Paris?"}],"max_tokens":4}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:38005/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798614658,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":19,"total_tokens":20,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-PbzmqdTlm3Om6PKX1HHzEkVAGZ3rJ6gr","timings":{"cache_n":0,"prompt_n":19,"prompt_ms":451.668,"prompt_per_token_ms":23.772000000000002,"prompt_per_second":42.06629648325762,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"Hello."},{"role":"user","content":"What
      is the weather in Paris?"}],"max_tokens":4}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:38005/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798614659,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":19,"total_tokens":20,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-oo3b1Fj6Umq17ERIuiGXtyMDDNfKLcPz","timings":{"cache_n":18,"prompt_n":1,"prompt_ms":46.157,"prompt_per_token_ms":46.157,"prompt_per_second":21.665186212275497,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"Hello."},{"role":"user","content":"What
      is the weather in Paris?"},{"role":"assistant","content":"It is foggy."},{"role":"user","content":"What
      is the weather in Lima?"}],"max_tokens":4}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:38005/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"
        It is very hot"}}],"created":1798614659,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":39,"total_tokens":43,"prompt_tokens_details":{"cached_tokens":19}},"id":"chatcmpl-82Cm0swkWNgP0b57J0HrTlF4fihTDzJK","timings":{"cache_n":19,"prompt_n":20,"prompt_ms":505.442,"prompt_per_token_ms":25.272100000000002,"prompt_per_second":39.5693274401415,"predicted_n":4,"predicted_ms":109.562,"predicted_per_token_ms":27.3905,"predicted_per_second":36.50900859787153}}'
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
    server: llama.cpp build 9222 with the template mistral_v2 of TRL 1.20.0
    url: http://127.0.0.1:38005/v1
  recorded_on: '2026-12-30'
  recorded_with:
    google-genai: 3.12.0
    openai: 3.76.1
version: 1
