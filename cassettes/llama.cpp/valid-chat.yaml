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
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Paris\"}"},"id":"I6MWq35f9IfUrrEYAMWawbqp6mFqUBb4"}]}}],"created":1798211183,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":295,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-p0RrGRTQ2tOBirPeB7umSjEaukTgBbkV","timings":{"cache_n":0,"prompt_n":295,"prompt_ms":5305.041,"prompt_per_token_ms":17.983189830508476,"prompt_per_second":55.607487293689154,"predicted_n":31,"predicted_ms":2226.552,"predicted_per_token_ms":71.82425806451613,"predicted_per_second":13.922872674880262}}'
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
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Paris\"}"},"id":"1JHOXXlXXywVsOH0ta8x65zEKti43Wnu"}]}}],"created":1798211186,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":295,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":294}},"id":"chatcmpl-GXtFawM8YT9yms9rkE1NeeXnvkLPxfdG","timings":{"cache_n":294,"prompt_n":1,"prompt_ms":144.307,"prompt_per_token_ms":144.307,"prompt_per_second":6.929670771341654,"predicted_n":31,"predicted_ms":2254.303,"predicted_per_token_ms":72.71945161290323,"predicted_per_second":13.75147883847025}}'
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
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798211186,"id":"chatcmpl-ecSFVobJ0f4mcIbPB5JpNJiVfi0tiDeC","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"E9rAYyaHrW6NgCozQjJbDBT6TsuZmGAn","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798211187,"id":"chatcmpl-ecSFVobJ0f4mcIbPB5JpNJiVfi0tiDeC","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798211188,"id":"chatcmpl-ecSFVobJ0f4mcIbPB5JpNJiVfi0tiDeC","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798211188,"id":"chatcmpl-ecSFVobJ0f4mcIbPB5JpNJiVfi0tiDeC","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798211188,"id":"chatcmpl-ecSFVobJ0f4mcIbPB5JpNJiVfi0tiDeC","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"
        \""}}]}}],"created":1798211188,"id":"chatcmpl-ecSFVobJ0f4mcIbPB5JpNJiVfi0tiDeC","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798211188,"id":"chatcmpl-ecSFVobJ0f4mcIbPB5JpNJiVfi0tiDeC","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798211188,"id":"chatcmpl-ecSFVobJ0f4mcIbPB5JpNJiVfi0tiDeC","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798211188,"id":"chatcmpl-ecSFVobJ0f4mcIbPB5JpNJiVfi0tiDeC","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798211189,"id":"chatcmpl-ecSFVobJ0f4mcIbPB5JpNJiVfi0tiDeC","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":294,"prompt_n":1,"prompt_ms":108.284,"prompt_per_token_ms":108.284,"prompt_per_second":9.234974696169331,"predicted_n":31,"predicted_ms":2315.751,"predicted_per_token_ms":74.70164516129033,"predicted_per_second":13.38658603623619}}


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
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798211189,"id":"chatcmpl-EWkqjn5y5T6B0iHfMADCRlalCyKefjIM","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"3cCTHlrSzBuTVWaSIfvvlEuGPtpym24w","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798211190,"id":"chatcmpl-EWkqjn5y5T6B0iHfMADCRlalCyKefjIM","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798211190,"id":"chatcmpl-EWkqjn5y5T6B0iHfMADCRlalCyKefjIM","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798211190,"id":"chatcmpl-EWkqjn5y5T6B0iHfMADCRlalCyKefjIM","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798211190,"id":"chatcmpl-EWkqjn5y5T6B0iHfMADCRlalCyKefjIM","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"
        \""}}]}}],"created":1798211190,"id":"chatcmpl-EWkqjn5y5T6B0iHfMADCRlalCyKefjIM","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798211190,"id":"chatcmpl-EWkqjn5y5T6B0iHfMADCRlalCyKefjIM","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798211190,"id":"chatcmpl-EWkqjn5y5T6B0iHfMADCRlalCyKefjIM","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798211191,"id":"chatcmpl-EWkqjn5y5T6B0iHfMADCRlalCyKefjIM","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798211191,"id":"chatcmpl-EWkqjn5y5T6B0iHfMADCRlalCyKefjIM","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":294,"prompt_n":1,"prompt_ms":147.032,"prompt_per_token_ms":147.032,"prompt_per_second":6.80124054627564,"predicted_n":31,"predicted_ms":2246.66,"predicted_per_token_ms":72.47290322580645,"predicted_per_second":13.798260528962995}}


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
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Paris\"}"},"id":"swf92dWgI9O6wUuzA7HTwahqpxljXAGU"}]}}],"created":1798211194,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":295,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":294}},"id":"chatcmpl-6Ww95E1JbgmOemMuSWabPLqpCB21hQZa","timings":{"cache_n":294,"prompt_n":1,"prompt_ms":88.047,"prompt_per_token_ms":88.047,"prompt_per_second":11.357570388542483,"predicted_n":31,"predicted_ms":2303.06,"predicted_per_token_ms":74.29225806451613,"predicted_per_second":13.460352748082984}}'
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
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Paris\"}"},"id":"GzPtqC9ck4ZKub97nUfXMoZVRYZQc6Dm"}]}}],"created":1798211196,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":295,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":294}},"id":"chatcmpl-PZQQHBMU674thedG5Lj66DEsEQYJQIVJ","timings":{"cache_n":294,"prompt_n":1,"prompt_ms":64.032,"prompt_per_token_ms":64.032,"prompt_per_second":15.617191404297852,"predicted_n":31,"predicted_ms":2300.259,"predicted_per_token_ms":74.20190322580645,"predicted_per_second":13.476743271083821}}'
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
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798211196,"id":"chatcmpl-WFjbwe5ETaBO8PeESxvQxIPMi1qwxomd","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"bqfwxyQGGpYhXN9hZKJfzeYhM5ItfUxp","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798211197,"id":"chatcmpl-WFjbwe5ETaBO8PeESxvQxIPMi1qwxomd","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798211197,"id":"chatcmpl-WFjbwe5ETaBO8PeESxvQxIPMi1qwxomd","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798211197,"id":"chatcmpl-WFjbwe5ETaBO8PeESxvQxIPMi1qwxomd","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798211198,"id":"chatcmpl-WFjbwe5ETaBO8PeESxvQxIPMi1qwxomd","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"
        \""}}]}}],"created":1798211198,"id":"chatcmpl-WFjbwe5ETaBO8PeESxvQxIPMi1qwxomd","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798211198,"id":"chatcmpl-WFjbwe5ETaBO8PeESxvQxIPMi1qwxomd","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798211198,"id":"chatcmpl-WFjbwe5ETaBO8PeESxvQxIPMi1qwxomd","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798211198,"id":"chatcmpl-WFjbwe5ETaBO8PeESxvQxIPMi1qwxomd","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798211198,"id":"chatcmpl-WFjbwe5ETaBO8PeESxvQxIPMi1qwxomd","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":294,"prompt_n":1,"prompt_ms":76.241,"prompt_per_token_ms":76.241,"prompt_per_second":13.116302252069097,"predicted_n":31,"predicted_ms":2036.107,"predicted_per_token_ms":65.68087096774194,"predicted_per_second":15.225133060295947}}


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
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798211198,"id":"chatcmpl-VH2QkIej7pfrUZhr4lg9Ph2rcHhOPONw","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"VppbunpPIve0xQtaOQhk7ay1smYeU2ur","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798211199,"id":"chatcmpl-VH2QkIej7pfrUZhr4lg9Ph2rcHhOPONw","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798211199,"id":"chatcmpl-VH2QkIej7pfrUZhr4lg9Ph2rcHhOPONw","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798211200,"id":"chatcmpl-VH2QkIej7pfrUZhr4lg9Ph2rcHhOPONw","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798211200,"id":"chatcmpl-VH2QkIej7pfrUZhr4lg9Ph2rcHhOPONw","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"
        \""}}]}}],"created":1798211200,"id":"chatcmpl-VH2QkIej7pfrUZhr4lg9Ph2rcHhOPONw","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798211200,"id":"chatcmpl-VH2QkIej7pfrUZhr4lg9Ph2rcHhOPONw","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798211200,"id":"chatcmpl-VH2QkIej7pfrUZhr4lg9Ph2rcHhOPONw","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798211200,"id":"chatcmpl-VH2QkIej7pfrUZhr4lg9Ph2rcHhOPONw","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798211200,"id":"chatcmpl-VH2QkIej7pfrUZhr4lg9Ph2rcHhOPONw","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":294,"prompt_n":1,"prompt_ms":75.979,"prompt_per_token_ms":75.979,"prompt_per_second":13.161531475802525,"predicted_n":31,"predicted_ms":1897.544,"predicted_per_token_ms":61.21109677419355,"predicted_per_second":16.336907075672553}}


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
