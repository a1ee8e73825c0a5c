interactions:
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Paris\"}"},"id":"qV1MXVgzcVj4LjQ7N0BDKkTbFWhQR2XP"}]}}],"created":1798211242,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":295,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":52}},"id":"chatcmpl-cB5kdHDdqcsr3tcuQpz70ECY5ibgGWpM","timings":{"cache_n":52,"prompt_n":243,"prompt_ms":4234.149,"prompt_per_token_ms":17.424481481481482,"prompt_per_second":57.39051696102333,"predicted_n":31,"predicted_ms":1595.012,"predicted_per_token_ms":51.452,"predicted_per_second":19.43559045323797}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"},{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"},"id":"qV1MXVgzcVj4LjQ7N0BDKkTbFWhQR2XP"}]},{"role":"tool","tool_call_id":"qV1MXVgzcVj4LjQ7N0BDKkTbFWhQR2XP","content":"foggy"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It
        is foggy in Paris."}}],"created":1798211243,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":325}},"id":"chatcmpl-9mv8EbZbLGWCAIZbFL2TN8Z2dFdxgCOA","timings":{"cache_n":325,"prompt_n":13,"prompt_ms":438.437,"prompt_per_token_ms":33.72592307692308,"prompt_per_second":29.650782210443005,"predicted_n":8,"predicted_ms":370.71,"predicted_per_token_ms":46.33875,"predicted_per_second":21.580210946562005}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","stream":true,"messages":[{"role":"user","content":"What
      is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798211243,"id":"chatcmpl-vGDEaBOLzEQIiIVfkUR7kIVd1xPw7Mh4","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"0Ol098IGDJAwCUIABmZMgdfznDz0fp1E","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798211244,"id":"chatcmpl-vGDEaBOLzEQIiIVfkUR7kIVd1xPw7Mh4","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798211244,"id":"chatcmpl-vGDEaBOLzEQIiIVfkUR7kIVd1xPw7Mh4","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798211245,"id":"chatcmpl-vGDEaBOLzEQIiIVfkUR7kIVd1xPw7Mh4","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798211245,"id":"chatcmpl-vGDEaBOLzEQIiIVfkUR7kIVd1xPw7Mh4","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"
        \""}}]}}],"created":1798211245,"id":"chatcmpl-vGDEaBOLzEQIiIVfkUR7kIVd1xPw7Mh4","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798211245,"id":"chatcmpl-vGDEaBOLzEQIiIVfkUR7kIVd1xPw7Mh4","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798211245,"id":"chatcmpl-vGDEaBOLzEQIiIVfkUR7kIVd1xPw7Mh4","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798211245,"id":"chatcmpl-vGDEaBOLzEQIiIVfkUR7kIVd1xPw7Mh4","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798211246,"id":"chatcmpl-vGDEaBOLzEQIiIVfkUR7kIVd1xPw7Mh4","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":294,"prompt_n":1,"prompt_ms":63.979,"prompt_per_token_ms":63.979,"prompt_per_second":15.630128635958673,"predicted_n":31,"predicted_ms":2297.778,"predicted_per_token_ms":74.12187096774193,"predicted_per_second":13.491294633337077}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","stream":true,"messages":[{"role":"user","content":"What
      is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"},{"role":"assistant","content":null,"tool_calls":[{"type":"function","id":"0Ol098IGDJAwCUIABmZMgdfznDz0fp1E","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"0Ol098IGDJAwCUIABmZMgdfznDz0fp1E","content":"foggy"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798211246,"id":"chatcmpl-zIH8WYQ7p3oz0e6YmAipFIa4PSw56Oem","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798211246,"id":"chatcmpl-zIH8WYQ7p3oz0e6YmAipFIa4PSw56Oem","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798211246,"id":"chatcmpl-zIH8WYQ7p3oz0e6YmAipFIa4PSw56Oem","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fog"}}],"created":1798211247,"id":"chatcmpl-zIH8WYQ7p3oz0e6YmAipFIa4PSw56Oem","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"gy"}}],"created":1798211247,"id":"chatcmpl-zIH8WYQ7p3oz0e6YmAipFIa4PSw56Oem","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798211247,"id":"chatcmpl-zIH8WYQ7p3oz0e6YmAipFIa4PSw56Oem","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Paris"}}],"created":1798211247,"id":"chatcmpl-zIH8WYQ7p3oz0e6YmAipFIa4PSw56Oem","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798211247,"id":"chatcmpl-zIH8WYQ7p3oz0e6YmAipFIa4PSw56Oem","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798211247,"id":"chatcmpl-zIH8WYQ7p3oz0e6YmAipFIa4PSw56Oem","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":325,"prompt_n":13,"prompt_ms":717.702,"prompt_per_token_ms":55.207846153846155,"prompt_per_second":18.11336738646402,"predicted_n":8,"predicted_ms":603.507,"predicted_per_token_ms":75.438375,"predicted_per_second":13.25585287328896}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Paris\"}"},"id":"UAvq4NPvP5bCrTZ42VFxFYlUZHfm79OC"}]}}],"created":1798211250,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":295,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":294}},"id":"chatcmpl-5yfgaKJCwCmGsXMpHwip6gaS3huCUFk8","timings":{"cache_n":294,"prompt_n":1,"prompt_ms":55.645,"prompt_per_token_ms":55.645,"prompt_per_second":17.97106658280169,"predicted_n":31,"predicted_ms":2605.08,"predicted_per_token_ms":84.03483870967742,"predicted_per_second":11.899826492852428}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"},{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"},"id":"UAvq4NPvP5bCrTZ42VFxFYlUZHfm79OC"}]},{"role":"tool","tool_call_id":"UAvq4NPvP5bCrTZ42VFxFYlUZHfm79OC","content":"foggy"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It
        is foggy in Paris."}}],"created":1798211251,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":325}},"id":"chatcmpl-LoNhOuUA5t7K43sFid9IbMBNBkt7IfhV","timings":{"cache_n":325,"prompt_n":13,"prompt_ms":828.257,"prompt_per_token_ms":63.71207692307692,"prompt_per_second":15.695611386320913,"predicted_n":8,"predicted_ms":584.309,"predicted_per_token_ms":73.038625,"predicted_per_second":13.69138589342283}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","stream":true,"messages":[{"role":"user","content":"What
      is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798211251,"id":"chatcmpl-wqa7McBEDtLJjPMngQpbDZYVxMVx7zgv","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"nkmhzQC2aGpG6cUTwvs3NmuBut1VRtbg","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798211252,"id":"chatcmpl-wqa7McBEDtLJjPMngQpbDZYVxMVx7zgv","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798211253,"id":"chatcmpl-wqa7McBEDtLJjPMngQpbDZYVxMVx7zgv","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798211253,"id":"chatcmpl-wqa7McBEDtLJjPMngQpbDZYVxMVx7zgv","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798211253,"id":"chatcmpl-wqa7McBEDtLJjPMngQpbDZYVxMVx7zgv","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"
        \""}}]}}],"created":1798211253,"id":"chatcmpl-wqa7McBEDtLJjPMngQpbDZYVxMVx7zgv","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798211253,"id":"chatcmpl-wqa7McBEDtLJjPMngQpbDZYVxMVx7zgv","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798211253,"id":"chatcmpl-wqa7McBEDtLJjPMngQpbDZYVxMVx7zgv","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798211253,"id":"chatcmpl-wqa7McBEDtLJjPMngQpbDZYVxMVx7zgv","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798211254,"id":"chatcmpl-wqa7McBEDtLJjPMngQpbDZYVxMVx7zgv","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":294,"prompt_n":1,"prompt_ms":80.156,"prompt_per_token_ms":80.156,"prompt_per_second":12.475672438744448,"predicted_n":31,"predicted_ms":2563.496,"predicted_per_token_ms":82.69341935483871,"predicted_per_second":12.092860687124144}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","stream":true,"messages":[{"role":"user","content":"What
      is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"},{"role":"assistant","content":null,"tool_calls":[{"type":"function","id":"nkmhzQC2aGpG6cUTwvs3NmuBut1VRtbg","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"nkmhzQC2aGpG6cUTwvs3NmuBut1VRtbg","content":"foggy"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798211254,"id":"chatcmpl-onXJ9S5SmezfFIvtzMojgo3iUNU0MrgJ","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798211254,"id":"chatcmpl-onXJ9S5SmezfFIvtzMojgo3iUNU0MrgJ","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798211255,"id":"chatcmpl-onXJ9S5SmezfFIvtzMojgo3iUNU0MrgJ","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fog"}}],"created":1798211255,"id":"chatcmpl-onXJ9S5SmezfFIvtzMojgo3iUNU0MrgJ","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"gy"}}],"created":1798211255,"id":"chatcmpl-onXJ9S5SmezfFIvtzMojgo3iUNU0MrgJ","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798211255,"id":"chatcmpl-onXJ9S5SmezfFIvtzMojgo3iUNU0MrgJ","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Paris"}}],"created":1798211255,"id":"chatcmpl-onXJ9S5SmezfFIvtzMojgo3iUNU0MrgJ","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798211255,"id":"chatcmpl-onXJ9S5SmezfFIvtzMojgo3iUNU0MrgJ","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798211255,"id":"chatcmpl-onXJ9S5SmezfFIvtzMojgo3iUNU0MrgJ","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":325,"prompt_n":13,"prompt_ms":653.123,"prompt_per_token_ms":50.24023076923077,"prompt_per_second":19.904367171267893,"predicted_n":8,"predicted_ms":550.486,"predicted_per_token_ms":68.81075,"predicted_per_second":14.53261300014896}}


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
