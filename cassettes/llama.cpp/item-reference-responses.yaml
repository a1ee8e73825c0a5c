interactions:
- request:
    body: '{"model":"smollm2-135m","input":[{"role":"user","content":"Hello."},{"type":"item_reference","id":"msg_elsewhere"},{"role":"user","content":"What
      is the weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/responses
  response:
    body:
      string: '{"error":{"code":400,"message":"Cannot determine type of ''item''","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","input":[{"role":"user","content":"Hello."},{"type":"item_reference","id":"msg_elsewhere"},{"role":"user","content":"What
      is the weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/responses
  response:
    body:
      string: '{"error":{"code":400,"message":"Cannot determine type of ''item''","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","input":[{"role":"user","content":"Hello."},{"role":"user","content":"What
      is the weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/responses
  response:
    body:
      string: '{"completed_at":1798211377,"created_at":1798211377,"id":"resp_pLnfKajGHBwQu8Ug4aGfLydL9p5a1ml8","model":"smollm2-135m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_GYpuYCndAvrJzmbiOkA2DbmDcnOX1tnc","name":"get_weather"}],"status":"completed","usage":{"input_tokens":302,"output_tokens":31,"total_tokens":333,"input_tokens_details":{"cached_tokens":152}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","stream":true,"input":[{"role":"user","content":"Hello."},{"role":"user","content":"What
      is the weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/responses
  response:
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_ev3luyDqRhbW0Mho9KeT0JDm5fJd0jly","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_ev3luyDqRhbW0Mho9KeT0JDm5fJd0jly","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_mtWGesiDTgvKErT7qtVu3Z24GagnzhQr","name":"get_weather","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_mtWGesiDTgvKErT7qtVu3Z24GagnzhQr"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_mtWGesiDTgvKErT7qtVu3Z24GagnzhQr"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_mtWGesiDTgvKErT7qtVu3Z24GagnzhQr"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_mtWGesiDTgvKErT7qtVu3Z24GagnzhQr"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_mtWGesiDTgvKErT7qtVu3Z24GagnzhQr"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"Paris","item_id":"fc_mtWGesiDTgvKErT7qtVu3Z24GagnzhQr"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_mtWGesiDTgvKErT7qtVu3Z24GagnzhQr"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_mtWGesiDTgvKErT7qtVu3Z24GagnzhQr"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_mtWGesiDTgvKErT7qtVu3Z24GagnzhQr","name":"get_weather"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_ev3luyDqRhbW0Mho9KeT0JDm5fJd0jly","object":"response","created_at":1798211378,"status":"completed","model":"smollm2-135m","output":[{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_mtWGesiDTgvKErT7qtVu3Z24GagnzhQr","name":"get_weather"}],"usage":{"input_tokens":302,"output_tokens":31,"total_tokens":333,"input_tokens_details":{"cached_tokens":301}}}}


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
