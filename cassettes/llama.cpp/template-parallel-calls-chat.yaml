interactions:
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo and Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}},{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"tool","tool_call_id":"call_Rome","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo and Rome."},{"role":"user","content":"What is the weather
      in Paris?"}],"max_tokens":4,"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39135/v1/chat/completions
  response:
    body:
      string: "{\"error\":{\"code\":400,\"message\":\"Unable to generate parser for
        this template. Automatic parser generation failed: \\n------------\\nWhile
        executing CallExpression at line 71, column 32 in source:\\n... == 1 %}\u21B5
        \           {{- raise_exception(\\\"This model only supports single tool-c...\\n
        \                                          ^\\nError: Jinja Exception: This
        model only supports single tool-calls at once!\",\"type\":\"invalid_request_error\"}}"
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo and Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}},{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"tool","tool_call_id":"call_Rome","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo and Rome."},{"role":"user","content":"What is the weather
      in Paris?"}],"max_tokens":4,"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39135/v1/chat/completions
  response:
    body:
      string: "{\"error\":{\"code\":400,\"message\":\"Unable to generate parser for
        this template. Automatic parser generation failed: \\n------------\\nWhile
        executing CallExpression at line 71, column 32 in source:\\n... == 1 %}\u21B5
        \           {{- raise_exception(\\\"This model only supports single tool-c...\\n
        \                                          ^\\nError: Jinja Exception: This
        model only supports single tool-calls at once!\",\"type\":\"invalid_request_error\"}}"
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo and Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo and Rome."},{"role":"user","content":"What is the weather
      in Paris?"}],"max_tokens":4,"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39135/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"\n{\"name\":"}}],"created":1798614640,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":491,"total_tokens":495,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-17clxABY4lTREBHjupUPO1NDvbwcwfsO","timings":{"cache_n":0,"prompt_n":491,"prompt_ms":4837.818,"prompt_per_token_ms":9.852989816700612,"prompt_per_second":101.49203628578007,"predicted_n":4,"predicted_ms":84.193,"predicted_per_token_ms":21.04825,"predicted_per_second":47.50988799543905}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo and Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo and Rome."},{"role":"user","content":"What is the weather
      in Paris?"},{"role":"assistant","content":"It is foggy."},{"role":"user","content":"What
      is the weather in Lima?"}],"max_tokens":4,"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39135/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"What
        is the"}}],"created":1798614641,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":558,"total_tokens":562,"prompt_tokens_details":{"cached_tokens":490}},"id":"chatcmpl-7nBCiLqzPiVoQRIKKY4QbasL5E0XslE8","timings":{"cache_n":490,"prompt_n":68,"prompt_ms":761.614,"prompt_per_token_ms":11.200205882352941,"prompt_per_second":89.28407303437174,"predicted_n":4,"predicted_ms":95.668,"predicted_per_token_ms":23.917,"predicted_per_second":41.81126395450934}}'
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
    server: llama.cpp build 9222 with the template llama3_1 of TRL 1.20.0
    url: http://127.0.0.1:39135/v1
  recorded_on: '2026-12-30'
  recorded_with:
    google-genai: 3.12.0
    openai: 3.76.1
version: 1
