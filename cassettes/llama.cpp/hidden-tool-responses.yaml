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
    uri: http://127.0.0.1:35413/v1/responses
  response:
    body:
      string: '{"completed_at":1798211671,"created_at":1798211671,"id":"resp_8kmYCkaXfjDTPhAeDzrCkZGAVgQ2novC","model":"smollm2-135m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_sqdvG4g0vuOHeHMaMrOBU3H4VrtJtLrI","name":"get_weather"}],"status":"completed","usage":{"input_tokens":295,"output_tokens":31,"total_tokens":326,"input_tokens_details":{"cached_tokens":52}}}'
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
      \"Paris\"}","call_id":"fc_sqdvG4g0vuOHeHMaMrOBU3H4VrtJtLrI","name":"get_weather"},{"type":"function_call_output","call_id":"fc_sqdvG4g0vuOHeHMaMrOBU3H4VrtJtLrI","output":"foggy"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35413/v1/responses
  response:
    body:
      string: '{"completed_at":1798211672,"created_at":1798211672,"id":"resp_zRdZNA13iwVl9yU9VHCiTBxyRVs1u7YP","model":"smollm2-135m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is foggy in Paris."}],"id":"msg_yep9ab9IKdC6m7OSpoqEHaPMdwkpZQtu","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":8,"total_tokens":346,"input_tokens_details":{"cached_tokens":325}}}'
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
    uri: http://127.0.0.1:35413/v1/responses
  response:
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_iD2M4xIfMHeZxuRFbrwW7PDTmdZk2tov","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_iD2M4xIfMHeZxuRFbrwW7PDTmdZk2tov","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_QHsUj7Z8KJlZPRYXR8y8KaahAM8mnFcN","name":"get_weather","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_QHsUj7Z8KJlZPRYXR8y8KaahAM8mnFcN"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_QHsUj7Z8KJlZPRYXR8y8KaahAM8mnFcN"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_QHsUj7Z8KJlZPRYXR8y8KaahAM8mnFcN"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_QHsUj7Z8KJlZPRYXR8y8KaahAM8mnFcN"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_QHsUj7Z8KJlZPRYXR8y8KaahAM8mnFcN"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"Paris","item_id":"fc_QHsUj7Z8KJlZPRYXR8y8KaahAM8mnFcN"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_QHsUj7Z8KJlZPRYXR8y8KaahAM8mnFcN"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_QHsUj7Z8KJlZPRYXR8y8KaahAM8mnFcN"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_QHsUj7Z8KJlZPRYXR8y8KaahAM8mnFcN","name":"get_weather"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_iD2M4xIfMHeZxuRFbrwW7PDTmdZk2tov","object":"response","created_at":1798211672,"status":"completed","model":"smollm2-135m","output":[{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_QHsUj7Z8KJlZPRYXR8y8KaahAM8mnFcN","name":"get_weather"}],"usage":{"input_tokens":295,"output_tokens":31,"total_tokens":326,"input_tokens_details":{"cached_tokens":294}}}}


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
      \"Paris\"}","call_id":"fc_QHsUj7Z8KJlZPRYXR8y8KaahAM8mnFcN","name":"get_weather"},{"type":"function_call_output","call_id":"fc_QHsUj7Z8KJlZPRYXR8y8KaahAM8mnFcN","output":"foggy"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35413/v1/responses
  response:
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_5lENI5M4SjTnRIfnd4mVEhMy7050QIcN","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_5lENI5M4SjTnRIfnd4mVEhMy7050QIcN","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_PHUzstf73lZgIYY9StNSIrkv0N0voq9G","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_PHUzstf73lZgIYY9StNSIrkv0N0voq9G","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_PHUzstf73lZgIYY9StNSIrkv0N0voq9G","delta":"It"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_PHUzstf73lZgIYY9StNSIrkv0N0voq9G","delta":"
        is"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_PHUzstf73lZgIYY9StNSIrkv0N0voq9G","delta":"
        fog"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_PHUzstf73lZgIYY9StNSIrkv0N0voq9G","delta":"gy"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_PHUzstf73lZgIYY9StNSIrkv0N0voq9G","delta":"
        in"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_PHUzstf73lZgIYY9StNSIrkv0N0voq9G","delta":"
        Paris"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_PHUzstf73lZgIYY9StNSIrkv0N0voq9G","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_PHUzstf73lZgIYY9StNSIrkv0N0voq9G","text":"It
        is foggy in Paris."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_PHUzstf73lZgIYY9StNSIrkv0N0voq9G","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is foggy in Paris."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_PHUzstf73lZgIYY9StNSIrkv0N0voq9G","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is foggy in Paris."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_5lENI5M4SjTnRIfnd4mVEhMy7050QIcN","object":"response","created_at":1798211673,"status":"completed","model":"smollm2-135m","output":[{"type":"message","status":"completed","id":"msg_PHUzstf73lZgIYY9StNSIrkv0N0voq9G","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It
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
    uri: http://127.0.0.1:35413/v1/responses
  response:
    body:
      string: '{"completed_at":1798211675,"created_at":1798211675,"id":"resp_yqWgy4WttqlkUlAa1BKEqgobDxsCMkju","model":"smollm2-135m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_95cGfM5oG5sqOCYsHTvbEeH0jeppSn6c","name":"get_weather"}],"status":"completed","usage":{"input_tokens":295,"output_tokens":31,"total_tokens":326,"input_tokens_details":{"cached_tokens":294}}}'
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
      \"Paris\"}","call_id":"fc_95cGfM5oG5sqOCYsHTvbEeH0jeppSn6c","name":"get_weather"},{"type":"function_call_output","call_id":"fc_95cGfM5oG5sqOCYsHTvbEeH0jeppSn6c","output":"foggy"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35413/v1/responses
  response:
    body:
      string: '{"completed_at":1798211676,"created_at":1798211676,"id":"resp_PFg3cA2G0k12NlgcNpJN1xvOm0srZ1GE","model":"smollm2-135m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is foggy in Paris."}],"id":"msg_ma6RoY3xmhZONw0GtnFQTYabEcysHlh0","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":8,"total_tokens":346,"input_tokens_details":{"cached_tokens":325}}}'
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
    uri: http://127.0.0.1:35413/v1/responses
  response:
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_YfHQ1d2JXLaoB0rrONmBGSpJsFBLmWKc","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_YfHQ1d2JXLaoB0rrONmBGSpJsFBLmWKc","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_eTLzLGtwuU0tYEJPRleIOhsL6ZhBHgQ7","name":"get_weather","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_eTLzLGtwuU0tYEJPRleIOhsL6ZhBHgQ7"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_eTLzLGtwuU0tYEJPRleIOhsL6ZhBHgQ7"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_eTLzLGtwuU0tYEJPRleIOhsL6ZhBHgQ7"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_eTLzLGtwuU0tYEJPRleIOhsL6ZhBHgQ7"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_eTLzLGtwuU0tYEJPRleIOhsL6ZhBHgQ7"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"Paris","item_id":"fc_eTLzLGtwuU0tYEJPRleIOhsL6ZhBHgQ7"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_eTLzLGtwuU0tYEJPRleIOhsL6ZhBHgQ7"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_eTLzLGtwuU0tYEJPRleIOhsL6ZhBHgQ7"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_eTLzLGtwuU0tYEJPRleIOhsL6ZhBHgQ7","name":"get_weather"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_YfHQ1d2JXLaoB0rrONmBGSpJsFBLmWKc","object":"response","created_at":1798211678,"status":"completed","model":"smollm2-135m","output":[{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_eTLzLGtwuU0tYEJPRleIOhsL6ZhBHgQ7","name":"get_weather"}],"usage":{"input_tokens":295,"output_tokens":31,"total_tokens":326,"input_tokens_details":{"cached_tokens":294}}}}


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
      \"Paris\"}","call_id":"fc_eTLzLGtwuU0tYEJPRleIOhsL6ZhBHgQ7","name":"get_weather"},{"type":"function_call_output","call_id":"fc_eTLzLGtwuU0tYEJPRleIOhsL6ZhBHgQ7","output":"foggy"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35413/v1/responses
  response:
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_8ClzylDiPfWT3l84uub7O1rksM1LJpdu","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_8ClzylDiPfWT3l84uub7O1rksM1LJpdu","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_FHmIa2J6tINc453pLybxCoNojRgZ5eil","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_FHmIa2J6tINc453pLybxCoNojRgZ5eil","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_FHmIa2J6tINc453pLybxCoNojRgZ5eil","delta":"It"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_FHmIa2J6tINc453pLybxCoNojRgZ5eil","delta":"
        is"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_FHmIa2J6tINc453pLybxCoNojRgZ5eil","delta":"
        fog"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_FHmIa2J6tINc453pLybxCoNojRgZ5eil","delta":"gy"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_FHmIa2J6tINc453pLybxCoNojRgZ5eil","delta":"
        in"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_FHmIa2J6tINc453pLybxCoNojRgZ5eil","delta":"
        Paris"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_FHmIa2J6tINc453pLybxCoNojRgZ5eil","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_FHmIa2J6tINc453pLybxCoNojRgZ5eil","text":"It
        is foggy in Paris."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_FHmIa2J6tINc453pLybxCoNojRgZ5eil","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is foggy in Paris."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_FHmIa2J6tINc453pLybxCoNojRgZ5eil","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is foggy in Paris."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_8ClzylDiPfWT3l84uub7O1rksM1LJpdu","object":"response","created_at":1798211679,"status":"completed","model":"smollm2-135m","output":[{"type":"message","status":"completed","id":"msg_FHmIa2J6tINc453pLybxCoNojRgZ5eil","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It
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
    url: http://127.0.0.1:35413/v1
  recorded_on: '2026-12-25'
  recorded_with:
    google-genai: 3.12.0
    openai: 3.76.1
version: 1
