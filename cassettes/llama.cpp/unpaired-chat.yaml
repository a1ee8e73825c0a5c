interactions:
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Bern?"},{"role":"assistant","tool_calls":[{"id":"call_Bern","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bern\"}"}}]},{"role":"tool","tool_call_id":"call_Bern","content":"No result
      was recorded for this call. It may or may not have run."},{"role":"user","content":"What
      is the weather in Madrid?"},{"role":"assistant","content":"I will look."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_Madrid","type":"function","function":{"name":"unknown_tool","arguments":"{}"}}]},{"role":"tool","tool_call_id":"call_Madrid","content":"windy"},{"role":"assistant","content":"It
      is windy in Madrid."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Paris\"}"},"id":"OPYxeF0nbaCPtlrXA8JHUBlgShvsfTaW"}]}}],"created":1798207848,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":435,"total_tokens":466,"prompt_tokens_details":{"cached_tokens":287}},"id":"chatcmpl-kkB8juSx2zv2CS5mbcRQAQhTmJig8r2L","timings":{"cache_n":287,"prompt_n":148,"prompt_ms":3413.454,"prompt_per_token_ms":23.06387837837838,"prompt_per_second":43.35784223253045,"predicted_n":31,"predicted_ms":2521.086,"predicted_per_token_ms":81.32535483870967,"predicted_per_second":12.296288186916275}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
metadata:
  recorded_from:
    model: smollm2-135m
    server: llama.cpp build 9222
    url: http://127.0.0.1:18431/v1
  recorded_on: '2026-12-25'
  recorded_with:
    google-genai: 3.12.0
    openai: 3.76.1
version: 1
