interactions:
- request:
    body: '{"model":"smollm2-135m","input":[{"role":"user","content":"What is the
      weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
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
      string: '{"completed_at":1798211203,"created_at":1798211203,"id":"resp_kwk6Aq3E5ZYMs12whNFxzOy3cBVFgGw0","model":"smollm2-135m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_egcHsSqWLzalipt7JvBwBZZq3NTzp23b","name":"get_weather"}],"status":"completed","usage":{"input_tokens":295,"output_tokens":31,"total_tokens":326,"input_tokens_details":{"cached_tokens":294}}}'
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
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/responses
  response:
    body:
      string: '{"completed_at":1798211205,"created_at":1798211205,"id":"resp_bMS0btZl7thI0vPSnufEfoXHXtO8enfI","model":"smollm2-135m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_nC8geiSwmqrdbHWmaUNgRXn2ycoA5lil","name":"get_weather"}],"status":"completed","usage":{"input_tokens":295,"output_tokens":31,"total_tokens":326,"input_tokens_details":{"cached_tokens":294}}}'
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
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/responses
  response:
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_t3g4m2RuDDPsGn52tLP7JPunvHxn3BMn","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_t3g4m2RuDDPsGn52tLP7JPunvHxn3BMn","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_384nWzL5SET0uiMS9YsCrm13C6jeACbr","name":"get_weather","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_384nWzL5SET0uiMS9YsCrm13C6jeACbr"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_384nWzL5SET0uiMS9YsCrm13C6jeACbr"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_384nWzL5SET0uiMS9YsCrm13C6jeACbr"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_384nWzL5SET0uiMS9YsCrm13C6jeACbr"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_384nWzL5SET0uiMS9YsCrm13C6jeACbr"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"Paris","item_id":"fc_384nWzL5SET0uiMS9YsCrm13C6jeACbr"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_384nWzL5SET0uiMS9YsCrm13C6jeACbr"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_384nWzL5SET0uiMS9YsCrm13C6jeACbr"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_384nWzL5SET0uiMS9YsCrm13C6jeACbr","name":"get_weather"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_t3g4m2RuDDPsGn52tLP7JPunvHxn3BMn","object":"response","created_at":1798211207,"status":"completed","model":"smollm2-135m","output":[{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_384nWzL5SET0uiMS9YsCrm13C6jeACbr","name":"get_weather"}],"usage":{"input_tokens":295,"output_tokens":31,"total_tokens":326,"input_tokens_details":{"cached_tokens":294}}}}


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
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/responses
  response:
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_p9XcXtz4E7GcVDrgXH2AfXsbcNDCjh16","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_p9XcXtz4E7GcVDrgXH2AfXsbcNDCjh16","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_enhhdAHJITvikHfIGwft6BgrZnK11rIU","name":"get_weather","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_enhhdAHJITvikHfIGwft6BgrZnK11rIU"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_enhhdAHJITvikHfIGwft6BgrZnK11rIU"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_enhhdAHJITvikHfIGwft6BgrZnK11rIU"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_enhhdAHJITvikHfIGwft6BgrZnK11rIU"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_enhhdAHJITvikHfIGwft6BgrZnK11rIU"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"Paris","item_id":"fc_enhhdAHJITvikHfIGwft6BgrZnK11rIU"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_enhhdAHJITvikHfIGwft6BgrZnK11rIU"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_enhhdAHJITvikHfIGwft6BgrZnK11rIU"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_enhhdAHJITvikHfIGwft6BgrZnK11rIU","name":"get_weather"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_p9XcXtz4E7GcVDrgXH2AfXsbcNDCjh16","object":"response","created_at":1798211209,"status":"completed","model":"smollm2-135m","output":[{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_enhhdAHJITvikHfIGwft6BgrZnK11rIU","name":"get_weather"}],"usage":{"input_tokens":295,"output_tokens":31,"total_tokens":326,"input_tokens_details":{"cached_tokens":294}}}}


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
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/responses
  response:
    body:
      string: '{"completed_at":1798211211,"created_at":1798211211,"id":"resp_r3qG49RymWd4yUDRruHrF25neBHLKB5i","model":"smollm2-135m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_vrodfFoWfCSrmIFweexRZA18TFJiaGgo","name":"get_weather"}],"status":"completed","usage":{"input_tokens":295,"output_tokens":31,"total_tokens":326,"input_tokens_details":{"cached_tokens":294}}}'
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
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/responses
  response:
    body:
      string: '{"completed_at":1798211213,"created_at":1798211213,"id":"resp_2etJQNiRFGu9ry5IL87SAIkGj1U1XKxF","model":"smollm2-135m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_Z6CLl14zQgnjjfW2Xddi7XyGCtmRpZGa","name":"get_weather"}],"status":"completed","usage":{"input_tokens":295,"output_tokens":31,"total_tokens":326,"input_tokens_details":{"cached_tokens":294}}}'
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
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/responses
  response:
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_VT9oNOXobpt5AI8HM2hvmr6Urqf4IVcb","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_VT9oNOXobpt5AI8HM2hvmr6Urqf4IVcb","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_NQ7PgkJBk4HTLFNH2T2vtCzwP9r4pcr7","name":"get_weather","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_NQ7PgkJBk4HTLFNH2T2vtCzwP9r4pcr7"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_NQ7PgkJBk4HTLFNH2T2vtCzwP9r4pcr7"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_NQ7PgkJBk4HTLFNH2T2vtCzwP9r4pcr7"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_NQ7PgkJBk4HTLFNH2T2vtCzwP9r4pcr7"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_NQ7PgkJBk4HTLFNH2T2vtCzwP9r4pcr7"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"Paris","item_id":"fc_NQ7PgkJBk4HTLFNH2T2vtCzwP9r4pcr7"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_NQ7PgkJBk4HTLFNH2T2vtCzwP9r4pcr7"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_NQ7PgkJBk4HTLFNH2T2vtCzwP9r4pcr7"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_NQ7PgkJBk4HTLFNH2T2vtCzwP9r4pcr7","name":"get_weather"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_VT9oNOXobpt5AI8HM2hvmr6Urqf4IVcb","object":"response","created_at":1798211215,"status":"completed","model":"smollm2-135m","output":[{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_NQ7PgkJBk4HTLFNH2T2vtCzwP9r4pcr7","name":"get_weather"}],"usage":{"input_tokens":295,"output_tokens":31,"total_tokens":326,"input_tokens_details":{"cached_tokens":294}}}}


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
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/responses
  response:
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_XX9KwrE73AbCAe4EYJNfC0r0nquDAKd5","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_XX9KwrE73AbCAe4EYJNfC0r0nquDAKd5","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_w32UNvxJbM5j3IByA2mtAGj6pWDB60wL","name":"get_weather","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_w32UNvxJbM5j3IByA2mtAGj6pWDB60wL"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_w32UNvxJbM5j3IByA2mtAGj6pWDB60wL"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_w32UNvxJbM5j3IByA2mtAGj6pWDB60wL"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_w32UNvxJbM5j3IByA2mtAGj6pWDB60wL"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_w32UNvxJbM5j3IByA2mtAGj6pWDB60wL"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"Paris","item_id":"fc_w32UNvxJbM5j3IByA2mtAGj6pWDB60wL"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_w32UNvxJbM5j3IByA2mtAGj6pWDB60wL"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_w32UNvxJbM5j3IByA2mtAGj6pWDB60wL"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_w32UNvxJbM5j3IByA2mtAGj6pWDB60wL","name":"get_weather"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_XX9KwrE73AbCAe4EYJNfC0r0nquDAKd5","object":"response","created_at":1798211217,"status":"completed","model":"smollm2-135m","output":[{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_w32UNvxJbM5j3IByA2mtAGj6pWDB60wL","name":"get_weather"}],"usage":{"input_tokens":295,"output_tokens":31,"total_tokens":326,"input_tokens_details":{"cached_tokens":294}}}}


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
