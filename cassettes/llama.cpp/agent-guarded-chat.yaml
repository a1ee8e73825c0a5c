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
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Paris\"}"},"id":"6THcyh3sII7MRh91QBvVsgfYiSvtnfu2"}]}}],"created":1798211793,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":244,"total_tokens":275,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-bj4utuwd1i0hUhLTEEZgAwYWGnN6GHaU","timings":{"cache_n":0,"prompt_n":244,"prompt_ms":2463.96,"prompt_per_token_ms":10.098196721311476,"prompt_per_second":99.02758161658468,"predicted_n":31,"predicted_ms":1299.094,"predicted_per_token_ms":41.90625806451613,"predicted_per_second":23.862784371261817}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"6THcyh3sII7MRh91QBvVsgfYiSvtnfu2","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"6THcyh3sII7MRh91QBvVsgfYiSvtnfu2","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"London\"}"},"id":"jO2iPxO1Nz3bEtVA7g1msgst73QaUvWG"}]}}],"created":1798211795,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":327,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":274}},"id":"chatcmpl-lVR4ADwvWl0DbhbGuOdo0CRJ0e3kMISp","timings":{"cache_n":274,"prompt_n":53,"prompt_ms":866.769,"prompt_per_token_ms":16.3541320754717,"prompt_per_second":61.146626148374025,"predicted_n":31,"predicted_ms":1448.361,"predicted_per_token_ms":46.721322580645165,"predicted_per_second":21.403503684509595}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"6THcyh3sII7MRh91QBvVsgfYiSvtnfu2","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"6THcyh3sII7MRh91QBvVsgfYiSvtnfu2","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"jO2iPxO1Nz3bEtVA7g1msgst73QaUvWG","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"jO2iPxO1Nz3bEtVA7g1msgst73QaUvWG","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Berlin\"}"},"id":"28kz2gNXPVmVFuKl48ayCsUy8x3DGVjq"}]}}],"created":1798211797,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":410,"total_tokens":442,"prompt_tokens_details":{"cached_tokens":357}},"id":"chatcmpl-uJkq6tvBwsJBjxbAW2HmUPt0BMSGnR2u","timings":{"cache_n":357,"prompt_n":53,"prompt_ms":642.987,"prompt_per_token_ms":12.131830188679245,"prompt_per_second":82.42779403005038,"predicted_n":32,"predicted_ms":1063.321,"predicted_per_token_ms":33.22878125,"predicted_per_second":30.094392944369577}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"6THcyh3sII7MRh91QBvVsgfYiSvtnfu2","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"6THcyh3sII7MRh91QBvVsgfYiSvtnfu2","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"jO2iPxO1Nz3bEtVA7g1msgst73QaUvWG","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"jO2iPxO1Nz3bEtVA7g1msgst73QaUvWG","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"28kz2gNXPVmVFuKl48ayCsUy8x3DGVjq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"28kz2gNXPVmVFuKl48ayCsUy8x3DGVjq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Madrid\"}"},"id":"WqElCqQ46BtQcXsOB2PHR0umlvWJg4r3"}]}}],"created":1798211799,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":494,"total_tokens":526,"prompt_tokens_details":{"cached_tokens":441}},"id":"chatcmpl-LOvF5M5IJralg9GNkbbmGzNvCUZLJHaV","timings":{"cache_n":441,"prompt_n":53,"prompt_ms":795.653,"prompt_per_token_ms":15.012320754716981,"prompt_per_second":66.61195269797261,"predicted_n":32,"predicted_ms":1090.733,"predicted_per_token_ms":34.08540625,"predicted_per_second":29.338068986635594}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"6THcyh3sII7MRh91QBvVsgfYiSvtnfu2","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"6THcyh3sII7MRh91QBvVsgfYiSvtnfu2","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"jO2iPxO1Nz3bEtVA7g1msgst73QaUvWG","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"jO2iPxO1Nz3bEtVA7g1msgst73QaUvWG","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"28kz2gNXPVmVFuKl48ayCsUy8x3DGVjq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"28kz2gNXPVmVFuKl48ayCsUy8x3DGVjq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"WqElCqQ46BtQcXsOB2PHR0umlvWJg4r3","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"WqElCqQ46BtQcXsOB2PHR0umlvWJg4r3","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Lisbon\"}"},"id":"6Ml44E4AbGp37Za8B4GQGRoRnjJslM1Y"}]}}],"created":1798211801,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":578,"total_tokens":611,"prompt_tokens_details":{"cached_tokens":525}},"id":"chatcmpl-2uiqgTYuTBXpHsvu6ctXnBS5jbxjZgtH","timings":{"cache_n":525,"prompt_n":53,"prompt_ms":1018.735,"prompt_per_token_ms":19.221415094339623,"prompt_per_second":52.02530589407451,"predicted_n":33,"predicted_ms":1723.738,"predicted_per_token_ms":52.23448484848485,"predicted_per_second":19.144440744475087}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"6THcyh3sII7MRh91QBvVsgfYiSvtnfu2","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"6THcyh3sII7MRh91QBvVsgfYiSvtnfu2","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"jO2iPxO1Nz3bEtVA7g1msgst73QaUvWG","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"jO2iPxO1Nz3bEtVA7g1msgst73QaUvWG","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"28kz2gNXPVmVFuKl48ayCsUy8x3DGVjq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"28kz2gNXPVmVFuKl48ayCsUy8x3DGVjq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"WqElCqQ46BtQcXsOB2PHR0umlvWJg4r3","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"WqElCqQ46BtQcXsOB2PHR0umlvWJg4r3","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"6Ml44E4AbGp37Za8B4GQGRoRnjJslM1Y","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"6Ml44E4AbGp37Za8B4GQGRoRnjJslM1Y","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Vienna\"}"},"id":"DwzjVckbFtrrugDG7qDFiU765SQUYliy"}]}}],"created":1798211804,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":663,"total_tokens":695,"prompt_tokens_details":{"cached_tokens":610}},"id":"chatcmpl-FGcBsEhgmAcpDGDvzh2AaIJtrJQQYGLe","timings":{"cache_n":610,"prompt_n":53,"prompt_ms":1361.48,"prompt_per_token_ms":25.688301886792452,"prompt_per_second":38.92822516673032,"predicted_n":32,"predicted_ms":1476.636,"predicted_per_token_ms":46.144875,"predicted_per_second":21.670878943761362}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"6THcyh3sII7MRh91QBvVsgfYiSvtnfu2","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"6THcyh3sII7MRh91QBvVsgfYiSvtnfu2","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"jO2iPxO1Nz3bEtVA7g1msgst73QaUvWG","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"jO2iPxO1Nz3bEtVA7g1msgst73QaUvWG","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"28kz2gNXPVmVFuKl48ayCsUy8x3DGVjq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"28kz2gNXPVmVFuKl48ayCsUy8x3DGVjq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"WqElCqQ46BtQcXsOB2PHR0umlvWJg4r3","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"WqElCqQ46BtQcXsOB2PHR0umlvWJg4r3","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"6Ml44E4AbGp37Za8B4GQGRoRnjJslM1Y","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"6Ml44E4AbGp37Za8B4GQGRoRnjJslM1Y","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"DwzjVckbFtrrugDG7qDFiU765SQUYliy","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"DwzjVckbFtrrugDG7qDFiU765SQUYliy","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Prague\"}"},"id":"179VUs32202pDNQ0V8s13tQUnDp2XLc2"}]}}],"created":1798211807,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":747,"total_tokens":780,"prompt_tokens_details":{"cached_tokens":694}},"id":"chatcmpl-puX29sOX7grudDg3nCqxNJrNsnUV3cuL","timings":{"cache_n":694,"prompt_n":53,"prompt_ms":755.509,"prompt_per_token_ms":14.254886792452831,"prompt_per_second":70.15138138658837,"predicted_n":33,"predicted_ms":1770.676,"predicted_per_token_ms":53.65684848484848,"predicted_per_second":18.63694995583608}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"6THcyh3sII7MRh91QBvVsgfYiSvtnfu2","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"6THcyh3sII7MRh91QBvVsgfYiSvtnfu2","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"jO2iPxO1Nz3bEtVA7g1msgst73QaUvWG","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"jO2iPxO1Nz3bEtVA7g1msgst73QaUvWG","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"28kz2gNXPVmVFuKl48ayCsUy8x3DGVjq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"28kz2gNXPVmVFuKl48ayCsUy8x3DGVjq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"WqElCqQ46BtQcXsOB2PHR0umlvWJg4r3","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"WqElCqQ46BtQcXsOB2PHR0umlvWJg4r3","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"6Ml44E4AbGp37Za8B4GQGRoRnjJslM1Y","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"6Ml44E4AbGp37Za8B4GQGRoRnjJslM1Y","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"DwzjVckbFtrrugDG7qDFiU765SQUYliy","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"DwzjVckbFtrrugDG7qDFiU765SQUYliy","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"179VUs32202pDNQ0V8s13tQUnDp2XLc2","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"179VUs32202pDNQ0V8s13tQUnDp2XLc2","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Dublin\"}"},"id":"3PYMegFO9KbTCGUkfiP33QYcE8fiPVdl"}]}}],"created":1798211810,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":832,"total_tokens":865,"prompt_tokens_details":{"cached_tokens":779}},"id":"chatcmpl-kewZSg6FezENnRq3zL1tWnYHKh1vQa3d","timings":{"cache_n":779,"prompt_n":53,"prompt_ms":1358.708,"prompt_per_token_ms":25.636000000000003,"prompt_per_second":39.007645498517704,"predicted_n":33,"predicted_ms":2166.741,"predicted_per_token_ms":65.65881818181818,"predicted_per_second":15.230246716151123}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"6THcyh3sII7MRh91QBvVsgfYiSvtnfu2","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"6THcyh3sII7MRh91QBvVsgfYiSvtnfu2","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"jO2iPxO1Nz3bEtVA7g1msgst73QaUvWG","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"jO2iPxO1Nz3bEtVA7g1msgst73QaUvWG","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"28kz2gNXPVmVFuKl48ayCsUy8x3DGVjq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"28kz2gNXPVmVFuKl48ayCsUy8x3DGVjq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"WqElCqQ46BtQcXsOB2PHR0umlvWJg4r3","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"WqElCqQ46BtQcXsOB2PHR0umlvWJg4r3","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"6Ml44E4AbGp37Za8B4GQGRoRnjJslM1Y","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"6Ml44E4AbGp37Za8B4GQGRoRnjJslM1Y","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"DwzjVckbFtrrugDG7qDFiU765SQUYliy","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"DwzjVckbFtrrugDG7qDFiU765SQUYliy","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"179VUs32202pDNQ0V8s13tQUnDp2XLc2","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"179VUs32202pDNQ0V8s13tQUnDp2XLc2","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"3PYMegFO9KbTCGUkfiP33QYcE8fiPVdl","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"3PYMegFO9KbTCGUkfiP33QYcE8fiPVdl","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Athens\"}"},"id":"6ZDGOCWwBttt7td7PSlnzGSzKVDh8zoO"}]}}],"created":1798211817,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":917,"total_tokens":949,"prompt_tokens_details":{"cached_tokens":864}},"id":"chatcmpl-HnPdmn9xAZa7bGUesISb3AKk5Kv8iinK","timings":{"cache_n":864,"prompt_n":53,"prompt_ms":2117.006,"prompt_per_token_ms":39.94350943396226,"prompt_per_second":25.035356536542647,"predicted_n":32,"predicted_ms":3990.846,"predicted_per_token_ms":124.7139375,"predicted_per_second":8.01834999396118}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"6THcyh3sII7MRh91QBvVsgfYiSvtnfu2","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"6THcyh3sII7MRh91QBvVsgfYiSvtnfu2","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"jO2iPxO1Nz3bEtVA7g1msgst73QaUvWG","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"jO2iPxO1Nz3bEtVA7g1msgst73QaUvWG","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"28kz2gNXPVmVFuKl48ayCsUy8x3DGVjq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"28kz2gNXPVmVFuKl48ayCsUy8x3DGVjq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"WqElCqQ46BtQcXsOB2PHR0umlvWJg4r3","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"WqElCqQ46BtQcXsOB2PHR0umlvWJg4r3","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"6Ml44E4AbGp37Za8B4GQGRoRnjJslM1Y","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"6Ml44E4AbGp37Za8B4GQGRoRnjJslM1Y","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"DwzjVckbFtrrugDG7qDFiU765SQUYliy","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"DwzjVckbFtrrugDG7qDFiU765SQUYliy","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"179VUs32202pDNQ0V8s13tQUnDp2XLc2","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"179VUs32202pDNQ0V8s13tQUnDp2XLc2","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"3PYMegFO9KbTCGUkfiP33QYcE8fiPVdl","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"3PYMegFO9KbTCGUkfiP33QYcE8fiPVdl","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"6ZDGOCWwBttt7td7PSlnzGSzKVDh8zoO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"6ZDGOCWwBttt7td7PSlnzGSzKVDh8zoO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Wars"},"id":"kjZfOZRcHcP0XPXohvHTzoEVpEj8yjXB"}]}}],"created":1798211821,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":23,"prompt_tokens":1001,"total_tokens":1024,"prompt_tokens_details":{"cached_tokens":948}},"id":"chatcmpl-0M59rvbj0NyJNcdfQ98JsFL0yXhicdga","timings":{"cache_n":948,"prompt_n":53,"prompt_ms":2044.592,"prompt_per_token_ms":38.57720754716981,"prompt_per_second":25.922042148262342,"predicted_n":23,"predicted_ms":2209.981,"predicted_per_token_ms":96.08613043478262,"predicted_per_second":10.407329293781258}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"6THcyh3sII7MRh91QBvVsgfYiSvtnfu2","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"6THcyh3sII7MRh91QBvVsgfYiSvtnfu2","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"jO2iPxO1Nz3bEtVA7g1msgst73QaUvWG","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"jO2iPxO1Nz3bEtVA7g1msgst73QaUvWG","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"28kz2gNXPVmVFuKl48ayCsUy8x3DGVjq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"28kz2gNXPVmVFuKl48ayCsUy8x3DGVjq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"WqElCqQ46BtQcXsOB2PHR0umlvWJg4r3","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"WqElCqQ46BtQcXsOB2PHR0umlvWJg4r3","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"6Ml44E4AbGp37Za8B4GQGRoRnjJslM1Y","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"6Ml44E4AbGp37Za8B4GQGRoRnjJslM1Y","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"DwzjVckbFtrrugDG7qDFiU765SQUYliy","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"DwzjVckbFtrrugDG7qDFiU765SQUYliy","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"179VUs32202pDNQ0V8s13tQUnDp2XLc2","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"179VUs32202pDNQ0V8s13tQUnDp2XLc2","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"3PYMegFO9KbTCGUkfiP33QYcE8fiPVdl","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"3PYMegFO9KbTCGUkfiP33QYcE8fiPVdl","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"6ZDGOCWwBttt7td7PSlnzGSzKVDh8zoO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"6ZDGOCWwBttt7td7PSlnzGSzKVDh8zoO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"kjZfOZRcHcP0XPXohvHTzoEVpEj8yjXB","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Wars"}}]},{"role":"tool","tool_call_id":"kjZfOZRcHcP0XPXohvHTzoEVpEj8yjXB","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"6THcyh3sII7MRh91QBvVsgfYiSvtnfu2","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"6THcyh3sII7MRh91QBvVsgfYiSvtnfu2","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"jO2iPxO1Nz3bEtVA7g1msgst73QaUvWG","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"jO2iPxO1Nz3bEtVA7g1msgst73QaUvWG","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"28kz2gNXPVmVFuKl48ayCsUy8x3DGVjq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"28kz2gNXPVmVFuKl48ayCsUy8x3DGVjq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"WqElCqQ46BtQcXsOB2PHR0umlvWJg4r3","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"WqElCqQ46BtQcXsOB2PHR0umlvWJg4r3","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"6Ml44E4AbGp37Za8B4GQGRoRnjJslM1Y","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"6Ml44E4AbGp37Za8B4GQGRoRnjJslM1Y","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"DwzjVckbFtrrugDG7qDFiU765SQUYliy","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"DwzjVckbFtrrugDG7qDFiU765SQUYliy","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"179VUs32202pDNQ0V8s13tQUnDp2XLc2","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"179VUs32202pDNQ0V8s13tQUnDp2XLc2","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"3PYMegFO9KbTCGUkfiP33QYcE8fiPVdl","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"3PYMegFO9KbTCGUkfiP33QYcE8fiPVdl","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"6ZDGOCWwBttt7td7PSlnzGSzKVDh8zoO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"6ZDGOCWwBttt7td7PSlnzGSzKVDh8zoO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"kjZfOZRcHcP0XPXohvHTzoEVpEj8yjXB","type":"function","function":{"name":"get_weather","arguments":"{\"arguments\":
      \"{\\\"city\\\": \\\"Wars\"}"}}]},{"role":"tool","tool_call_id":"kjZfOZRcHcP0XPXohvHTzoEVpEj8yjXB","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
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
      in Prague?"},{"role":"assistant","tool_calls":[{"id":"179VUs32202pDNQ0V8s13tQUnDp2XLc2","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"179VUs32202pDNQ0V8s13tQUnDp2XLc2","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"3PYMegFO9KbTCGUkfiP33QYcE8fiPVdl","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"3PYMegFO9KbTCGUkfiP33QYcE8fiPVdl","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"6ZDGOCWwBttt7td7PSlnzGSzKVDh8zoO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"6ZDGOCWwBttt7td7PSlnzGSzKVDh8zoO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"kjZfOZRcHcP0XPXohvHTzoEVpEj8yjXB","type":"function","function":{"name":"get_weather","arguments":"{\"arguments\":
      \"{\\\"city\\\": \\\"Wars\"}"}}]},{"role":"tool","tool_call_id":"kjZfOZRcHcP0XPXohvHTzoEVpEj8yjXB","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Cairo\"}"},"id":"6YFixu085UxgsXl5GJYXhUeiVpVJ7PGE"}]}}],"created":1798211831,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":532,"total_tokens":564,"prompt_tokens_details":{"cached_tokens":157}},"id":"chatcmpl-XkRcu98XsnlfYyJzVSnV8BOcY51gy8WX","timings":{"cache_n":157,"prompt_n":375,"prompt_ms":7974.966,"prompt_per_token_ms":21.266576,"prompt_per_second":47.02214404425047,"predicted_n":32,"predicted_ms":2105.893,"predicted_per_token_ms":65.80915625,"predicted_per_second":15.195453900079444}}'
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
      in Prague?"},{"role":"assistant","tool_calls":[{"id":"179VUs32202pDNQ0V8s13tQUnDp2XLc2","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"179VUs32202pDNQ0V8s13tQUnDp2XLc2","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"3PYMegFO9KbTCGUkfiP33QYcE8fiPVdl","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"3PYMegFO9KbTCGUkfiP33QYcE8fiPVdl","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"6ZDGOCWwBttt7td7PSlnzGSzKVDh8zoO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"6ZDGOCWwBttt7td7PSlnzGSzKVDh8zoO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"kjZfOZRcHcP0XPXohvHTzoEVpEj8yjXB","type":"function","function":{"name":"get_weather","arguments":"{\"arguments\":
      \"{\\\"city\\\": \\\"Wars\"}"}}]},{"role":"tool","tool_call_id":"kjZfOZRcHcP0XPXohvHTzoEVpEj8yjXB","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"},{"role":"assistant","tool_calls":[{"id":"6YFixu085UxgsXl5GJYXhUeiVpVJ7PGE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"6YFixu085UxgsXl5GJYXhUeiVpVJ7PGE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Tokyo\"}"},"id":"wNKURjVQBNiQ7fh6zY0kNEHOYfaQTwBe"}]}}],"created":1798211834,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":616,"total_tokens":648,"prompt_tokens_details":{"cached_tokens":563}},"id":"chatcmpl-ffn0F6NPaQrAiaCsp23DqafuQxmRkt5D","timings":{"cache_n":563,"prompt_n":53,"prompt_ms":765.838,"prompt_per_token_ms":14.44977358490566,"prompt_per_second":69.20523661662128,"predicted_n":32,"predicted_ms":1569.634,"predicted_per_token_ms":49.0510625,"predicted_per_second":20.386918224248454}}'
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
      in Prague?"},{"role":"assistant","tool_calls":[{"id":"179VUs32202pDNQ0V8s13tQUnDp2XLc2","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"179VUs32202pDNQ0V8s13tQUnDp2XLc2","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"3PYMegFO9KbTCGUkfiP33QYcE8fiPVdl","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"3PYMegFO9KbTCGUkfiP33QYcE8fiPVdl","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"6ZDGOCWwBttt7td7PSlnzGSzKVDh8zoO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"6ZDGOCWwBttt7td7PSlnzGSzKVDh8zoO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"kjZfOZRcHcP0XPXohvHTzoEVpEj8yjXB","type":"function","function":{"name":"get_weather","arguments":"{\"arguments\":
      \"{\\\"city\\\": \\\"Wars\"}"}}]},{"role":"tool","tool_call_id":"kjZfOZRcHcP0XPXohvHTzoEVpEj8yjXB","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"},{"role":"assistant","tool_calls":[{"id":"6YFixu085UxgsXl5GJYXhUeiVpVJ7PGE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"6YFixu085UxgsXl5GJYXhUeiVpVJ7PGE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"wNKURjVQBNiQ7fh6zY0kNEHOYfaQTwBe","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"wNKURjVQBNiQ7fh6zY0kNEHOYfaQTwBe","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Sydney\"}"},"id":"aye5yOav4rAenj0ILSrGB49AVm0bzWOI"}]}}],"created":1798211837,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":700,"total_tokens":733,"prompt_tokens_details":{"cached_tokens":647}},"id":"chatcmpl-OLjG0dbRxp2dyyvBEzoHHe0mYSD2N2yZ","timings":{"cache_n":647,"prompt_n":53,"prompt_ms":1191.86,"prompt_per_token_ms":22.487924528301885,"prompt_per_second":44.468310036413676,"predicted_n":33,"predicted_ms":1731.327,"predicted_per_token_ms":52.464454545454544,"predicted_per_second":19.06052409510162}}'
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
      in Prague?"},{"role":"assistant","tool_calls":[{"id":"179VUs32202pDNQ0V8s13tQUnDp2XLc2","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"179VUs32202pDNQ0V8s13tQUnDp2XLc2","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"3PYMegFO9KbTCGUkfiP33QYcE8fiPVdl","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"3PYMegFO9KbTCGUkfiP33QYcE8fiPVdl","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"6ZDGOCWwBttt7td7PSlnzGSzKVDh8zoO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"6ZDGOCWwBttt7td7PSlnzGSzKVDh8zoO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"kjZfOZRcHcP0XPXohvHTzoEVpEj8yjXB","type":"function","function":{"name":"get_weather","arguments":"{\"arguments\":
      \"{\\\"city\\\": \\\"Wars\"}"}}]},{"role":"tool","tool_call_id":"kjZfOZRcHcP0XPXohvHTzoEVpEj8yjXB","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"},{"role":"assistant","tool_calls":[{"id":"6YFixu085UxgsXl5GJYXhUeiVpVJ7PGE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"6YFixu085UxgsXl5GJYXhUeiVpVJ7PGE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"wNKURjVQBNiQ7fh6zY0kNEHOYfaQTwBe","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"wNKURjVQBNiQ7fh6zY0kNEHOYfaQTwBe","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"aye5yOav4rAenj0ILSrGB49AVm0bzWOI","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"aye5yOav4rAenj0ILSrGB49AVm0bzWOI","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Boston\"}"},"id":"4CbLxQwQ89p7Vwnd1eEVrW7AxXG5lbLe"}]}}],"created":1798211840,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":785,"total_tokens":816,"prompt_tokens_details":{"cached_tokens":732}},"id":"chatcmpl-YMt61kR9xA9nEVFwgwPSf2jGhuYc8GPe","timings":{"cache_n":732,"prompt_n":53,"prompt_ms":936.357,"prompt_per_token_ms":17.667113207547168,"prompt_per_second":56.602342909808975,"predicted_n":31,"predicted_ms":2289.038,"predicted_per_token_ms":73.83993548387097,"predicted_per_second":13.542807065675625}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"assistant","tool_calls":[{"id":"6YFixu085UxgsXl5GJYXhUeiVpVJ7PGE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"6YFixu085UxgsXl5GJYXhUeiVpVJ7PGE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"wNKURjVQBNiQ7fh6zY0kNEHOYfaQTwBe","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"wNKURjVQBNiQ7fh6zY0kNEHOYfaQTwBe","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"aye5yOav4rAenj0ILSrGB49AVm0bzWOI","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"aye5yOav4rAenj0ILSrGB49AVm0bzWOI","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"},{"role":"assistant","tool_calls":[{"id":"4CbLxQwQ89p7Vwnd1eEVrW7AxXG5lbLe","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Boston\"}"}}]},{"role":"tool","tool_call_id":"4CbLxQwQ89p7Vwnd1eEVrW7AxXG5lbLe","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Chicago?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Chicago\"}"},"id":"Y6l1Y8YcztJrUQW3gVn5zxg1dtlcXihj"}]}}],"created":1798211848,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":513,"total_tokens":544,"prompt_tokens_details":{"cached_tokens":174}},"id":"chatcmpl-NA3hmXOvdMPP4nWXIaiJAG1TW9O5UIit","timings":{"cache_n":174,"prompt_n":339,"prompt_ms":6675.293,"prompt_per_token_ms":19.691129793510324,"prompt_per_second":50.784287670968155,"predicted_n":31,"predicted_ms":1581.341,"predicted_per_token_ms":51.010999999999996,"predicted_per_second":19.603614906588774}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"assistant","tool_calls":[{"id":"6YFixu085UxgsXl5GJYXhUeiVpVJ7PGE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"6YFixu085UxgsXl5GJYXhUeiVpVJ7PGE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"wNKURjVQBNiQ7fh6zY0kNEHOYfaQTwBe","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"wNKURjVQBNiQ7fh6zY0kNEHOYfaQTwBe","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"aye5yOav4rAenj0ILSrGB49AVm0bzWOI","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"aye5yOav4rAenj0ILSrGB49AVm0bzWOI","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"},{"role":"assistant","tool_calls":[{"id":"4CbLxQwQ89p7Vwnd1eEVrW7AxXG5lbLe","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Boston\"}"}}]},{"role":"tool","tool_call_id":"4CbLxQwQ89p7Vwnd1eEVrW7AxXG5lbLe","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Chicago?"},{"role":"assistant","tool_calls":[{"id":"Y6l1Y8YcztJrUQW3gVn5zxg1dtlcXihj","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Chicago\"}"}}]},{"role":"tool","tool_call_id":"Y6l1Y8YcztJrUQW3gVn5zxg1dtlcXihj","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Denver?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Denver\"}"},"id":"XgMliXnP1VDCHIkhSGE2ZF8Yk4wWZwIq"}]}}],"created":1798211851,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":596,"total_tokens":628,"prompt_tokens_details":{"cached_tokens":543}},"id":"chatcmpl-bOGcv34Eall0ppeBmMlfaEXHXFxZZURX","timings":{"cache_n":543,"prompt_n":53,"prompt_ms":908.473,"prompt_per_token_ms":17.141,"prompt_per_second":58.33965346245844,"predicted_n":32,"predicted_ms":2095.47,"predicted_per_token_ms":65.4834375,"predicted_per_second":15.271037046581437}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"assistant","tool_calls":[{"id":"6YFixu085UxgsXl5GJYXhUeiVpVJ7PGE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"6YFixu085UxgsXl5GJYXhUeiVpVJ7PGE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"wNKURjVQBNiQ7fh6zY0kNEHOYfaQTwBe","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"wNKURjVQBNiQ7fh6zY0kNEHOYfaQTwBe","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"aye5yOav4rAenj0ILSrGB49AVm0bzWOI","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"aye5yOav4rAenj0ILSrGB49AVm0bzWOI","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"},{"role":"assistant","tool_calls":[{"id":"4CbLxQwQ89p7Vwnd1eEVrW7AxXG5lbLe","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Boston\"}"}}]},{"role":"tool","tool_call_id":"4CbLxQwQ89p7Vwnd1eEVrW7AxXG5lbLe","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Chicago?"},{"role":"assistant","tool_calls":[{"id":"Y6l1Y8YcztJrUQW3gVn5zxg1dtlcXihj","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Chicago\"}"}}]},{"role":"tool","tool_call_id":"Y6l1Y8YcztJrUQW3gVn5zxg1dtlcXihj","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Denver?"},{"role":"assistant","tool_calls":[{"id":"XgMliXnP1VDCHIkhSGE2ZF8Yk4wWZwIq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"XgMliXnP1VDCHIkhSGE2ZF8Yk4wWZwIq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Houston\"}"},"id":"jRuUJLhHniqqlrfBhtBEFDgH4qdz0puj"}]}}],"created":1798211854,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":680,"total_tokens":713,"prompt_tokens_details":{"cached_tokens":627}},"id":"chatcmpl-nFsA0NEXPHgVYqx1mBTUC6wnRQnA6784","timings":{"cache_n":627,"prompt_n":53,"prompt_ms":1076.451,"prompt_per_token_ms":20.310396226415094,"prompt_per_second":49.23586860897524,"predicted_n":33,"predicted_ms":1798.286,"predicted_per_token_ms":54.493515151515155,"predicted_per_second":18.35080737991621}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"assistant","tool_calls":[{"id":"6YFixu085UxgsXl5GJYXhUeiVpVJ7PGE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"6YFixu085UxgsXl5GJYXhUeiVpVJ7PGE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"wNKURjVQBNiQ7fh6zY0kNEHOYfaQTwBe","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"wNKURjVQBNiQ7fh6zY0kNEHOYfaQTwBe","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"aye5yOav4rAenj0ILSrGB49AVm0bzWOI","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"aye5yOav4rAenj0ILSrGB49AVm0bzWOI","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"},{"role":"assistant","tool_calls":[{"id":"4CbLxQwQ89p7Vwnd1eEVrW7AxXG5lbLe","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Boston\"}"}}]},{"role":"tool","tool_call_id":"4CbLxQwQ89p7Vwnd1eEVrW7AxXG5lbLe","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Chicago?"},{"role":"assistant","tool_calls":[{"id":"Y6l1Y8YcztJrUQW3gVn5zxg1dtlcXihj","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Chicago\"}"}}]},{"role":"tool","tool_call_id":"Y6l1Y8YcztJrUQW3gVn5zxg1dtlcXihj","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Denver?"},{"role":"assistant","tool_calls":[{"id":"XgMliXnP1VDCHIkhSGE2ZF8Yk4wWZwIq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"XgMliXnP1VDCHIkhSGE2ZF8Yk4wWZwIq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"},{"role":"assistant","tool_calls":[{"id":"jRuUJLhHniqqlrfBhtBEFDgH4qdz0puj","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"jRuUJLhHniqqlrfBhtBEFDgH4qdz0puj","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Seattle\"}"},"id":"GVPV3QKQktncqaTEUaEsHaap5KDdp01u"}]}}],"created":1798211857,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":765,"total_tokens":797,"prompt_tokens_details":{"cached_tokens":712}},"id":"chatcmpl-GczRTqNf95jnBX6IWhh5Tsqrmgn3E4a0","timings":{"cache_n":712,"prompt_n":53,"prompt_ms":960.065,"prompt_per_token_ms":18.11443396226415,"prompt_per_second":55.20459552217819,"predicted_n":32,"predicted_ms":2029.408,"predicted_per_token_ms":63.419,"predicted_per_second":15.768145193080938}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"assistant","tool_calls":[{"id":"6YFixu085UxgsXl5GJYXhUeiVpVJ7PGE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"6YFixu085UxgsXl5GJYXhUeiVpVJ7PGE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"wNKURjVQBNiQ7fh6zY0kNEHOYfaQTwBe","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"wNKURjVQBNiQ7fh6zY0kNEHOYfaQTwBe","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"aye5yOav4rAenj0ILSrGB49AVm0bzWOI","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"aye5yOav4rAenj0ILSrGB49AVm0bzWOI","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"},{"role":"assistant","tool_calls":[{"id":"4CbLxQwQ89p7Vwnd1eEVrW7AxXG5lbLe","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Boston\"}"}}]},{"role":"tool","tool_call_id":"4CbLxQwQ89p7Vwnd1eEVrW7AxXG5lbLe","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Chicago?"},{"role":"assistant","tool_calls":[{"id":"Y6l1Y8YcztJrUQW3gVn5zxg1dtlcXihj","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Chicago\"}"}}]},{"role":"tool","tool_call_id":"Y6l1Y8YcztJrUQW3gVn5zxg1dtlcXihj","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Denver?"},{"role":"assistant","tool_calls":[{"id":"XgMliXnP1VDCHIkhSGE2ZF8Yk4wWZwIq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"XgMliXnP1VDCHIkhSGE2ZF8Yk4wWZwIq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"},{"role":"assistant","tool_calls":[{"id":"jRuUJLhHniqqlrfBhtBEFDgH4qdz0puj","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"jRuUJLhHniqqlrfBhtBEFDgH4qdz0puj","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"GVPV3QKQktncqaTEUaEsHaap5KDdp01u","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"GVPV3QKQktncqaTEUaEsHaap5KDdp01u","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Toronto\"}"},"id":"LEEhJURMnsvfW1CTw8Z41cdIpZ2aEuFJ"}]}}],"created":1798211860,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":849,"total_tokens":881,"prompt_tokens_details":{"cached_tokens":796}},"id":"chatcmpl-abkA0wJeG8nm8UPGkAuihxf8i5NEY2wy","timings":{"cache_n":796,"prompt_n":53,"prompt_ms":1218.368,"prompt_per_token_ms":22.988075471698114,"prompt_per_second":43.50081420391869,"predicted_n":32,"predicted_ms":1909.879,"predicted_per_token_ms":59.68371875,"predicted_per_second":16.754988143227923}}'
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
      in Denver?"},{"role":"assistant","tool_calls":[{"id":"XgMliXnP1VDCHIkhSGE2ZF8Yk4wWZwIq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"XgMliXnP1VDCHIkhSGE2ZF8Yk4wWZwIq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"},{"role":"assistant","tool_calls":[{"id":"jRuUJLhHniqqlrfBhtBEFDgH4qdz0puj","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"jRuUJLhHniqqlrfBhtBEFDgH4qdz0puj","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"GVPV3QKQktncqaTEUaEsHaap5KDdp01u","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"GVPV3QKQktncqaTEUaEsHaap5KDdp01u","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"},{"role":"assistant","tool_calls":[{"id":"LEEhJURMnsvfW1CTw8Z41cdIpZ2aEuFJ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Toronto\"}"}}]},{"role":"tool","tool_call_id":"LEEhJURMnsvfW1CTw8Z41cdIpZ2aEuFJ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Miami?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Miami\"}"},"id":"StVlgLiTRwr40ZSkp7wrMif5gsFuJ6sw"}]}}],"created":1798211867,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":526,"total_tokens":558,"prompt_tokens_details":{"cached_tokens":174}},"id":"chatcmpl-hCI3GA3ihqLJvT1GLXj3f3FlbXcnPdSx","timings":{"cache_n":174,"prompt_n":352,"prompt_ms":5302.284,"prompt_per_token_ms":15.063306818181816,"prompt_per_second":66.38648552208822,"predicted_n":32,"predicted_ms":1267.255,"predicted_per_token_ms":39.60171875,"predicted_per_second":25.25142927035206}}'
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
      in Denver?"},{"role":"assistant","tool_calls":[{"id":"XgMliXnP1VDCHIkhSGE2ZF8Yk4wWZwIq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"XgMliXnP1VDCHIkhSGE2ZF8Yk4wWZwIq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"},{"role":"assistant","tool_calls":[{"id":"jRuUJLhHniqqlrfBhtBEFDgH4qdz0puj","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"jRuUJLhHniqqlrfBhtBEFDgH4qdz0puj","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"GVPV3QKQktncqaTEUaEsHaap5KDdp01u","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"GVPV3QKQktncqaTEUaEsHaap5KDdp01u","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"},{"role":"assistant","tool_calls":[{"id":"LEEhJURMnsvfW1CTw8Z41cdIpZ2aEuFJ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Toronto\"}"}}]},{"role":"tool","tool_call_id":"LEEhJURMnsvfW1CTw8Z41cdIpZ2aEuFJ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Miami?"},{"role":"assistant","tool_calls":[{"id":"StVlgLiTRwr40ZSkp7wrMif5gsFuJ6sw","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Miami\"}"}}]},{"role":"tool","tool_call_id":"StVlgLiTRwr40ZSkp7wrMif5gsFuJ6sw","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Delhi?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Delhi\"}"},"id":"ARh380ycrluYdva5X2CMUEUduRe45hOD"}]}}],"created":1798211869,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":610,"total_tokens":642,"prompt_tokens_details":{"cached_tokens":557}},"id":"chatcmpl-4sf2tMFOuVw9OMSKWsYumg2tiHAQnKDt","timings":{"cache_n":557,"prompt_n":53,"prompt_ms":791.992,"prompt_per_token_ms":14.943245283018868,"prompt_per_second":66.91986787745331,"predicted_n":32,"predicted_ms":1279.667,"predicted_per_token_ms":39.98959375,"predicted_per_second":25.006505598722168}}'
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
      in Denver?"},{"role":"assistant","tool_calls":[{"id":"XgMliXnP1VDCHIkhSGE2ZF8Yk4wWZwIq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"XgMliXnP1VDCHIkhSGE2ZF8Yk4wWZwIq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"},{"role":"assistant","tool_calls":[{"id":"jRuUJLhHniqqlrfBhtBEFDgH4qdz0puj","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"jRuUJLhHniqqlrfBhtBEFDgH4qdz0puj","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"GVPV3QKQktncqaTEUaEsHaap5KDdp01u","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"GVPV3QKQktncqaTEUaEsHaap5KDdp01u","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"},{"role":"assistant","tool_calls":[{"id":"LEEhJURMnsvfW1CTw8Z41cdIpZ2aEuFJ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Toronto\"}"}}]},{"role":"tool","tool_call_id":"LEEhJURMnsvfW1CTw8Z41cdIpZ2aEuFJ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Miami?"},{"role":"assistant","tool_calls":[{"id":"StVlgLiTRwr40ZSkp7wrMif5gsFuJ6sw","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Miami\"}"}}]},{"role":"tool","tool_call_id":"StVlgLiTRwr40ZSkp7wrMif5gsFuJ6sw","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Delhi?"},{"role":"assistant","tool_calls":[{"id":"ARh380ycrluYdva5X2CMUEUduRe45hOD","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"ARh380ycrluYdva5X2CMUEUduRe45hOD","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Beijing\"}"},"id":"dOHgdzaRyBs9eyrzy5N1vzOJJigfdLGW"}]}}],"created":1798211871,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":694,"total_tokens":726,"prompt_tokens_details":{"cached_tokens":641}},"id":"chatcmpl-3b8wiTLRhWJpnf9CAyJNmbEUzlyraQpe","timings":{"cache_n":641,"prompt_n":53,"prompt_ms":835.346,"prompt_per_token_ms":15.761245283018868,"prompt_per_second":63.44676337709164,"predicted_n":32,"predicted_ms":1149.548,"predicted_per_token_ms":35.923375,"predicted_per_second":27.837028118878028}}'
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
      in Denver?"},{"role":"assistant","tool_calls":[{"id":"XgMliXnP1VDCHIkhSGE2ZF8Yk4wWZwIq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"XgMliXnP1VDCHIkhSGE2ZF8Yk4wWZwIq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"},{"role":"assistant","tool_calls":[{"id":"jRuUJLhHniqqlrfBhtBEFDgH4qdz0puj","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"jRuUJLhHniqqlrfBhtBEFDgH4qdz0puj","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"GVPV3QKQktncqaTEUaEsHaap5KDdp01u","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"GVPV3QKQktncqaTEUaEsHaap5KDdp01u","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"},{"role":"assistant","tool_calls":[{"id":"LEEhJURMnsvfW1CTw8Z41cdIpZ2aEuFJ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Toronto\"}"}}]},{"role":"tool","tool_call_id":"LEEhJURMnsvfW1CTw8Z41cdIpZ2aEuFJ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Miami?"},{"role":"assistant","tool_calls":[{"id":"StVlgLiTRwr40ZSkp7wrMif5gsFuJ6sw","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Miami\"}"}}]},{"role":"tool","tool_call_id":"StVlgLiTRwr40ZSkp7wrMif5gsFuJ6sw","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Delhi?"},{"role":"assistant","tool_calls":[{"id":"ARh380ycrluYdva5X2CMUEUduRe45hOD","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"ARh380ycrluYdva5X2CMUEUduRe45hOD","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"},{"role":"assistant","tool_calls":[{"id":"dOHgdzaRyBs9eyrzy5N1vzOJJigfdLGW","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"dOHgdzaRyBs9eyrzy5N1vzOJJigfdLGW","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Seoul\"}"},"id":"lb7lKWcLUwqC7yC4sxIQDjfMwn3KC4IW"}]}}],"created":1798211873,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":778,"total_tokens":810,"prompt_tokens_details":{"cached_tokens":725}},"id":"chatcmpl-RwRrjkhDOEpd9wmsaPtKeALbneUXRtdL","timings":{"cache_n":725,"prompt_n":53,"prompt_ms":622.573,"prompt_per_token_ms":11.74666037735849,"prompt_per_second":85.13057906462375,"predicted_n":32,"predicted_ms":1827.463,"predicted_per_token_ms":57.10821875,"predicted_per_second":17.510614441988704}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"assistant","tool_calls":[{"id":"StVlgLiTRwr40ZSkp7wrMif5gsFuJ6sw","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Miami\"}"}}]},{"role":"tool","tool_call_id":"StVlgLiTRwr40ZSkp7wrMif5gsFuJ6sw","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Delhi?"},{"role":"assistant","tool_calls":[{"id":"ARh380ycrluYdva5X2CMUEUduRe45hOD","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"ARh380ycrluYdva5X2CMUEUduRe45hOD","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"},{"role":"assistant","tool_calls":[{"id":"dOHgdzaRyBs9eyrzy5N1vzOJJigfdLGW","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"dOHgdzaRyBs9eyrzy5N1vzOJJigfdLGW","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"},{"role":"assistant","tool_calls":[{"id":"lb7lKWcLUwqC7yC4sxIQDjfMwn3KC4IW","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"lb7lKWcLUwqC7yC4sxIQDjfMwn3KC4IW","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Bangkok\"}"},"id":"urkAmCzEW329RBKtHyCNfnaZolLJxpOX"}]}}],"created":1798211878,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":514,"total_tokens":547,"prompt_tokens_details":{"cached_tokens":174}},"id":"chatcmpl-V8esTPwQvWjMhkihcdpbh2r3m8euDg3i","timings":{"cache_n":174,"prompt_n":340,"prompt_ms":3291.434,"prompt_per_token_ms":9.680688235294118,"prompt_per_second":103.29844074041891,"predicted_n":33,"predicted_ms":1064.477,"predicted_per_token_ms":32.25687878787879,"predicted_per_second":31.001139526734722}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"assistant","tool_calls":[{"id":"StVlgLiTRwr40ZSkp7wrMif5gsFuJ6sw","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Miami\"}"}}]},{"role":"tool","tool_call_id":"StVlgLiTRwr40ZSkp7wrMif5gsFuJ6sw","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Delhi?"},{"role":"assistant","tool_calls":[{"id":"ARh380ycrluYdva5X2CMUEUduRe45hOD","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"ARh380ycrluYdva5X2CMUEUduRe45hOD","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"},{"role":"assistant","tool_calls":[{"id":"dOHgdzaRyBs9eyrzy5N1vzOJJigfdLGW","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"dOHgdzaRyBs9eyrzy5N1vzOJJigfdLGW","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"},{"role":"assistant","tool_calls":[{"id":"lb7lKWcLUwqC7yC4sxIQDjfMwn3KC4IW","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"lb7lKWcLUwqC7yC4sxIQDjfMwn3KC4IW","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"},{"role":"assistant","tool_calls":[{"id":"urkAmCzEW329RBKtHyCNfnaZolLJxpOX","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bangkok\"}"}}]},{"role":"tool","tool_call_id":"urkAmCzEW329RBKtHyCNfnaZolLJxpOX","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Moscow?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Moscow\"}"},"id":"D5rjJt3gk3eoSXspGoeg9YCMKjw7FIWW"}]}}],"created":1798211880,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":599,"total_tokens":631,"prompt_tokens_details":{"cached_tokens":546}},"id":"chatcmpl-fb3bTrFaZkMNIkshTzKEhcEVtNWszvyv","timings":{"cache_n":546,"prompt_n":53,"prompt_ms":645.388,"prompt_per_token_ms":12.177132075471699,"prompt_per_second":82.12114263047965,"predicted_n":32,"predicted_ms":1160.522,"predicted_per_token_ms":36.2663125,"predicted_per_second":27.57379868714251}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"assistant","tool_calls":[{"id":"StVlgLiTRwr40ZSkp7wrMif5gsFuJ6sw","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Miami\"}"}}]},{"role":"tool","tool_call_id":"StVlgLiTRwr40ZSkp7wrMif5gsFuJ6sw","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Delhi?"},{"role":"assistant","tool_calls":[{"id":"ARh380ycrluYdva5X2CMUEUduRe45hOD","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"ARh380ycrluYdva5X2CMUEUduRe45hOD","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"},{"role":"assistant","tool_calls":[{"id":"dOHgdzaRyBs9eyrzy5N1vzOJJigfdLGW","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"dOHgdzaRyBs9eyrzy5N1vzOJJigfdLGW","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"},{"role":"assistant","tool_calls":[{"id":"lb7lKWcLUwqC7yC4sxIQDjfMwn3KC4IW","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"lb7lKWcLUwqC7yC4sxIQDjfMwn3KC4IW","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"},{"role":"assistant","tool_calls":[{"id":"urkAmCzEW329RBKtHyCNfnaZolLJxpOX","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bangkok\"}"}}]},{"role":"tool","tool_call_id":"urkAmCzEW329RBKtHyCNfnaZolLJxpOX","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Moscow?"},{"role":"assistant","tool_calls":[{"id":"D5rjJt3gk3eoSXspGoeg9YCMKjw7FIWW","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Moscow\"}"}}]},{"role":"tool","tool_call_id":"D5rjJt3gk3eoSXspGoeg9YCMKjw7FIWW","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Istanbul?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Istanbul\"}"},"id":"AGw4aSEYHGuXNEbgLmlPqeedTLFSH87a"}]}}],"created":1798211881,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":683,"total_tokens":715,"prompt_tokens_details":{"cached_tokens":630}},"id":"chatcmpl-A34jDihy0vyhxOk8dxhYVqCcMJbZkqZD","timings":{"cache_n":630,"prompt_n":53,"prompt_ms":708.026,"prompt_per_token_ms":13.35898113207547,"prompt_per_second":74.85600811269643,"predicted_n":32,"predicted_ms":1084.775,"predicted_per_token_ms":33.89921875,"predicted_per_second":29.499204904242813}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"assistant","tool_calls":[{"id":"StVlgLiTRwr40ZSkp7wrMif5gsFuJ6sw","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Miami\"}"}}]},{"role":"tool","tool_call_id":"StVlgLiTRwr40ZSkp7wrMif5gsFuJ6sw","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Delhi?"},{"role":"assistant","tool_calls":[{"id":"ARh380ycrluYdva5X2CMUEUduRe45hOD","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"ARh380ycrluYdva5X2CMUEUduRe45hOD","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"},{"role":"assistant","tool_calls":[{"id":"dOHgdzaRyBs9eyrzy5N1vzOJJigfdLGW","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"dOHgdzaRyBs9eyrzy5N1vzOJJigfdLGW","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"},{"role":"assistant","tool_calls":[{"id":"lb7lKWcLUwqC7yC4sxIQDjfMwn3KC4IW","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"lb7lKWcLUwqC7yC4sxIQDjfMwn3KC4IW","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"},{"role":"assistant","tool_calls":[{"id":"urkAmCzEW329RBKtHyCNfnaZolLJxpOX","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bangkok\"}"}}]},{"role":"tool","tool_call_id":"urkAmCzEW329RBKtHyCNfnaZolLJxpOX","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Moscow?"},{"role":"assistant","tool_calls":[{"id":"D5rjJt3gk3eoSXspGoeg9YCMKjw7FIWW","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Moscow\"}"}}]},{"role":"tool","tool_call_id":"D5rjJt3gk3eoSXspGoeg9YCMKjw7FIWW","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"AGw4aSEYHGuXNEbgLmlPqeedTLFSH87a","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"AGw4aSEYHGuXNEbgLmlPqeedTLFSH87a","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Geneva\"}"},"id":"fpYvqgyhxCkaWAjBlomnGOsSdlApZFm1"}]}}],"created":1798211883,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":767,"total_tokens":799,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-OhyAETLox9UatkDpKxI8GrEpKyoDr7MV","timings":{"cache_n":714,"prompt_n":53,"prompt_ms":638.003,"prompt_per_token_ms":12.037792452830189,"prompt_per_second":83.07170969415503,"predicted_n":32,"predicted_ms":1062.779,"predicted_per_token_ms":33.21184375,"predicted_per_second":30.109740595175477}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"assistant","tool_calls":[{"id":"StVlgLiTRwr40ZSkp7wrMif5gsFuJ6sw","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Miami\"}"}}]},{"role":"tool","tool_call_id":"StVlgLiTRwr40ZSkp7wrMif5gsFuJ6sw","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Delhi?"},{"role":"assistant","tool_calls":[{"id":"ARh380ycrluYdva5X2CMUEUduRe45hOD","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"ARh380ycrluYdva5X2CMUEUduRe45hOD","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"},{"role":"assistant","tool_calls":[{"id":"dOHgdzaRyBs9eyrzy5N1vzOJJigfdLGW","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"dOHgdzaRyBs9eyrzy5N1vzOJJigfdLGW","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"},{"role":"assistant","tool_calls":[{"id":"lb7lKWcLUwqC7yC4sxIQDjfMwn3KC4IW","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"lb7lKWcLUwqC7yC4sxIQDjfMwn3KC4IW","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"},{"role":"assistant","tool_calls":[{"id":"urkAmCzEW329RBKtHyCNfnaZolLJxpOX","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bangkok\"}"}}]},{"role":"tool","tool_call_id":"urkAmCzEW329RBKtHyCNfnaZolLJxpOX","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Moscow?"},{"role":"assistant","tool_calls":[{"id":"D5rjJt3gk3eoSXspGoeg9YCMKjw7FIWW","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Moscow\"}"}}]},{"role":"tool","tool_call_id":"D5rjJt3gk3eoSXspGoeg9YCMKjw7FIWW","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"AGw4aSEYHGuXNEbgLmlPqeedTLFSH87a","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"AGw4aSEYHGuXNEbgLmlPqeedTLFSH87a","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"},{"role":"assistant","tool_calls":[{"id":"fpYvqgyhxCkaWAjBlomnGOsSdlApZFm1","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"fpYvqgyhxCkaWAjBlomnGOsSdlApZFm1","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Munich\"}"},"id":"O0guIjkFiLaJw4DHH3lyLrUtUsW6T6vj"}]}}],"created":1798211885,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":851,"total_tokens":884,"prompt_tokens_details":{"cached_tokens":798}},"id":"chatcmpl-szcXrfxPZfoAqdJZGzS2jcSid5aJK6fV","timings":{"cache_n":798,"prompt_n":53,"prompt_ms":657.696,"prompt_per_token_ms":12.409358490566039,"prompt_per_second":80.58434291830876,"predicted_n":33,"predicted_ms":1201.457,"predicted_per_token_ms":36.40778787878788,"predicted_per_second":27.466650908022505}}'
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
      in Moscow?"},{"role":"assistant","tool_calls":[{"id":"D5rjJt3gk3eoSXspGoeg9YCMKjw7FIWW","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Moscow\"}"}}]},{"role":"tool","tool_call_id":"D5rjJt3gk3eoSXspGoeg9YCMKjw7FIWW","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"AGw4aSEYHGuXNEbgLmlPqeedTLFSH87a","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"AGw4aSEYHGuXNEbgLmlPqeedTLFSH87a","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"},{"role":"assistant","tool_calls":[{"id":"fpYvqgyhxCkaWAjBlomnGOsSdlApZFm1","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"fpYvqgyhxCkaWAjBlomnGOsSdlApZFm1","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"O0guIjkFiLaJw4DHH3lyLrUtUsW6T6vj","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"O0guIjkFiLaJw4DHH3lyLrUtUsW6T6vj","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Milan\"}"},"id":"kuy88uo0CzDLgWTE1HVdKlJjBkF1v2AW"}]}}],"created":1798211890,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":526,"total_tokens":558,"prompt_tokens_details":{"cached_tokens":174}},"id":"chatcmpl-mbV7l0owlFQKTjlAqUvLifNTRfB1rmHb","timings":{"cache_n":174,"prompt_n":352,"prompt_ms":3872.983,"prompt_per_token_ms":11.002792613636364,"prompt_per_second":90.88601731533548,"predicted_n":32,"predicted_ms":997.825,"predicted_per_token_ms":31.18203125,"predicted_per_second":32.06975170996918}}'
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
      in Moscow?"},{"role":"assistant","tool_calls":[{"id":"D5rjJt3gk3eoSXspGoeg9YCMKjw7FIWW","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Moscow\"}"}}]},{"role":"tool","tool_call_id":"D5rjJt3gk3eoSXspGoeg9YCMKjw7FIWW","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"AGw4aSEYHGuXNEbgLmlPqeedTLFSH87a","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"AGw4aSEYHGuXNEbgLmlPqeedTLFSH87a","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"},{"role":"assistant","tool_calls":[{"id":"fpYvqgyhxCkaWAjBlomnGOsSdlApZFm1","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"fpYvqgyhxCkaWAjBlomnGOsSdlApZFm1","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"O0guIjkFiLaJw4DHH3lyLrUtUsW6T6vj","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"O0guIjkFiLaJw4DHH3lyLrUtUsW6T6vj","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"},{"role":"assistant","tool_calls":[{"id":"kuy88uo0CzDLgWTE1HVdKlJjBkF1v2AW","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Milan\"}"}}]},{"role":"tool","tool_call_id":"kuy88uo0CzDLgWTE1HVdKlJjBkF1v2AW","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Venice?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Venice\"}"},"id":"z8jH5rarG3f79r2pR7JEcZDsbclxFz0k"}]}}],"created":1798211892,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":610,"total_tokens":642,"prompt_tokens_details":{"cached_tokens":557}},"id":"chatcmpl-jo16JEtuKG0SETIKni37IVRn1excrxn6","timings":{"cache_n":557,"prompt_n":53,"prompt_ms":657.541,"prompt_per_token_ms":12.406433962264153,"prompt_per_second":80.6033388032077,"predicted_n":32,"predicted_ms":1081.681,"predicted_per_token_ms":33.80253125,"predicted_per_second":29.583583330020588}}'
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
      in Moscow?"},{"role":"assistant","tool_calls":[{"id":"D5rjJt3gk3eoSXspGoeg9YCMKjw7FIWW","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Moscow\"}"}}]},{"role":"tool","tool_call_id":"D5rjJt3gk3eoSXspGoeg9YCMKjw7FIWW","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"AGw4aSEYHGuXNEbgLmlPqeedTLFSH87a","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"AGw4aSEYHGuXNEbgLmlPqeedTLFSH87a","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"},{"role":"assistant","tool_calls":[{"id":"fpYvqgyhxCkaWAjBlomnGOsSdlApZFm1","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"fpYvqgyhxCkaWAjBlomnGOsSdlApZFm1","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"O0guIjkFiLaJw4DHH3lyLrUtUsW6T6vj","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"O0guIjkFiLaJw4DHH3lyLrUtUsW6T6vj","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"},{"role":"assistant","tool_calls":[{"id":"kuy88uo0CzDLgWTE1HVdKlJjBkF1v2AW","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Milan\"}"}}]},{"role":"tool","tool_call_id":"kuy88uo0CzDLgWTE1HVdKlJjBkF1v2AW","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Venice?"},{"role":"assistant","tool_calls":[{"id":"z8jH5rarG3f79r2pR7JEcZDsbclxFz0k","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Venice\"}"}}]},{"role":"tool","tool_call_id":"z8jH5rarG3f79r2pR7JEcZDsbclxFz0k","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Naples?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Naples\"}"},"id":"d9Rg3tFTBmlXPtjuVCSaBZ69a7ltSNLR"}]}}],"created":1798211893,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":694,"total_tokens":726,"prompt_tokens_details":{"cached_tokens":641}},"id":"chatcmpl-3XO32frsuh3SxBKqVhRFKru0b2Kkw4WL","timings":{"cache_n":641,"prompt_n":53,"prompt_ms":648.434,"prompt_per_token_ms":12.234603773584904,"prompt_per_second":81.73538093314046,"predicted_n":32,"predicted_ms":1061.811,"predicted_per_token_ms":33.18159375,"predicted_per_second":30.137190140241533}}'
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
      in Moscow?"},{"role":"assistant","tool_calls":[{"id":"D5rjJt3gk3eoSXspGoeg9YCMKjw7FIWW","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Moscow\"}"}}]},{"role":"tool","tool_call_id":"D5rjJt3gk3eoSXspGoeg9YCMKjw7FIWW","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"AGw4aSEYHGuXNEbgLmlPqeedTLFSH87a","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"AGw4aSEYHGuXNEbgLmlPqeedTLFSH87a","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"},{"role":"assistant","tool_calls":[{"id":"fpYvqgyhxCkaWAjBlomnGOsSdlApZFm1","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"fpYvqgyhxCkaWAjBlomnGOsSdlApZFm1","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"O0guIjkFiLaJw4DHH3lyLrUtUsW6T6vj","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"O0guIjkFiLaJw4DHH3lyLrUtUsW6T6vj","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"},{"role":"assistant","tool_calls":[{"id":"kuy88uo0CzDLgWTE1HVdKlJjBkF1v2AW","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Milan\"}"}}]},{"role":"tool","tool_call_id":"kuy88uo0CzDLgWTE1HVdKlJjBkF1v2AW","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Venice?"},{"role":"assistant","tool_calls":[{"id":"z8jH5rarG3f79r2pR7JEcZDsbclxFz0k","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Venice\"}"}}]},{"role":"tool","tool_call_id":"z8jH5rarG3f79r2pR7JEcZDsbclxFz0k","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Naples?"},{"role":"assistant","tool_calls":[{"id":"d9Rg3tFTBmlXPtjuVCSaBZ69a7ltSNLR","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"d9Rg3tFTBmlXPtjuVCSaBZ69a7ltSNLR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Glasgow\"}"},"id":"UyStsJaM7foUgllKTJcFMVXJfvzsW1BH"}]}}],"created":1798211895,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":778,"total_tokens":810,"prompt_tokens_details":{"cached_tokens":725}},"id":"chatcmpl-pR52EIziCeQ792x5WgKE2FYkVBG9Nsgd","timings":{"cache_n":725,"prompt_n":53,"prompt_ms":727.878,"prompt_per_token_ms":13.733547169811322,"prompt_per_second":72.81440021542072,"predicted_n":32,"predicted_ms":969.296,"predicted_per_token_ms":30.2905,"predicted_per_second":33.01365114474835}}'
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
      in Moscow?"},{"role":"assistant","tool_calls":[{"id":"D5rjJt3gk3eoSXspGoeg9YCMKjw7FIWW","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Moscow\"}"}}]},{"role":"tool","tool_call_id":"D5rjJt3gk3eoSXspGoeg9YCMKjw7FIWW","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"AGw4aSEYHGuXNEbgLmlPqeedTLFSH87a","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"AGw4aSEYHGuXNEbgLmlPqeedTLFSH87a","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"},{"role":"assistant","tool_calls":[{"id":"fpYvqgyhxCkaWAjBlomnGOsSdlApZFm1","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"fpYvqgyhxCkaWAjBlomnGOsSdlApZFm1","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"O0guIjkFiLaJw4DHH3lyLrUtUsW6T6vj","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"O0guIjkFiLaJw4DHH3lyLrUtUsW6T6vj","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"},{"role":"assistant","tool_calls":[{"id":"kuy88uo0CzDLgWTE1HVdKlJjBkF1v2AW","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Milan\"}"}}]},{"role":"tool","tool_call_id":"kuy88uo0CzDLgWTE1HVdKlJjBkF1v2AW","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Venice?"},{"role":"assistant","tool_calls":[{"id":"z8jH5rarG3f79r2pR7JEcZDsbclxFz0k","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Venice\"}"}}]},{"role":"tool","tool_call_id":"z8jH5rarG3f79r2pR7JEcZDsbclxFz0k","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Naples?"},{"role":"assistant","tool_calls":[{"id":"d9Rg3tFTBmlXPtjuVCSaBZ69a7ltSNLR","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"d9Rg3tFTBmlXPtjuVCSaBZ69a7ltSNLR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"UyStsJaM7foUgllKTJcFMVXJfvzsW1BH","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"UyStsJaM7foUgllKTJcFMVXJfvzsW1BH","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Dallas\"}"},"id":"ZocIHDslOJJ9RHL0fttAHevIjG0XDrFX"}]}}],"created":1798211897,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":862,"total_tokens":894,"prompt_tokens_details":{"cached_tokens":809}},"id":"chatcmpl-AePb31CiclCLtyHUwAt6Ka6Y0OnbU2Lm","timings":{"cache_n":809,"prompt_n":53,"prompt_ms":606.108,"prompt_per_token_ms":11.435999999999998,"prompt_per_second":87.44316194473593,"predicted_n":32,"predicted_ms":968.072,"predicted_per_token_ms":30.25225,"predicted_per_second":33.05539257410606}}'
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
      in Venice?"},{"role":"assistant","tool_calls":[{"id":"z8jH5rarG3f79r2pR7JEcZDsbclxFz0k","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Venice\"}"}}]},{"role":"tool","tool_call_id":"z8jH5rarG3f79r2pR7JEcZDsbclxFz0k","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Naples?"},{"role":"assistant","tool_calls":[{"id":"d9Rg3tFTBmlXPtjuVCSaBZ69a7ltSNLR","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"d9Rg3tFTBmlXPtjuVCSaBZ69a7ltSNLR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"UyStsJaM7foUgllKTJcFMVXJfvzsW1BH","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"UyStsJaM7foUgllKTJcFMVXJfvzsW1BH","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"ZocIHDslOJJ9RHL0fttAHevIjG0XDrFX","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"ZocIHDslOJJ9RHL0fttAHevIjG0XDrFX","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Atoka\"}"},"id":"9FfXT4IEtDoemchnPuE2ZxNS4rWKDaoE"}]}}],"created":1798211901,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":525,"total_tokens":558,"prompt_tokens_details":{"cached_tokens":181}},"id":"chatcmpl-bKT2nI3a8S7fXHrauW6RDJSg40aD22io","timings":{"cache_n":181,"prompt_n":344,"prompt_ms":3408.318,"prompt_per_token_ms":9.907901162790699,"prompt_per_second":100.92954941410983,"predicted_n":33,"predicted_ms":940.97,"predicted_per_token_ms":28.514242424242425,"predicted_per_second":35.07019352370426}}'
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
      in Venice?"},{"role":"assistant","tool_calls":[{"id":"z8jH5rarG3f79r2pR7JEcZDsbclxFz0k","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Venice\"}"}}]},{"role":"tool","tool_call_id":"z8jH5rarG3f79r2pR7JEcZDsbclxFz0k","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Naples?"},{"role":"assistant","tool_calls":[{"id":"d9Rg3tFTBmlXPtjuVCSaBZ69a7ltSNLR","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"d9Rg3tFTBmlXPtjuVCSaBZ69a7ltSNLR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"UyStsJaM7foUgllKTJcFMVXJfvzsW1BH","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"UyStsJaM7foUgllKTJcFMVXJfvzsW1BH","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"ZocIHDslOJJ9RHL0fttAHevIjG0XDrFX","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"ZocIHDslOJJ9RHL0fttAHevIjG0XDrFX","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"},{"role":"assistant","tool_calls":[{"id":"9FfXT4IEtDoemchnPuE2ZxNS4rWKDaoE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Atoka\"}"}}]},{"role":"tool","tool_call_id":"9FfXT4IEtDoemchnPuE2ZxNS4rWKDaoE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Detroit?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Detroit\"}"},"id":"2wI7nS60jzsMJIdh0h2gISTyju793CMQ"}]}}],"created":1798211903,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":610,"total_tokens":642,"prompt_tokens_details":{"cached_tokens":557}},"id":"chatcmpl-67EjEQvePnUN0Cx34RO7JhnClVOl6H67","timings":{"cache_n":557,"prompt_n":53,"prompt_ms":640.353,"prompt_per_token_ms":12.082132075471698,"prompt_per_second":82.76684890989814,"predicted_n":32,"predicted_ms":948.072,"predicted_per_token_ms":29.62725,"predicted_per_second":33.75271076458328}}'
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
      in Venice?"},{"role":"assistant","tool_calls":[{"id":"z8jH5rarG3f79r2pR7JEcZDsbclxFz0k","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Venice\"}"}}]},{"role":"tool","tool_call_id":"z8jH5rarG3f79r2pR7JEcZDsbclxFz0k","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Naples?"},{"role":"assistant","tool_calls":[{"id":"d9Rg3tFTBmlXPtjuVCSaBZ69a7ltSNLR","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"d9Rg3tFTBmlXPtjuVCSaBZ69a7ltSNLR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"UyStsJaM7foUgllKTJcFMVXJfvzsW1BH","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"UyStsJaM7foUgllKTJcFMVXJfvzsW1BH","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"ZocIHDslOJJ9RHL0fttAHevIjG0XDrFX","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"ZocIHDslOJJ9RHL0fttAHevIjG0XDrFX","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"},{"role":"assistant","tool_calls":[{"id":"9FfXT4IEtDoemchnPuE2ZxNS4rWKDaoE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Atoka\"}"}}]},{"role":"tool","tool_call_id":"9FfXT4IEtDoemchnPuE2ZxNS4rWKDaoE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Detroit?"},{"role":"assistant","tool_calls":[{"id":"2wI7nS60jzsMJIdh0h2gISTyju793CMQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Detroit\"}"}}]},{"role":"tool","tool_call_id":"2wI7nS60jzsMJIdh0h2gISTyju793CMQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Phoenix?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Phoenix\"}"},"id":"RD6lDVuGfwniiCYb38vuVb83SpptlFfb"}]}}],"created":1798211904,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":694,"total_tokens":727,"prompt_tokens_details":{"cached_tokens":641}},"id":"chatcmpl-5uZS6sz2LVXMadRqREDq6HPEBbUMuGDQ","timings":{"cache_n":641,"prompt_n":53,"prompt_ms":531.523,"prompt_per_token_ms":10.028735849056604,"prompt_per_second":99.71346489239411,"predicted_n":33,"predicted_ms":895.738,"predicted_per_token_ms":27.14357575757576,"predicted_per_second":36.84112988396161}}'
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
      in Venice?"},{"role":"assistant","tool_calls":[{"id":"z8jH5rarG3f79r2pR7JEcZDsbclxFz0k","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Venice\"}"}}]},{"role":"tool","tool_call_id":"z8jH5rarG3f79r2pR7JEcZDsbclxFz0k","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Naples?"},{"role":"assistant","tool_calls":[{"id":"d9Rg3tFTBmlXPtjuVCSaBZ69a7ltSNLR","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"d9Rg3tFTBmlXPtjuVCSaBZ69a7ltSNLR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"UyStsJaM7foUgllKTJcFMVXJfvzsW1BH","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"UyStsJaM7foUgllKTJcFMVXJfvzsW1BH","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"ZocIHDslOJJ9RHL0fttAHevIjG0XDrFX","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"ZocIHDslOJJ9RHL0fttAHevIjG0XDrFX","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"},{"role":"assistant","tool_calls":[{"id":"9FfXT4IEtDoemchnPuE2ZxNS4rWKDaoE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Atoka\"}"}}]},{"role":"tool","tool_call_id":"9FfXT4IEtDoemchnPuE2ZxNS4rWKDaoE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Detroit?"},{"role":"assistant","tool_calls":[{"id":"2wI7nS60jzsMJIdh0h2gISTyju793CMQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Detroit\"}"}}]},{"role":"tool","tool_call_id":"2wI7nS60jzsMJIdh0h2gISTyju793CMQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Phoenix?"},{"role":"assistant","tool_calls":[{"id":"RD6lDVuGfwniiCYb38vuVb83SpptlFfb","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Phoenix\"}"}}]},{"role":"tool","tool_call_id":"RD6lDVuGfwniiCYb38vuVb83SpptlFfb","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Montreal?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Montreal\"}"},"id":"1vvv2EAUl09z0k52VDY33QEqNecs6eZR"}]}}],"created":1798211906,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":779,"total_tokens":811,"prompt_tokens_details":{"cached_tokens":726}},"id":"chatcmpl-VVEbfOCR3prkfwyVarWvH9a5U6oTut3x","timings":{"cache_n":726,"prompt_n":53,"prompt_ms":682.505,"prompt_per_token_ms":12.877452830188679,"prompt_per_second":77.65510875378203,"predicted_n":32,"predicted_ms":977.699,"predicted_per_token_ms":30.55309375,"predicted_per_second":32.72990971658967}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"assistant","tool_calls":[{"id":"9FfXT4IEtDoemchnPuE2ZxNS4rWKDaoE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Atoka\"}"}}]},{"role":"tool","tool_call_id":"9FfXT4IEtDoemchnPuE2ZxNS4rWKDaoE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Detroit?"},{"role":"assistant","tool_calls":[{"id":"2wI7nS60jzsMJIdh0h2gISTyju793CMQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Detroit\"}"}}]},{"role":"tool","tool_call_id":"2wI7nS60jzsMJIdh0h2gISTyju793CMQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Phoenix?"},{"role":"assistant","tool_calls":[{"id":"RD6lDVuGfwniiCYb38vuVb83SpptlFfb","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Phoenix\"}"}}]},{"role":"tool","tool_call_id":"RD6lDVuGfwniiCYb38vuVb83SpptlFfb","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Montreal?"},{"role":"assistant","tool_calls":[{"id":"1vvv2EAUl09z0k52VDY33QEqNecs6eZR","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Montreal\"}"}}]},{"role":"tool","tool_call_id":"1vvv2EAUl09z0k52VDY33QEqNecs6eZR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vancouver?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Vancouver\"}"},"id":"qnfSa7II79LTK1uSvpCxLSwGL3UUEBrP"}]}}],"created":1798211911,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":515,"total_tokens":547,"prompt_tokens_details":{"cached_tokens":174}},"id":"chatcmpl-vDCjWcuu0qKSmqRlYKwOZbxyeUfISmS5","timings":{"cache_n":174,"prompt_n":341,"prompt_ms":4488.248,"prompt_per_token_ms":13.162017595307917,"prompt_per_second":75.97619382886151,"predicted_n":32,"predicted_ms":1043.061,"predicted_per_token_ms":32.59565625,"predicted_per_second":30.678934405562092}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"assistant","tool_calls":[{"id":"9FfXT4IEtDoemchnPuE2ZxNS4rWKDaoE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Atoka\"}"}}]},{"role":"tool","tool_call_id":"9FfXT4IEtDoemchnPuE2ZxNS4rWKDaoE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Detroit?"},{"role":"assistant","tool_calls":[{"id":"2wI7nS60jzsMJIdh0h2gISTyju793CMQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Detroit\"}"}}]},{"role":"tool","tool_call_id":"2wI7nS60jzsMJIdh0h2gISTyju793CMQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Phoenix?"},{"role":"assistant","tool_calls":[{"id":"RD6lDVuGfwniiCYb38vuVb83SpptlFfb","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Phoenix\"}"}}]},{"role":"tool","tool_call_id":"RD6lDVuGfwniiCYb38vuVb83SpptlFfb","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Montreal?"},{"role":"assistant","tool_calls":[{"id":"1vvv2EAUl09z0k52VDY33QEqNecs6eZR","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Montreal\"}"}}]},{"role":"tool","tool_call_id":"1vvv2EAUl09z0k52VDY33QEqNecs6eZR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vancouver?"},{"role":"assistant","tool_calls":[{"id":"qnfSa7II79LTK1uSvpCxLSwGL3UUEBrP","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vancouver\"}"}}]},{"role":"tool","tool_call_id":"qnfSa7II79LTK1uSvpCxLSwGL3UUEBrP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Melbourne?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Melbourne\"}"},"id":"tFBuna9GKGe3Q0xzT17kHvPh4SmGKV9R"}]}}],"created":1798211913,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":599,"total_tokens":631,"prompt_tokens_details":{"cached_tokens":546}},"id":"chatcmpl-lkc1gWG93ToZ9NmJh6j5zoIzpxlnYUd5","timings":{"cache_n":546,"prompt_n":53,"prompt_ms":620.924,"prompt_per_token_ms":11.71554716981132,"prompt_per_second":85.35666200694449,"predicted_n":32,"predicted_ms":985.456,"predicted_per_token_ms":30.7955,"predicted_per_second":32.47227679368739}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Oslo?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"assistant","tool_calls":[{"id":"9FfXT4IEtDoemchnPuE2ZxNS4rWKDaoE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Atoka\"}"}}]},{"role":"tool","tool_call_id":"9FfXT4IEtDoemchnPuE2ZxNS4rWKDaoE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Detroit?"},{"role":"assistant","tool_calls":[{"id":"2wI7nS60jzsMJIdh0h2gISTyju793CMQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Detroit\"}"}}]},{"role":"tool","tool_call_id":"2wI7nS60jzsMJIdh0h2gISTyju793CMQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Phoenix?"},{"role":"assistant","tool_calls":[{"id":"RD6lDVuGfwniiCYb38vuVb83SpptlFfb","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Phoenix\"}"}}]},{"role":"tool","tool_call_id":"RD6lDVuGfwniiCYb38vuVb83SpptlFfb","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Montreal?"},{"role":"assistant","tool_calls":[{"id":"1vvv2EAUl09z0k52VDY33QEqNecs6eZR","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Montreal\"}"}}]},{"role":"tool","tool_call_id":"1vvv2EAUl09z0k52VDY33QEqNecs6eZR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vancouver?"},{"role":"assistant","tool_calls":[{"id":"qnfSa7II79LTK1uSvpCxLSwGL3UUEBrP","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vancouver\"}"}}]},{"role":"tool","tool_call_id":"qnfSa7II79LTK1uSvpCxLSwGL3UUEBrP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Melbourne?"},{"role":"assistant","tool_calls":[{"id":"tFBuna9GKGe3Q0xzT17kHvPh4SmGKV9R","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Melbourne\"}"}}]},{"role":"tool","tool_call_id":"tFBuna9GKGe3Q0xzT17kHvPh4SmGKV9R","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Singapore?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:35935/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Singapore\"}"},"id":"yolQ76mjTLLwYAU0v0LXZuwgkBlnDgmA"}]}}],"created":1798211915,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":683,"total_tokens":715,"prompt_tokens_details":{"cached_tokens":630}},"id":"chatcmpl-v7JNY0tV8ZAo34rIuCEjQh8yXIyBIjc1","timings":{"cache_n":630,"prompt_n":53,"prompt_ms":710.179,"prompt_per_token_ms":13.399603773584905,"prompt_per_second":74.62907238879212,"predicted_n":32,"predicted_ms":971.568,"predicted_per_token_ms":30.3615,"predicted_per_second":32.93644912142022}}'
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
    url: http://127.0.0.1:35935/v1
  recorded_on: '2026-12-25'
  recorded_with:
    google-genai: 3.12.0
    openai: 3.76.1
version: 1
