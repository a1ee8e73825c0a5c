interactions:
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"system","content":"Use Celsius."},{"role":"user","content":"What
      is the weather in Paris?"}],"max_tokens":4,"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:46837/v1/chat/completions
  response:
    body:
      string: "{\"error\":{\"code\":500,\"message\":\"\\n------------\\nWhile executing
        CallExpression at line 230, column 36 in source:\\n...] %}\u21B5                {{-
        raise_exception('Unexpected role \\\\'' ~ current_role ~ '...\\n                                           ^\\nError:
        Jinja Exception: Unexpected role 'system' after role 'assistant'\",\"type\":\"server_error\"}}"
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 500
      message: Internal Server Error
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"system","content":"Use Celsius."},{"role":"user","content":"What
      is the weather in Paris?"}],"max_tokens":4,"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:46837/v1/chat/completions
  response:
    body:
      string: "{\"error\":{\"code\":500,\"message\":\"\\n------------\\nWhile executing
        CallExpression at line 230, column 36 in source:\\n...] %}\u21B5                {{-
        raise_exception('Unexpected role \\\\'' ~ current_role ~ '...\\n                                           ^\\nError:
        Jinja Exception: Unexpected role 'system' after role 'assistant'\",\"type\":\"server_error\"}}"
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 500
      message: Internal Server Error
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"System instruction: Use Celsius."},{"role":"user","content":"What
      is the weather in Paris?"}],"max_tokens":4,"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:46837/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798614655,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":568,"total_tokens":569,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-KoS5i2NoKYiXMLQIXd1Z02cYwSNsK7hy","timings":{"cache_n":0,"prompt_n":568,"prompt_ms":5426.316,"prompt_per_token_ms":9.553373239436619,"prompt_per_second":104.67506868379948,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"System instruction: Use Celsius."},{"role":"user","content":"What
      is the weather in Paris?"}],"max_tokens":4,"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:46837/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Paris[/TO"}}],"created":1798614656,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":568,"total_tokens":572,"prompt_tokens_details":{"cached_tokens":567}},"id":"chatcmpl-8KzaNUUNkeE5jaxLzOHeXQh56kFUQpu7","timings":{"cache_n":567,"prompt_n":1,"prompt_ms":33.708,"prompt_per_token_ms":33.708,"prompt_per_second":29.666548000474666,"predicted_n":4,"predicted_ms":97.881,"predicted_per_token_ms":24.47025,"predicted_per_second":40.86594946925348}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"System instruction: Use Celsius."},{"role":"user","content":"What
      is the weather in Paris?"},{"role":"assistant","content":"It is foggy."},{"role":"user","content":"What
      is the weather in Lima?"}],"max_tokens":4,"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:46837/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"It
        is cloudy."}}],"created":1798614656,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":588,"total_tokens":592,"prompt_tokens_details":{"cached_tokens":568}},"id":"chatcmpl-i4MC5L60GNwJq69z95OL4oXdeHXMAhMp","timings":{"cache_n":568,"prompt_n":20,"prompt_ms":481.392,"prompt_per_token_ms":24.0696,"prompt_per_second":41.54618273673015,"predicted_n":4,"predicted_ms":105.319,"predicted_per_token_ms":26.32975,"predicted_per_second":37.979851688679155}}'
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
    server: llama.cpp build 9222 with the template mistral_medium_3_5_v2 of TRL 1.20.0
    url: http://127.0.0.1:46837/v1
  recorded_on: '2026-12-30'
  recorded_with:
    google-genai: 3.12.0
    openai: 3.76.1
version: 1
