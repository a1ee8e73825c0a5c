interactions:
- request:
    body: '{"model":"smollm2-135m","input":[{"role":"user","content":"What is the
      weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Bern?"},{"type":"function_call","call_id":"call_Bern","name":"get_weather","arguments":"{\"city\":
      \"Bern\"}"},{"type":"function_call_output","call_id":"call_Bern","output":"No
      result was recorded for this call. It may or may not have run."},{"role":"user","content":"What
      is the weather in Madrid?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"I
      will look."}]},{"type":"function_call","call_id":"call_Madrid","name":"unknown_tool","arguments":"{}"},{"type":"function_call_output","call_id":"call_Madrid","output":"windy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is windy in Madrid."}]},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/responses
  response:
    body:
      string: '{"completed_at":1798211236,"created_at":1798211236,"id":"resp_1gFrGbeGPeskKnWCA1bLzy5mrj4He4tz","model":"smollm2-135m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_Un2cJPdTnBdrg1h2HXnfS68MQEhrHxOQ","name":"get_weather"}],"status":"completed","usage":{"input_tokens":428,"output_tokens":31,"total_tokens":459,"input_tokens_details":{"cached_tokens":367}}}'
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
