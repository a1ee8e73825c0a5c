interactions:
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Bern?"},{"role":"assistant","tool_calls":[{"id":"call_Bern","type":"function","function":{"name":"get_weather","arguments":""}}]},{"role":"tool","tool_call_id":"call_Bern","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Bern."},{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":500,"message":"Failed to parse tool call arguments
        as JSON: [json.exception.parse_error.101] parse error at line 1, column 1:
        attempting to parse an empty input; check that your input string or stream
        contains the expected JSON","type":"server_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 500
      message: Internal Server Error
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Bern?"},{"role":"assistant","tool_calls":[{"id":"call_Bern","type":"function","function":{"name":"get_weather","arguments":""}}]},{"role":"tool","tool_call_id":"call_Bern","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Bern."},{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":500,"message":"Failed to parse tool call arguments
        as JSON: [json.exception.parse_error.101] parse error at line 1, column 1:
        attempting to parse an empty input; check that your input string or stream
        contains the expected JSON","type":"server_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 500
      message: Internal Server Error
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Bern?"},{"role":"assistant","tool_calls":[{"id":"call_Bern","type":"function","function":{"name":"get_weather","arguments":"{}"}}]},{"role":"tool","tool_call_id":"call_Bern","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Bern."},{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Paris\"}"},"id":"cGVx0roy5qKuEPUvsRbifPCSs1P2Khtv"}]}}],"created":1798211323,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":356,"total_tokens":387,"prompt_tokens_details":{"cached_tokens":177}},"id":"chatcmpl-eJIu6O42cRhAnwz2yPZ24Q6y11wOiTZw","timings":{"cache_n":177,"prompt_n":179,"prompt_ms":2349.958,"prompt_per_token_ms":13.128256983240224,"prompt_per_second":76.17157413026105,"predicted_n":31,"predicted_ms":1346.024,"predicted_per_token_ms":43.42012903225806,"predicted_per_second":23.030792913053556}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","stream":true,"messages":[{"role":"user","content":"What
      is the weather in Bern?"},{"role":"assistant","tool_calls":[{"id":"call_Bern","type":"function","function":{"name":"get_weather","arguments":"{}"}}]},{"role":"tool","tool_call_id":"call_Bern","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Bern."},{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798211323,"id":"chatcmpl-Q73Aj4hQ3l4i8nNdWSkfAvypqIxx0hz0","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"lZ8VFBQg7pskTTsZCgLOlRIEIqyGr84p","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798211323,"id":"chatcmpl-Q73Aj4hQ3l4i8nNdWSkfAvypqIxx0hz0","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798211324,"id":"chatcmpl-Q73Aj4hQ3l4i8nNdWSkfAvypqIxx0hz0","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798211324,"id":"chatcmpl-Q73Aj4hQ3l4i8nNdWSkfAvypqIxx0hz0","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798211324,"id":"chatcmpl-Q73Aj4hQ3l4i8nNdWSkfAvypqIxx0hz0","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"
        \""}}]}}],"created":1798211324,"id":"chatcmpl-Q73Aj4hQ3l4i8nNdWSkfAvypqIxx0hz0","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798211324,"id":"chatcmpl-Q73Aj4hQ3l4i8nNdWSkfAvypqIxx0hz0","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798211324,"id":"chatcmpl-Q73Aj4hQ3l4i8nNdWSkfAvypqIxx0hz0","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798211324,"id":"chatcmpl-Q73Aj4hQ3l4i8nNdWSkfAvypqIxx0hz0","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798211324,"id":"chatcmpl-Q73Aj4hQ3l4i8nNdWSkfAvypqIxx0hz0","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":355,"prompt_n":1,"prompt_ms":46.588,"prompt_per_token_ms":46.588,"prompt_per_second":21.464754872499356,"predicted_n":31,"predicted_ms":1071.249,"predicted_per_token_ms":34.55641935483871,"predicted_per_second":28.938183372866625}}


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
