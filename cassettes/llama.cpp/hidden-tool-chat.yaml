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
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Paris\"}"},"id":"aMr3bpxRMhHhEYgYOlw4pf6PHnJ7qNZZ"}]}}],"created":1798207870,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":295,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":196}},"id":"chatcmpl-MoNFgAy2JG4Kdw831l8KAAHw0MFg8VLv","timings":{"cache_n":196,"prompt_n":99,"prompt_ms":2164.041,"prompt_per_token_ms":21.859,"prompt_per_second":45.747746923464014,"predicted_n":31,"predicted_ms":2358.433,"predicted_per_token_ms":76.07848387096774,"predicted_per_second":13.144320826582735}}'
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
      \"Paris\"}"},"id":"aMr3bpxRMhHhEYgYOlw4pf6PHnJ7qNZZ"}]},{"role":"tool","tool_call_id":"aMr3bpxRMhHhEYgYOlw4pf6PHnJ7qNZZ","content":"foggy"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It
        is foggy in Paris."}}],"created":1798207871,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":325}},"id":"chatcmpl-Dfk0BcTiymcbfMXAFu3MDtNGaL7hjyN0","timings":{"cache_n":325,"prompt_n":13,"prompt_ms":665.241,"prompt_per_token_ms":51.172384615384615,"prompt_per_second":19.541790118167704,"predicted_n":8,"predicted_ms":335.569,"predicted_per_token_ms":41.946125,"predicted_per_second":23.840104419657358}}'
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
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798207871,"id":"chatcmpl-KEIjiWMIzAknWEyVPuMoUzJbDr9zBMDU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"QfP84JNJW7sGVdBdmQNMGzH9uVSIePCU","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798207871,"id":"chatcmpl-KEIjiWMIzAknWEyVPuMoUzJbDr9zBMDU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798207872,"id":"chatcmpl-KEIjiWMIzAknWEyVPuMoUzJbDr9zBMDU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798207872,"id":"chatcmpl-KEIjiWMIzAknWEyVPuMoUzJbDr9zBMDU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798207872,"id":"chatcmpl-KEIjiWMIzAknWEyVPuMoUzJbDr9zBMDU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"
        \""}}]}}],"created":1798207872,"id":"chatcmpl-KEIjiWMIzAknWEyVPuMoUzJbDr9zBMDU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798207872,"id":"chatcmpl-KEIjiWMIzAknWEyVPuMoUzJbDr9zBMDU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798207872,"id":"chatcmpl-KEIjiWMIzAknWEyVPuMoUzJbDr9zBMDU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798207872,"id":"chatcmpl-KEIjiWMIzAknWEyVPuMoUzJbDr9zBMDU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798207872,"id":"chatcmpl-KEIjiWMIzAknWEyVPuMoUzJbDr9zBMDU","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":294,"prompt_n":1,"prompt_ms":66.871,"prompt_per_token_ms":66.871,"prompt_per_second":14.954165482795233,"predicted_n":31,"predicted_ms":1348.282,"predicted_per_token_ms":43.49296774193548,"predicted_per_second":22.99222269525218}}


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
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"},{"role":"assistant","content":null,"tool_calls":[{"type":"function","id":"QfP84JNJW7sGVdBdmQNMGzH9uVSIePCU","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"QfP84JNJW7sGVdBdmQNMGzH9uVSIePCU","content":"foggy"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798207873,"id":"chatcmpl-jLsx6ngH2M3LW4rC1BSZAT0n7IQMiVt5","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798207873,"id":"chatcmpl-jLsx6ngH2M3LW4rC1BSZAT0n7IQMiVt5","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798207873,"id":"chatcmpl-jLsx6ngH2M3LW4rC1BSZAT0n7IQMiVt5","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fog"}}],"created":1798207873,"id":"chatcmpl-jLsx6ngH2M3LW4rC1BSZAT0n7IQMiVt5","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"gy"}}],"created":1798207873,"id":"chatcmpl-jLsx6ngH2M3LW4rC1BSZAT0n7IQMiVt5","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798207873,"id":"chatcmpl-jLsx6ngH2M3LW4rC1BSZAT0n7IQMiVt5","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Paris"}}],"created":1798207873,"id":"chatcmpl-jLsx6ngH2M3LW4rC1BSZAT0n7IQMiVt5","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798207873,"id":"chatcmpl-jLsx6ngH2M3LW4rC1BSZAT0n7IQMiVt5","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798207873,"id":"chatcmpl-jLsx6ngH2M3LW4rC1BSZAT0n7IQMiVt5","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":325,"prompt_n":13,"prompt_ms":446.848,"prompt_per_token_ms":34.37292307692308,"prompt_per_second":29.092666857633915,"predicted_n":8,"predicted_ms":319.593,"predicted_per_token_ms":39.949125,"predicted_per_second":25.03183736815262}}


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
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Paris\"}"},"id":"y8gZWcAvyeJBqxXtCQm0UlUNJ51a4tTd"}]}}],"created":1798207875,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":295,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":294}},"id":"chatcmpl-3GqB4YOoqkJlD1Bxmmtyl1VZC0UaRvip","timings":{"cache_n":294,"prompt_n":1,"prompt_ms":71.2,"prompt_per_token_ms":71.2,"prompt_per_second":14.044943820224718,"predicted_n":31,"predicted_ms":1658.085,"predicted_per_token_ms":53.486612903225804,"predicted_per_second":18.696267079190754}}'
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
      \"Paris\"}"},"id":"y8gZWcAvyeJBqxXtCQm0UlUNJ51a4tTd"}]},{"role":"tool","tool_call_id":"y8gZWcAvyeJBqxXtCQm0UlUNJ51a4tTd","content":"foggy"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It
        is foggy in Paris."}}],"created":1798207876,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":325}},"id":"chatcmpl-slag6D9dMZtra5eR8oY9KsYHo8KwxF7R","timings":{"cache_n":325,"prompt_n":13,"prompt_ms":527.257,"prompt_per_token_ms":40.55823076923077,"prompt_per_second":24.65590784000971,"predicted_n":8,"predicted_ms":250.154,"predicted_per_token_ms":31.26925,"predicted_per_second":31.980300135116767}}'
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
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798207876,"id":"chatcmpl-rwbt3IrfGMxzqiV6MNmE3C5f5bBH4mwP","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"pb7PQTztRfwky3ag8u47MaLHbjrCSXSB","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798207876,"id":"chatcmpl-rwbt3IrfGMxzqiV6MNmE3C5f5bBH4mwP","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798207877,"id":"chatcmpl-rwbt3IrfGMxzqiV6MNmE3C5f5bBH4mwP","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798207877,"id":"chatcmpl-rwbt3IrfGMxzqiV6MNmE3C5f5bBH4mwP","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798207877,"id":"chatcmpl-rwbt3IrfGMxzqiV6MNmE3C5f5bBH4mwP","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"
        \""}}]}}],"created":1798207877,"id":"chatcmpl-rwbt3IrfGMxzqiV6MNmE3C5f5bBH4mwP","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798207877,"id":"chatcmpl-rwbt3IrfGMxzqiV6MNmE3C5f5bBH4mwP","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798207877,"id":"chatcmpl-rwbt3IrfGMxzqiV6MNmE3C5f5bBH4mwP","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798207877,"id":"chatcmpl-rwbt3IrfGMxzqiV6MNmE3C5f5bBH4mwP","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798207877,"id":"chatcmpl-rwbt3IrfGMxzqiV6MNmE3C5f5bBH4mwP","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":294,"prompt_n":1,"prompt_ms":73.428,"prompt_per_token_ms":73.428,"prompt_per_second":13.618783025548838,"predicted_n":31,"predicted_ms":1364.035,"predicted_per_token_ms":44.00112903225807,"predicted_per_second":22.726689564417335}}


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
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"},{"role":"assistant","content":null,"tool_calls":[{"type":"function","id":"pb7PQTztRfwky3ag8u47MaLHbjrCSXSB","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"pb7PQTztRfwky3ag8u47MaLHbjrCSXSB","content":"foggy"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798207878,"id":"chatcmpl-UBDR5SyskMfTK3wSmW8eMypXib0edONC","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798207878,"id":"chatcmpl-UBDR5SyskMfTK3wSmW8eMypXib0edONC","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798207878,"id":"chatcmpl-UBDR5SyskMfTK3wSmW8eMypXib0edONC","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fog"}}],"created":1798207878,"id":"chatcmpl-UBDR5SyskMfTK3wSmW8eMypXib0edONC","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"gy"}}],"created":1798207878,"id":"chatcmpl-UBDR5SyskMfTK3wSmW8eMypXib0edONC","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798207878,"id":"chatcmpl-UBDR5SyskMfTK3wSmW8eMypXib0edONC","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Paris"}}],"created":1798207878,"id":"chatcmpl-UBDR5SyskMfTK3wSmW8eMypXib0edONC","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798207878,"id":"chatcmpl-UBDR5SyskMfTK3wSmW8eMypXib0edONC","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798207878,"id":"chatcmpl-UBDR5SyskMfTK3wSmW8eMypXib0edONC","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":325,"prompt_n":13,"prompt_ms":443.474,"prompt_per_token_ms":34.11338461538462,"prompt_per_second":29.314007134578354,"predicted_n":8,"predicted_ms":291.079,"predicted_per_token_ms":36.384875,"predicted_per_second":27.483947656821687}}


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
    url: http://127.0.0.1:18431/v1
  recorded_on: '2026-12-25'
  recorded_with:
    google-genai: 3.12.0
    openai: 3.76.1
version: 1
