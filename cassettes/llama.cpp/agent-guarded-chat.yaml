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
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Paris\"}"},"id":"gEnIHTxeaA4envgUEJyQbiYnvqbEYG1P"}]}}],"created":1798208807,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":244,"total_tokens":275,"prompt_tokens_details":{"cached_tokens":147}},"id":"chatcmpl-0FUn1tgYZo2ILdwnQq2j5WjK054wl2ma","timings":{"cache_n":147,"prompt_n":97,"prompt_ms":4631.886,"prompt_per_token_ms":47.75140206185567,"prompt_per_second":20.941793472464564,"predicted_n":31,"predicted_ms":7166.304,"predicted_per_token_ms":231.17109677419356,"predicted_per_second":4.325800300964067}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"Cloudy at
      first, then showers from the west. A fresh wind on the coast. Mild for the time
      of year with clear spells at night."},{"role":"user","content":"What is the
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"gEnIHTxeaA4envgUEJyQbiYnvqbEYG1P","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"gEnIHTxeaA4envgUEJyQbiYnvqbEYG1P","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"London\"}"},"id":"r3sopZY5xnYDtmPhb7NKNxSaI79EQnyc"}]}}],"created":1798208818,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":327,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":274}},"id":"chatcmpl-7zpWIpmaMKfIB1IFTeFuDbUuPSiyicTq","timings":{"cache_n":274,"prompt_n":53,"prompt_ms":3922.82,"prompt_per_token_ms":74.01547169811322,"prompt_per_second":13.510688739223312,"predicted_n":31,"predicted_ms":7029.922,"predicted_per_token_ms":226.77167741935483,"predicted_per_second":4.409721757937001}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"Cloudy at
      first, then showers from the west. A fresh wind on the coast. Mild for the time
      of year with clear spells at night."},{"role":"user","content":"What is the
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"gEnIHTxeaA4envgUEJyQbiYnvqbEYG1P","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"gEnIHTxeaA4envgUEJyQbiYnvqbEYG1P","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"r3sopZY5xnYDtmPhb7NKNxSaI79EQnyc","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"r3sopZY5xnYDtmPhb7NKNxSaI79EQnyc","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Berlin\"}"},"id":"V64UVBXuA8FdArzrTifjlL23zIQuhxN1"}]}}],"created":1798208831,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":410,"total_tokens":442,"prompt_tokens_details":{"cached_tokens":357}},"id":"chatcmpl-yY0dNPFhn9WPIBLz9zFDqDc2st7shogx","timings":{"cache_n":357,"prompt_n":53,"prompt_ms":4169.308,"prompt_per_token_ms":78.66618867924528,"prompt_per_second":12.711941645951798,"predicted_n":32,"predicted_ms":8610.514,"predicted_per_token_ms":269.0785625,"predicted_per_second":3.7163867337071865}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"Cloudy at
      first, then showers from the west. A fresh wind on the coast. Mild for the time
      of year with clear spells at night."},{"role":"user","content":"What is the
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"gEnIHTxeaA4envgUEJyQbiYnvqbEYG1P","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"gEnIHTxeaA4envgUEJyQbiYnvqbEYG1P","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"r3sopZY5xnYDtmPhb7NKNxSaI79EQnyc","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"r3sopZY5xnYDtmPhb7NKNxSaI79EQnyc","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"V64UVBXuA8FdArzrTifjlL23zIQuhxN1","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"V64UVBXuA8FdArzrTifjlL23zIQuhxN1","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Madrid\"}"},"id":"uCOGmdFZQcfe7Pp1g6xrHsNagQPcKHKt"}]}}],"created":1798208841,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":494,"total_tokens":526,"prompt_tokens_details":{"cached_tokens":441}},"id":"chatcmpl-66xUn7wH71fj2N7DaXy05TrlaxrYl5WL","timings":{"cache_n":441,"prompt_n":53,"prompt_ms":3981.323,"prompt_per_token_ms":75.11930188679246,"prompt_per_second":13.312157792773911,"predicted_n":32,"predicted_ms":6159.244,"predicted_per_token_ms":192.476375,"predicted_per_second":5.1954428173327765}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"Cloudy at
      first, then showers from the west. A fresh wind on the coast. Mild for the time
      of year with clear spells at night."},{"role":"user","content":"What is the
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"gEnIHTxeaA4envgUEJyQbiYnvqbEYG1P","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"gEnIHTxeaA4envgUEJyQbiYnvqbEYG1P","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"r3sopZY5xnYDtmPhb7NKNxSaI79EQnyc","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"r3sopZY5xnYDtmPhb7NKNxSaI79EQnyc","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"V64UVBXuA8FdArzrTifjlL23zIQuhxN1","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"V64UVBXuA8FdArzrTifjlL23zIQuhxN1","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"uCOGmdFZQcfe7Pp1g6xrHsNagQPcKHKt","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"uCOGmdFZQcfe7Pp1g6xrHsNagQPcKHKt","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Lisbon\"}"},"id":"fTPHxb52CFo4sDVuX60bvX7catRxO15Q"}]}}],"created":1798208854,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":578,"total_tokens":611,"prompt_tokens_details":{"cached_tokens":525}},"id":"chatcmpl-Qxm1anKsF68k0nABIF3kKbMFKvRcOJHF","timings":{"cache_n":525,"prompt_n":53,"prompt_ms":3603.268,"prompt_per_token_ms":67.98618867924529,"prompt_per_second":14.708869837047923,"predicted_n":33,"predicted_ms":8778.617,"predicted_per_token_ms":266.018696969697,"predicted_per_second":3.759134269099563}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"Cloudy at
      first, then showers from the west. A fresh wind on the coast. Mild for the time
      of year with clear spells at night."},{"role":"user","content":"What is the
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"gEnIHTxeaA4envgUEJyQbiYnvqbEYG1P","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"gEnIHTxeaA4envgUEJyQbiYnvqbEYG1P","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"r3sopZY5xnYDtmPhb7NKNxSaI79EQnyc","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"r3sopZY5xnYDtmPhb7NKNxSaI79EQnyc","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"V64UVBXuA8FdArzrTifjlL23zIQuhxN1","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"V64UVBXuA8FdArzrTifjlL23zIQuhxN1","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"uCOGmdFZQcfe7Pp1g6xrHsNagQPcKHKt","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"uCOGmdFZQcfe7Pp1g6xrHsNagQPcKHKt","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"fTPHxb52CFo4sDVuX60bvX7catRxO15Q","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"fTPHxb52CFo4sDVuX60bvX7catRxO15Q","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Vienna\"}"},"id":"UTKpvUK5klS0V2bziEQvZWX68fqBtmZr"}]}}],"created":1798208867,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":663,"total_tokens":695,"prompt_tokens_details":{"cached_tokens":610}},"id":"chatcmpl-PMG7XnixF96iUM0vdHvyqYi0LNtvysS8","timings":{"cache_n":610,"prompt_n":53,"prompt_ms":4598.547,"prompt_per_token_ms":86.76503773584905,"prompt_per_second":11.525379647092876,"predicted_n":32,"predicted_ms":8562.324,"predicted_per_token_ms":267.572625,"predicted_per_second":3.7373030966826293}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"Cloudy at
      first, then showers from the west. A fresh wind on the coast. Mild for the time
      of year with clear spells at night."},{"role":"user","content":"What is the
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"gEnIHTxeaA4envgUEJyQbiYnvqbEYG1P","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"gEnIHTxeaA4envgUEJyQbiYnvqbEYG1P","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"r3sopZY5xnYDtmPhb7NKNxSaI79EQnyc","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"r3sopZY5xnYDtmPhb7NKNxSaI79EQnyc","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"V64UVBXuA8FdArzrTifjlL23zIQuhxN1","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"V64UVBXuA8FdArzrTifjlL23zIQuhxN1","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"uCOGmdFZQcfe7Pp1g6xrHsNagQPcKHKt","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"uCOGmdFZQcfe7Pp1g6xrHsNagQPcKHKt","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"fTPHxb52CFo4sDVuX60bvX7catRxO15Q","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"fTPHxb52CFo4sDVuX60bvX7catRxO15Q","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"UTKpvUK5klS0V2bziEQvZWX68fqBtmZr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"UTKpvUK5klS0V2bziEQvZWX68fqBtmZr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Prague\"}"},"id":"hxQqMZQSqLJQ45AzfACTrvyWxhhDv0or"}]}}],"created":1798208881,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":747,"total_tokens":780,"prompt_tokens_details":{"cached_tokens":694}},"id":"chatcmpl-bPGxmkKTc2kVHX1cU9grlDdfZvbVFv8M","timings":{"cache_n":694,"prompt_n":53,"prompt_ms":4554.79,"prompt_per_token_ms":85.93943396226415,"prompt_per_second":11.636101774176197,"predicted_n":33,"predicted_ms":9529.114,"predicted_per_token_ms":288.7610303030303,"predicted_per_second":3.4630711732486357}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"Cloudy at
      first, then showers from the west. A fresh wind on the coast. Mild for the time
      of year with clear spells at night."},{"role":"user","content":"What is the
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"gEnIHTxeaA4envgUEJyQbiYnvqbEYG1P","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"gEnIHTxeaA4envgUEJyQbiYnvqbEYG1P","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"r3sopZY5xnYDtmPhb7NKNxSaI79EQnyc","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"r3sopZY5xnYDtmPhb7NKNxSaI79EQnyc","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"V64UVBXuA8FdArzrTifjlL23zIQuhxN1","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"V64UVBXuA8FdArzrTifjlL23zIQuhxN1","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"uCOGmdFZQcfe7Pp1g6xrHsNagQPcKHKt","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"uCOGmdFZQcfe7Pp1g6xrHsNagQPcKHKt","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"fTPHxb52CFo4sDVuX60bvX7catRxO15Q","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"fTPHxb52CFo4sDVuX60bvX7catRxO15Q","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"UTKpvUK5klS0V2bziEQvZWX68fqBtmZr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"UTKpvUK5klS0V2bziEQvZWX68fqBtmZr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"hxQqMZQSqLJQ45AzfACTrvyWxhhDv0or","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"hxQqMZQSqLJQ45AzfACTrvyWxhhDv0or","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Dublin\"}"},"id":"0tuXmyZCFjIQueFZ6DtgsK4W9Q5JcIIy"}]}}],"created":1798208893,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":832,"total_tokens":865,"prompt_tokens_details":{"cached_tokens":779}},"id":"chatcmpl-JVVQ7HWMGqffeJx55XXZ12AaAke2rqID","timings":{"cache_n":779,"prompt_n":53,"prompt_ms":4813.384,"prompt_per_token_ms":90.81856603773585,"prompt_per_second":11.010964427521262,"predicted_n":33,"predicted_ms":7244.779,"predicted_per_token_ms":219.5387575757576,"predicted_per_second":4.5550043693534334}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"Cloudy at
      first, then showers from the west. A fresh wind on the coast. Mild for the time
      of year with clear spells at night."},{"role":"user","content":"What is the
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"gEnIHTxeaA4envgUEJyQbiYnvqbEYG1P","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"gEnIHTxeaA4envgUEJyQbiYnvqbEYG1P","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"r3sopZY5xnYDtmPhb7NKNxSaI79EQnyc","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"r3sopZY5xnYDtmPhb7NKNxSaI79EQnyc","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"V64UVBXuA8FdArzrTifjlL23zIQuhxN1","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"V64UVBXuA8FdArzrTifjlL23zIQuhxN1","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"uCOGmdFZQcfe7Pp1g6xrHsNagQPcKHKt","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"uCOGmdFZQcfe7Pp1g6xrHsNagQPcKHKt","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"fTPHxb52CFo4sDVuX60bvX7catRxO15Q","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"fTPHxb52CFo4sDVuX60bvX7catRxO15Q","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"UTKpvUK5klS0V2bziEQvZWX68fqBtmZr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"UTKpvUK5klS0V2bziEQvZWX68fqBtmZr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"hxQqMZQSqLJQ45AzfACTrvyWxhhDv0or","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"hxQqMZQSqLJQ45AzfACTrvyWxhhDv0or","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"0tuXmyZCFjIQueFZ6DtgsK4W9Q5JcIIy","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"0tuXmyZCFjIQueFZ6DtgsK4W9Q5JcIIy","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Athens\"}"},"id":"eqwjqYESXx5Ca4jDIEmkKsXmq2c3seeH"}]}}],"created":1798208903,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":917,"total_tokens":949,"prompt_tokens_details":{"cached_tokens":864}},"id":"chatcmpl-rAa9REfCr00baeiOJlfyJCDRA0mezvq7","timings":{"cache_n":864,"prompt_n":53,"prompt_ms":3794.174,"prompt_per_token_ms":71.58818867924528,"prompt_per_second":13.968784773708322,"predicted_n":32,"predicted_ms":6044.879,"predicted_per_token_ms":188.90246875,"predicted_per_second":5.29373706239612}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"Cloudy at
      first, then showers from the west. A fresh wind on the coast. Mild for the time
      of year with clear spells at night."},{"role":"user","content":"What is the
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"gEnIHTxeaA4envgUEJyQbiYnvqbEYG1P","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"gEnIHTxeaA4envgUEJyQbiYnvqbEYG1P","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"r3sopZY5xnYDtmPhb7NKNxSaI79EQnyc","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"r3sopZY5xnYDtmPhb7NKNxSaI79EQnyc","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"V64UVBXuA8FdArzrTifjlL23zIQuhxN1","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"V64UVBXuA8FdArzrTifjlL23zIQuhxN1","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"uCOGmdFZQcfe7Pp1g6xrHsNagQPcKHKt","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"uCOGmdFZQcfe7Pp1g6xrHsNagQPcKHKt","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"fTPHxb52CFo4sDVuX60bvX7catRxO15Q","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"fTPHxb52CFo4sDVuX60bvX7catRxO15Q","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"UTKpvUK5klS0V2bziEQvZWX68fqBtmZr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"UTKpvUK5klS0V2bziEQvZWX68fqBtmZr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"hxQqMZQSqLJQ45AzfACTrvyWxhhDv0or","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"hxQqMZQSqLJQ45AzfACTrvyWxhhDv0or","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"0tuXmyZCFjIQueFZ6DtgsK4W9Q5JcIIy","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"0tuXmyZCFjIQueFZ6DtgsK4W9Q5JcIIy","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"eqwjqYESXx5Ca4jDIEmkKsXmq2c3seeH","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"eqwjqYESXx5Ca4jDIEmkKsXmq2c3seeH","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Wars"},"id":"h1hXmwzpFIShvTTwYojIv3Ak2mNOSKTu"}]}}],"created":1798208909,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":23,"prompt_tokens":1001,"total_tokens":1024,"prompt_tokens_details":{"cached_tokens":948}},"id":"chatcmpl-74pIiu0LIvU7vLyNdJgvRX2MIX9DUNVL","timings":{"cache_n":948,"prompt_n":53,"prompt_ms":3431.508,"prompt_per_token_ms":64.74543396226414,"prompt_per_second":15.445104601242369,"predicted_n":23,"predicted_ms":2084.482,"predicted_per_token_ms":90.62965217391304,"predicted_per_second":11.03391633988684}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"Cloudy at
      first, then showers from the west. A fresh wind on the coast. Mild for the time
      of year with clear spells at night."},{"role":"user","content":"What is the
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"gEnIHTxeaA4envgUEJyQbiYnvqbEYG1P","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"gEnIHTxeaA4envgUEJyQbiYnvqbEYG1P","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"r3sopZY5xnYDtmPhb7NKNxSaI79EQnyc","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"r3sopZY5xnYDtmPhb7NKNxSaI79EQnyc","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"V64UVBXuA8FdArzrTifjlL23zIQuhxN1","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"V64UVBXuA8FdArzrTifjlL23zIQuhxN1","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"uCOGmdFZQcfe7Pp1g6xrHsNagQPcKHKt","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"uCOGmdFZQcfe7Pp1g6xrHsNagQPcKHKt","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"fTPHxb52CFo4sDVuX60bvX7catRxO15Q","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"fTPHxb52CFo4sDVuX60bvX7catRxO15Q","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"UTKpvUK5klS0V2bziEQvZWX68fqBtmZr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"UTKpvUK5klS0V2bziEQvZWX68fqBtmZr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"hxQqMZQSqLJQ45AzfACTrvyWxhhDv0or","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"hxQqMZQSqLJQ45AzfACTrvyWxhhDv0or","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"0tuXmyZCFjIQueFZ6DtgsK4W9Q5JcIIy","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"0tuXmyZCFjIQueFZ6DtgsK4W9Q5JcIIy","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"eqwjqYESXx5Ca4jDIEmkKsXmq2c3seeH","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"eqwjqYESXx5Ca4jDIEmkKsXmq2c3seeH","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"h1hXmwzpFIShvTTwYojIv3Ak2mNOSKTu","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Wars"}}]},{"role":"tool","tool_call_id":"h1hXmwzpFIShvTTwYojIv3Ak2mNOSKTu","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":500,"message":"Failed to parse tool call arguments
        as JSON: [json.exception.parse_error.101] parse error at line 1, column 15:
        syntax error while parsing value - invalid string: missing closing quote;
        last read: ''\"Wars''","type":"server_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 500
      message: Internal Server Error
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"Cloudy at
      first, then showers from the west. A fresh wind on the coast. Mild for the time
      of year with clear spells at night."},{"role":"user","content":"What is the
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"gEnIHTxeaA4envgUEJyQbiYnvqbEYG1P","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"gEnIHTxeaA4envgUEJyQbiYnvqbEYG1P","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"r3sopZY5xnYDtmPhb7NKNxSaI79EQnyc","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"r3sopZY5xnYDtmPhb7NKNxSaI79EQnyc","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"V64UVBXuA8FdArzrTifjlL23zIQuhxN1","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"V64UVBXuA8FdArzrTifjlL23zIQuhxN1","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"uCOGmdFZQcfe7Pp1g6xrHsNagQPcKHKt","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"uCOGmdFZQcfe7Pp1g6xrHsNagQPcKHKt","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"fTPHxb52CFo4sDVuX60bvX7catRxO15Q","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"fTPHxb52CFo4sDVuX60bvX7catRxO15Q","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"UTKpvUK5klS0V2bziEQvZWX68fqBtmZr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"UTKpvUK5klS0V2bziEQvZWX68fqBtmZr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"hxQqMZQSqLJQ45AzfACTrvyWxhhDv0or","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"hxQqMZQSqLJQ45AzfACTrvyWxhhDv0or","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"0tuXmyZCFjIQueFZ6DtgsK4W9Q5JcIIy","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"0tuXmyZCFjIQueFZ6DtgsK4W9Q5JcIIy","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"eqwjqYESXx5Ca4jDIEmkKsXmq2c3seeH","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"eqwjqYESXx5Ca4jDIEmkKsXmq2c3seeH","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"h1hXmwzpFIShvTTwYojIv3Ak2mNOSKTu","type":"function","function":{"name":"get_weather","arguments":"{\"arguments\":
      \"{\\\"city\\\": \\\"Wars\"}"}}]},{"role":"tool","tool_call_id":"h1hXmwzpFIShvTTwYojIv3Ak2mNOSKTu","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":400,"message":"request (1090 tokens) exceeds the available
        context size (1024 tokens), try increasing it","type":"exceed_context_size_error","n_prompt_tokens":1090,"n_ctx":1024}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Prague?"},{"role":"assistant","tool_calls":[{"id":"hxQqMZQSqLJQ45AzfACTrvyWxhhDv0or","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"hxQqMZQSqLJQ45AzfACTrvyWxhhDv0or","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"0tuXmyZCFjIQueFZ6DtgsK4W9Q5JcIIy","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"0tuXmyZCFjIQueFZ6DtgsK4W9Q5JcIIy","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"eqwjqYESXx5Ca4jDIEmkKsXmq2c3seeH","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"eqwjqYESXx5Ca4jDIEmkKsXmq2c3seeH","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"h1hXmwzpFIShvTTwYojIv3Ak2mNOSKTu","type":"function","function":{"name":"get_weather","arguments":"{\"arguments\":
      \"{\\\"city\\\": \\\"Wars\"}"}}]},{"role":"tool","tool_call_id":"h1hXmwzpFIShvTTwYojIv3Ak2mNOSKTu","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Cairo\"}"},"id":"K6K6sAkYH9DKXkOAgiEBqc2eRoJvgGpq"}]}}],"created":1798208928,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":532,"total_tokens":564,"prompt_tokens_details":{"cached_tokens":157}},"id":"chatcmpl-0MpCuMN4ghuV1GPzh2bkOS1PRxpVSPli","timings":{"cache_n":157,"prompt_n":375,"prompt_ms":14664.895,"prompt_per_token_ms":39.106386666666666,"prompt_per_second":25.571270711450712,"predicted_n":32,"predicted_ms":4491.551,"predicted_per_token_ms":140.36096875,"predicted_per_second":7.124487732634005}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Prague?"},{"role":"assistant","tool_calls":[{"id":"hxQqMZQSqLJQ45AzfACTrvyWxhhDv0or","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"hxQqMZQSqLJQ45AzfACTrvyWxhhDv0or","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"0tuXmyZCFjIQueFZ6DtgsK4W9Q5JcIIy","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"0tuXmyZCFjIQueFZ6DtgsK4W9Q5JcIIy","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"eqwjqYESXx5Ca4jDIEmkKsXmq2c3seeH","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"eqwjqYESXx5Ca4jDIEmkKsXmq2c3seeH","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"h1hXmwzpFIShvTTwYojIv3Ak2mNOSKTu","type":"function","function":{"name":"get_weather","arguments":"{\"arguments\":
      \"{\\\"city\\\": \\\"Wars\"}"}}]},{"role":"tool","tool_call_id":"h1hXmwzpFIShvTTwYojIv3Ak2mNOSKTu","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"},{"role":"assistant","tool_calls":[{"id":"K6K6sAkYH9DKXkOAgiEBqc2eRoJvgGpq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"K6K6sAkYH9DKXkOAgiEBqc2eRoJvgGpq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Tokyo\"}"},"id":"3wwq7nrA5slKcLD0SzGJatrkq3lrblBC"}]}}],"created":1798208938,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":616,"total_tokens":648,"prompt_tokens_details":{"cached_tokens":563}},"id":"chatcmpl-FcoZXB4sfQncOivSwmPdUTepZAvvKbQa","timings":{"cache_n":563,"prompt_n":53,"prompt_ms":3219.067,"prompt_per_token_ms":60.73711320754717,"prompt_per_second":16.46439791405398,"predicted_n":32,"predicted_ms":6019.753,"predicted_per_token_ms":188.11728125,"predicted_per_second":5.315832726027131}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Prague?"},{"role":"assistant","tool_calls":[{"id":"hxQqMZQSqLJQ45AzfACTrvyWxhhDv0or","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"hxQqMZQSqLJQ45AzfACTrvyWxhhDv0or","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"0tuXmyZCFjIQueFZ6DtgsK4W9Q5JcIIy","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"0tuXmyZCFjIQueFZ6DtgsK4W9Q5JcIIy","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"eqwjqYESXx5Ca4jDIEmkKsXmq2c3seeH","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"eqwjqYESXx5Ca4jDIEmkKsXmq2c3seeH","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"h1hXmwzpFIShvTTwYojIv3Ak2mNOSKTu","type":"function","function":{"name":"get_weather","arguments":"{\"arguments\":
      \"{\\\"city\\\": \\\"Wars\"}"}}]},{"role":"tool","tool_call_id":"h1hXmwzpFIShvTTwYojIv3Ak2mNOSKTu","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"},{"role":"assistant","tool_calls":[{"id":"K6K6sAkYH9DKXkOAgiEBqc2eRoJvgGpq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"K6K6sAkYH9DKXkOAgiEBqc2eRoJvgGpq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"3wwq7nrA5slKcLD0SzGJatrkq3lrblBC","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"3wwq7nrA5slKcLD0SzGJatrkq3lrblBC","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Sydney\"}"},"id":"3QvNws8PEuQCX1lOgSCcFJ92dS8CSK4e"}]}}],"created":1798208949,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":700,"total_tokens":733,"prompt_tokens_details":{"cached_tokens":647}},"id":"chatcmpl-gBlJcBTwvabUKz4N7At1VCWtUHTDv2VG","timings":{"cache_n":647,"prompt_n":53,"prompt_ms":3371.048,"prompt_per_token_ms":63.604679245283016,"prompt_per_second":15.722113716565296,"predicted_n":33,"predicted_ms":7825.924,"predicted_per_token_ms":237.14921212121212,"predicted_per_second":4.2167544688652745}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Prague?"},{"role":"assistant","tool_calls":[{"id":"hxQqMZQSqLJQ45AzfACTrvyWxhhDv0or","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"hxQqMZQSqLJQ45AzfACTrvyWxhhDv0or","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"0tuXmyZCFjIQueFZ6DtgsK4W9Q5JcIIy","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"0tuXmyZCFjIQueFZ6DtgsK4W9Q5JcIIy","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"eqwjqYESXx5Ca4jDIEmkKsXmq2c3seeH","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"eqwjqYESXx5Ca4jDIEmkKsXmq2c3seeH","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"h1hXmwzpFIShvTTwYojIv3Ak2mNOSKTu","type":"function","function":{"name":"get_weather","arguments":"{\"arguments\":
      \"{\\\"city\\\": \\\"Wars\"}"}}]},{"role":"tool","tool_call_id":"h1hXmwzpFIShvTTwYojIv3Ak2mNOSKTu","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"},{"role":"assistant","tool_calls":[{"id":"K6K6sAkYH9DKXkOAgiEBqc2eRoJvgGpq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"K6K6sAkYH9DKXkOAgiEBqc2eRoJvgGpq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"3wwq7nrA5slKcLD0SzGJatrkq3lrblBC","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"3wwq7nrA5slKcLD0SzGJatrkq3lrblBC","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"3QvNws8PEuQCX1lOgSCcFJ92dS8CSK4e","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"3QvNws8PEuQCX1lOgSCcFJ92dS8CSK4e","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Boston\"}"},"id":"gAGbsTmMA21xLpkBhV5FwTlL3hy2FlGQ"}]}}],"created":1798208959,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":785,"total_tokens":816,"prompt_tokens_details":{"cached_tokens":732}},"id":"chatcmpl-fRjvsiW29B3nKn5ua1WO0cDlOh9r30LK","timings":{"cache_n":732,"prompt_n":53,"prompt_ms":3795.77,"prompt_per_token_ms":71.61830188679245,"prompt_per_second":13.962911346050998,"predicted_n":31,"predicted_ms":6465.934,"predicted_per_token_ms":208.57851612903227,"predicted_per_second":4.794357628766393}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"3wwq7nrA5slKcLD0SzGJatrkq3lrblBC","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"3wwq7nrA5slKcLD0SzGJatrkq3lrblBC","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"3QvNws8PEuQCX1lOgSCcFJ92dS8CSK4e","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"3QvNws8PEuQCX1lOgSCcFJ92dS8CSK4e","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"},{"role":"assistant","tool_calls":[{"id":"gAGbsTmMA21xLpkBhV5FwTlL3hy2FlGQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Boston\"}"}}]},{"role":"tool","tool_call_id":"gAGbsTmMA21xLpkBhV5FwTlL3hy2FlGQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Chicago?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Chicago\"}"},"id":"wCpbWVkcocgt78xC6BIktraLoV3AYwpP"}]}}],"created":1798208983,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":441,"total_tokens":472,"prompt_tokens_details":{"cached_tokens":181}},"id":"chatcmpl-zPRzAHefFycK3QWJMzNhC33JDhj34fOZ","timings":{"cache_n":181,"prompt_n":260,"prompt_ms":16470.082,"prompt_per_token_ms":63.34646923076922,"prompt_per_second":15.78619948583134,"predicted_n":31,"predicted_ms":7077.114,"predicted_per_token_ms":228.29399999999998,"predicted_per_second":4.380316609284519}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"3wwq7nrA5slKcLD0SzGJatrkq3lrblBC","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"3wwq7nrA5slKcLD0SzGJatrkq3lrblBC","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"3QvNws8PEuQCX1lOgSCcFJ92dS8CSK4e","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"3QvNws8PEuQCX1lOgSCcFJ92dS8CSK4e","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"},{"role":"assistant","tool_calls":[{"id":"gAGbsTmMA21xLpkBhV5FwTlL3hy2FlGQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Boston\"}"}}]},{"role":"tool","tool_call_id":"gAGbsTmMA21xLpkBhV5FwTlL3hy2FlGQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Chicago?"},{"role":"assistant","tool_calls":[{"id":"wCpbWVkcocgt78xC6BIktraLoV3AYwpP","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Chicago\"}"}}]},{"role":"tool","tool_call_id":"wCpbWVkcocgt78xC6BIktraLoV3AYwpP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Denver?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Denver\"}"},"id":"e8AHMwtWGRPwo72HQ9HmdyI9EtIgCR87"}]}}],"created":1798208997,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":524,"total_tokens":556,"prompt_tokens_details":{"cached_tokens":471}},"id":"chatcmpl-62IKArZpouMRdEdlhVVQRjBYG8RewzZ5","timings":{"cache_n":471,"prompt_n":53,"prompt_ms":4812.463,"prompt_per_token_ms":90.80118867924527,"prompt_per_second":11.013071684914772,"predicted_n":32,"predicted_ms":9290.926,"predicted_per_token_ms":290.3414375,"predicted_per_second":3.4442207375239025}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"3wwq7nrA5slKcLD0SzGJatrkq3lrblBC","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"3wwq7nrA5slKcLD0SzGJatrkq3lrblBC","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"3QvNws8PEuQCX1lOgSCcFJ92dS8CSK4e","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"3QvNws8PEuQCX1lOgSCcFJ92dS8CSK4e","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"},{"role":"assistant","tool_calls":[{"id":"gAGbsTmMA21xLpkBhV5FwTlL3hy2FlGQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Boston\"}"}}]},{"role":"tool","tool_call_id":"gAGbsTmMA21xLpkBhV5FwTlL3hy2FlGQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Chicago?"},{"role":"assistant","tool_calls":[{"id":"wCpbWVkcocgt78xC6BIktraLoV3AYwpP","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Chicago\"}"}}]},{"role":"tool","tool_call_id":"wCpbWVkcocgt78xC6BIktraLoV3AYwpP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Denver?"},{"role":"assistant","tool_calls":[{"id":"e8AHMwtWGRPwo72HQ9HmdyI9EtIgCR87","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"e8AHMwtWGRPwo72HQ9HmdyI9EtIgCR87","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Houston\"}"},"id":"jbiZxz8yoE9M9OJpOpfeaoWN0nDoERSE"}]}}],"created":1798209016,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":608,"total_tokens":641,"prompt_tokens_details":{"cached_tokens":555}},"id":"chatcmpl-I9mH3cqLLYkCFsGRrEldI1I8eYYrxkkY","timings":{"cache_n":555,"prompt_n":53,"prompt_ms":5598.001,"prompt_per_token_ms":105.6226603773585,"prompt_per_second":9.467665332678575,"predicted_n":33,"predicted_ms":12713.555,"predicted_per_token_ms":385.2592424242424,"predicted_per_second":2.5956547952166016}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"3wwq7nrA5slKcLD0SzGJatrkq3lrblBC","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"3wwq7nrA5slKcLD0SzGJatrkq3lrblBC","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"3QvNws8PEuQCX1lOgSCcFJ92dS8CSK4e","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"3QvNws8PEuQCX1lOgSCcFJ92dS8CSK4e","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"},{"role":"assistant","tool_calls":[{"id":"gAGbsTmMA21xLpkBhV5FwTlL3hy2FlGQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Boston\"}"}}]},{"role":"tool","tool_call_id":"gAGbsTmMA21xLpkBhV5FwTlL3hy2FlGQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Chicago?"},{"role":"assistant","tool_calls":[{"id":"wCpbWVkcocgt78xC6BIktraLoV3AYwpP","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Chicago\"}"}}]},{"role":"tool","tool_call_id":"wCpbWVkcocgt78xC6BIktraLoV3AYwpP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Denver?"},{"role":"assistant","tool_calls":[{"id":"e8AHMwtWGRPwo72HQ9HmdyI9EtIgCR87","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"e8AHMwtWGRPwo72HQ9HmdyI9EtIgCR87","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"},{"role":"assistant","tool_calls":[{"id":"jbiZxz8yoE9M9OJpOpfeaoWN0nDoERSE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"jbiZxz8yoE9M9OJpOpfeaoWN0nDoERSE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Seattle\"}"},"id":"qnFUoltLY2HSuGgKTTTbenWXq8D4c6vm"}]}}],"created":1798209030,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":693,"total_tokens":725,"prompt_tokens_details":{"cached_tokens":640}},"id":"chatcmpl-hwUMVdSZLxi8FlxDggXGknwWO09eq1nN","timings":{"cache_n":640,"prompt_n":53,"prompt_ms":5275.905,"prompt_per_token_ms":99.54537735849055,"prompt_per_second":10.045669889810375,"predicted_n":32,"predicted_ms":8870.388,"predicted_per_token_ms":277.199625,"predicted_per_second":3.6075084877910637}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"3wwq7nrA5slKcLD0SzGJatrkq3lrblBC","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"3wwq7nrA5slKcLD0SzGJatrkq3lrblBC","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"3QvNws8PEuQCX1lOgSCcFJ92dS8CSK4e","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"3QvNws8PEuQCX1lOgSCcFJ92dS8CSK4e","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"},{"role":"assistant","tool_calls":[{"id":"gAGbsTmMA21xLpkBhV5FwTlL3hy2FlGQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Boston\"}"}}]},{"role":"tool","tool_call_id":"gAGbsTmMA21xLpkBhV5FwTlL3hy2FlGQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Chicago?"},{"role":"assistant","tool_calls":[{"id":"wCpbWVkcocgt78xC6BIktraLoV3AYwpP","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Chicago\"}"}}]},{"role":"tool","tool_call_id":"wCpbWVkcocgt78xC6BIktraLoV3AYwpP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Denver?"},{"role":"assistant","tool_calls":[{"id":"e8AHMwtWGRPwo72HQ9HmdyI9EtIgCR87","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"e8AHMwtWGRPwo72HQ9HmdyI9EtIgCR87","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"},{"role":"assistant","tool_calls":[{"id":"jbiZxz8yoE9M9OJpOpfeaoWN0nDoERSE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"jbiZxz8yoE9M9OJpOpfeaoWN0nDoERSE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"qnFUoltLY2HSuGgKTTTbenWXq8D4c6vm","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"qnFUoltLY2HSuGgKTTTbenWXq8D4c6vm","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Toronto\"}"},"id":"HVQrkl6fYw6GWFcjh7nli17WsYfpeydd"}]}}],"created":1798209044,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":777,"total_tokens":809,"prompt_tokens_details":{"cached_tokens":724}},"id":"chatcmpl-YOvslKA4cOWTyFBRfWI72tihXhWGgRhj","timings":{"cache_n":724,"prompt_n":53,"prompt_ms":5160.776,"prompt_per_token_ms":97.3731320754717,"prompt_per_second":10.26977338291761,"predicted_n":32,"predicted_ms":9150.284,"predicted_per_token_ms":285.946375,"predicted_per_second":3.4971592138560945}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"3wwq7nrA5slKcLD0SzGJatrkq3lrblBC","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"3wwq7nrA5slKcLD0SzGJatrkq3lrblBC","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"3QvNws8PEuQCX1lOgSCcFJ92dS8CSK4e","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"3QvNws8PEuQCX1lOgSCcFJ92dS8CSK4e","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"},{"role":"assistant","tool_calls":[{"id":"gAGbsTmMA21xLpkBhV5FwTlL3hy2FlGQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Boston\"}"}}]},{"role":"tool","tool_call_id":"gAGbsTmMA21xLpkBhV5FwTlL3hy2FlGQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Chicago?"},{"role":"assistant","tool_calls":[{"id":"wCpbWVkcocgt78xC6BIktraLoV3AYwpP","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Chicago\"}"}}]},{"role":"tool","tool_call_id":"wCpbWVkcocgt78xC6BIktraLoV3AYwpP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Denver?"},{"role":"assistant","tool_calls":[{"id":"e8AHMwtWGRPwo72HQ9HmdyI9EtIgCR87","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"e8AHMwtWGRPwo72HQ9HmdyI9EtIgCR87","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"},{"role":"assistant","tool_calls":[{"id":"jbiZxz8yoE9M9OJpOpfeaoWN0nDoERSE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"jbiZxz8yoE9M9OJpOpfeaoWN0nDoERSE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"qnFUoltLY2HSuGgKTTTbenWXq8D4c6vm","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"qnFUoltLY2HSuGgKTTTbenWXq8D4c6vm","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"},{"role":"assistant","tool_calls":[{"id":"HVQrkl6fYw6GWFcjh7nli17WsYfpeydd","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Toronto\"}"}}]},{"role":"tool","tool_call_id":"HVQrkl6fYw6GWFcjh7nli17WsYfpeydd","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Miami?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Miami\"}"},"id":"aYD7m2DTF2PJa9VNd1X2P7xOG0C41Nmw"}]}}],"created":1798209058,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":861,"total_tokens":893,"prompt_tokens_details":{"cached_tokens":808}},"id":"chatcmpl-STZmBWvHwqOQmkfHgbuJAyh3QicYStPm","timings":{"cache_n":808,"prompt_n":53,"prompt_ms":6645.22,"prompt_per_token_ms":125.38150943396226,"prompt_per_second":7.975657690791276,"predicted_n":32,"predicted_ms":7087.935,"predicted_per_token_ms":221.49796875,"predicted_per_second":4.514714088094769}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Houston?"},{"role":"assistant","tool_calls":[{"id":"jbiZxz8yoE9M9OJpOpfeaoWN0nDoERSE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"jbiZxz8yoE9M9OJpOpfeaoWN0nDoERSE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"qnFUoltLY2HSuGgKTTTbenWXq8D4c6vm","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"qnFUoltLY2HSuGgKTTTbenWXq8D4c6vm","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"},{"role":"assistant","tool_calls":[{"id":"HVQrkl6fYw6GWFcjh7nli17WsYfpeydd","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Toronto\"}"}}]},{"role":"tool","tool_call_id":"HVQrkl6fYw6GWFcjh7nli17WsYfpeydd","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Miami?"},{"role":"assistant","tool_calls":[{"id":"aYD7m2DTF2PJa9VNd1X2P7xOG0C41Nmw","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Miami\"}"}}]},{"role":"tool","tool_call_id":"aYD7m2DTF2PJa9VNd1X2P7xOG0C41Nmw","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Delhi?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Delhi\"}"},"id":"WvTriszB4TBQaVL2jkLtPOz9cRrSuWTt"}]}}],"created":1798209088,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":526,"total_tokens":558,"prompt_tokens_details":{"cached_tokens":181}},"id":"chatcmpl-yjWrESJhOqAvdi6hrgYamMvkah6YE0ew","timings":{"cache_n":181,"prompt_n":345,"prompt_ms":23798.285,"prompt_per_token_ms":68.98053623188406,"prompt_per_second":14.496842944775223,"predicted_n":32,"predicted_ms":6032.479,"predicted_per_token_ms":188.51496875,"predicted_per_second":5.304618549024372}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Houston?"},{"role":"assistant","tool_calls":[{"id":"jbiZxz8yoE9M9OJpOpfeaoWN0nDoERSE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"jbiZxz8yoE9M9OJpOpfeaoWN0nDoERSE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"qnFUoltLY2HSuGgKTTTbenWXq8D4c6vm","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"qnFUoltLY2HSuGgKTTTbenWXq8D4c6vm","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"},{"role":"assistant","tool_calls":[{"id":"HVQrkl6fYw6GWFcjh7nli17WsYfpeydd","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Toronto\"}"}}]},{"role":"tool","tool_call_id":"HVQrkl6fYw6GWFcjh7nli17WsYfpeydd","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Miami?"},{"role":"assistant","tool_calls":[{"id":"aYD7m2DTF2PJa9VNd1X2P7xOG0C41Nmw","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Miami\"}"}}]},{"role":"tool","tool_call_id":"aYD7m2DTF2PJa9VNd1X2P7xOG0C41Nmw","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Delhi?"},{"role":"assistant","tool_calls":[{"id":"WvTriszB4TBQaVL2jkLtPOz9cRrSuWTt","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"WvTriszB4TBQaVL2jkLtPOz9cRrSuWTt","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Beijing\"}"},"id":"weyogCWDMGMqd3x304IXFLTVa88x8Icj"}]}}],"created":1798209095,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":610,"total_tokens":642,"prompt_tokens_details":{"cached_tokens":557}},"id":"chatcmpl-MMWbOYvAiPbfbkXheBXNRO21NBqIXDtY","timings":{"cache_n":557,"prompt_n":53,"prompt_ms":2284.408,"prompt_per_token_ms":43.10203773584905,"prompt_per_second":23.200759233902176,"predicted_n":32,"predicted_ms":4472.849,"predicted_per_token_ms":139.77653125,"predicted_per_second":7.154276837872238}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Houston?"},{"role":"assistant","tool_calls":[{"id":"jbiZxz8yoE9M9OJpOpfeaoWN0nDoERSE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"jbiZxz8yoE9M9OJpOpfeaoWN0nDoERSE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"qnFUoltLY2HSuGgKTTTbenWXq8D4c6vm","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"qnFUoltLY2HSuGgKTTTbenWXq8D4c6vm","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"},{"role":"assistant","tool_calls":[{"id":"HVQrkl6fYw6GWFcjh7nli17WsYfpeydd","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Toronto\"}"}}]},{"role":"tool","tool_call_id":"HVQrkl6fYw6GWFcjh7nli17WsYfpeydd","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Miami?"},{"role":"assistant","tool_calls":[{"id":"aYD7m2DTF2PJa9VNd1X2P7xOG0C41Nmw","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Miami\"}"}}]},{"role":"tool","tool_call_id":"aYD7m2DTF2PJa9VNd1X2P7xOG0C41Nmw","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Delhi?"},{"role":"assistant","tool_calls":[{"id":"WvTriszB4TBQaVL2jkLtPOz9cRrSuWTt","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"WvTriszB4TBQaVL2jkLtPOz9cRrSuWTt","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"},{"role":"assistant","tool_calls":[{"id":"weyogCWDMGMqd3x304IXFLTVa88x8Icj","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"weyogCWDMGMqd3x304IXFLTVa88x8Icj","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Seoul\"}"},"id":"nkxyCbKVtmd8h0oPE2d2GkJ8wvwD9K3w"}]}}],"created":1798209103,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":694,"total_tokens":726,"prompt_tokens_details":{"cached_tokens":641}},"id":"chatcmpl-iBR1Y7TC2TcUdssOqWGjJWKTXvfOSLdL","timings":{"cache_n":641,"prompt_n":53,"prompt_ms":2746.481,"prompt_per_token_ms":51.8203962264151,"prompt_per_second":19.297420954304798,"predicted_n":32,"predicted_ms":4756.864,"predicted_per_token_ms":148.652,"predicted_per_second":6.727121061270619}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Houston?"},{"role":"assistant","tool_calls":[{"id":"jbiZxz8yoE9M9OJpOpfeaoWN0nDoERSE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"jbiZxz8yoE9M9OJpOpfeaoWN0nDoERSE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"qnFUoltLY2HSuGgKTTTbenWXq8D4c6vm","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"qnFUoltLY2HSuGgKTTTbenWXq8D4c6vm","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"},{"role":"assistant","tool_calls":[{"id":"HVQrkl6fYw6GWFcjh7nli17WsYfpeydd","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Toronto\"}"}}]},{"role":"tool","tool_call_id":"HVQrkl6fYw6GWFcjh7nli17WsYfpeydd","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Miami?"},{"role":"assistant","tool_calls":[{"id":"aYD7m2DTF2PJa9VNd1X2P7xOG0C41Nmw","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Miami\"}"}}]},{"role":"tool","tool_call_id":"aYD7m2DTF2PJa9VNd1X2P7xOG0C41Nmw","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Delhi?"},{"role":"assistant","tool_calls":[{"id":"WvTriszB4TBQaVL2jkLtPOz9cRrSuWTt","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"WvTriszB4TBQaVL2jkLtPOz9cRrSuWTt","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"},{"role":"assistant","tool_calls":[{"id":"weyogCWDMGMqd3x304IXFLTVa88x8Icj","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"weyogCWDMGMqd3x304IXFLTVa88x8Icj","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"},{"role":"assistant","tool_calls":[{"id":"nkxyCbKVtmd8h0oPE2d2GkJ8wvwD9K3w","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"nkxyCbKVtmd8h0oPE2d2GkJ8wvwD9K3w","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Bangkok\"}"},"id":"18lfTC8CDHqusxj7M7Y0JHgR0he4IQqQ"}]}}],"created":1798209108,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":779,"total_tokens":812,"prompt_tokens_details":{"cached_tokens":725}},"id":"chatcmpl-i6T5XKqQYdhR3dPhMKVRMf5VugIV5IFY","timings":{"cache_n":725,"prompt_n":54,"prompt_ms":2156.964,"prompt_per_token_ms":39.943777777777775,"prompt_per_second":25.035188348067006,"predicted_n":33,"predicted_ms":2794.461,"predicted_per_token_ms":84.68063636363635,"predicted_per_second":11.809075166910544}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"assistant","tool_calls":[{"id":"WvTriszB4TBQaVL2jkLtPOz9cRrSuWTt","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"WvTriszB4TBQaVL2jkLtPOz9cRrSuWTt","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"},{"role":"assistant","tool_calls":[{"id":"weyogCWDMGMqd3x304IXFLTVa88x8Icj","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"weyogCWDMGMqd3x304IXFLTVa88x8Icj","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"},{"role":"assistant","tool_calls":[{"id":"nkxyCbKVtmd8h0oPE2d2GkJ8wvwD9K3w","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"nkxyCbKVtmd8h0oPE2d2GkJ8wvwD9K3w","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"},{"role":"assistant","tool_calls":[{"id":"18lfTC8CDHqusxj7M7Y0JHgR0he4IQqQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bangkok\"}"}}]},{"role":"tool","tool_call_id":"18lfTC8CDHqusxj7M7Y0JHgR0he4IQqQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Moscow?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Moscow\"}"},"id":"0o7ui7BkMwFnXT0fPvS8bbjO2SFWorqQ"}]}}],"created":1798209130,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":515,"total_tokens":547,"prompt_tokens_details":{"cached_tokens":174}},"id":"chatcmpl-DxGwMfIolsDIlqnUZweP2uaFUMQeJFOE","timings":{"cache_n":174,"prompt_n":341,"prompt_ms":16367.784,"prompt_per_token_ms":47.99936656891496,"prompt_per_second":20.833608263647662,"predicted_n":32,"predicted_ms":6042.832,"predicted_per_token_ms":188.8385,"predicted_per_second":5.295530307643833}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"assistant","tool_calls":[{"id":"WvTriszB4TBQaVL2jkLtPOz9cRrSuWTt","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"WvTriszB4TBQaVL2jkLtPOz9cRrSuWTt","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"},{"role":"assistant","tool_calls":[{"id":"weyogCWDMGMqd3x304IXFLTVa88x8Icj","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"weyogCWDMGMqd3x304IXFLTVa88x8Icj","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"},{"role":"assistant","tool_calls":[{"id":"nkxyCbKVtmd8h0oPE2d2GkJ8wvwD9K3w","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"nkxyCbKVtmd8h0oPE2d2GkJ8wvwD9K3w","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"},{"role":"assistant","tool_calls":[{"id":"18lfTC8CDHqusxj7M7Y0JHgR0he4IQqQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bangkok\"}"}}]},{"role":"tool","tool_call_id":"18lfTC8CDHqusxj7M7Y0JHgR0he4IQqQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Moscow?"},{"role":"assistant","tool_calls":[{"id":"0o7ui7BkMwFnXT0fPvS8bbjO2SFWorqQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Moscow\"}"}}]},{"role":"tool","tool_call_id":"0o7ui7BkMwFnXT0fPvS8bbjO2SFWorqQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Istanbul?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Istanbul\"}"},"id":"Oggw2FJ20xnovrrBUaOyTEofNVFvw4pL"}]}}],"created":1798209140,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":599,"total_tokens":631,"prompt_tokens_details":{"cached_tokens":546}},"id":"chatcmpl-L4TP1Hq3OfNPOKPzaMX4mP0xAMcIhcT1","timings":{"cache_n":546,"prompt_n":53,"prompt_ms":3611.377,"prompt_per_token_ms":68.13918867924528,"prompt_per_second":14.67584248335192,"predicted_n":32,"predicted_ms":5875.292,"predicted_per_token_ms":183.602875,"predicted_per_second":5.446537806120955}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"assistant","tool_calls":[{"id":"WvTriszB4TBQaVL2jkLtPOz9cRrSuWTt","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"WvTriszB4TBQaVL2jkLtPOz9cRrSuWTt","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"},{"role":"assistant","tool_calls":[{"id":"weyogCWDMGMqd3x304IXFLTVa88x8Icj","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"weyogCWDMGMqd3x304IXFLTVa88x8Icj","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"},{"role":"assistant","tool_calls":[{"id":"nkxyCbKVtmd8h0oPE2d2GkJ8wvwD9K3w","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"nkxyCbKVtmd8h0oPE2d2GkJ8wvwD9K3w","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"},{"role":"assistant","tool_calls":[{"id":"18lfTC8CDHqusxj7M7Y0JHgR0he4IQqQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bangkok\"}"}}]},{"role":"tool","tool_call_id":"18lfTC8CDHqusxj7M7Y0JHgR0he4IQqQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Moscow?"},{"role":"assistant","tool_calls":[{"id":"0o7ui7BkMwFnXT0fPvS8bbjO2SFWorqQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Moscow\"}"}}]},{"role":"tool","tool_call_id":"0o7ui7BkMwFnXT0fPvS8bbjO2SFWorqQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"Oggw2FJ20xnovrrBUaOyTEofNVFvw4pL","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"Oggw2FJ20xnovrrBUaOyTEofNVFvw4pL","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Geneva\"}"},"id":"2WWbcpZeYJqxHahY3khqcUILSAFFyreO"}]}}],"created":1798209151,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":683,"total_tokens":715,"prompt_tokens_details":{"cached_tokens":630}},"id":"chatcmpl-OStKGSIoS8jr8cbWlmAfKsSBc0eth7kB","timings":{"cache_n":630,"prompt_n":53,"prompt_ms":3944.216,"prompt_per_token_ms":74.41916981132076,"prompt_per_second":13.43739795183631,"predicted_n":32,"predicted_ms":7346.165,"predicted_per_token_ms":229.56765625,"predicted_per_second":4.356014328564632}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"assistant","tool_calls":[{"id":"WvTriszB4TBQaVL2jkLtPOz9cRrSuWTt","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"WvTriszB4TBQaVL2jkLtPOz9cRrSuWTt","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"},{"role":"assistant","tool_calls":[{"id":"weyogCWDMGMqd3x304IXFLTVa88x8Icj","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"weyogCWDMGMqd3x304IXFLTVa88x8Icj","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"},{"role":"assistant","tool_calls":[{"id":"nkxyCbKVtmd8h0oPE2d2GkJ8wvwD9K3w","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"nkxyCbKVtmd8h0oPE2d2GkJ8wvwD9K3w","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"},{"role":"assistant","tool_calls":[{"id":"18lfTC8CDHqusxj7M7Y0JHgR0he4IQqQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bangkok\"}"}}]},{"role":"tool","tool_call_id":"18lfTC8CDHqusxj7M7Y0JHgR0he4IQqQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Moscow?"},{"role":"assistant","tool_calls":[{"id":"0o7ui7BkMwFnXT0fPvS8bbjO2SFWorqQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Moscow\"}"}}]},{"role":"tool","tool_call_id":"0o7ui7BkMwFnXT0fPvS8bbjO2SFWorqQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"Oggw2FJ20xnovrrBUaOyTEofNVFvw4pL","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"Oggw2FJ20xnovrrBUaOyTEofNVFvw4pL","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"},{"role":"assistant","tool_calls":[{"id":"2WWbcpZeYJqxHahY3khqcUILSAFFyreO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"2WWbcpZeYJqxHahY3khqcUILSAFFyreO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Munich\"}"},"id":"q1bteDxDgUPzKqDRlr1JQOwqoQmLHCHK"}]}}],"created":1798209165,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":767,"total_tokens":800,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-cM5Qq7ASSqfAMuQMKI3lCeBEb0qbHYG4","timings":{"cache_n":714,"prompt_n":53,"prompt_ms":4781.179,"prompt_per_token_ms":90.21092452830189,"prompt_per_second":11.08513193084802,"predicted_n":33,"predicted_ms":9388.64,"predicted_per_token_ms":284.5042424242424,"predicted_per_second":3.514886075086488}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"assistant","tool_calls":[{"id":"WvTriszB4TBQaVL2jkLtPOz9cRrSuWTt","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"WvTriszB4TBQaVL2jkLtPOz9cRrSuWTt","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"},{"role":"assistant","tool_calls":[{"id":"weyogCWDMGMqd3x304IXFLTVa88x8Icj","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"weyogCWDMGMqd3x304IXFLTVa88x8Icj","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"},{"role":"assistant","tool_calls":[{"id":"nkxyCbKVtmd8h0oPE2d2GkJ8wvwD9K3w","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"nkxyCbKVtmd8h0oPE2d2GkJ8wvwD9K3w","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"},{"role":"assistant","tool_calls":[{"id":"18lfTC8CDHqusxj7M7Y0JHgR0he4IQqQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bangkok\"}"}}]},{"role":"tool","tool_call_id":"18lfTC8CDHqusxj7M7Y0JHgR0he4IQqQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Moscow?"},{"role":"assistant","tool_calls":[{"id":"0o7ui7BkMwFnXT0fPvS8bbjO2SFWorqQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Moscow\"}"}}]},{"role":"tool","tool_call_id":"0o7ui7BkMwFnXT0fPvS8bbjO2SFWorqQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"Oggw2FJ20xnovrrBUaOyTEofNVFvw4pL","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"Oggw2FJ20xnovrrBUaOyTEofNVFvw4pL","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"},{"role":"assistant","tool_calls":[{"id":"2WWbcpZeYJqxHahY3khqcUILSAFFyreO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"2WWbcpZeYJqxHahY3khqcUILSAFFyreO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"q1bteDxDgUPzKqDRlr1JQOwqoQmLHCHK","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"q1bteDxDgUPzKqDRlr1JQOwqoQmLHCHK","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Milan\"}"},"id":"5rCXiAzYMd7LiBOlGiFAXW6pqGZiLVd3"}]}}],"created":1798209171,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":852,"total_tokens":884,"prompt_tokens_details":{"cached_tokens":799}},"id":"chatcmpl-KZukmVZykjsaj2vyGCLa7AjlM9IMHoE7","timings":{"cache_n":799,"prompt_n":53,"prompt_ms":3325.781,"prompt_per_token_ms":62.750584905660375,"prompt_per_second":15.936106436352846,"predicted_n":32,"predicted_ms":2411.294,"predicted_per_token_ms":75.3529375,"predicted_per_second":13.270882770827614}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"Oggw2FJ20xnovrrBUaOyTEofNVFvw4pL","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"Oggw2FJ20xnovrrBUaOyTEofNVFvw4pL","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"},{"role":"assistant","tool_calls":[{"id":"2WWbcpZeYJqxHahY3khqcUILSAFFyreO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"2WWbcpZeYJqxHahY3khqcUILSAFFyreO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"q1bteDxDgUPzKqDRlr1JQOwqoQmLHCHK","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"q1bteDxDgUPzKqDRlr1JQOwqoQmLHCHK","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"},{"role":"assistant","tool_calls":[{"id":"5rCXiAzYMd7LiBOlGiFAXW6pqGZiLVd3","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Milan\"}"}}]},{"role":"tool","tool_call_id":"5rCXiAzYMd7LiBOlGiFAXW6pqGZiLVd3","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Venice?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Venice\"}"},"id":"KPr0dhYShg51qg2lAOi1QMSFsiWKLyVX"}]}}],"created":1798209184,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":526,"total_tokens":558,"prompt_tokens_details":{"cached_tokens":174}},"id":"chatcmpl-X2uFGECa3skdPj6DMDKoDOmQc2gDhrdJ","timings":{"cache_n":174,"prompt_n":352,"prompt_ms":9025.12,"prompt_per_token_ms":25.639545454545456,"prompt_per_second":39.002251493608945,"predicted_n":32,"predicted_ms":3191.243,"predicted_per_token_ms":99.72634375,"predicted_per_second":10.027440718240511}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"Oggw2FJ20xnovrrBUaOyTEofNVFvw4pL","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"Oggw2FJ20xnovrrBUaOyTEofNVFvw4pL","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"},{"role":"assistant","tool_calls":[{"id":"2WWbcpZeYJqxHahY3khqcUILSAFFyreO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"2WWbcpZeYJqxHahY3khqcUILSAFFyreO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"q1bteDxDgUPzKqDRlr1JQOwqoQmLHCHK","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"q1bteDxDgUPzKqDRlr1JQOwqoQmLHCHK","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"},{"role":"assistant","tool_calls":[{"id":"5rCXiAzYMd7LiBOlGiFAXW6pqGZiLVd3","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Milan\"}"}}]},{"role":"tool","tool_call_id":"5rCXiAzYMd7LiBOlGiFAXW6pqGZiLVd3","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Venice?"},{"role":"assistant","tool_calls":[{"id":"KPr0dhYShg51qg2lAOi1QMSFsiWKLyVX","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Venice\"}"}}]},{"role":"tool","tool_call_id":"KPr0dhYShg51qg2lAOi1QMSFsiWKLyVX","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Naples?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Naples\"}"},"id":"0mBgN0iJMztAFTLfcxfrocauczAdQMSG"}]}}],"created":1798209189,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":610,"total_tokens":642,"prompt_tokens_details":{"cached_tokens":557}},"id":"chatcmpl-ipa9XaDUFXy0tM44RVcNwKOYJQeB2Pc5","timings":{"cache_n":557,"prompt_n":53,"prompt_ms":1868.01,"prompt_per_token_ms":35.24547169811321,"prompt_per_second":28.37243911970493,"predicted_n":32,"predicted_ms":3096.541,"predicted_per_token_ms":96.76690625,"predicted_per_second":10.334111513459696}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"Oggw2FJ20xnovrrBUaOyTEofNVFvw4pL","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"Oggw2FJ20xnovrrBUaOyTEofNVFvw4pL","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"},{"role":"assistant","tool_calls":[{"id":"2WWbcpZeYJqxHahY3khqcUILSAFFyreO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"2WWbcpZeYJqxHahY3khqcUILSAFFyreO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"q1bteDxDgUPzKqDRlr1JQOwqoQmLHCHK","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"q1bteDxDgUPzKqDRlr1JQOwqoQmLHCHK","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"},{"role":"assistant","tool_calls":[{"id":"5rCXiAzYMd7LiBOlGiFAXW6pqGZiLVd3","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Milan\"}"}}]},{"role":"tool","tool_call_id":"5rCXiAzYMd7LiBOlGiFAXW6pqGZiLVd3","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Venice?"},{"role":"assistant","tool_calls":[{"id":"KPr0dhYShg51qg2lAOi1QMSFsiWKLyVX","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Venice\"}"}}]},{"role":"tool","tool_call_id":"KPr0dhYShg51qg2lAOi1QMSFsiWKLyVX","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Naples?"},{"role":"assistant","tool_calls":[{"id":"0mBgN0iJMztAFTLfcxfrocauczAdQMSG","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"0mBgN0iJMztAFTLfcxfrocauczAdQMSG","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Glasgow\"}"},"id":"gxca7MaGQAWbGzCYPpUgmYvXSHjmyjBb"}]}}],"created":1798209194,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":694,"total_tokens":726,"prompt_tokens_details":{"cached_tokens":641}},"id":"chatcmpl-tzrY90NgGzrMlJMb4RHX0nZzfUDDk758","timings":{"cache_n":641,"prompt_n":53,"prompt_ms":1755.43,"prompt_per_token_ms":33.12132075471698,"prompt_per_second":30.19203272132754,"predicted_n":32,"predicted_ms":3184.433,"predicted_per_token_ms":99.51353125,"predicted_per_second":10.048884683709785}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"Oggw2FJ20xnovrrBUaOyTEofNVFvw4pL","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"Oggw2FJ20xnovrrBUaOyTEofNVFvw4pL","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"},{"role":"assistant","tool_calls":[{"id":"2WWbcpZeYJqxHahY3khqcUILSAFFyreO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"2WWbcpZeYJqxHahY3khqcUILSAFFyreO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"q1bteDxDgUPzKqDRlr1JQOwqoQmLHCHK","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"q1bteDxDgUPzKqDRlr1JQOwqoQmLHCHK","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"},{"role":"assistant","tool_calls":[{"id":"5rCXiAzYMd7LiBOlGiFAXW6pqGZiLVd3","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Milan\"}"}}]},{"role":"tool","tool_call_id":"5rCXiAzYMd7LiBOlGiFAXW6pqGZiLVd3","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Venice?"},{"role":"assistant","tool_calls":[{"id":"KPr0dhYShg51qg2lAOi1QMSFsiWKLyVX","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Venice\"}"}}]},{"role":"tool","tool_call_id":"KPr0dhYShg51qg2lAOi1QMSFsiWKLyVX","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Naples?"},{"role":"assistant","tool_calls":[{"id":"0mBgN0iJMztAFTLfcxfrocauczAdQMSG","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"0mBgN0iJMztAFTLfcxfrocauczAdQMSG","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"gxca7MaGQAWbGzCYPpUgmYvXSHjmyjBb","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"gxca7MaGQAWbGzCYPpUgmYvXSHjmyjBb","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Dallas\"}"},"id":"GQzx4MaHMgVRwzoq03iKzxnmnnLf1XJg"}]}}],"created":1798209198,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":778,"total_tokens":810,"prompt_tokens_details":{"cached_tokens":725}},"id":"chatcmpl-FJPweo3sJDDLOYTLAPvz95lscUefW9K4","timings":{"cache_n":725,"prompt_n":53,"prompt_ms":1597.296,"prompt_per_token_ms":30.137660377358493,"prompt_per_second":33.18107601847122,"predicted_n":32,"predicted_ms":2629.783,"predicted_per_token_ms":82.18071875,"predicted_per_second":12.168304381007863}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"Oggw2FJ20xnovrrBUaOyTEofNVFvw4pL","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"Oggw2FJ20xnovrrBUaOyTEofNVFvw4pL","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"},{"role":"assistant","tool_calls":[{"id":"2WWbcpZeYJqxHahY3khqcUILSAFFyreO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"2WWbcpZeYJqxHahY3khqcUILSAFFyreO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"q1bteDxDgUPzKqDRlr1JQOwqoQmLHCHK","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"q1bteDxDgUPzKqDRlr1JQOwqoQmLHCHK","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"},{"role":"assistant","tool_calls":[{"id":"5rCXiAzYMd7LiBOlGiFAXW6pqGZiLVd3","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Milan\"}"}}]},{"role":"tool","tool_call_id":"5rCXiAzYMd7LiBOlGiFAXW6pqGZiLVd3","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Venice?"},{"role":"assistant","tool_calls":[{"id":"KPr0dhYShg51qg2lAOi1QMSFsiWKLyVX","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Venice\"}"}}]},{"role":"tool","tool_call_id":"KPr0dhYShg51qg2lAOi1QMSFsiWKLyVX","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Naples?"},{"role":"assistant","tool_calls":[{"id":"0mBgN0iJMztAFTLfcxfrocauczAdQMSG","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"0mBgN0iJMztAFTLfcxfrocauczAdQMSG","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"gxca7MaGQAWbGzCYPpUgmYvXSHjmyjBb","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"gxca7MaGQAWbGzCYPpUgmYvXSHjmyjBb","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"GQzx4MaHMgVRwzoq03iKzxnmnnLf1XJg","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"GQzx4MaHMgVRwzoq03iKzxnmnnLf1XJg","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Atlanta\"}"},"id":"HXveFiwb8vNGBP2TXCFRBPRbb4zeQoAl"}]}}],"created":1798209204,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":862,"total_tokens":895,"prompt_tokens_details":{"cached_tokens":809}},"id":"chatcmpl-LTqfb7nxPSUO6RVfUXjTU8mqJEfhOyy1","timings":{"cache_n":809,"prompt_n":53,"prompt_ms":1699.91,"prompt_per_token_ms":32.07377358490566,"prompt_per_second":31.17812119465148,"predicted_n":33,"predicted_ms":4076.511,"predicted_per_token_ms":123.53063636363636,"predicted_per_second":8.095157844539116}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Naples?"},{"role":"assistant","tool_calls":[{"id":"0mBgN0iJMztAFTLfcxfrocauczAdQMSG","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"0mBgN0iJMztAFTLfcxfrocauczAdQMSG","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"gxca7MaGQAWbGzCYPpUgmYvXSHjmyjBb","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"gxca7MaGQAWbGzCYPpUgmYvXSHjmyjBb","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"GQzx4MaHMgVRwzoq03iKzxnmnnLf1XJg","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"GQzx4MaHMgVRwzoq03iKzxnmnnLf1XJg","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"},{"role":"assistant","tool_calls":[{"id":"HXveFiwb8vNGBP2TXCFRBPRbb4zeQoAl","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Atlanta\"}"}}]},{"role":"tool","tool_call_id":"HXveFiwb8vNGBP2TXCFRBPRbb4zeQoAl","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Detroit?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Detroit\"}"},"id":"NjBSQL5P3Aq3CkvU49cIpBgLjNKsxQA7"}]}}],"created":1798209214,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":526,"total_tokens":558,"prompt_tokens_details":{"cached_tokens":181}},"id":"chatcmpl-F1pY1aQ0bKyLY3mIHSzzLReZ4fFlYLZp","timings":{"cache_n":181,"prompt_n":345,"prompt_ms":8748.246,"prompt_per_token_ms":25.357234782608693,"prompt_per_second":39.4364767520255,"predicted_n":32,"predicted_ms":1815.913,"predicted_per_token_ms":56.74728125,"predicted_per_second":17.621989599722014}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Naples?"},{"role":"assistant","tool_calls":[{"id":"0mBgN0iJMztAFTLfcxfrocauczAdQMSG","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"0mBgN0iJMztAFTLfcxfrocauczAdQMSG","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"gxca7MaGQAWbGzCYPpUgmYvXSHjmyjBb","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"gxca7MaGQAWbGzCYPpUgmYvXSHjmyjBb","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"GQzx4MaHMgVRwzoq03iKzxnmnnLf1XJg","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"GQzx4MaHMgVRwzoq03iKzxnmnnLf1XJg","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"},{"role":"assistant","tool_calls":[{"id":"HXveFiwb8vNGBP2TXCFRBPRbb4zeQoAl","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Atlanta\"}"}}]},{"role":"tool","tool_call_id":"HXveFiwb8vNGBP2TXCFRBPRbb4zeQoAl","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Detroit?"},{"role":"assistant","tool_calls":[{"id":"NjBSQL5P3Aq3CkvU49cIpBgLjNKsxQA7","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Detroit\"}"}}]},{"role":"tool","tool_call_id":"NjBSQL5P3Aq3CkvU49cIpBgLjNKsxQA7","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Phoenix?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Phoenix\"}"},"id":"CaS4a7VfQMPpaU1PjVDadySUfAcld8dP"}]}}],"created":1798209217,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":610,"total_tokens":643,"prompt_tokens_details":{"cached_tokens":557}},"id":"chatcmpl-ufG0Q4G5QxhxedajNwzosGqlXoyuxAhF","timings":{"cache_n":557,"prompt_n":53,"prompt_ms":1109.44,"prompt_per_token_ms":20.932830188679247,"prompt_per_second":47.77184886068647,"predicted_n":33,"predicted_ms":1951.379,"predicted_per_token_ms":59.132696969696966,"predicted_per_second":16.911117727514746}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Naples?"},{"role":"assistant","tool_calls":[{"id":"0mBgN0iJMztAFTLfcxfrocauczAdQMSG","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"0mBgN0iJMztAFTLfcxfrocauczAdQMSG","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"gxca7MaGQAWbGzCYPpUgmYvXSHjmyjBb","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"gxca7MaGQAWbGzCYPpUgmYvXSHjmyjBb","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"GQzx4MaHMgVRwzoq03iKzxnmnnLf1XJg","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"GQzx4MaHMgVRwzoq03iKzxnmnnLf1XJg","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"},{"role":"assistant","tool_calls":[{"id":"HXveFiwb8vNGBP2TXCFRBPRbb4zeQoAl","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Atlanta\"}"}}]},{"role":"tool","tool_call_id":"HXveFiwb8vNGBP2TXCFRBPRbb4zeQoAl","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Detroit?"},{"role":"assistant","tool_calls":[{"id":"NjBSQL5P3Aq3CkvU49cIpBgLjNKsxQA7","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Detroit\"}"}}]},{"role":"tool","tool_call_id":"NjBSQL5P3Aq3CkvU49cIpBgLjNKsxQA7","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Phoenix?"},{"role":"assistant","tool_calls":[{"id":"CaS4a7VfQMPpaU1PjVDadySUfAcld8dP","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Phoenix\"}"}}]},{"role":"tool","tool_call_id":"CaS4a7VfQMPpaU1PjVDadySUfAcld8dP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Montreal?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Montreal\"}"},"id":"eUFClJp6JWPJBYnrioTFbrScuTWNmcSs"}]}}],"created":1798209221,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":695,"total_tokens":727,"prompt_tokens_details":{"cached_tokens":642}},"id":"chatcmpl-8fpJeA7Szd5BdUwN1Ah8ieJ0trgDXcS7","timings":{"cache_n":642,"prompt_n":53,"prompt_ms":1493.819,"prompt_per_token_ms":28.185264150943397,"prompt_per_second":35.479532660918096,"predicted_n":32,"predicted_ms":2349.005,"predicted_per_token_ms":73.40640625,"predicted_per_second":13.622789223522298}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Naples?"},{"role":"assistant","tool_calls":[{"id":"0mBgN0iJMztAFTLfcxfrocauczAdQMSG","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"0mBgN0iJMztAFTLfcxfrocauczAdQMSG","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"gxca7MaGQAWbGzCYPpUgmYvXSHjmyjBb","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"gxca7MaGQAWbGzCYPpUgmYvXSHjmyjBb","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"GQzx4MaHMgVRwzoq03iKzxnmnnLf1XJg","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"GQzx4MaHMgVRwzoq03iKzxnmnnLf1XJg","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"},{"role":"assistant","tool_calls":[{"id":"HXveFiwb8vNGBP2TXCFRBPRbb4zeQoAl","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Atlanta\"}"}}]},{"role":"tool","tool_call_id":"HXveFiwb8vNGBP2TXCFRBPRbb4zeQoAl","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Detroit?"},{"role":"assistant","tool_calls":[{"id":"NjBSQL5P3Aq3CkvU49cIpBgLjNKsxQA7","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Detroit\"}"}}]},{"role":"tool","tool_call_id":"NjBSQL5P3Aq3CkvU49cIpBgLjNKsxQA7","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Phoenix?"},{"role":"assistant","tool_calls":[{"id":"CaS4a7VfQMPpaU1PjVDadySUfAcld8dP","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Phoenix\"}"}}]},{"role":"tool","tool_call_id":"CaS4a7VfQMPpaU1PjVDadySUfAcld8dP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Montreal?"},{"role":"assistant","tool_calls":[{"id":"eUFClJp6JWPJBYnrioTFbrScuTWNmcSs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Montreal\"}"}}]},{"role":"tool","tool_call_id":"eUFClJp6JWPJBYnrioTFbrScuTWNmcSs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vancouver?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Vancouver\"}"},"id":"H8KetjlTHGSuUamoEV44m7Qsuj5Nzahi"}]}}],"created":1798209224,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":779,"total_tokens":811,"prompt_tokens_details":{"cached_tokens":726}},"id":"chatcmpl-Gys7C1UYPWnzRZHva5AjbuXXdjQa6jeD","timings":{"cache_n":726,"prompt_n":53,"prompt_ms":1302.176,"prompt_per_token_ms":24.569358490566035,"prompt_per_second":40.701103383874376,"predicted_n":32,"predicted_ms":1758.347,"predicted_per_token_ms":54.94834375,"predicted_per_second":18.198910681452524}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Naples?"},{"role":"assistant","tool_calls":[{"id":"0mBgN0iJMztAFTLfcxfrocauczAdQMSG","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"0mBgN0iJMztAFTLfcxfrocauczAdQMSG","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"gxca7MaGQAWbGzCYPpUgmYvXSHjmyjBb","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"gxca7MaGQAWbGzCYPpUgmYvXSHjmyjBb","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"GQzx4MaHMgVRwzoq03iKzxnmnnLf1XJg","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"GQzx4MaHMgVRwzoq03iKzxnmnnLf1XJg","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"},{"role":"assistant","tool_calls":[{"id":"HXveFiwb8vNGBP2TXCFRBPRbb4zeQoAl","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Atlanta\"}"}}]},{"role":"tool","tool_call_id":"HXveFiwb8vNGBP2TXCFRBPRbb4zeQoAl","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Detroit?"},{"role":"assistant","tool_calls":[{"id":"NjBSQL5P3Aq3CkvU49cIpBgLjNKsxQA7","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Detroit\"}"}}]},{"role":"tool","tool_call_id":"NjBSQL5P3Aq3CkvU49cIpBgLjNKsxQA7","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Phoenix?"},{"role":"assistant","tool_calls":[{"id":"CaS4a7VfQMPpaU1PjVDadySUfAcld8dP","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Phoenix\"}"}}]},{"role":"tool","tool_call_id":"CaS4a7VfQMPpaU1PjVDadySUfAcld8dP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Montreal?"},{"role":"assistant","tool_calls":[{"id":"eUFClJp6JWPJBYnrioTFbrScuTWNmcSs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Montreal\"}"}}]},{"role":"tool","tool_call_id":"eUFClJp6JWPJBYnrioTFbrScuTWNmcSs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vancouver?"},{"role":"assistant","tool_calls":[{"id":"H8KetjlTHGSuUamoEV44m7Qsuj5Nzahi","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vancouver\"}"}}]},{"role":"tool","tool_call_id":"H8KetjlTHGSuUamoEV44m7Qsuj5Nzahi","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Melbourne?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Melbourne\"}"},"id":"FWbelDEionLEs9PORraouGUPRBKS4NUf"}]}}],"created":1798209228,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":863,"total_tokens":895,"prompt_tokens_details":{"cached_tokens":810}},"id":"chatcmpl-LEkCtmwef6Blo8dxT7QMST1P30fgXbcM","timings":{"cache_n":810,"prompt_n":53,"prompt_ms":1057.899,"prompt_per_token_ms":19.960358490566037,"prompt_per_second":50.099300594858306,"predicted_n":32,"predicted_ms":2121.126,"predicted_per_token_ms":66.2851875,"predicted_per_second":15.086326790581982}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Phoenix?"},{"role":"assistant","tool_calls":[{"id":"CaS4a7VfQMPpaU1PjVDadySUfAcld8dP","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Phoenix\"}"}}]},{"role":"tool","tool_call_id":"CaS4a7VfQMPpaU1PjVDadySUfAcld8dP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Montreal?"},{"role":"assistant","tool_calls":[{"id":"eUFClJp6JWPJBYnrioTFbrScuTWNmcSs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Montreal\"}"}}]},{"role":"tool","tool_call_id":"eUFClJp6JWPJBYnrioTFbrScuTWNmcSs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vancouver?"},{"role":"assistant","tool_calls":[{"id":"H8KetjlTHGSuUamoEV44m7Qsuj5Nzahi","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vancouver\"}"}}]},{"role":"tool","tool_call_id":"H8KetjlTHGSuUamoEV44m7Qsuj5Nzahi","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Melbourne?"},{"role":"assistant","tool_calls":[{"id":"FWbelDEionLEs9PORraouGUPRBKS4NUf","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Melbourne\"}"}}]},{"role":"tool","tool_call_id":"FWbelDEionLEs9PORraouGUPRBKS4NUf","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Singapore?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Singapore\"}"},"id":"5GW3itggijuvOEGJ6xj0VdY85IP3aAql"}]}}],"created":1798209237,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":526,"total_tokens":558,"prompt_tokens_details":{"cached_tokens":181}},"id":"chatcmpl-hxefep1XqK7AyBqJilgfq8AODhxsx6Kv","timings":{"cache_n":181,"prompt_n":345,"prompt_ms":7762.025,"prompt_per_token_ms":22.498623188405794,"prompt_per_second":44.44716423871348,"predicted_n":32,"predicted_ms":2000.237,"predicted_per_token_ms":62.50740625,"predicted_per_second":15.998104224649378}}'
    headers:
      content-type:
      - application/json; charset=utf-8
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
