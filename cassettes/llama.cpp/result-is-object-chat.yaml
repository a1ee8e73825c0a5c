interactions:
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Bern?"},{"role":"assistant","tool_calls":[{"id":"call_Bern","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bern\"}"}}]},{"role":"tool","tool_call_id":"call_Bern","content":{"sky":"cloudy"}},{"role":"assistant","content":"It
      is cloudy in Bern."},{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":400,"message":"Expected ''content'' to be a string
        or an array","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Bern?"},{"role":"assistant","tool_calls":[{"id":"call_Bern","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bern\"}"}}]},{"role":"tool","tool_call_id":"call_Bern","content":{"sky":"cloudy"}},{"role":"assistant","content":"It
      is cloudy in Bern."},{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":400,"message":"Expected ''content'' to be a string
        or an array","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Bern?"},{"role":"assistant","tool_calls":[{"id":"call_Bern","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bern\"}"}}]},{"role":"tool","tool_call_id":"call_Bern","content":"{\"sky\":
      \"cloudy\"}"},{"role":"assistant","content":"It is cloudy in Bern."},{"role":"user","content":"What
      is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Paris\"}"},"id":"qP4MNrkSTkVx7NDKhlTLoDjag5caosMj"}]}}],"created":1798211367,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":367,"total_tokens":398,"prompt_tokens_details":{"cached_tokens":152}},"id":"chatcmpl-SCFgvSiDLIt3So9sL6P4T3CGqF4N2Inu","timings":{"cache_n":152,"prompt_n":215,"prompt_ms":3979.268,"prompt_per_token_ms":18.508223255813952,"prompt_per_second":54.03003768532303,"predicted_n":31,"predicted_ms":1137.125,"predicted_per_token_ms":36.681451612903224,"predicted_per_second":27.261734637792678}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","stream":true,"messages":[{"role":"user","content":"What
      is the weather in Bern?"},{"role":"assistant","tool_calls":[{"id":"call_Bern","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bern\"}"}}]},{"role":"tool","tool_call_id":"call_Bern","content":"{\"sky\":
      \"cloudy\"}"},{"role":"assistant","content":"It is cloudy in Bern."},{"role":"user","content":"What
      is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798211367,"id":"chatcmpl-3lPpmoT4vMkXKI6RzKateFDvxqb14Yru","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"wQT0hxf0OdadrbMu0YOYYKA1Blrw3VCF","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798211367,"id":"chatcmpl-3lPpmoT4vMkXKI6RzKateFDvxqb14Yru","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798211367,"id":"chatcmpl-3lPpmoT4vMkXKI6RzKateFDvxqb14Yru","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798211368,"id":"chatcmpl-3lPpmoT4vMkXKI6RzKateFDvxqb14Yru","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798211368,"id":"chatcmpl-3lPpmoT4vMkXKI6RzKateFDvxqb14Yru","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"
        \""}}]}}],"created":1798211368,"id":"chatcmpl-3lPpmoT4vMkXKI6RzKateFDvxqb14Yru","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798211368,"id":"chatcmpl-3lPpmoT4vMkXKI6RzKateFDvxqb14Yru","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798211368,"id":"chatcmpl-3lPpmoT4vMkXKI6RzKateFDvxqb14Yru","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798211368,"id":"chatcmpl-3lPpmoT4vMkXKI6RzKateFDvxqb14Yru","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798211368,"id":"chatcmpl-3lPpmoT4vMkXKI6RzKateFDvxqb14Yru","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":366,"prompt_n":1,"prompt_ms":40.831,"prompt_per_token_ms":40.831,"prompt_per_second":24.491195415248217,"predicted_n":31,"predicted_ms":1400.25,"predicted_per_token_ms":45.16935483870968,"predicted_per_second":22.13890376718443}}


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
