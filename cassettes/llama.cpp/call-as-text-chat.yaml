interactions:
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:37321/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<tool_call>[{\"name\":
        \"get_weather\", \"arguments\": {\"city\": \"Paris\"}}]</tool_call>"}}],"created":1798559671,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":295,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-xnzj4GNIXsdX5X1hzQNODyJEBL0yj9kP","timings":{"cache_n":0,"prompt_n":295,"prompt_ms":3677.207,"prompt_per_token_ms":12.46510847457627,"prompt_per_second":80.22393082575988,"predicted_n":31,"predicted_ms":1753.008,"predicted_per_token_ms":56.548645161290324,"predicted_per_second":17.683889634274344}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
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
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:37321/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<tool_call>[{\"name\":
        \"get_weather\", \"arguments\": {\"city\": \"Paris\"}}]</tool_call>"}}],"created":1798559674,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":295,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":294}},"id":"chatcmpl-GoWjR4fLJo5pPqtv35KprgV30tRDRsua","timings":{"cache_n":294,"prompt_n":1,"prompt_ms":58.414,"prompt_per_token_ms":58.414,"prompt_per_second":17.11918375731845,"predicted_n":31,"predicted_ms":1695.309,"predicted_per_token_ms":54.687387096774195,"predicted_per_second":18.2857520369443}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"call_e74130ac97e7e0434a31a6a4","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"call_e74130ac97e7e0434a31a6a4","content":"foggy"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:37321/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It
        is foggy in Paris."}}],"created":1798559674,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":325}},"id":"chatcmpl-o6DivF0onmyEThDecUlt3H2k0MvMha43","timings":{"cache_n":325,"prompt_n":13,"prompt_ms":507.342,"prompt_per_token_ms":39.02630769230769,"prompt_per_second":25.623740987341872,"predicted_n":8,"predicted_ms":374.513,"predicted_per_token_ms":46.814125,"predicted_per_second":21.361074248423954}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"call_e74130ac97e7e0434a31a6a4","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"call_e74130ac97e7e0434a31a6a4","content":"foggy"},{"role":"assistant","content":"It
      is foggy in Paris."},{"role":"user","content":"What is the weather in London?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:37321/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<tool_call>[{\"name\":
        \"get_weather\", \"arguments\": {\"city\": \"London\"}}]</tool_call>"}}],"created":1798559677,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":363,"total_tokens":394,"prompt_tokens_details":{"cached_tokens":345}},"id":"chatcmpl-mMFdWaw6NMuHWZFEWLAyj4FVQk3g47MY","timings":{"cache_n":345,"prompt_n":18,"prompt_ms":716.968,"prompt_per_token_ms":39.83155555555555,"prompt_per_second":25.10572298903159,"predicted_n":31,"predicted_ms":1834.131,"predicted_per_token_ms":59.16551612903226,"predicted_per_second":16.90173711692349}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"call_e74130ac97e7e0434a31a6a4","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"call_e74130ac97e7e0434a31a6a4","content":"foggy"},{"role":"assistant","content":"It
      is foggy in Paris."},{"role":"user","content":"What is the weather in London?"},{"role":"assistant","tool_calls":[{"id":"call_1a022bc1e2da7ae8c91e0ad4","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"call_1a022bc1e2da7ae8c91e0ad4","content":"windy"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:37321/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It
        is windy in London."}}],"created":1798559678,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":406,"total_tokens":414,"prompt_tokens_details":{"cached_tokens":393}},"id":"chatcmpl-83u6MsZRLhDCSTQHFPMdC955nFwjwucL","timings":{"cache_n":393,"prompt_n":13,"prompt_ms":535.513,"prompt_per_token_ms":41.1933076923077,"prompt_per_second":24.27578788936963,"predicted_n":8,"predicted_ms":397.474,"predicted_per_token_ms":49.68425,"predicted_per_second":20.127102653255307}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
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
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:37321/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798559678,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<"}}],"created":1798559678,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tool"}}],"created":1798559678,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"_"}}],"created":1798559678,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"call"}}],"created":1798559678,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798559678,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"["}}],"created":1798559678,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{\""}}],"created":1798559678,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"name"}}],"created":1798559679,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798559679,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798559679,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"get"}}],"created":1798559679,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"_"}}],"created":1798559679,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"weather"}}],"created":1798559679,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\","}}],"created":1798559679,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798559679,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"arguments"}}],"created":1798559679,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798559679,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" {\""}}],"created":1798559679,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"city"}}],"created":1798559679,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798559679,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798559679,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Paris"}}],"created":1798559679,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\""}}],"created":1798559679,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"}}"}}],"created":1798559680,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"]"}}],"created":1798559680,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"</"}}],"created":1798559680,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tool"}}],"created":1798559680,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"_"}}],"created":1798559680,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"call"}}],"created":1798559680,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798559680,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798559680,"id":"chatcmpl-gEQKWGJ435L6ss2OEvoRtxJt9STogyrl","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":294,"prompt_n":1,"prompt_ms":46.275,"prompt_per_token_ms":46.275,"prompt_per_second":21.609940572663426,"predicted_n":31,"predicted_ms":1965.243,"predicted_per_token_ms":63.39493548387097,"predicted_per_second":15.774130730907071}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    http_version: HTTP/1.1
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
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:37321/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798559680,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<"}}],"created":1798559680,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tool"}}],"created":1798559680,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"_"}}],"created":1798559680,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"call"}}],"created":1798559680,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798559680,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"["}}],"created":1798559680,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{\""}}],"created":1798559680,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"name"}}],"created":1798559681,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798559681,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798559681,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"get"}}],"created":1798559681,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"_"}}],"created":1798559681,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"weather"}}],"created":1798559681,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\","}}],"created":1798559681,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798559681,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"arguments"}}],"created":1798559681,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798559681,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" {\""}}],"created":1798559681,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"city"}}],"created":1798559681,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798559681,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798559681,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Paris"}}],"created":1798559681,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\""}}],"created":1798559681,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"}}"}}],"created":1798559681,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"]"}}],"created":1798559682,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"</"}}],"created":1798559682,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tool"}}],"created":1798559682,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"_"}}],"created":1798559682,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"call"}}],"created":1798559682,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798559682,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798559682,"id":"chatcmpl-XFzO3MNFOPoKHqQWFIrcLWRzzB2inOFr","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":294,"prompt_n":1,"prompt_ms":61.607,"prompt_per_token_ms":61.607,"prompt_per_second":16.23192169720973,"predicted_n":31,"predicted_ms":1705.754,"predicted_per_token_ms":55.024322580645155,"predicted_per_second":18.173781213469233}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","stream":true,"messages":[{"role":"user","content":"What
      is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"call_fa4c9bf3020b8996f28e12fe","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"call_fa4c9bf3020b8996f28e12fe","content":"foggy"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:37321/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798559682,"id":"chatcmpl-0gA8plvWcBfg4dnzRUMqZ1SdpulArX3o","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798559682,"id":"chatcmpl-0gA8plvWcBfg4dnzRUMqZ1SdpulArX3o","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798559682,"id":"chatcmpl-0gA8plvWcBfg4dnzRUMqZ1SdpulArX3o","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fog"}}],"created":1798559682,"id":"chatcmpl-0gA8plvWcBfg4dnzRUMqZ1SdpulArX3o","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"gy"}}],"created":1798559682,"id":"chatcmpl-0gA8plvWcBfg4dnzRUMqZ1SdpulArX3o","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798559682,"id":"chatcmpl-0gA8plvWcBfg4dnzRUMqZ1SdpulArX3o","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Paris"}}],"created":1798559683,"id":"chatcmpl-0gA8plvWcBfg4dnzRUMqZ1SdpulArX3o","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798559683,"id":"chatcmpl-0gA8plvWcBfg4dnzRUMqZ1SdpulArX3o","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798559683,"id":"chatcmpl-0gA8plvWcBfg4dnzRUMqZ1SdpulArX3o","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":325,"prompt_n":13,"prompt_ms":395.941,"prompt_per_token_ms":30.456999999999997,"prompt_per_second":32.83317463965591,"predicted_n":8,"predicted_ms":443.459,"predicted_per_token_ms":55.432375,"predicted_per_second":18.039999188200035}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","stream":true,"messages":[{"role":"user","content":"What
      is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"call_fa4c9bf3020b8996f28e12fe","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"call_fa4c9bf3020b8996f28e12fe","content":"foggy"},{"role":"assistant","content":"It
      is foggy in Paris."},{"role":"user","content":"What is the weather in London?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:37321/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798559683,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<"}}],"created":1798559683,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tool"}}],"created":1798559683,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"_"}}],"created":1798559684,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"call"}}],"created":1798559684,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798559684,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"["}}],"created":1798559684,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{\""}}],"created":1798559684,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"name"}}],"created":1798559684,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798559684,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798559684,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"get"}}],"created":1798559684,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"_"}}],"created":1798559684,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"weather"}}],"created":1798559684,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\","}}],"created":1798559684,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798559684,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"arguments"}}],"created":1798559684,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798559684,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" {\""}}],"created":1798559684,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"city"}}],"created":1798559684,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798559684,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798559685,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"London"}}],"created":1798559685,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\""}}],"created":1798559685,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"}}"}}],"created":1798559685,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"]"}}],"created":1798559685,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"</"}}],"created":1798559685,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tool"}}],"created":1798559685,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"_"}}],"created":1798559685,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"call"}}],"created":1798559685,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798559685,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798559685,"id":"chatcmpl-SEwQJEiko5nO2kD5VgHIfs0To3fGmYEU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":345,"prompt_n":18,"prompt_ms":665.27,"prompt_per_token_ms":36.95944444444444,"prompt_per_second":27.05668375246141,"predicted_n":31,"predicted_ms":1682.032,"predicted_per_token_ms":54.259096774193544,"predicted_per_second":18.430089320536116}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","stream":true,"messages":[{"role":"user","content":"What
      is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"call_fa4c9bf3020b8996f28e12fe","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"call_fa4c9bf3020b8996f28e12fe","content":"foggy"},{"role":"assistant","content":"It
      is foggy in Paris."},{"role":"user","content":"What is the weather in London?"},{"role":"assistant","tool_calls":[{"id":"call_fe770dce3b956369de2d3789","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"call_fe770dce3b956369de2d3789","content":"windy"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:37321/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798559686,"id":"chatcmpl-myM6iO9j9PxijLrnbGmnPKbLlCtEWyxu","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798559686,"id":"chatcmpl-myM6iO9j9PxijLrnbGmnPKbLlCtEWyxu","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798559686,"id":"chatcmpl-myM6iO9j9PxijLrnbGmnPKbLlCtEWyxu","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wind"}}],"created":1798559686,"id":"chatcmpl-myM6iO9j9PxijLrnbGmnPKbLlCtEWyxu","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"y"}}],"created":1798559686,"id":"chatcmpl-myM6iO9j9PxijLrnbGmnPKbLlCtEWyxu","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798559686,"id":"chatcmpl-myM6iO9j9PxijLrnbGmnPKbLlCtEWyxu","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" London"}}],"created":1798559686,"id":"chatcmpl-myM6iO9j9PxijLrnbGmnPKbLlCtEWyxu","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798559686,"id":"chatcmpl-myM6iO9j9PxijLrnbGmnPKbLlCtEWyxu","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798559686,"id":"chatcmpl-myM6iO9j9PxijLrnbGmnPKbLlCtEWyxu","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":393,"prompt_n":13,"prompt_ms":546.938,"prompt_per_token_ms":42.072153846153846,"prompt_per_second":23.768690418292383,"predicted_n":8,"predicted_ms":450.322,"predicted_per_token_ms":56.29025,"predicted_per_second":17.765065886188104}}


        data: [DONE]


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
