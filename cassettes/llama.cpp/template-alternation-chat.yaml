interactions:
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"system","content":"Be brief."},{"role":"assistant","content":"Welcome."},{"role":"user","content":"Hello."},{"role":"user","content":"What
      is the weather in Paris?"}],"max_tokens":4}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35943/v1/chat/completions
  response:
    body:
      string: "{\"error\":{\"code\":400,\"message\":\"Unable to generate parser for
        this template. Automatic parser generation failed: \\n------------\\nWhile
        executing CallExpression at line 19, column 27 in source:\\n...% 2 == 0) -%}\u21B5
        \       {{ raise_exception(\\\"Conversation roles must alternate user...\\n
        \                                          ^\\nError: Jinja Exception: Conversation
        roles must alternate user/assistant/user/assistant/...\",\"type\":\"invalid_request_error\"}}"
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"system","content":"Be brief."},{"role":"assistant","content":"Welcome."},{"role":"user","content":"Hello."},{"role":"user","content":"What
      is the weather in Paris?"}],"max_tokens":4}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35943/v1/chat/completions
  response:
    body:
      string: "{\"error\":{\"code\":400,\"message\":\"Unable to generate parser for
        this template. Automatic parser generation failed: \\n------------\\nWhile
        executing CallExpression at line 19, column 27 in source:\\n...% 2 == 0) -%}\u21B5
        \       {{ raise_exception(\\\"Conversation roles must alternate user...\\n
        \                                          ^\\nError: Jinja Exception: Conversation
        roles must alternate user/assistant/user/assistant/...\",\"type\":\"invalid_request_error\"}}"
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"system","content":"Be brief."},{"role":"user","content":"(The
      conversation continues.)"},{"role":"assistant","content":"Welcome."},{"role":"user","content":"Hello.\n\nWhat
      is the weather in Paris?"}],"max_tokens":4}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35943/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Good
        morning.\n"}}],"created":1798614643,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":82,"total_tokens":86,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-ZK7Bia0xYlcqqtBhbGLXWFoel14mP3ZM","timings":{"cache_n":0,"prompt_n":82,"prompt_ms":576.349,"prompt_per_token_ms":7.028646341463415,"prompt_per_second":142.27490635014547,"predicted_n":4,"predicted_ms":80.92,"predicted_per_token_ms":20.23,"predicted_per_second":49.431537320810676}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"system","content":"Be brief."},{"role":"user","content":"(The
      conversation continues.)"},{"role":"assistant","content":"Welcome."},{"role":"user","content":"Hello.\n\nWhat
      is the weather in Paris?"},{"role":"assistant","content":"It is foggy."},{"role":"user","content":"What
      is the weather in Lima?"}],"max_tokens":4}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35943/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"It
        is cloudy.<"}}],"created":1798614644,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":126,"total_tokens":130,"prompt_tokens_details":{"cached_tokens":82}},"id":"chatcmpl-JJphIa4ofYT46CQnCvIZzgQxdpQ45rVv","timings":{"cache_n":82,"prompt_n":44,"prompt_ms":317.879,"prompt_per_token_ms":7.224522727272728,"prompt_per_second":138.41744814850932,"predicted_n":4,"predicted_ms":82.025,"predicted_per_token_ms":20.50625,"predicted_per_second":48.76562023773239}}'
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
    server: llama.cpp build 9222 with the template gemma3 of TRL 1.20.0
    url: http://127.0.0.1:35943/v1
  recorded_on: '2026-12-30'
  recorded_with:
    google-genai: 3.12.0
    openai: 3.76.1
version: 1
