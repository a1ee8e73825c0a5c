interactions:
- request:
    body: '{"model":"smollm2-135m","input":[{"role":"user","content":"What is the
      weather in Oslo and Rome?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"function_call_output","call_id":"call_Rome","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo and Rome."}]},{"role":"user","content":"What is the weather
      in Paris?"}],"max_output_tokens":4,"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39135/v1/responses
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
    body: '{"model":"smollm2-135m","input":[{"role":"user","content":"What is the
      weather in Oslo and Rome?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"function_call_output","call_id":"call_Rome","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo and Rome."}]},{"role":"user","content":"What is the weather
      in Paris?"}],"max_output_tokens":4,"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39135/v1/responses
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
    body: '{"model":"smollm2-135m","input":[{"role":"user","content":"What is the
      weather in Oslo and Rome?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo and Rome."}]},{"role":"user","content":"What is the weather
      in Paris?"}],"max_output_tokens":4,"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39135/v1/responses
  response:
    body:
      string: '{"completed_at":1798614641,"created_at":1798614641,"id":"resp_OIgxG2akxRSwBcMNhBrIM3QNbdvHYVhP","model":"smollm2-135m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"\n{\"name\":"}],"id":"msg_jcUAVcpydD1vSPjgzthCp1PHweMTWGFH","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":491,"output_tokens":4,"total_tokens":495,"input_tokens_details":{"cached_tokens":490}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","input":[{"role":"user","content":"What is the
      weather in Oslo and Rome?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo and Rome."}]},{"role":"user","content":"What is the weather
      in Paris?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is foggy."}]},{"role":"user","content":"What is the weather in Lima?"}],"max_output_tokens":4,"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39135/v1/responses
  response:
    body:
      string: '{"completed_at":1798614642,"created_at":1798614642,"id":"resp_BfW1fDsKVLg795zM3KEEkCBXWbUtCetE","model":"smollm2-135m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"What
        is the"}],"id":"msg_15lH5xdMngNuwoeRaxoGIK0GDS4VSfDF","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":558,"output_tokens":4,"total_tokens":562,"input_tokens_details":{"cached_tokens":490}}}'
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
