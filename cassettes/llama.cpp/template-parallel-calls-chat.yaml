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
    uri: http://127.0.0.1:33663/v1/chat/completions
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
    uri: http://127.0.0.1:33663/v1/chat/completions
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
    uri: http://127.0.0.1:33663/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"\n{\"name\":"}}],"created":1798614292,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":491,"total_tokens":495,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-DwOfJfe98worUUb5etESLNL2NJoc9QKQ","timings":{"cache_n":0,"prompt_n":491,"prompt_ms":7553.193,"prompt_per_token_ms":15.383285132382893,"prompt_per_second":65.00562080169274,"predicted_n":4,"predicted_ms":162.074,"predicted_per_token_ms":40.5185,"predicted_per_second":24.680084405888667}}'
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
    uri: http://127.0.0.1:33663/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"What
        is the"}}],"created":1798614294,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":558,"total_tokens":562,"prompt_tokens_details":{"cached_tokens":490}},"id":"chatcmpl-M5G5DFP6LIp7mIS9nhseyaJSpF6NHklc","timings":{"cache_n":490,"prompt_n":68,"prompt_ms":1549.834,"prompt_per_token_ms":22.791676470588236,"prompt_per_second":43.87566668430296,"predicted_n":4,"predicted_ms":196.352,"predicted_per_token_ms":49.088,"predicted_per_second":20.371577574967404}}'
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
    url: http://127.0.0.1:33663/v1
  recorded_on: '2026-12-30'
  recorded_with:
    google-genai: 3.12.0
    openai: 3.76.1
version: 1
