interactions:
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"Cloudy at
      first, then showers from the west. A fresh wind on the coast. Mild for the time
      of year with clear spells at night."},{"role":"user","content":"What is the
      weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Paris\"}"},"id":"O54ItaXDvkVQofu9He1w9A9hPLtYLx8p"}]}}],"created":1798697599,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":244,"total_tokens":275,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-JHaXJRnc59o8pCCySEf4O3vGZ4BYEZBc","timings":{"cache_n":0,"prompt_n":244,"prompt_ms":1699.72,"prompt_per_token_ms":6.966065573770492,"prompt_per_second":143.55305579742546,"predicted_n":31,"predicted_ms":745.079,"predicted_per_token_ms":24.0348064516129,"predicted_per_second":41.60632630902227}}'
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
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"Cloudy at
      first, then showers from the west. A fresh wind on the coast. Mild for the time
      of year with clear spells at night."},{"role":"user","content":"What is the
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"O54ItaXDvkVQofu9He1w9A9hPLtYLx8p","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"O54ItaXDvkVQofu9He1w9A9hPLtYLx8p","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"London\"}"},"id":"jL4bLonQJa80EzKqyCHGHAgcrnGYG0Jv"}]}}],"created":1798697600,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":327,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":274}},"id":"chatcmpl-QNuB4DJ4vfp7e9HhnjMpWIGNYJwU8V5F","timings":{"cache_n":274,"prompt_n":53,"prompt_ms":485.718,"prompt_per_token_ms":9.164490566037736,"prompt_per_second":109.11681263613866,"predicted_n":31,"predicted_ms":772.525,"predicted_per_token_ms":24.92016129032258,"predicted_per_second":40.12815119251805}}'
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
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"Cloudy at
      first, then showers from the west. A fresh wind on the coast. Mild for the time
      of year with clear spells at night."},{"role":"user","content":"What is the
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"O54ItaXDvkVQofu9He1w9A9hPLtYLx8p","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"O54ItaXDvkVQofu9He1w9A9hPLtYLx8p","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"jL4bLonQJa80EzKqyCHGHAgcrnGYG0Jv","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"jL4bLonQJa80EzKqyCHGHAgcrnGYG0Jv","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Berlin\"}"},"id":"6l3vl6GPh6WHW7RYNgfARH39ZgSQd7BB"}]}}],"created":1798697602,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":410,"total_tokens":442,"prompt_tokens_details":{"cached_tokens":357}},"id":"chatcmpl-XfIYsy5LllwSxTuCibZpybvVv5XSqS2P","timings":{"cache_n":357,"prompt_n":53,"prompt_ms":444.175,"prompt_per_token_ms":8.38066037735849,"prompt_per_second":119.32233916812066,"predicted_n":32,"predicted_ms":718.972,"predicted_per_token_ms":22.467875,"predicted_per_second":44.50799196630745}}'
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
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"Cloudy at
      first, then showers from the west. A fresh wind on the coast. Mild for the time
      of year with clear spells at night."},{"role":"user","content":"What is the
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"O54ItaXDvkVQofu9He1w9A9hPLtYLx8p","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"O54ItaXDvkVQofu9He1w9A9hPLtYLx8p","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"jL4bLonQJa80EzKqyCHGHAgcrnGYG0Jv","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"jL4bLonQJa80EzKqyCHGHAgcrnGYG0Jv","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"6l3vl6GPh6WHW7RYNgfARH39ZgSQd7BB","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"6l3vl6GPh6WHW7RYNgfARH39ZgSQd7BB","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Madrid\"}"},"id":"GOITAIrUBDlcy69FMJoPeUam2qKKNkDm"}]}}],"created":1798697603,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":494,"total_tokens":526,"prompt_tokens_details":{"cached_tokens":441}},"id":"chatcmpl-PHea9hZ5y1May0hdDZyO7836W0dStaWp","timings":{"cache_n":441,"prompt_n":53,"prompt_ms":433.906,"prompt_per_token_ms":8.18690566037736,"prompt_per_second":122.14627131221968,"predicted_n":32,"predicted_ms":824.109,"predicted_per_token_ms":25.75340625,"predicted_per_second":38.8298149880659}}'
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
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"Cloudy at
      first, then showers from the west. A fresh wind on the coast. Mild for the time
      of year with clear spells at night."},{"role":"user","content":"What is the
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"O54ItaXDvkVQofu9He1w9A9hPLtYLx8p","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"O54ItaXDvkVQofu9He1w9A9hPLtYLx8p","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"jL4bLonQJa80EzKqyCHGHAgcrnGYG0Jv","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"jL4bLonQJa80EzKqyCHGHAgcrnGYG0Jv","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"6l3vl6GPh6WHW7RYNgfARH39ZgSQd7BB","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"6l3vl6GPh6WHW7RYNgfARH39ZgSQd7BB","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"GOITAIrUBDlcy69FMJoPeUam2qKKNkDm","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"GOITAIrUBDlcy69FMJoPeUam2qKKNkDm","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Lisbon\"}"},"id":"vEyMQvzeBhKDoxJ7uYfpf9pTokTQ1mat"}]}}],"created":1798697605,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":578,"total_tokens":611,"prompt_tokens_details":{"cached_tokens":525}},"id":"chatcmpl-MdedMy8OzqTkpnoS8L8qf3uCsU02ZeBT","timings":{"cache_n":525,"prompt_n":53,"prompt_ms":574.708,"prompt_per_token_ms":10.84354716981132,"prompt_per_second":92.22074514362076,"predicted_n":33,"predicted_ms":1228.715,"predicted_per_token_ms":37.23378787878788,"predicted_per_second":26.857326556605887}}'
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
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"Cloudy at
      first, then showers from the west. A fresh wind on the coast. Mild for the time
      of year with clear spells at night."},{"role":"user","content":"What is the
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"O54ItaXDvkVQofu9He1w9A9hPLtYLx8p","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"O54ItaXDvkVQofu9He1w9A9hPLtYLx8p","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"jL4bLonQJa80EzKqyCHGHAgcrnGYG0Jv","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"jL4bLonQJa80EzKqyCHGHAgcrnGYG0Jv","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"6l3vl6GPh6WHW7RYNgfARH39ZgSQd7BB","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"6l3vl6GPh6WHW7RYNgfARH39ZgSQd7BB","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"GOITAIrUBDlcy69FMJoPeUam2qKKNkDm","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"GOITAIrUBDlcy69FMJoPeUam2qKKNkDm","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"vEyMQvzeBhKDoxJ7uYfpf9pTokTQ1mat","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"vEyMQvzeBhKDoxJ7uYfpf9pTokTQ1mat","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Vienna\"}"},"id":"1cyeiGkd8wM2xeasvZPoJyma9xDTOncd"}]}}],"created":1798697607,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":663,"total_tokens":695,"prompt_tokens_details":{"cached_tokens":610}},"id":"chatcmpl-0vhkCyoeryczbEdeTMXL1SZWh7XIIpSp","timings":{"cache_n":610,"prompt_n":53,"prompt_ms":720.706,"prompt_per_token_ms":13.59822641509434,"prompt_per_second":73.53900203411655,"predicted_n":32,"predicted_ms":1323.032,"predicted_per_token_ms":41.34475,"predicted_per_second":24.18686774016048}}'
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
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"Cloudy at
      first, then showers from the west. A fresh wind on the coast. Mild for the time
      of year with clear spells at night."},{"role":"user","content":"What is the
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"O54ItaXDvkVQofu9He1w9A9hPLtYLx8p","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"O54ItaXDvkVQofu9He1w9A9hPLtYLx8p","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"jL4bLonQJa80EzKqyCHGHAgcrnGYG0Jv","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"jL4bLonQJa80EzKqyCHGHAgcrnGYG0Jv","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"6l3vl6GPh6WHW7RYNgfARH39ZgSQd7BB","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"6l3vl6GPh6WHW7RYNgfARH39ZgSQd7BB","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"GOITAIrUBDlcy69FMJoPeUam2qKKNkDm","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"GOITAIrUBDlcy69FMJoPeUam2qKKNkDm","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"vEyMQvzeBhKDoxJ7uYfpf9pTokTQ1mat","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"vEyMQvzeBhKDoxJ7uYfpf9pTokTQ1mat","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"1cyeiGkd8wM2xeasvZPoJyma9xDTOncd","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"1cyeiGkd8wM2xeasvZPoJyma9xDTOncd","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Prague\"}"},"id":"bdoPLdAF1hxlutwOMGojTC1h7gwibFKM"}]}}],"created":1798697608,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":747,"total_tokens":780,"prompt_tokens_details":{"cached_tokens":694}},"id":"chatcmpl-RgQPeJvBU6Soaxv0reGRHCMjIvSRXTZI","timings":{"cache_n":694,"prompt_n":53,"prompt_ms":590.637,"prompt_per_token_ms":11.14409433962264,"prompt_per_second":89.73362657605264,"predicted_n":33,"predicted_ms":972.53,"predicted_per_token_ms":29.47060606060606,"predicted_per_second":33.93211520467235}}'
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
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"Cloudy at
      first, then showers from the west. A fresh wind on the coast. Mild for the time
      of year with clear spells at night."},{"role":"user","content":"What is the
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"O54ItaXDvkVQofu9He1w9A9hPLtYLx8p","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"O54ItaXDvkVQofu9He1w9A9hPLtYLx8p","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"jL4bLonQJa80EzKqyCHGHAgcrnGYG0Jv","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"jL4bLonQJa80EzKqyCHGHAgcrnGYG0Jv","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"6l3vl6GPh6WHW7RYNgfARH39ZgSQd7BB","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"6l3vl6GPh6WHW7RYNgfARH39ZgSQd7BB","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"GOITAIrUBDlcy69FMJoPeUam2qKKNkDm","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"GOITAIrUBDlcy69FMJoPeUam2qKKNkDm","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"vEyMQvzeBhKDoxJ7uYfpf9pTokTQ1mat","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"vEyMQvzeBhKDoxJ7uYfpf9pTokTQ1mat","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"1cyeiGkd8wM2xeasvZPoJyma9xDTOncd","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"1cyeiGkd8wM2xeasvZPoJyma9xDTOncd","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"bdoPLdAF1hxlutwOMGojTC1h7gwibFKM","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"bdoPLdAF1hxlutwOMGojTC1h7gwibFKM","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Dublin\"}"},"id":"QYaDdSJlkVcMdYvHNSNCmGfMMLWZMmMU"}]}}],"created":1798697610,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":832,"total_tokens":865,"prompt_tokens_details":{"cached_tokens":779}},"id":"chatcmpl-zw58qbWxnAjYPVVR4NitkVlQXnb77TOH","timings":{"cache_n":779,"prompt_n":53,"prompt_ms":649.451,"prompt_per_token_ms":12.253792452830188,"prompt_per_second":81.60738839419756,"predicted_n":33,"predicted_ms":1131.608,"predicted_per_token_ms":34.29115151515151,"predicted_per_second":29.16204197920128}}'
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
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"Cloudy at
      first, then showers from the west. A fresh wind on the coast. Mild for the time
      of year with clear spells at night."},{"role":"user","content":"What is the
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"O54ItaXDvkVQofu9He1w9A9hPLtYLx8p","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"O54ItaXDvkVQofu9He1w9A9hPLtYLx8p","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"jL4bLonQJa80EzKqyCHGHAgcrnGYG0Jv","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"jL4bLonQJa80EzKqyCHGHAgcrnGYG0Jv","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"6l3vl6GPh6WHW7RYNgfARH39ZgSQd7BB","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"6l3vl6GPh6WHW7RYNgfARH39ZgSQd7BB","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"GOITAIrUBDlcy69FMJoPeUam2qKKNkDm","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"GOITAIrUBDlcy69FMJoPeUam2qKKNkDm","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"vEyMQvzeBhKDoxJ7uYfpf9pTokTQ1mat","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"vEyMQvzeBhKDoxJ7uYfpf9pTokTQ1mat","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"1cyeiGkd8wM2xeasvZPoJyma9xDTOncd","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"1cyeiGkd8wM2xeasvZPoJyma9xDTOncd","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"bdoPLdAF1hxlutwOMGojTC1h7gwibFKM","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"bdoPLdAF1hxlutwOMGojTC1h7gwibFKM","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"QYaDdSJlkVcMdYvHNSNCmGfMMLWZMmMU","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"QYaDdSJlkVcMdYvHNSNCmGfMMLWZMmMU","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Athens\"}"},"id":"PYpxNrdsURu8DtykoV7CJqxlXFrzo3mo"}]}}],"created":1798697612,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":917,"total_tokens":949,"prompt_tokens_details":{"cached_tokens":864}},"id":"chatcmpl-md9gKDjNh4o0m8F1QQRFlHa7WnUwqlU6","timings":{"cache_n":864,"prompt_n":53,"prompt_ms":705.103,"prompt_per_token_ms":13.303830188679244,"prompt_per_second":75.1663232180263,"predicted_n":32,"predicted_ms":1132.896,"predicted_per_token_ms":35.403,"predicted_per_second":28.24619382538203}}'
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
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"Cloudy at
      first, then showers from the west. A fresh wind on the coast. Mild for the time
      of year with clear spells at night."},{"role":"user","content":"What is the
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"O54ItaXDvkVQofu9He1w9A9hPLtYLx8p","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"O54ItaXDvkVQofu9He1w9A9hPLtYLx8p","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"jL4bLonQJa80EzKqyCHGHAgcrnGYG0Jv","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"jL4bLonQJa80EzKqyCHGHAgcrnGYG0Jv","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"6l3vl6GPh6WHW7RYNgfARH39ZgSQd7BB","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"6l3vl6GPh6WHW7RYNgfARH39ZgSQd7BB","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"GOITAIrUBDlcy69FMJoPeUam2qKKNkDm","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"GOITAIrUBDlcy69FMJoPeUam2qKKNkDm","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"vEyMQvzeBhKDoxJ7uYfpf9pTokTQ1mat","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"vEyMQvzeBhKDoxJ7uYfpf9pTokTQ1mat","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"1cyeiGkd8wM2xeasvZPoJyma9xDTOncd","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"1cyeiGkd8wM2xeasvZPoJyma9xDTOncd","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"bdoPLdAF1hxlutwOMGojTC1h7gwibFKM","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"bdoPLdAF1hxlutwOMGojTC1h7gwibFKM","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"QYaDdSJlkVcMdYvHNSNCmGfMMLWZMmMU","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"QYaDdSJlkVcMdYvHNSNCmGfMMLWZMmMU","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"PYpxNrdsURu8DtykoV7CJqxlXFrzo3mo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"PYpxNrdsURu8DtykoV7CJqxlXFrzo3mo","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Wars"},"id":"CclTNGjGajj7pB6qnWDsj0UiiXdd8IUr"}]}}],"created":1798697614,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":23,"prompt_tokens":1001,"total_tokens":1024,"prompt_tokens_details":{"cached_tokens":948}},"id":"chatcmpl-gbbOe5GazVsPysMuOYm3xIwR9mw41j4U","timings":{"cache_n":948,"prompt_n":53,"prompt_ms":901.823,"prompt_per_token_ms":17.015528301886793,"prompt_per_second":58.76984729819488,"predicted_n":23,"predicted_ms":1253.179,"predicted_per_token_ms":54.486043478260875,"predicted_per_second":18.35332382684357}}'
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
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"Cloudy at
      first, then showers from the west. A fresh wind on the coast. Mild for the time
      of year with clear spells at night."},{"role":"user","content":"What is the
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"O54ItaXDvkVQofu9He1w9A9hPLtYLx8p","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"O54ItaXDvkVQofu9He1w9A9hPLtYLx8p","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"jL4bLonQJa80EzKqyCHGHAgcrnGYG0Jv","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"jL4bLonQJa80EzKqyCHGHAgcrnGYG0Jv","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"6l3vl6GPh6WHW7RYNgfARH39ZgSQd7BB","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"6l3vl6GPh6WHW7RYNgfARH39ZgSQd7BB","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"GOITAIrUBDlcy69FMJoPeUam2qKKNkDm","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"GOITAIrUBDlcy69FMJoPeUam2qKKNkDm","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"vEyMQvzeBhKDoxJ7uYfpf9pTokTQ1mat","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"vEyMQvzeBhKDoxJ7uYfpf9pTokTQ1mat","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"1cyeiGkd8wM2xeasvZPoJyma9xDTOncd","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"1cyeiGkd8wM2xeasvZPoJyma9xDTOncd","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"bdoPLdAF1hxlutwOMGojTC1h7gwibFKM","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"bdoPLdAF1hxlutwOMGojTC1h7gwibFKM","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"QYaDdSJlkVcMdYvHNSNCmGfMMLWZMmMU","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"QYaDdSJlkVcMdYvHNSNCmGfMMLWZMmMU","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"PYpxNrdsURu8DtykoV7CJqxlXFrzo3mo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"PYpxNrdsURu8DtykoV7CJqxlXFrzo3mo","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"CclTNGjGajj7pB6qnWDsj0UiiXdd8IUr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Wars"}}]},{"role":"tool","tool_call_id":"CclTNGjGajj7pB6qnWDsj0UiiXdd8IUr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":500,"message":"Failed to parse tool call arguments
        as JSON: [json.exception.parse_error.101] parse error at line 1, column 15:
        syntax error while parsing value - invalid string: missing closing quote;
        last read: ''\"Wars''","type":"server_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 500
      message: Internal Server Error
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"Cloudy at
      first, then showers from the west. A fresh wind on the coast. Mild for the time
      of year with clear spells at night."},{"role":"user","content":"What is the
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"O54ItaXDvkVQofu9He1w9A9hPLtYLx8p","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"O54ItaXDvkVQofu9He1w9A9hPLtYLx8p","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"jL4bLonQJa80EzKqyCHGHAgcrnGYG0Jv","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"jL4bLonQJa80EzKqyCHGHAgcrnGYG0Jv","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"6l3vl6GPh6WHW7RYNgfARH39ZgSQd7BB","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"6l3vl6GPh6WHW7RYNgfARH39ZgSQd7BB","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"GOITAIrUBDlcy69FMJoPeUam2qKKNkDm","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"GOITAIrUBDlcy69FMJoPeUam2qKKNkDm","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"vEyMQvzeBhKDoxJ7uYfpf9pTokTQ1mat","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"vEyMQvzeBhKDoxJ7uYfpf9pTokTQ1mat","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"1cyeiGkd8wM2xeasvZPoJyma9xDTOncd","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"1cyeiGkd8wM2xeasvZPoJyma9xDTOncd","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"bdoPLdAF1hxlutwOMGojTC1h7gwibFKM","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"bdoPLdAF1hxlutwOMGojTC1h7gwibFKM","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"QYaDdSJlkVcMdYvHNSNCmGfMMLWZMmMU","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"QYaDdSJlkVcMdYvHNSNCmGfMMLWZMmMU","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"PYpxNrdsURu8DtykoV7CJqxlXFrzo3mo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"PYpxNrdsURu8DtykoV7CJqxlXFrzo3mo","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"CclTNGjGajj7pB6qnWDsj0UiiXdd8IUr","type":"function","function":{"name":"get_weather","arguments":"{\"arguments\":
      \"{\\\"city\\\": \\\"Wars\"}"}}]},{"role":"tool","tool_call_id":"CclTNGjGajj7pB6qnWDsj0UiiXdd8IUr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":400,"message":"request (1090 tokens) exceeds the available
        context size (1024 tokens), try increasing it","type":"exceed_context_size_error","n_prompt_tokens":1090,"n_ctx":1024}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Prague?"},{"role":"assistant","tool_calls":[{"id":"bdoPLdAF1hxlutwOMGojTC1h7gwibFKM","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"bdoPLdAF1hxlutwOMGojTC1h7gwibFKM","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"QYaDdSJlkVcMdYvHNSNCmGfMMLWZMmMU","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"QYaDdSJlkVcMdYvHNSNCmGfMMLWZMmMU","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"PYpxNrdsURu8DtykoV7CJqxlXFrzo3mo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"PYpxNrdsURu8DtykoV7CJqxlXFrzo3mo","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"CclTNGjGajj7pB6qnWDsj0UiiXdd8IUr","type":"function","function":{"name":"get_weather","arguments":"{\"arguments\":
      \"{\\\"city\\\": \\\"Wars\"}"}}]},{"role":"tool","tool_call_id":"CclTNGjGajj7pB6qnWDsj0UiiXdd8IUr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Cairo\"}"},"id":"Sl24fTsLSiLZ6kTaNJHRgKZbn0T3qCH9"}]}}],"created":1798697620,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":532,"total_tokens":564,"prompt_tokens_details":{"cached_tokens":157}},"id":"chatcmpl-qbsBE1vCYhNhebQ3M1MH7ZkfiOzKo3ZT","timings":{"cache_n":157,"prompt_n":375,"prompt_ms":5221.622,"prompt_per_token_ms":13.924325333333334,"prompt_per_second":71.816764982222,"predicted_n":32,"predicted_ms":981.846,"predicted_per_token_ms":30.6826875,"predicted_per_second":32.59166916196634}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Prague?"},{"role":"assistant","tool_calls":[{"id":"bdoPLdAF1hxlutwOMGojTC1h7gwibFKM","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"bdoPLdAF1hxlutwOMGojTC1h7gwibFKM","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"QYaDdSJlkVcMdYvHNSNCmGfMMLWZMmMU","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"QYaDdSJlkVcMdYvHNSNCmGfMMLWZMmMU","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"PYpxNrdsURu8DtykoV7CJqxlXFrzo3mo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"PYpxNrdsURu8DtykoV7CJqxlXFrzo3mo","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"CclTNGjGajj7pB6qnWDsj0UiiXdd8IUr","type":"function","function":{"name":"get_weather","arguments":"{\"arguments\":
      \"{\\\"city\\\": \\\"Wars\"}"}}]},{"role":"tool","tool_call_id":"CclTNGjGajj7pB6qnWDsj0UiiXdd8IUr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"},{"role":"assistant","tool_calls":[{"id":"Sl24fTsLSiLZ6kTaNJHRgKZbn0T3qCH9","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"Sl24fTsLSiLZ6kTaNJHRgKZbn0T3qCH9","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Tokyo\"}"},"id":"oeIhjJtfNNlRj072M0GgcXAhOOV58HNR"}]}}],"created":1798697622,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":616,"total_tokens":648,"prompt_tokens_details":{"cached_tokens":563}},"id":"chatcmpl-TEGiDTbx6chGYeSdClbjMJoIjvbwi4IB","timings":{"cache_n":563,"prompt_n":53,"prompt_ms":580.81,"prompt_per_token_ms":10.958679245283017,"prompt_per_second":91.25187238511734,"predicted_n":32,"predicted_ms":963.472,"predicted_per_token_ms":30.1085,"predicted_per_second":33.21321221581945}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Prague?"},{"role":"assistant","tool_calls":[{"id":"bdoPLdAF1hxlutwOMGojTC1h7gwibFKM","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"bdoPLdAF1hxlutwOMGojTC1h7gwibFKM","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"QYaDdSJlkVcMdYvHNSNCmGfMMLWZMmMU","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"QYaDdSJlkVcMdYvHNSNCmGfMMLWZMmMU","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"PYpxNrdsURu8DtykoV7CJqxlXFrzo3mo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"PYpxNrdsURu8DtykoV7CJqxlXFrzo3mo","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"CclTNGjGajj7pB6qnWDsj0UiiXdd8IUr","type":"function","function":{"name":"get_weather","arguments":"{\"arguments\":
      \"{\\\"city\\\": \\\"Wars\"}"}}]},{"role":"tool","tool_call_id":"CclTNGjGajj7pB6qnWDsj0UiiXdd8IUr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"},{"role":"assistant","tool_calls":[{"id":"Sl24fTsLSiLZ6kTaNJHRgKZbn0T3qCH9","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"Sl24fTsLSiLZ6kTaNJHRgKZbn0T3qCH9","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"oeIhjJtfNNlRj072M0GgcXAhOOV58HNR","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"oeIhjJtfNNlRj072M0GgcXAhOOV58HNR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Sydney\"}"},"id":"YnrMFfIYAJ0IxoJzvLbI9RlygPjdUy9L"}]}}],"created":1798697624,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":700,"total_tokens":733,"prompt_tokens_details":{"cached_tokens":647}},"id":"chatcmpl-hsFRaXVYMqn97avrZx2axCxbTYN94xwU","timings":{"cache_n":647,"prompt_n":53,"prompt_ms":576.275,"prompt_per_token_ms":10.873113207547169,"prompt_per_second":91.96997961042906,"predicted_n":33,"predicted_ms":1093.046,"predicted_per_token_ms":33.12260606060606,"predicted_per_second":30.190861134847022}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Prague?"},{"role":"assistant","tool_calls":[{"id":"bdoPLdAF1hxlutwOMGojTC1h7gwibFKM","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"bdoPLdAF1hxlutwOMGojTC1h7gwibFKM","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"QYaDdSJlkVcMdYvHNSNCmGfMMLWZMmMU","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"QYaDdSJlkVcMdYvHNSNCmGfMMLWZMmMU","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"PYpxNrdsURu8DtykoV7CJqxlXFrzo3mo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"PYpxNrdsURu8DtykoV7CJqxlXFrzo3mo","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"CclTNGjGajj7pB6qnWDsj0UiiXdd8IUr","type":"function","function":{"name":"get_weather","arguments":"{\"arguments\":
      \"{\\\"city\\\": \\\"Wars\"}"}}]},{"role":"tool","tool_call_id":"CclTNGjGajj7pB6qnWDsj0UiiXdd8IUr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"},{"role":"assistant","tool_calls":[{"id":"Sl24fTsLSiLZ6kTaNJHRgKZbn0T3qCH9","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"Sl24fTsLSiLZ6kTaNJHRgKZbn0T3qCH9","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"oeIhjJtfNNlRj072M0GgcXAhOOV58HNR","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"oeIhjJtfNNlRj072M0GgcXAhOOV58HNR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"YnrMFfIYAJ0IxoJzvLbI9RlygPjdUy9L","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"YnrMFfIYAJ0IxoJzvLbI9RlygPjdUy9L","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Boston\"}"},"id":"6vytcoFl0zfZPmgaRdKMAoJuJQfX3O3w"}]}}],"created":1798697625,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":785,"total_tokens":816,"prompt_tokens_details":{"cached_tokens":732}},"id":"chatcmpl-hORZOPUG98GlR3odqfgNksPbYKGruJ71","timings":{"cache_n":732,"prompt_n":53,"prompt_ms":663.072,"prompt_per_token_ms":12.510792452830188,"prompt_per_second":79.930987886685,"predicted_n":31,"predicted_ms":1087.347,"predicted_per_token_ms":35.075709677419354,"predicted_per_second":28.509758154480586}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Cairo?"},{"role":"assistant","tool_calls":[{"id":"Sl24fTsLSiLZ6kTaNJHRgKZbn0T3qCH9","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"Sl24fTsLSiLZ6kTaNJHRgKZbn0T3qCH9","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"oeIhjJtfNNlRj072M0GgcXAhOOV58HNR","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"oeIhjJtfNNlRj072M0GgcXAhOOV58HNR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"YnrMFfIYAJ0IxoJzvLbI9RlygPjdUy9L","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"YnrMFfIYAJ0IxoJzvLbI9RlygPjdUy9L","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"},{"role":"assistant","tool_calls":[{"id":"6vytcoFl0zfZPmgaRdKMAoJuJQfX3O3w","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Boston\"}"}}]},{"role":"tool","tool_call_id":"6vytcoFl0zfZPmgaRdKMAoJuJQfX3O3w","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Chicago?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Chicago\"}"},"id":"BKzyDnbvoUkRMtAEbBqh3hiJHBpdBuPp"}]}}],"created":1798697632,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":525,"total_tokens":556,"prompt_tokens_details":{"cached_tokens":181}},"id":"chatcmpl-6IezqKH7iup9Vev08aZUMzox01VxRyBJ","timings":{"cache_n":181,"prompt_n":344,"prompt_ms":4455.706,"prompt_per_token_ms":12.952633720930233,"prompt_per_second":77.20437569265118,"predicted_n":31,"predicted_ms":1598.648,"predicted_per_token_ms":51.56929032258064,"predicted_per_second":19.391385720934192}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Cairo?"},{"role":"assistant","tool_calls":[{"id":"Sl24fTsLSiLZ6kTaNJHRgKZbn0T3qCH9","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"Sl24fTsLSiLZ6kTaNJHRgKZbn0T3qCH9","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"oeIhjJtfNNlRj072M0GgcXAhOOV58HNR","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"oeIhjJtfNNlRj072M0GgcXAhOOV58HNR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"YnrMFfIYAJ0IxoJzvLbI9RlygPjdUy9L","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"YnrMFfIYAJ0IxoJzvLbI9RlygPjdUy9L","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"},{"role":"assistant","tool_calls":[{"id":"6vytcoFl0zfZPmgaRdKMAoJuJQfX3O3w","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Boston\"}"}}]},{"role":"tool","tool_call_id":"6vytcoFl0zfZPmgaRdKMAoJuJQfX3O3w","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Chicago?"},{"role":"assistant","tool_calls":[{"id":"BKzyDnbvoUkRMtAEbBqh3hiJHBpdBuPp","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Chicago\"}"}}]},{"role":"tool","tool_call_id":"BKzyDnbvoUkRMtAEbBqh3hiJHBpdBuPp","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Denver?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Denver\"}"},"id":"xvTO8CNttUkWwf17x0LqpSAE83Rgj0Qo"}]}}],"created":1798697633,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":608,"total_tokens":640,"prompt_tokens_details":{"cached_tokens":555}},"id":"chatcmpl-4jC0RYFDQsQF823b5kZnsum8ZviBNqGG","timings":{"cache_n":555,"prompt_n":53,"prompt_ms":836.062,"prompt_per_token_ms":15.774754716981132,"prompt_per_second":63.39242783429937,"predicted_n":32,"predicted_ms":937.26,"predicted_per_token_ms":29.289375,"predicted_per_second":34.14207370420161}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Cairo?"},{"role":"assistant","tool_calls":[{"id":"Sl24fTsLSiLZ6kTaNJHRgKZbn0T3qCH9","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"Sl24fTsLSiLZ6kTaNJHRgKZbn0T3qCH9","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"oeIhjJtfNNlRj072M0GgcXAhOOV58HNR","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"oeIhjJtfNNlRj072M0GgcXAhOOV58HNR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"YnrMFfIYAJ0IxoJzvLbI9RlygPjdUy9L","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"YnrMFfIYAJ0IxoJzvLbI9RlygPjdUy9L","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"},{"role":"assistant","tool_calls":[{"id":"6vytcoFl0zfZPmgaRdKMAoJuJQfX3O3w","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Boston\"}"}}]},{"role":"tool","tool_call_id":"6vytcoFl0zfZPmgaRdKMAoJuJQfX3O3w","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Chicago?"},{"role":"assistant","tool_calls":[{"id":"BKzyDnbvoUkRMtAEbBqh3hiJHBpdBuPp","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Chicago\"}"}}]},{"role":"tool","tool_call_id":"BKzyDnbvoUkRMtAEbBqh3hiJHBpdBuPp","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Denver?"},{"role":"assistant","tool_calls":[{"id":"xvTO8CNttUkWwf17x0LqpSAE83Rgj0Qo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"xvTO8CNttUkWwf17x0LqpSAE83Rgj0Qo","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Houston\"}"},"id":"pBeuguNjXnaLqtneL9BEeCrndMP1XPXQ"}]}}],"created":1798697635,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":692,"total_tokens":725,"prompt_tokens_details":{"cached_tokens":639}},"id":"chatcmpl-WF856DKenfsvXsXoXqEwtSKpZ4BBOmGq","timings":{"cache_n":639,"prompt_n":53,"prompt_ms":561.523,"prompt_per_token_ms":10.594773584905662,"prompt_per_second":94.386160495652,"predicted_n":33,"predicted_ms":954.043,"predicted_per_token_ms":28.91039393939394,"predicted_per_second":34.5896358969145}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Cairo?"},{"role":"assistant","tool_calls":[{"id":"Sl24fTsLSiLZ6kTaNJHRgKZbn0T3qCH9","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"Sl24fTsLSiLZ6kTaNJHRgKZbn0T3qCH9","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"oeIhjJtfNNlRj072M0GgcXAhOOV58HNR","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"oeIhjJtfNNlRj072M0GgcXAhOOV58HNR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"YnrMFfIYAJ0IxoJzvLbI9RlygPjdUy9L","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"YnrMFfIYAJ0IxoJzvLbI9RlygPjdUy9L","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"},{"role":"assistant","tool_calls":[{"id":"6vytcoFl0zfZPmgaRdKMAoJuJQfX3O3w","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Boston\"}"}}]},{"role":"tool","tool_call_id":"6vytcoFl0zfZPmgaRdKMAoJuJQfX3O3w","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Chicago?"},{"role":"assistant","tool_calls":[{"id":"BKzyDnbvoUkRMtAEbBqh3hiJHBpdBuPp","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Chicago\"}"}}]},{"role":"tool","tool_call_id":"BKzyDnbvoUkRMtAEbBqh3hiJHBpdBuPp","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Denver?"},{"role":"assistant","tool_calls":[{"id":"xvTO8CNttUkWwf17x0LqpSAE83Rgj0Qo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"xvTO8CNttUkWwf17x0LqpSAE83Rgj0Qo","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"},{"role":"assistant","tool_calls":[{"id":"pBeuguNjXnaLqtneL9BEeCrndMP1XPXQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"pBeuguNjXnaLqtneL9BEeCrndMP1XPXQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Seattle\"}"},"id":"YVKoTOyLkMgIuXl2jcl7DXYeyxMNlC0w"}]}}],"created":1798697637,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":777,"total_tokens":809,"prompt_tokens_details":{"cached_tokens":724}},"id":"chatcmpl-F2JzFBCZS2awtvmQlfX70Dhfq1KEqDN0","timings":{"cache_n":724,"prompt_n":53,"prompt_ms":627.714,"prompt_per_token_ms":11.843660377358491,"prompt_per_second":84.43335659233344,"predicted_n":32,"predicted_ms":1025.897,"predicted_per_token_ms":32.05928125,"predicted_per_second":31.19221520289074}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Chicago?"},{"role":"assistant","tool_calls":[{"id":"BKzyDnbvoUkRMtAEbBqh3hiJHBpdBuPp","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Chicago\"}"}}]},{"role":"tool","tool_call_id":"BKzyDnbvoUkRMtAEbBqh3hiJHBpdBuPp","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Denver?"},{"role":"assistant","tool_calls":[{"id":"xvTO8CNttUkWwf17x0LqpSAE83Rgj0Qo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"xvTO8CNttUkWwf17x0LqpSAE83Rgj0Qo","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"},{"role":"assistant","tool_calls":[{"id":"pBeuguNjXnaLqtneL9BEeCrndMP1XPXQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"pBeuguNjXnaLqtneL9BEeCrndMP1XPXQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"YVKoTOyLkMgIuXl2jcl7DXYeyxMNlC0w","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"YVKoTOyLkMgIuXl2jcl7DXYeyxMNlC0w","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Toronto\"}"},"id":"ZeucMP7apuh70nuYlnKzB0elvMGzl4Mp"}]}}],"created":1798697641,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":525,"total_tokens":557,"prompt_tokens_details":{"cached_tokens":181}},"id":"chatcmpl-F9yI0qBzOgmSyflH8xos5LpiaP2WxyGO","timings":{"cache_n":181,"prompt_n":344,"prompt_ms":3712.036,"prompt_per_token_ms":10.790802325581396,"prompt_per_second":92.67151503918603,"predicted_n":32,"predicted_ms":1001.488,"predicted_per_token_ms":31.2965,"predicted_per_second":31.952454747335963}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Chicago?"},{"role":"assistant","tool_calls":[{"id":"BKzyDnbvoUkRMtAEbBqh3hiJHBpdBuPp","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Chicago\"}"}}]},{"role":"tool","tool_call_id":"BKzyDnbvoUkRMtAEbBqh3hiJHBpdBuPp","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Denver?"},{"role":"assistant","tool_calls":[{"id":"xvTO8CNttUkWwf17x0LqpSAE83Rgj0Qo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"xvTO8CNttUkWwf17x0LqpSAE83Rgj0Qo","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"},{"role":"assistant","tool_calls":[{"id":"pBeuguNjXnaLqtneL9BEeCrndMP1XPXQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"pBeuguNjXnaLqtneL9BEeCrndMP1XPXQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"YVKoTOyLkMgIuXl2jcl7DXYeyxMNlC0w","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"YVKoTOyLkMgIuXl2jcl7DXYeyxMNlC0w","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"},{"role":"assistant","tool_calls":[{"id":"ZeucMP7apuh70nuYlnKzB0elvMGzl4Mp","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Toronto\"}"}}]},{"role":"tool","tool_call_id":"ZeucMP7apuh70nuYlnKzB0elvMGzl4Mp","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Miami?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Miami\"}"},"id":"9H5CwXWcVkG9h7tvFqRf20SO2I0IcTmg"}]}}],"created":1798697643,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":609,"total_tokens":641,"prompt_tokens_details":{"cached_tokens":556}},"id":"chatcmpl-a2Ax7YZiWwFxfN3AFSoSBCU5sk0eLBq3","timings":{"cache_n":556,"prompt_n":53,"prompt_ms":606.537,"prompt_per_token_ms":11.444094339622643,"prompt_per_second":87.38131391819459,"predicted_n":32,"predicted_ms":1460.587,"predicted_per_token_ms":45.64334375,"predicted_per_second":21.908999600845412}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Chicago?"},{"role":"assistant","tool_calls":[{"id":"BKzyDnbvoUkRMtAEbBqh3hiJHBpdBuPp","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Chicago\"}"}}]},{"role":"tool","tool_call_id":"BKzyDnbvoUkRMtAEbBqh3hiJHBpdBuPp","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Denver?"},{"role":"assistant","tool_calls":[{"id":"xvTO8CNttUkWwf17x0LqpSAE83Rgj0Qo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"xvTO8CNttUkWwf17x0LqpSAE83Rgj0Qo","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"},{"role":"assistant","tool_calls":[{"id":"pBeuguNjXnaLqtneL9BEeCrndMP1XPXQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"pBeuguNjXnaLqtneL9BEeCrndMP1XPXQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"YVKoTOyLkMgIuXl2jcl7DXYeyxMNlC0w","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"YVKoTOyLkMgIuXl2jcl7DXYeyxMNlC0w","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"},{"role":"assistant","tool_calls":[{"id":"ZeucMP7apuh70nuYlnKzB0elvMGzl4Mp","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Toronto\"}"}}]},{"role":"tool","tool_call_id":"ZeucMP7apuh70nuYlnKzB0elvMGzl4Mp","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Miami?"},{"role":"assistant","tool_calls":[{"id":"9H5CwXWcVkG9h7tvFqRf20SO2I0IcTmg","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Miami\"}"}}]},{"role":"tool","tool_call_id":"9H5CwXWcVkG9h7tvFqRf20SO2I0IcTmg","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Delhi?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Delhi\"}"},"id":"pWvr94v0HuIZAabD94qGNO51YA4axWsI"}]}}],"created":1798697646,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":693,"total_tokens":725,"prompt_tokens_details":{"cached_tokens":640}},"id":"chatcmpl-85xdOlyq73pENbNg9CKQEjQtr3WjsGR8","timings":{"cache_n":640,"prompt_n":53,"prompt_ms":809.575,"prompt_per_token_ms":15.275,"prompt_per_second":65.46644844517185,"predicted_n":32,"predicted_ms":1428.652,"predicted_per_token_ms":44.645375,"predicted_per_second":22.398736711249484}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Chicago?"},{"role":"assistant","tool_calls":[{"id":"BKzyDnbvoUkRMtAEbBqh3hiJHBpdBuPp","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Chicago\"}"}}]},{"role":"tool","tool_call_id":"BKzyDnbvoUkRMtAEbBqh3hiJHBpdBuPp","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Denver?"},{"role":"assistant","tool_calls":[{"id":"xvTO8CNttUkWwf17x0LqpSAE83Rgj0Qo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"xvTO8CNttUkWwf17x0LqpSAE83Rgj0Qo","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"},{"role":"assistant","tool_calls":[{"id":"pBeuguNjXnaLqtneL9BEeCrndMP1XPXQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"pBeuguNjXnaLqtneL9BEeCrndMP1XPXQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"YVKoTOyLkMgIuXl2jcl7DXYeyxMNlC0w","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"YVKoTOyLkMgIuXl2jcl7DXYeyxMNlC0w","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"},{"role":"assistant","tool_calls":[{"id":"ZeucMP7apuh70nuYlnKzB0elvMGzl4Mp","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Toronto\"}"}}]},{"role":"tool","tool_call_id":"ZeucMP7apuh70nuYlnKzB0elvMGzl4Mp","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Miami?"},{"role":"assistant","tool_calls":[{"id":"9H5CwXWcVkG9h7tvFqRf20SO2I0IcTmg","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Miami\"}"}}]},{"role":"tool","tool_call_id":"9H5CwXWcVkG9h7tvFqRf20SO2I0IcTmg","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Delhi?"},{"role":"assistant","tool_calls":[{"id":"pWvr94v0HuIZAabD94qGNO51YA4axWsI","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"pWvr94v0HuIZAabD94qGNO51YA4axWsI","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Beijing\"}"},"id":"KnRnPzBsdsZqrcCE8OF23ixNo1A0wjFh"}]}}],"created":1798697647,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":777,"total_tokens":809,"prompt_tokens_details":{"cached_tokens":724}},"id":"chatcmpl-mGAoRfGaq94KWqpKU5DJj62TfBTvtYwM","timings":{"cache_n":724,"prompt_n":53,"prompt_ms":656.634,"prompt_per_token_ms":12.389320754716982,"prompt_per_second":80.7146751462763,"predicted_n":32,"predicted_ms":1075.874,"predicted_per_token_ms":33.6210625,"predicted_per_second":29.743259898463947}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Toronto?"},{"role":"assistant","tool_calls":[{"id":"ZeucMP7apuh70nuYlnKzB0elvMGzl4Mp","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Toronto\"}"}}]},{"role":"tool","tool_call_id":"ZeucMP7apuh70nuYlnKzB0elvMGzl4Mp","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Miami?"},{"role":"assistant","tool_calls":[{"id":"9H5CwXWcVkG9h7tvFqRf20SO2I0IcTmg","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Miami\"}"}}]},{"role":"tool","tool_call_id":"9H5CwXWcVkG9h7tvFqRf20SO2I0IcTmg","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Delhi?"},{"role":"assistant","tool_calls":[{"id":"pWvr94v0HuIZAabD94qGNO51YA4axWsI","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"pWvr94v0HuIZAabD94qGNO51YA4axWsI","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"},{"role":"assistant","tool_calls":[{"id":"KnRnPzBsdsZqrcCE8OF23ixNo1A0wjFh","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"KnRnPzBsdsZqrcCE8OF23ixNo1A0wjFh","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Seoul\"}"},"id":"krcFIicoDIcrmzyqGFcJWGJKIjrJGjNZ"}]}}],"created":1798697653,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":525,"total_tokens":557,"prompt_tokens_details":{"cached_tokens":181}},"id":"chatcmpl-XCsKFvNGGzWLaveEGrzV7f3cagUotIUP","timings":{"cache_n":181,"prompt_n":344,"prompt_ms":3907.267,"prompt_per_token_ms":11.35833430232558,"prompt_per_second":88.04107832917484,"predicted_n":32,"predicted_ms":1710.609,"predicted_per_token_ms":53.45653125,"predicted_per_second":18.70678805033763}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Toronto?"},{"role":"assistant","tool_calls":[{"id":"ZeucMP7apuh70nuYlnKzB0elvMGzl4Mp","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Toronto\"}"}}]},{"role":"tool","tool_call_id":"ZeucMP7apuh70nuYlnKzB0elvMGzl4Mp","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Miami?"},{"role":"assistant","tool_calls":[{"id":"9H5CwXWcVkG9h7tvFqRf20SO2I0IcTmg","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Miami\"}"}}]},{"role":"tool","tool_call_id":"9H5CwXWcVkG9h7tvFqRf20SO2I0IcTmg","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Delhi?"},{"role":"assistant","tool_calls":[{"id":"pWvr94v0HuIZAabD94qGNO51YA4axWsI","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"pWvr94v0HuIZAabD94qGNO51YA4axWsI","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"},{"role":"assistant","tool_calls":[{"id":"KnRnPzBsdsZqrcCE8OF23ixNo1A0wjFh","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"KnRnPzBsdsZqrcCE8OF23ixNo1A0wjFh","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"},{"role":"assistant","tool_calls":[{"id":"krcFIicoDIcrmzyqGFcJWGJKIjrJGjNZ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"krcFIicoDIcrmzyqGFcJWGJKIjrJGjNZ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Bangkok\"}"},"id":"INGxR8Cn9jb9FaMtquZGheqLeD4ZAYPq"}]}}],"created":1798697656,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":610,"total_tokens":643,"prompt_tokens_details":{"cached_tokens":556}},"id":"chatcmpl-vSJrhEHHFOjmhnHctyMKFiQr6f66IEUb","timings":{"cache_n":556,"prompt_n":54,"prompt_ms":852.181,"prompt_per_token_ms":15.78112962962963,"prompt_per_second":63.366819959609515,"predicted_n":33,"predicted_ms":1784.538,"predicted_per_token_ms":54.07690909090909,"predicted_per_second":18.492181169580025}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Toronto?"},{"role":"assistant","tool_calls":[{"id":"ZeucMP7apuh70nuYlnKzB0elvMGzl4Mp","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Toronto\"}"}}]},{"role":"tool","tool_call_id":"ZeucMP7apuh70nuYlnKzB0elvMGzl4Mp","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Miami?"},{"role":"assistant","tool_calls":[{"id":"9H5CwXWcVkG9h7tvFqRf20SO2I0IcTmg","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Miami\"}"}}]},{"role":"tool","tool_call_id":"9H5CwXWcVkG9h7tvFqRf20SO2I0IcTmg","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Delhi?"},{"role":"assistant","tool_calls":[{"id":"pWvr94v0HuIZAabD94qGNO51YA4axWsI","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"pWvr94v0HuIZAabD94qGNO51YA4axWsI","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"},{"role":"assistant","tool_calls":[{"id":"KnRnPzBsdsZqrcCE8OF23ixNo1A0wjFh","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"KnRnPzBsdsZqrcCE8OF23ixNo1A0wjFh","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"},{"role":"assistant","tool_calls":[{"id":"krcFIicoDIcrmzyqGFcJWGJKIjrJGjNZ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"krcFIicoDIcrmzyqGFcJWGJKIjrJGjNZ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"},{"role":"assistant","tool_calls":[{"id":"INGxR8Cn9jb9FaMtquZGheqLeD4ZAYPq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bangkok\"}"}}]},{"role":"tool","tool_call_id":"INGxR8Cn9jb9FaMtquZGheqLeD4ZAYPq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Moscow?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Moscow\"}"},"id":"FllRbrradvbjRqr0cMLHNiqhogp3bD1h"}]}}],"created":1798697658,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":695,"total_tokens":727,"prompt_tokens_details":{"cached_tokens":642}},"id":"chatcmpl-Gr3hcq8c7FpdGaELF98PdmImARhDOjj5","timings":{"cache_n":642,"prompt_n":53,"prompt_ms":820.943,"prompt_per_token_ms":15.489490566037736,"prompt_per_second":64.55990245364173,"predicted_n":32,"predicted_ms":1712.918,"predicted_per_token_ms":53.5286875,"predicted_per_second":18.681571447086203}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Toronto?"},{"role":"assistant","tool_calls":[{"id":"ZeucMP7apuh70nuYlnKzB0elvMGzl4Mp","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Toronto\"}"}}]},{"role":"tool","tool_call_id":"ZeucMP7apuh70nuYlnKzB0elvMGzl4Mp","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Miami?"},{"role":"assistant","tool_calls":[{"id":"9H5CwXWcVkG9h7tvFqRf20SO2I0IcTmg","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Miami\"}"}}]},{"role":"tool","tool_call_id":"9H5CwXWcVkG9h7tvFqRf20SO2I0IcTmg","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Delhi?"},{"role":"assistant","tool_calls":[{"id":"pWvr94v0HuIZAabD94qGNO51YA4axWsI","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"pWvr94v0HuIZAabD94qGNO51YA4axWsI","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"},{"role":"assistant","tool_calls":[{"id":"KnRnPzBsdsZqrcCE8OF23ixNo1A0wjFh","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"KnRnPzBsdsZqrcCE8OF23ixNo1A0wjFh","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"},{"role":"assistant","tool_calls":[{"id":"krcFIicoDIcrmzyqGFcJWGJKIjrJGjNZ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"krcFIicoDIcrmzyqGFcJWGJKIjrJGjNZ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"},{"role":"assistant","tool_calls":[{"id":"INGxR8Cn9jb9FaMtquZGheqLeD4ZAYPq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bangkok\"}"}}]},{"role":"tool","tool_call_id":"INGxR8Cn9jb9FaMtquZGheqLeD4ZAYPq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Moscow?"},{"role":"assistant","tool_calls":[{"id":"FllRbrradvbjRqr0cMLHNiqhogp3bD1h","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Moscow\"}"}}]},{"role":"tool","tool_call_id":"FllRbrradvbjRqr0cMLHNiqhogp3bD1h","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Istanbul?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Istanbul\"}"},"id":"etYa99RS3YXpjulcg2ULjqpqGArmzVwz"}]}}],"created":1798697661,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":779,"total_tokens":811,"prompt_tokens_details":{"cached_tokens":726}},"id":"chatcmpl-rVtu2V8LhmS7CuZ1bWPAs8Uku98MHQIC","timings":{"cache_n":726,"prompt_n":53,"prompt_ms":903.491,"prompt_per_token_ms":17.047,"prompt_per_second":58.661348037777906,"predicted_n":32,"predicted_ms":1871.665,"predicted_per_token_ms":58.48953125,"predicted_per_second":17.09707666703176}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Seoul?"},{"role":"assistant","tool_calls":[{"id":"krcFIicoDIcrmzyqGFcJWGJKIjrJGjNZ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"krcFIicoDIcrmzyqGFcJWGJKIjrJGjNZ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"},{"role":"assistant","tool_calls":[{"id":"INGxR8Cn9jb9FaMtquZGheqLeD4ZAYPq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bangkok\"}"}}]},{"role":"tool","tool_call_id":"INGxR8Cn9jb9FaMtquZGheqLeD4ZAYPq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Moscow?"},{"role":"assistant","tool_calls":[{"id":"FllRbrradvbjRqr0cMLHNiqhogp3bD1h","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Moscow\"}"}}]},{"role":"tool","tool_call_id":"FllRbrradvbjRqr0cMLHNiqhogp3bD1h","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"etYa99RS3YXpjulcg2ULjqpqGArmzVwz","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"etYa99RS3YXpjulcg2ULjqpqGArmzVwz","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Geneva\"}"},"id":"K3vO1F23Agk6lzeTp6gTDSoTHUgPWIgh"}]}}],"created":1798697667,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":527,"total_tokens":559,"prompt_tokens_details":{"cached_tokens":181}},"id":"chatcmpl-DxgpryeoTBegysNJmAtYYf14p46itjv8","timings":{"cache_n":181,"prompt_n":346,"prompt_ms":4725.138,"prompt_per_token_ms":13.656468208092486,"prompt_per_second":73.22537458165243,"predicted_n":32,"predicted_ms":935.693,"predicted_per_token_ms":29.24040625,"predicted_per_second":34.19925125014294}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Seoul?"},{"role":"assistant","tool_calls":[{"id":"krcFIicoDIcrmzyqGFcJWGJKIjrJGjNZ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"krcFIicoDIcrmzyqGFcJWGJKIjrJGjNZ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"},{"role":"assistant","tool_calls":[{"id":"INGxR8Cn9jb9FaMtquZGheqLeD4ZAYPq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bangkok\"}"}}]},{"role":"tool","tool_call_id":"INGxR8Cn9jb9FaMtquZGheqLeD4ZAYPq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Moscow?"},{"role":"assistant","tool_calls":[{"id":"FllRbrradvbjRqr0cMLHNiqhogp3bD1h","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Moscow\"}"}}]},{"role":"tool","tool_call_id":"FllRbrradvbjRqr0cMLHNiqhogp3bD1h","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"etYa99RS3YXpjulcg2ULjqpqGArmzVwz","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"etYa99RS3YXpjulcg2ULjqpqGArmzVwz","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"},{"role":"assistant","tool_calls":[{"id":"K3vO1F23Agk6lzeTp6gTDSoTHUgPWIgh","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"K3vO1F23Agk6lzeTp6gTDSoTHUgPWIgh","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Munich\"}"},"id":"C3lbza4KkIoCJiOgsTP5OD1yHWLm2824"}]}}],"created":1798697668,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":611,"total_tokens":644,"prompt_tokens_details":{"cached_tokens":558}},"id":"chatcmpl-QOmald0a4BLxscINtSbmA1cdrPfR5Bi3","timings":{"cache_n":558,"prompt_n":53,"prompt_ms":575.62,"prompt_per_token_ms":10.860754716981132,"prompt_per_second":92.07463257009833,"predicted_n":33,"predicted_ms":939.362,"predicted_per_token_ms":28.46551515151515,"predicted_per_second":35.13022668577184}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Seoul?"},{"role":"assistant","tool_calls":[{"id":"krcFIicoDIcrmzyqGFcJWGJKIjrJGjNZ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"krcFIicoDIcrmzyqGFcJWGJKIjrJGjNZ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"},{"role":"assistant","tool_calls":[{"id":"INGxR8Cn9jb9FaMtquZGheqLeD4ZAYPq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bangkok\"}"}}]},{"role":"tool","tool_call_id":"INGxR8Cn9jb9FaMtquZGheqLeD4ZAYPq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Moscow?"},{"role":"assistant","tool_calls":[{"id":"FllRbrradvbjRqr0cMLHNiqhogp3bD1h","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Moscow\"}"}}]},{"role":"tool","tool_call_id":"FllRbrradvbjRqr0cMLHNiqhogp3bD1h","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"etYa99RS3YXpjulcg2ULjqpqGArmzVwz","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"etYa99RS3YXpjulcg2ULjqpqGArmzVwz","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"},{"role":"assistant","tool_calls":[{"id":"K3vO1F23Agk6lzeTp6gTDSoTHUgPWIgh","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"K3vO1F23Agk6lzeTp6gTDSoTHUgPWIgh","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"C3lbza4KkIoCJiOgsTP5OD1yHWLm2824","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"C3lbza4KkIoCJiOgsTP5OD1yHWLm2824","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Milan\"}"},"id":"cIh4GTsI8n1AmKYxGQVB7V0UxEIykOlk"}]}}],"created":1798697670,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":696,"total_tokens":728,"prompt_tokens_details":{"cached_tokens":643}},"id":"chatcmpl-M9gUnyVa6STEzhsW7Z1geNNCYTW2cuWx","timings":{"cache_n":643,"prompt_n":53,"prompt_ms":575.805,"prompt_per_token_ms":10.864245283018867,"prompt_per_second":92.04504997351535,"predicted_n":32,"predicted_ms":920.542,"predicted_per_token_ms":28.7669375,"predicted_per_second":34.76212926732295}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Seoul?"},{"role":"assistant","tool_calls":[{"id":"krcFIicoDIcrmzyqGFcJWGJKIjrJGjNZ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"krcFIicoDIcrmzyqGFcJWGJKIjrJGjNZ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"},{"role":"assistant","tool_calls":[{"id":"INGxR8Cn9jb9FaMtquZGheqLeD4ZAYPq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bangkok\"}"}}]},{"role":"tool","tool_call_id":"INGxR8Cn9jb9FaMtquZGheqLeD4ZAYPq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Moscow?"},{"role":"assistant","tool_calls":[{"id":"FllRbrradvbjRqr0cMLHNiqhogp3bD1h","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Moscow\"}"}}]},{"role":"tool","tool_call_id":"FllRbrradvbjRqr0cMLHNiqhogp3bD1h","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"etYa99RS3YXpjulcg2ULjqpqGArmzVwz","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"etYa99RS3YXpjulcg2ULjqpqGArmzVwz","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"},{"role":"assistant","tool_calls":[{"id":"K3vO1F23Agk6lzeTp6gTDSoTHUgPWIgh","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"K3vO1F23Agk6lzeTp6gTDSoTHUgPWIgh","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"C3lbza4KkIoCJiOgsTP5OD1yHWLm2824","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"C3lbza4KkIoCJiOgsTP5OD1yHWLm2824","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"},{"role":"assistant","tool_calls":[{"id":"cIh4GTsI8n1AmKYxGQVB7V0UxEIykOlk","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Milan\"}"}}]},{"role":"tool","tool_call_id":"cIh4GTsI8n1AmKYxGQVB7V0UxEIykOlk","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Venice?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Venice\"}"},"id":"T34vzBQ3Z0jo95DrFquLD5fsdry5E5sb"}]}}],"created":1798697672,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":780,"total_tokens":812,"prompt_tokens_details":{"cached_tokens":727}},"id":"chatcmpl-4CCEZ2cISx2R5Lq9ZrFJBoudPdIeKNOv","timings":{"cache_n":727,"prompt_n":53,"prompt_ms":750.521,"prompt_per_token_ms":14.160773584905659,"prompt_per_second":70.61761096624879,"predicted_n":32,"predicted_ms":1792.5,"predicted_per_token_ms":56.015625,"predicted_per_second":17.85216178521618}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Geneva?"},{"role":"assistant","tool_calls":[{"id":"K3vO1F23Agk6lzeTp6gTDSoTHUgPWIgh","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"K3vO1F23Agk6lzeTp6gTDSoTHUgPWIgh","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"C3lbza4KkIoCJiOgsTP5OD1yHWLm2824","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"C3lbza4KkIoCJiOgsTP5OD1yHWLm2824","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"},{"role":"assistant","tool_calls":[{"id":"cIh4GTsI8n1AmKYxGQVB7V0UxEIykOlk","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Milan\"}"}}]},{"role":"tool","tool_call_id":"cIh4GTsI8n1AmKYxGQVB7V0UxEIykOlk","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Venice?"},{"role":"assistant","tool_calls":[{"id":"T34vzBQ3Z0jo95DrFquLD5fsdry5E5sb","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Venice\"}"}}]},{"role":"tool","tool_call_id":"T34vzBQ3Z0jo95DrFquLD5fsdry5E5sb","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Naples?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Naples\"}"},"id":"XjoQljFUCwo2AS54RfQTXSlsvEJF0xBY"}]}}],"created":1798697678,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":526,"total_tokens":558,"prompt_tokens_details":{"cached_tokens":181}},"id":"chatcmpl-MDqV4wy7oy5iSEnv3HJPgJcZTK2qmN1X","timings":{"cache_n":181,"prompt_n":345,"prompt_ms":4611.499,"prompt_per_token_ms":13.366663768115941,"prompt_per_second":74.81298380418168,"predicted_n":32,"predicted_ms":1065.342,"predicted_per_token_ms":33.2919375,"predicted_per_second":30.037302575135495}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Geneva?"},{"role":"assistant","tool_calls":[{"id":"K3vO1F23Agk6lzeTp6gTDSoTHUgPWIgh","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"K3vO1F23Agk6lzeTp6gTDSoTHUgPWIgh","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"C3lbza4KkIoCJiOgsTP5OD1yHWLm2824","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"C3lbza4KkIoCJiOgsTP5OD1yHWLm2824","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"},{"role":"assistant","tool_calls":[{"id":"cIh4GTsI8n1AmKYxGQVB7V0UxEIykOlk","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Milan\"}"}}]},{"role":"tool","tool_call_id":"cIh4GTsI8n1AmKYxGQVB7V0UxEIykOlk","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Venice?"},{"role":"assistant","tool_calls":[{"id":"T34vzBQ3Z0jo95DrFquLD5fsdry5E5sb","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Venice\"}"}}]},{"role":"tool","tool_call_id":"T34vzBQ3Z0jo95DrFquLD5fsdry5E5sb","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Naples?"},{"role":"assistant","tool_calls":[{"id":"XjoQljFUCwo2AS54RfQTXSlsvEJF0xBY","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"XjoQljFUCwo2AS54RfQTXSlsvEJF0xBY","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Glasgow\"}"},"id":"CgNzMWox0WUMLI8JViK42vPC9TMxg2xo"}]}}],"created":1798697680,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":610,"total_tokens":642,"prompt_tokens_details":{"cached_tokens":557}},"id":"chatcmpl-0oetmOrTdUYZ1X3QblXQ4F8hSh8nYGys","timings":{"cache_n":557,"prompt_n":53,"prompt_ms":585.555,"prompt_per_token_ms":11.04820754716981,"prompt_per_second":90.51241984100554,"predicted_n":32,"predicted_ms":1083.627,"predicted_per_token_ms":33.86334375,"predicted_per_second":29.530456513172894}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Geneva?"},{"role":"assistant","tool_calls":[{"id":"K3vO1F23Agk6lzeTp6gTDSoTHUgPWIgh","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"K3vO1F23Agk6lzeTp6gTDSoTHUgPWIgh","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"C3lbza4KkIoCJiOgsTP5OD1yHWLm2824","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"C3lbza4KkIoCJiOgsTP5OD1yHWLm2824","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"},{"role":"assistant","tool_calls":[{"id":"cIh4GTsI8n1AmKYxGQVB7V0UxEIykOlk","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Milan\"}"}}]},{"role":"tool","tool_call_id":"cIh4GTsI8n1AmKYxGQVB7V0UxEIykOlk","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Venice?"},{"role":"assistant","tool_calls":[{"id":"T34vzBQ3Z0jo95DrFquLD5fsdry5E5sb","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Venice\"}"}}]},{"role":"tool","tool_call_id":"T34vzBQ3Z0jo95DrFquLD5fsdry5E5sb","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Naples?"},{"role":"assistant","tool_calls":[{"id":"XjoQljFUCwo2AS54RfQTXSlsvEJF0xBY","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"XjoQljFUCwo2AS54RfQTXSlsvEJF0xBY","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"CgNzMWox0WUMLI8JViK42vPC9TMxg2xo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"CgNzMWox0WUMLI8JViK42vPC9TMxg2xo","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Dallas\"}"},"id":"4XcuNvelsm8kKFnxT2PgJTAv9wej3J6G"}]}}],"created":1798697682,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":694,"total_tokens":726,"prompt_tokens_details":{"cached_tokens":641}},"id":"chatcmpl-qIMk7804gpyH8hPmz7aXMDnRp3AR1xue","timings":{"cache_n":641,"prompt_n":53,"prompt_ms":636.898,"prompt_per_token_ms":12.016943396226415,"prompt_per_second":83.21583675879026,"predicted_n":32,"predicted_ms":1360.066,"predicted_per_token_ms":42.5020625,"predicted_per_second":23.52826995160529}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Geneva?"},{"role":"assistant","tool_calls":[{"id":"K3vO1F23Agk6lzeTp6gTDSoTHUgPWIgh","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"K3vO1F23Agk6lzeTp6gTDSoTHUgPWIgh","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"C3lbza4KkIoCJiOgsTP5OD1yHWLm2824","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"C3lbza4KkIoCJiOgsTP5OD1yHWLm2824","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"},{"role":"assistant","tool_calls":[{"id":"cIh4GTsI8n1AmKYxGQVB7V0UxEIykOlk","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Milan\"}"}}]},{"role":"tool","tool_call_id":"cIh4GTsI8n1AmKYxGQVB7V0UxEIykOlk","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Venice?"},{"role":"assistant","tool_calls":[{"id":"T34vzBQ3Z0jo95DrFquLD5fsdry5E5sb","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Venice\"}"}}]},{"role":"tool","tool_call_id":"T34vzBQ3Z0jo95DrFquLD5fsdry5E5sb","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Naples?"},{"role":"assistant","tool_calls":[{"id":"XjoQljFUCwo2AS54RfQTXSlsvEJF0xBY","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"XjoQljFUCwo2AS54RfQTXSlsvEJF0xBY","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"CgNzMWox0WUMLI8JViK42vPC9TMxg2xo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"CgNzMWox0WUMLI8JViK42vPC9TMxg2xo","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"4XcuNvelsm8kKFnxT2PgJTAv9wej3J6G","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"4XcuNvelsm8kKFnxT2PgJTAv9wej3J6G","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Atoka\"}"},"id":"enzEaFAnvD26EQIOr2ZZyMgMuU36sf6V"}]}}],"created":1798697684,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":778,"total_tokens":811,"prompt_tokens_details":{"cached_tokens":725}},"id":"chatcmpl-0LGlAkLZ4gkA6K8QZtJoJVeEbSq0g8sI","timings":{"cache_n":725,"prompt_n":53,"prompt_ms":829.606,"prompt_per_token_ms":15.652943396226416,"prompt_per_second":63.8857481744346,"predicted_n":33,"predicted_ms":1564.822,"predicted_per_token_ms":47.41884848484848,"predicted_per_second":21.08866056331008}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Naples?"},{"role":"assistant","tool_calls":[{"id":"XjoQljFUCwo2AS54RfQTXSlsvEJF0xBY","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"XjoQljFUCwo2AS54RfQTXSlsvEJF0xBY","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"CgNzMWox0WUMLI8JViK42vPC9TMxg2xo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"CgNzMWox0WUMLI8JViK42vPC9TMxg2xo","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"4XcuNvelsm8kKFnxT2PgJTAv9wej3J6G","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"4XcuNvelsm8kKFnxT2PgJTAv9wej3J6G","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"},{"role":"assistant","tool_calls":[{"id":"enzEaFAnvD26EQIOr2ZZyMgMuU36sf6V","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Atoka\"}"}}]},{"role":"tool","tool_call_id":"enzEaFAnvD26EQIOr2ZZyMgMuU36sf6V","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Detroit?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Detroit\"}"},"id":"xJauMCBLBB9kFq03rSAkqF7RQFmKAklF"}]}}],"created":1798697690,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":526,"total_tokens":558,"prompt_tokens_details":{"cached_tokens":181}},"id":"chatcmpl-8JkDrQYV7VSbhANykhl7W6ON2p5fHhOD","timings":{"cache_n":181,"prompt_n":345,"prompt_ms":4618.497,"prompt_per_token_ms":13.386947826086958,"prompt_per_second":74.69962630699986,"predicted_n":32,"predicted_ms":1422.366,"predicted_per_token_ms":44.4489375,"predicted_per_second":22.497725620550547}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Naples?"},{"role":"assistant","tool_calls":[{"id":"XjoQljFUCwo2AS54RfQTXSlsvEJF0xBY","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"XjoQljFUCwo2AS54RfQTXSlsvEJF0xBY","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"CgNzMWox0WUMLI8JViK42vPC9TMxg2xo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"CgNzMWox0WUMLI8JViK42vPC9TMxg2xo","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"4XcuNvelsm8kKFnxT2PgJTAv9wej3J6G","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"4XcuNvelsm8kKFnxT2PgJTAv9wej3J6G","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"},{"role":"assistant","tool_calls":[{"id":"enzEaFAnvD26EQIOr2ZZyMgMuU36sf6V","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Atoka\"}"}}]},{"role":"tool","tool_call_id":"enzEaFAnvD26EQIOr2ZZyMgMuU36sf6V","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Detroit?"},{"role":"assistant","tool_calls":[{"id":"xJauMCBLBB9kFq03rSAkqF7RQFmKAklF","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Detroit\"}"}}]},{"role":"tool","tool_call_id":"xJauMCBLBB9kFq03rSAkqF7RQFmKAklF","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Phoenix?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Phoenix\"}"},"id":"bjzH2HJbyCqLXyuMgFq5VD0dOdBEh8vw"}]}}],"created":1798697692,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":610,"total_tokens":643,"prompt_tokens_details":{"cached_tokens":557}},"id":"chatcmpl-nkhsivclU4o8FMQKFW835KrmvwR04TgO","timings":{"cache_n":557,"prompt_n":53,"prompt_ms":728.34,"prompt_per_token_ms":13.742264150943397,"prompt_per_second":72.76821264793915,"predicted_n":33,"predicted_ms":1400.059,"predicted_per_token_ms":42.4260303030303,"predicted_per_second":23.570435245943205}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Naples?"},{"role":"assistant","tool_calls":[{"id":"XjoQljFUCwo2AS54RfQTXSlsvEJF0xBY","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"XjoQljFUCwo2AS54RfQTXSlsvEJF0xBY","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"CgNzMWox0WUMLI8JViK42vPC9TMxg2xo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"CgNzMWox0WUMLI8JViK42vPC9TMxg2xo","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"4XcuNvelsm8kKFnxT2PgJTAv9wej3J6G","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"4XcuNvelsm8kKFnxT2PgJTAv9wej3J6G","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"},{"role":"assistant","tool_calls":[{"id":"enzEaFAnvD26EQIOr2ZZyMgMuU36sf6V","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Atoka\"}"}}]},{"role":"tool","tool_call_id":"enzEaFAnvD26EQIOr2ZZyMgMuU36sf6V","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Detroit?"},{"role":"assistant","tool_calls":[{"id":"xJauMCBLBB9kFq03rSAkqF7RQFmKAklF","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Detroit\"}"}}]},{"role":"tool","tool_call_id":"xJauMCBLBB9kFq03rSAkqF7RQFmKAklF","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Phoenix?"},{"role":"assistant","tool_calls":[{"id":"bjzH2HJbyCqLXyuMgFq5VD0dOdBEh8vw","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Phoenix\"}"}}]},{"role":"tool","tool_call_id":"bjzH2HJbyCqLXyuMgFq5VD0dOdBEh8vw","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Montreal?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Montreal\"}"},"id":"YHI77Tx57DS1SQEmEKJpkjt5Tl3GaRZJ"}]}}],"created":1798697694,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":695,"total_tokens":727,"prompt_tokens_details":{"cached_tokens":642}},"id":"chatcmpl-lcAjt5sjaGmYS9JsErQkBSFjKa5kPnzE","timings":{"cache_n":642,"prompt_n":53,"prompt_ms":743.633,"prompt_per_token_ms":14.030811320754717,"prompt_per_second":71.27171602120939,"predicted_n":32,"predicted_ms":1037.577,"predicted_per_token_ms":32.42428125,"predicted_per_second":30.841084565290092}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Naples?"},{"role":"assistant","tool_calls":[{"id":"XjoQljFUCwo2AS54RfQTXSlsvEJF0xBY","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"XjoQljFUCwo2AS54RfQTXSlsvEJF0xBY","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"CgNzMWox0WUMLI8JViK42vPC9TMxg2xo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"CgNzMWox0WUMLI8JViK42vPC9TMxg2xo","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"4XcuNvelsm8kKFnxT2PgJTAv9wej3J6G","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"4XcuNvelsm8kKFnxT2PgJTAv9wej3J6G","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"},{"role":"assistant","tool_calls":[{"id":"enzEaFAnvD26EQIOr2ZZyMgMuU36sf6V","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Atoka\"}"}}]},{"role":"tool","tool_call_id":"enzEaFAnvD26EQIOr2ZZyMgMuU36sf6V","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Detroit?"},{"role":"assistant","tool_calls":[{"id":"xJauMCBLBB9kFq03rSAkqF7RQFmKAklF","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Detroit\"}"}}]},{"role":"tool","tool_call_id":"xJauMCBLBB9kFq03rSAkqF7RQFmKAklF","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Phoenix?"},{"role":"assistant","tool_calls":[{"id":"bjzH2HJbyCqLXyuMgFq5VD0dOdBEh8vw","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Phoenix\"}"}}]},{"role":"tool","tool_call_id":"bjzH2HJbyCqLXyuMgFq5VD0dOdBEh8vw","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Montreal?"},{"role":"assistant","tool_calls":[{"id":"YHI77Tx57DS1SQEmEKJpkjt5Tl3GaRZJ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Montreal\"}"}}]},{"role":"tool","tool_call_id":"YHI77Tx57DS1SQEmEKJpkjt5Tl3GaRZJ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vancouver?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Vancouver\"}"},"id":"u3ZxelV1DnF5UZohgqI1nL649Sd5LXhp"}]}}],"created":1798697696,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":779,"total_tokens":811,"prompt_tokens_details":{"cached_tokens":726}},"id":"chatcmpl-y497oJVGljQdqN1ebL56RrpLUISZHIY0","timings":{"cache_n":726,"prompt_n":53,"prompt_ms":637.667,"prompt_per_token_ms":12.03145283018868,"prompt_per_second":83.1154819051323,"predicted_n":32,"predicted_ms":975.103,"predicted_per_token_ms":30.47196875,"predicted_per_second":32.817045994115496}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Detroit?"},{"role":"assistant","tool_calls":[{"id":"xJauMCBLBB9kFq03rSAkqF7RQFmKAklF","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Detroit\"}"}}]},{"role":"tool","tool_call_id":"xJauMCBLBB9kFq03rSAkqF7RQFmKAklF","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Phoenix?"},{"role":"assistant","tool_calls":[{"id":"bjzH2HJbyCqLXyuMgFq5VD0dOdBEh8vw","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Phoenix\"}"}}]},{"role":"tool","tool_call_id":"bjzH2HJbyCqLXyuMgFq5VD0dOdBEh8vw","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Montreal?"},{"role":"assistant","tool_calls":[{"id":"YHI77Tx57DS1SQEmEKJpkjt5Tl3GaRZJ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Montreal\"}"}}]},{"role":"tool","tool_call_id":"YHI77Tx57DS1SQEmEKJpkjt5Tl3GaRZJ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vancouver?"},{"role":"assistant","tool_calls":[{"id":"u3ZxelV1DnF5UZohgqI1nL649Sd5LXhp","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vancouver\"}"}}]},{"role":"tool","tool_call_id":"u3ZxelV1DnF5UZohgqI1nL649Sd5LXhp","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Melbourne?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Melbourne\"}"},"id":"tBXF8hI2aLAfbc50dLNhcmjxYRsDqYFK"}]}}],"created":1798697701,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":526,"total_tokens":558,"prompt_tokens_details":{"cached_tokens":181}},"id":"chatcmpl-yY8itgz24ylD2F7hrd09su98HB92rTsw","timings":{"cache_n":181,"prompt_n":345,"prompt_ms":3774.398,"prompt_per_token_ms":10.940284057971015,"prompt_per_second":91.40530489895342,"predicted_n":32,"predicted_ms":1364.495,"predicted_per_token_ms":42.64046875,"predicted_per_second":23.451899787100725}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Detroit?"},{"role":"assistant","tool_calls":[{"id":"xJauMCBLBB9kFq03rSAkqF7RQFmKAklF","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Detroit\"}"}}]},{"role":"tool","tool_call_id":"xJauMCBLBB9kFq03rSAkqF7RQFmKAklF","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Phoenix?"},{"role":"assistant","tool_calls":[{"id":"bjzH2HJbyCqLXyuMgFq5VD0dOdBEh8vw","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Phoenix\"}"}}]},{"role":"tool","tool_call_id":"bjzH2HJbyCqLXyuMgFq5VD0dOdBEh8vw","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Montreal?"},{"role":"assistant","tool_calls":[{"id":"YHI77Tx57DS1SQEmEKJpkjt5Tl3GaRZJ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Montreal\"}"}}]},{"role":"tool","tool_call_id":"YHI77Tx57DS1SQEmEKJpkjt5Tl3GaRZJ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vancouver?"},{"role":"assistant","tool_calls":[{"id":"u3ZxelV1DnF5UZohgqI1nL649Sd5LXhp","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vancouver\"}"}}]},{"role":"tool","tool_call_id":"u3ZxelV1DnF5UZohgqI1nL649Sd5LXhp","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Melbourne?"},{"role":"assistant","tool_calls":[{"id":"tBXF8hI2aLAfbc50dLNhcmjxYRsDqYFK","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Melbourne\"}"}}]},{"role":"tool","tool_call_id":"tBXF8hI2aLAfbc50dLNhcmjxYRsDqYFK","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Singapore?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:45475/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Singapore\"}"},"id":"oAo9zsfqgf9x4IUhGqRo54lAJolg6jQU"}]}}],"created":1798697703,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":610,"total_tokens":642,"prompt_tokens_details":{"cached_tokens":557}},"id":"chatcmpl-5zYHUJByb7MgAgBQAvNPXDfUvwYvuuBf","timings":{"cache_n":557,"prompt_n":53,"prompt_ms":819.806,"prompt_per_token_ms":15.468037735849057,"prompt_per_second":64.64944145322185,"predicted_n":32,"predicted_ms":1608.451,"predicted_per_token_ms":50.26409375,"predicted_per_second":19.894917532458248}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
metadata:
  recorded_from:
    model: smollm2-135m
    server: llama.cpp build 9222
    url: http://127.0.0.1:45475/v1
  recorded_on: '2026-12-31'
  recorded_with:
    google-genai: 3.12.0
    openai: 3.76.1
version: 1
