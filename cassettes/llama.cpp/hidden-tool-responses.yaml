interactions:
- request:
    body: '{"model":"smollm2-135m","input":[{"role":"user","content":"What is the
      weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/responses
  response:
    body:
      string: '{"completed_at":1798207879,"created_at":1798207879,"id":"resp_uE4zFOPDWaqTLNDROmhx8FOalavAYSyt","model":"smollm2-135m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_vmFxzxwDyg0L7mH5m1sQQKXlTh7BlrhF","name":"get_weather"}],"status":"completed","usage":{"input_tokens":295,"output_tokens":31,"total_tokens":326,"input_tokens_details":{"cached_tokens":294}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","input":[{"role":"user","content":"What is the
      weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"function_call","status":"completed","arguments":"{\"city\":
      \"Paris\"}","call_id":"fc_vmFxzxwDyg0L7mH5m1sQQKXlTh7BlrhF","name":"get_weather"},{"type":"function_call_output","call_id":"fc_vmFxzxwDyg0L7mH5m1sQQKXlTh7BlrhF","output":"foggy"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/responses
  response:
    body:
      string: '{"completed_at":1798207880,"created_at":1798207880,"id":"resp_r9a2Lu39gqtMiwCdUrRBhpxQFQys4Rsw","model":"smollm2-135m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is foggy in Paris."}],"id":"msg_gKCwzM1W9rdTT6Xt7dOZQnfIFy83N9M3","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":8,"total_tokens":346,"input_tokens_details":{"cached_tokens":325}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","stream":true,"input":[{"role":"user","content":"What
      is the weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/responses
  response:
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_iUkxDJzkL6bYoSGsPCY0kFWpw5Ua9lNo","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_iUkxDJzkL6bYoSGsPCY0kFWpw5Ua9lNo","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_a98Hy6VjAngoOSnQa9NypUIFoCCJjCqp","name":"get_weather","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_a98Hy6VjAngoOSnQa9NypUIFoCCJjCqp"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_a98Hy6VjAngoOSnQa9NypUIFoCCJjCqp"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_a98Hy6VjAngoOSnQa9NypUIFoCCJjCqp"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_a98Hy6VjAngoOSnQa9NypUIFoCCJjCqp"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_a98Hy6VjAngoOSnQa9NypUIFoCCJjCqp"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"Paris","item_id":"fc_a98Hy6VjAngoOSnQa9NypUIFoCCJjCqp"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_a98Hy6VjAngoOSnQa9NypUIFoCCJjCqp"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_a98Hy6VjAngoOSnQa9NypUIFoCCJjCqp"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_a98Hy6VjAngoOSnQa9NypUIFoCCJjCqp","name":"get_weather"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_iUkxDJzkL6bYoSGsPCY0kFWpw5Ua9lNo","object":"response","created_at":1798207881,"status":"completed","model":"smollm2-135m","output":[{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_a98Hy6VjAngoOSnQa9NypUIFoCCJjCqp","name":"get_weather"}],"usage":{"input_tokens":295,"output_tokens":31,"total_tokens":326,"input_tokens_details":{"cached_tokens":294}}}}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","stream":true,"input":[{"role":"user","content":"What
      is the weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"function_call","status":"completed","arguments":"{\"city\":
      \"Paris\"}","call_id":"fc_a98Hy6VjAngoOSnQa9NypUIFoCCJjCqp","name":"get_weather"},{"type":"function_call_output","call_id":"fc_a98Hy6VjAngoOSnQa9NypUIFoCCJjCqp","output":"foggy"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/responses
  response:
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_pubxU0JibOoQt3ENtXfnzvNWUTVYv8up","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_pubxU0JibOoQt3ENtXfnzvNWUTVYv8up","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_FvGclUnv0Q264Of7anunccV2Cvh91HnA","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_FvGclUnv0Q264Of7anunccV2Cvh91HnA","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_FvGclUnv0Q264Of7anunccV2Cvh91HnA","delta":"It"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_FvGclUnv0Q264Of7anunccV2Cvh91HnA","delta":"
        is"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_FvGclUnv0Q264Of7anunccV2Cvh91HnA","delta":"
        fog"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_FvGclUnv0Q264Of7anunccV2Cvh91HnA","delta":"gy"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_FvGclUnv0Q264Of7anunccV2Cvh91HnA","delta":"
        in"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_FvGclUnv0Q264Of7anunccV2Cvh91HnA","delta":"
        Paris"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_FvGclUnv0Q264Of7anunccV2Cvh91HnA","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_FvGclUnv0Q264Of7anunccV2Cvh91HnA","text":"It
        is foggy in Paris."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_FvGclUnv0Q264Of7anunccV2Cvh91HnA","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is foggy in Paris."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_FvGclUnv0Q264Of7anunccV2Cvh91HnA","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is foggy in Paris."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_pubxU0JibOoQt3ENtXfnzvNWUTVYv8up","object":"response","created_at":1798207882,"status":"completed","model":"smollm2-135m","output":[{"type":"message","status":"completed","id":"msg_FvGclUnv0Q264Of7anunccV2Cvh91HnA","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is foggy in Paris."}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":8,"total_tokens":346,"input_tokens_details":{"cached_tokens":325}}}}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","input":[{"role":"user","content":"What is the
      weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/responses
  response:
    body:
      string: '{"completed_at":1798207884,"created_at":1798207884,"id":"resp_T9UrVN6FwogH7d0zmuxOOnHJNgG3qvPk","model":"smollm2-135m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_9FfdKsIy9r2iwq8y61ZQ5ELhSAmd9TpJ","name":"get_weather"}],"status":"completed","usage":{"input_tokens":295,"output_tokens":31,"total_tokens":326,"input_tokens_details":{"cached_tokens":294}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","input":[{"role":"user","content":"What is the
      weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"function_call","status":"completed","arguments":"{\"city\":
      \"Paris\"}","call_id":"fc_9FfdKsIy9r2iwq8y61ZQ5ELhSAmd9TpJ","name":"get_weather"},{"type":"function_call_output","call_id":"fc_9FfdKsIy9r2iwq8y61ZQ5ELhSAmd9TpJ","output":"foggy"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/responses
  response:
    body:
      string: '{"completed_at":1798207884,"created_at":1798207884,"id":"resp_6koE7tfdEiOFB3JeWiukXnxURm75FnQU","model":"smollm2-135m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is foggy in Paris."}],"id":"msg_etqw1E8vY22L93y6q9V43MHtpDcAPaRe","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":8,"total_tokens":346,"input_tokens_details":{"cached_tokens":325}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","stream":true,"input":[{"role":"user","content":"What
      is the weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/responses
  response:
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_cmh3EATxKp0XZyEB8Upak9oRdygkusEJ","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_cmh3EATxKp0XZyEB8Upak9oRdygkusEJ","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_MVozxG0wxSLebSt0Jxjy0ZKvu2YoQmDl","name":"get_weather","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_MVozxG0wxSLebSt0Jxjy0ZKvu2YoQmDl"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_MVozxG0wxSLebSt0Jxjy0ZKvu2YoQmDl"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_MVozxG0wxSLebSt0Jxjy0ZKvu2YoQmDl"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_MVozxG0wxSLebSt0Jxjy0ZKvu2YoQmDl"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_MVozxG0wxSLebSt0Jxjy0ZKvu2YoQmDl"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"Paris","item_id":"fc_MVozxG0wxSLebSt0Jxjy0ZKvu2YoQmDl"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_MVozxG0wxSLebSt0Jxjy0ZKvu2YoQmDl"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_MVozxG0wxSLebSt0Jxjy0ZKvu2YoQmDl"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_MVozxG0wxSLebSt0Jxjy0ZKvu2YoQmDl","name":"get_weather"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_cmh3EATxKp0XZyEB8Upak9oRdygkusEJ","object":"response","created_at":1798207886,"status":"completed","model":"smollm2-135m","output":[{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_MVozxG0wxSLebSt0Jxjy0ZKvu2YoQmDl","name":"get_weather"}],"usage":{"input_tokens":295,"output_tokens":31,"total_tokens":326,"input_tokens_details":{"cached_tokens":294}}}}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","stream":true,"input":[{"role":"user","content":"What
      is the weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"function_call","status":"completed","arguments":"{\"city\":
      \"Paris\"}","call_id":"fc_MVozxG0wxSLebSt0Jxjy0ZKvu2YoQmDl","name":"get_weather"},{"type":"function_call_output","call_id":"fc_MVozxG0wxSLebSt0Jxjy0ZKvu2YoQmDl","output":"foggy"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/responses
  response:
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_GDeVnesrbxXgL4swmJaBt5ZdJKzXD3Bk","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_GDeVnesrbxXgL4swmJaBt5ZdJKzXD3Bk","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_Bc9IlNbxvaug0BwZqbfMWE2GyZP9i6vl","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_Bc9IlNbxvaug0BwZqbfMWE2GyZP9i6vl","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Bc9IlNbxvaug0BwZqbfMWE2GyZP9i6vl","delta":"It"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Bc9IlNbxvaug0BwZqbfMWE2GyZP9i6vl","delta":"
        is"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Bc9IlNbxvaug0BwZqbfMWE2GyZP9i6vl","delta":"
        fog"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Bc9IlNbxvaug0BwZqbfMWE2GyZP9i6vl","delta":"gy"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Bc9IlNbxvaug0BwZqbfMWE2GyZP9i6vl","delta":"
        in"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Bc9IlNbxvaug0BwZqbfMWE2GyZP9i6vl","delta":"
        Paris"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Bc9IlNbxvaug0BwZqbfMWE2GyZP9i6vl","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_Bc9IlNbxvaug0BwZqbfMWE2GyZP9i6vl","text":"It
        is foggy in Paris."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_Bc9IlNbxvaug0BwZqbfMWE2GyZP9i6vl","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is foggy in Paris."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_Bc9IlNbxvaug0BwZqbfMWE2GyZP9i6vl","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is foggy in Paris."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_GDeVnesrbxXgL4swmJaBt5ZdJKzXD3Bk","object":"response","created_at":1798207887,"status":"completed","model":"smollm2-135m","output":[{"type":"message","status":"completed","id":"msg_Bc9IlNbxvaug0BwZqbfMWE2GyZP9i6vl","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is foggy in Paris."}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":8,"total_tokens":346,"input_tokens_details":{"cached_tokens":325}}}}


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
    url: http://127.0.0.1:18431/v1
  recorded_on: '2026-12-25'
  recorded_with:
    google-genai: 3.12.0
    openai: 3.76.1
version: 1
