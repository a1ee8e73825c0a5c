interactions:
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"Name two cities."},{"role":"assistant","content":"Oslo."},{"role":"assistant","content":"And"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":400,"message":"Cannot have 2 or more assistant messages
        at the end of the list.","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"Name two cities."},{"role":"assistant","content":"Oslo."},{"role":"assistant","content":"And"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":400,"message":"Cannot have 2 or more assistant messages
        at the end of the list.","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"Name two cities."},{"role":"assistant","content":"Oslo.\n\nAnd"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Oslo.\n\nAnd
        two cities."}}],"created":1798211361,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":298,"total_tokens":302,"prompt_tokens_details":{"cached_tokens":147}},"id":"chatcmpl-Zn6jdwewTVQl0v9U6XWcNHFcrhY1VVNe","timings":{"cache_n":147,"prompt_n":151,"prompt_ms":3098.49,"prompt_per_token_ms":20.51980132450331,"prompt_per_second":48.73341530874716,"predicted_n":4,"predicted_ms":209.51,"predicted_per_token_ms":52.3775,"predicted_per_second":19.092167438308437}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","stream":true,"messages":[{"role":"user","content":"What
      is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"Name two cities."},{"role":"assistant","content":"Oslo.\n\nAnd"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798211361,"id":"chatcmpl-lsf4wrsqoNvnsgV7GJV5JJiTjJrxXjCB","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798211361,"id":"chatcmpl-lsf4wrsqoNvnsgV7GJV5JJiTjJrxXjCB","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cities"}}],"created":1798211361,"id":"chatcmpl-lsf4wrsqoNvnsgV7GJV5JJiTjJrxXjCB","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798211361,"id":"chatcmpl-lsf4wrsqoNvnsgV7GJV5JJiTjJrxXjCB","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798211361,"id":"chatcmpl-lsf4wrsqoNvnsgV7GJV5JJiTjJrxXjCB","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":297,"prompt_n":1,"prompt_ms":76.558,"prompt_per_token_ms":76.558,"prompt_per_second":13.061992215052639,"predicted_n":4,"predicted_ms":237.514,"predicted_per_token_ms":59.3785,"predicted_per_second":16.841112523893326}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
metadata:
  recorded_from:
    model: smollm2-135m
    server: llama.cpp build 9222
    url: http://127.0.0.1:39031/v1
  recorded_on: '2026-12-25'
  recorded_with:
    google-genai: 3.12.0
    openai: 3.76.1
version: 1
