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
    uri: http://127.0.0.1:37321/v1/responses
  response:
    body:
      string: '{"completed_at":1798559688,"created_at":1798559688,"id":"resp_gJoZACo3e6QbvZEY9nu3dTdMSyhTSMDc","model":"smollm2-135m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>[{\"name\":
        \"get_weather\", \"arguments\": {\"city\": \"Paris\"}}]</tool_call>"}],"id":"msg_zgmwg57XRbEa3Pu6DNksUG67UrOrQbQz","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":295,"output_tokens":31,"total_tokens":326,"input_tokens_details":{"cached_tokens":294}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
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
    uri: http://127.0.0.1:37321/v1/responses
  response:
    body:
      string: '{"completed_at":1798559690,"created_at":1798559690,"id":"resp_nRf3sa55Xu4vlAc24xosIAUI4xhdkt8P","model":"smollm2-135m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>[{\"name\":
        \"get_weather\", \"arguments\": {\"city\": \"Paris\"}}]</tool_call>"}],"id":"msg_qk0fIzlcN0PwKJ6K6QcuRiQxPGUOuo24","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":295,"output_tokens":31,"total_tokens":326,"input_tokens_details":{"cached_tokens":294}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","input":[{"role":"user","content":"What is the
      weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"function_call","call_id":"call_23c321e4d9c201968b95a7b3","name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"},{"type":"function_call_output","call_id":"call_23c321e4d9c201968b95a7b3","output":"foggy"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:37321/v1/responses
  response:
    body:
      string: '{"completed_at":1798559690,"created_at":1798559690,"id":"resp_VT2FFTaLwgqVeNqVWrgYrciHFv2aMZ4L","model":"smollm2-135m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is foggy in Paris."}],"id":"msg_WcxiUlochCjYnAa7ooyHs9O2Bi2DAWq6","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":8,"total_tokens":346,"input_tokens_details":{"cached_tokens":325}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","input":[{"role":"user","content":"What is the
      weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"function_call","call_id":"call_23c321e4d9c201968b95a7b3","name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"},{"type":"function_call_output","call_id":"call_23c321e4d9c201968b95a7b3","output":"foggy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is foggy in Paris."}]},{"role":"user","content":"What is the weather in London?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:37321/v1/responses
  response:
    body:
      string: '{"completed_at":1798559692,"created_at":1798559692,"id":"resp_HPjQta1qPHwp0J1OUYNMngY510zYXNAm","model":"smollm2-135m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>[{\"name\":
        \"get_weather\", \"arguments\": {\"city\": \"London\"}}]</tool_call>"}],"id":"msg_Xwf1o8qqT26RjhU2ewrtJ70GteYu3R3a","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":363,"output_tokens":31,"total_tokens":394,"input_tokens_details":{"cached_tokens":345}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","input":[{"role":"user","content":"What is the
      weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"function_call","call_id":"call_23c321e4d9c201968b95a7b3","name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"},{"type":"function_call_output","call_id":"call_23c321e4d9c201968b95a7b3","output":"foggy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is foggy in Paris."}]},{"role":"user","content":"What is the weather in London?"},{"type":"function_call","call_id":"call_6664e6194cb0a320ade96003","name":"get_weather","arguments":"{\"city\":
      \"London\"}"},{"type":"function_call_output","call_id":"call_6664e6194cb0a320ade96003","output":"windy"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:37321/v1/responses
  response:
    body:
      string: '{"completed_at":1798559693,"created_at":1798559693,"id":"resp_i0P1LdU30W3JsqWGqaYojF4yJt52QEBE","model":"smollm2-135m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is windy in London."}],"id":"msg_qeTBweE55aO8jft7R8G0KOxT2scZcaiC","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":406,"output_tokens":8,"total_tokens":414,"input_tokens_details":{"cached_tokens":393}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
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
    uri: http://127.0.0.1:37321/v1/responses
  response:
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_s10WtPhC5nV34aQ5o0ePqlfsa2Rf6ndd","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_s10WtPhC5nV34aQ5o0ePqlfsa2Rf6ndd","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"<"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"tool"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"_"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"call"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":">"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"["}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"{\""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"name"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"\":"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"
        \""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"get"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"_"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"weather"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"\","}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"
        \""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"arguments"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"\":"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"
        {\""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"city"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"\":"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"
        \""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"Paris"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"\""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"}}"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"]"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"</"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"tool"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"_"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":"call"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","delta":">"}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","text":"<tool_call>[{\"name\":
        \"get_weather\", \"arguments\": {\"city\": \"Paris\"}}]</tool_call>"}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>[{\"name\":
        \"get_weather\", \"arguments\": {\"city\": \"Paris\"}}]</tool_call>"}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>[{\"name\":
        \"get_weather\", \"arguments\": {\"city\": \"Paris\"}}]</tool_call>"}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_s10WtPhC5nV34aQ5o0ePqlfsa2Rf6ndd","object":"response","created_at":1798559694,"status":"completed","model":"smollm2-135m","output":[{"type":"message","status":"completed","id":"msg_Vu8Q6UiVi1oA0vHCJaAYR3hcHlWXwPSc","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>[{\"name\":
        \"get_weather\", \"arguments\": {\"city\": \"Paris\"}}]</tool_call>"}],"role":"assistant"}],"usage":{"input_tokens":295,"output_tokens":31,"total_tokens":326,"input_tokens_details":{"cached_tokens":294}}}}


        '
    headers:
      content-type:
      - text/event-stream
    http_version: HTTP/1.1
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
    uri: http://127.0.0.1:37321/v1/responses
  response:
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_wqiot2kDWOV68JXMNhCw00XyJ0jeiqUl","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_wqiot2kDWOV68JXMNhCw00XyJ0jeiqUl","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"<"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"tool"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"_"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"call"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":">"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"["}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"{\""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"name"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"\":"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"
        \""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"get"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"_"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"weather"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"\","}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"
        \""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"arguments"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"\":"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"
        {\""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"city"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"\":"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"
        \""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"Paris"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"\""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"}}"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"]"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"</"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"tool"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"_"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":"call"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","delta":">"}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","text":"<tool_call>[{\"name\":
        \"get_weather\", \"arguments\": {\"city\": \"Paris\"}}]</tool_call>"}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>[{\"name\":
        \"get_weather\", \"arguments\": {\"city\": \"Paris\"}}]</tool_call>"}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>[{\"name\":
        \"get_weather\", \"arguments\": {\"city\": \"Paris\"}}]</tool_call>"}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_wqiot2kDWOV68JXMNhCw00XyJ0jeiqUl","object":"response","created_at":1798559696,"status":"completed","model":"smollm2-135m","output":[{"type":"message","status":"completed","id":"msg_wQepLBt6m9W8S11ltwAWNw44uio6UY9y","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>[{\"name\":
        \"get_weather\", \"arguments\": {\"city\": \"Paris\"}}]</tool_call>"}],"role":"assistant"}],"usage":{"input_tokens":295,"output_tokens":31,"total_tokens":326,"input_tokens_details":{"cached_tokens":294}}}}


        '
    headers:
      content-type:
      - text/event-stream
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","stream":true,"input":[{"role":"user","content":"What
      is the weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"function_call","call_id":"call_7af89f707e1e26b310209bb0","name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"},{"type":"function_call_output","call_id":"call_7af89f707e1e26b310209bb0","output":"foggy"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:37321/v1/responses
  response:
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_JNZLptz3XUMY2zo6UR4NtYunXyWjdgWC","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_JNZLptz3XUMY2zo6UR4NtYunXyWjdgWC","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_z0CyKGiB3DPQDivXr547jSRXn2FjiGkX","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_z0CyKGiB3DPQDivXr547jSRXn2FjiGkX","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_z0CyKGiB3DPQDivXr547jSRXn2FjiGkX","delta":"It"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_z0CyKGiB3DPQDivXr547jSRXn2FjiGkX","delta":"
        is"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_z0CyKGiB3DPQDivXr547jSRXn2FjiGkX","delta":"
        fog"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_z0CyKGiB3DPQDivXr547jSRXn2FjiGkX","delta":"gy"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_z0CyKGiB3DPQDivXr547jSRXn2FjiGkX","delta":"
        in"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_z0CyKGiB3DPQDivXr547jSRXn2FjiGkX","delta":"
        Paris"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_z0CyKGiB3DPQDivXr547jSRXn2FjiGkX","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_z0CyKGiB3DPQDivXr547jSRXn2FjiGkX","text":"It
        is foggy in Paris."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_z0CyKGiB3DPQDivXr547jSRXn2FjiGkX","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is foggy in Paris."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_z0CyKGiB3DPQDivXr547jSRXn2FjiGkX","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is foggy in Paris."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_JNZLptz3XUMY2zo6UR4NtYunXyWjdgWC","object":"response","created_at":1798559697,"status":"completed","model":"smollm2-135m","output":[{"type":"message","status":"completed","id":"msg_z0CyKGiB3DPQDivXr547jSRXn2FjiGkX","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is foggy in Paris."}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":8,"total_tokens":346,"input_tokens_details":{"cached_tokens":325}}}}


        '
    headers:
      content-type:
      - text/event-stream
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","stream":true,"input":[{"role":"user","content":"What
      is the weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"function_call","call_id":"call_7af89f707e1e26b310209bb0","name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"},{"type":"function_call_output","call_id":"call_7af89f707e1e26b310209bb0","output":"foggy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is foggy in Paris."}]},{"role":"user","content":"What is the weather in London?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:37321/v1/responses
  response:
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_16F7mVpLeI2FpaPG3xxioqZP7PEFkDqC","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_16F7mVpLeI2FpaPG3xxioqZP7PEFkDqC","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"<"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"tool"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"_"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"call"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":">"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"["}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"{\""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"name"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"\":"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"
        \""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"get"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"_"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"weather"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"\","}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"
        \""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"arguments"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"\":"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"
        {\""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"city"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"\":"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"
        \""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"London"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"\""}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"}}"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"]"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"</"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"tool"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"_"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":"call"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","delta":">"}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","text":"<tool_call>[{\"name\":
        \"get_weather\", \"arguments\": {\"city\": \"London\"}}]</tool_call>"}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>[{\"name\":
        \"get_weather\", \"arguments\": {\"city\": \"London\"}}]</tool_call>"}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>[{\"name\":
        \"get_weather\", \"arguments\": {\"city\": \"London\"}}]</tool_call>"}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_16F7mVpLeI2FpaPG3xxioqZP7PEFkDqC","object":"response","created_at":1798559699,"status":"completed","model":"smollm2-135m","output":[{"type":"message","status":"completed","id":"msg_pSZadlwBXvm1PrehKALVKlRC7vyZmuS1","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>[{\"name\":
        \"get_weather\", \"arguments\": {\"city\": \"London\"}}]</tool_call>"}],"role":"assistant"}],"usage":{"input_tokens":363,"output_tokens":31,"total_tokens":394,"input_tokens_details":{"cached_tokens":345}}}}


        '
    headers:
      content-type:
      - text/event-stream
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","stream":true,"input":[{"role":"user","content":"What
      is the weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"function_call","call_id":"call_7af89f707e1e26b310209bb0","name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"},{"type":"function_call_output","call_id":"call_7af89f707e1e26b310209bb0","output":"foggy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is foggy in Paris."}]},{"role":"user","content":"What is the weather in London?"},{"type":"function_call","call_id":"call_5b5443c48327283a84f955c3","name":"get_weather","arguments":"{\"city\":
      \"London\"}"},{"type":"function_call_output","call_id":"call_5b5443c48327283a84f955c3","output":"windy"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:37321/v1/responses
  response:
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_8JeHWtVpGRSfFoQA6w2PiHzYDOc1Zb4l","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_8JeHWtVpGRSfFoQA6w2PiHzYDOc1Zb4l","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_nTloz7iUROEfqwcCz4lQL3MkMaV5Veqz","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_nTloz7iUROEfqwcCz4lQL3MkMaV5Veqz","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_nTloz7iUROEfqwcCz4lQL3MkMaV5Veqz","delta":"It"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_nTloz7iUROEfqwcCz4lQL3MkMaV5Veqz","delta":"
        is"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_nTloz7iUROEfqwcCz4lQL3MkMaV5Veqz","delta":"
        wind"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_nTloz7iUROEfqwcCz4lQL3MkMaV5Veqz","delta":"y"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_nTloz7iUROEfqwcCz4lQL3MkMaV5Veqz","delta":"
        in"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_nTloz7iUROEfqwcCz4lQL3MkMaV5Veqz","delta":"
        London"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_nTloz7iUROEfqwcCz4lQL3MkMaV5Veqz","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_nTloz7iUROEfqwcCz4lQL3MkMaV5Veqz","text":"It
        is windy in London."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_nTloz7iUROEfqwcCz4lQL3MkMaV5Veqz","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is windy in London."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_nTloz7iUROEfqwcCz4lQL3MkMaV5Veqz","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is windy in London."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_8JeHWtVpGRSfFoQA6w2PiHzYDOc1Zb4l","object":"response","created_at":1798559699,"status":"completed","model":"smollm2-135m","output":[{"type":"message","status":"completed","id":"msg_nTloz7iUROEfqwcCz4lQL3MkMaV5Veqz","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is windy in London."}],"role":"assistant"}],"usage":{"input_tokens":406,"output_tokens":8,"total_tokens":414,"input_tokens_details":{"cached_tokens":393}}}}


        '
    headers:
      content-type:
      - text/event-stream
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
metadata:
  recorded_from:
    model: smollm2-135m
    server: llama.cpp build 9222 with --skip-chat-parsing
    url: http://127.0.0.1:37321/v1
  recorded_on: '2026-12-29'
  recorded_with:
    google-genai: 3.12.0
    openai: 3.76.1
version: 1
