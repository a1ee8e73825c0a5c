interactions:
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"system","content":"Be brief."},{"role":"user","content":"What
      is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"system","content":"Use Celsius."},{"role":"user","content":"What
      is the weather in Paris?"}],"max_tokens":4,"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:37667/v1/chat/completions
  response:
    body:
      string: "{\"error\":{\"code\":400,\"message\":\"Unable to generate parser for
        this template. Automatic parser generation failed: \\n------------\\nWhile
        executing CallExpression at line 85, column 32 in source:\\n...first %}\u21B5
        \           {{- raise_exception('System message must be at the beginnin...\\n
        \                                          ^\\nError: Jinja Exception: System
        message must be at the beginning.\",\"type\":\"invalid_request_error\"}}"
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"system","content":"Be brief."},{"role":"user","content":"What
      is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"system","content":"Use Celsius."},{"role":"user","content":"What
      is the weather in Paris?"}],"max_tokens":4,"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:37667/v1/chat/completions
  response:
    body:
      string: "{\"error\":{\"code\":400,\"message\":\"Unable to generate parser for
        this template. Automatic parser generation failed: \\n------------\\nWhile
        executing CallExpression at line 85, column 32 in source:\\n...first %}\u21B5
        \           {{- raise_exception('System message must be at the beginnin...\\n
        \                                          ^\\nError: Jinja Exception: System
        message must be at the beginning.\",\"type\":\"invalid_request_error\"}}"
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"system","content":"Be brief."},{"role":"user","content":"What
      is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"System instruction: Use Celsius."},{"role":"user","content":"What
      is the weather in Paris?"}],"max_tokens":4,"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:37667/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Paris
        is sunny in"}}],"created":1798614649,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":411,"total_tokens":415,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-eEwZvTecFALVaj5phnON7BZhctuWDrWC","timings":{"cache_n":0,"prompt_n":411,"prompt_ms":4014.811,"prompt_per_token_ms":9.768396593673966,"prompt_per_second":102.37094597977338,"predicted_n":4,"predicted_ms":87.605,"predicted_per_token_ms":21.90125,"predicted_per_second":45.65949432110039}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"system","content":"Be brief."},{"role":"user","content":"What
      is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"System instruction: Use Celsius."},{"role":"user","content":"What
      is the weather in Paris?"},{"role":"assistant","content":"It is foggy."},{"role":"user","content":"What
      is the weather in Lima?"}],"max_tokens":4,"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:37667/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"It
        is cloudy."}}],"created":1798614649,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":434,"total_tokens":438,"prompt_tokens_details":{"cached_tokens":407}},"id":"chatcmpl-8aJcZxhPKCyaqBYqyOzpWoiNCYL9dUAU","timings":{"cache_n":407,"prompt_n":27,"prompt_ms":551.987,"prompt_per_token_ms":20.44396296296296,"prompt_per_second":48.91419544300862,"predicted_n":4,"predicted_ms":88.113,"predicted_per_token_ms":22.02825,"predicted_per_second":45.39625253935288}}'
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
    server: llama.cpp build 9222 with the template qwen3_5_nothink of TRL 1.20.0
    url: http://127.0.0.1:37667/v1
  recorded_on: '2026-12-30'
  recorded_with:
    google-genai: 3.12.0
    openai: 3.76.1
version: 1
