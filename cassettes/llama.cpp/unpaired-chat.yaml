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
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Paris\"}"},"id":"KkG2vLH7mP7kt1o6RAlfXgTTIcXfvsDA"}]}}],"created":1798211233,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":435,"total_tokens":466,"prompt_tokens_details":{"cached_tokens":153}},"id":"chatcmpl-cjepH79FABdnQF6PZiAyXINQ8GLi900K","timings":{"cache_n":153,"prompt_n":282,"prompt_ms":4720.71,"prompt_per_token_ms":16.740106382978723,"prompt_per_second":59.73677688313834,"predicted_n":31,"predicted_ms":1726.836,"predicted_per_token_ms":55.70438709677419,"predicted_per_second":17.951907419117973}}'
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
    url: http://127.0.0.1:39031/v1
  recorded_on: '2026-12-25'
  recorded_with:
    google-genai: 3.12.0
    openai: 3.76.1
version: 1
