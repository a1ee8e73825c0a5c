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
    uri: http://127.0.0.1:34455/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Paris\"}"},"id":"JbFPLHjXy2V8cfNUaOmBmTqsMO7a3GEn"}]}}],"created":1798210987,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":244,"total_tokens":275,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-rMaIfMpnLdzEp6cCxOU5d6RyAAWWEfLJ","timings":{"cache_n":0,"prompt_n":244,"prompt_ms":3494.856,"prompt_per_token_ms":14.323180327868853,"prompt_per_second":69.81689660460974,"predicted_n":31,"predicted_ms":2155.323,"predicted_per_token_ms":69.52654838709677,"predicted_per_second":14.382995031371168}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"JbFPLHjXy2V8cfNUaOmBmTqsMO7a3GEn","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"JbFPLHjXy2V8cfNUaOmBmTqsMO7a3GEn","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34455/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"London\"}"},"id":"9qqlfBek6YxgAs8pcSSSe3FCsXz50sBq"}]}}],"created":1798210991,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":327,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":274}},"id":"chatcmpl-j4Tq2iLpFfnlffYyuqUNMZTpfZCMlpaj","timings":{"cache_n":274,"prompt_n":53,"prompt_ms":1344.738,"prompt_per_token_ms":25.372415094339622,"prompt_per_second":39.41288191454395,"predicted_n":31,"predicted_ms":2318.769,"predicted_per_token_ms":74.79899999999999,"predicted_per_second":13.369162689340769}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"JbFPLHjXy2V8cfNUaOmBmTqsMO7a3GEn","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"JbFPLHjXy2V8cfNUaOmBmTqsMO7a3GEn","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"9qqlfBek6YxgAs8pcSSSe3FCsXz50sBq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"9qqlfBek6YxgAs8pcSSSe3FCsXz50sBq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34455/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Berlin\"}"},"id":"wNp7xPQK8izvgDpOLNyV8ImYjLr4WYJr"}]}}],"created":1798210994,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":410,"total_tokens":442,"prompt_tokens_details":{"cached_tokens":357}},"id":"chatcmpl-fU9cgliBEwbjkHXYKIapSwWKPnmVcl9U","timings":{"cache_n":357,"prompt_n":53,"prompt_ms":1127.435,"prompt_per_token_ms":21.272358490566038,"prompt_per_second":47.00936195878255,"predicted_n":32,"predicted_ms":2084.33,"predicted_per_token_ms":65.1353125,"predicted_per_second":15.352655289709404}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"JbFPLHjXy2V8cfNUaOmBmTqsMO7a3GEn","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"JbFPLHjXy2V8cfNUaOmBmTqsMO7a3GEn","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"9qqlfBek6YxgAs8pcSSSe3FCsXz50sBq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"9qqlfBek6YxgAs8pcSSSe3FCsXz50sBq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"wNp7xPQK8izvgDpOLNyV8ImYjLr4WYJr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"wNp7xPQK8izvgDpOLNyV8ImYjLr4WYJr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34455/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Madrid\"}"},"id":"rgNu3Ts3PbQiZ2NMimKuuhxIRtWHUY0x"}]}}],"created":1798210997,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":494,"total_tokens":526,"prompt_tokens_details":{"cached_tokens":441}},"id":"chatcmpl-dAi9dPLBbw7qHRj0va34mWIoYyDzH1Q4","timings":{"cache_n":441,"prompt_n":53,"prompt_ms":1067.686,"prompt_per_token_ms":20.145018867924527,"prompt_per_second":49.64006271506791,"predicted_n":32,"predicted_ms":1883.112,"predicted_per_token_ms":58.84725,"predicted_per_second":16.993147513265274}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"JbFPLHjXy2V8cfNUaOmBmTqsMO7a3GEn","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"JbFPLHjXy2V8cfNUaOmBmTqsMO7a3GEn","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"9qqlfBek6YxgAs8pcSSSe3FCsXz50sBq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"9qqlfBek6YxgAs8pcSSSe3FCsXz50sBq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"wNp7xPQK8izvgDpOLNyV8ImYjLr4WYJr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"wNp7xPQK8izvgDpOLNyV8ImYjLr4WYJr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"rgNu3Ts3PbQiZ2NMimKuuhxIRtWHUY0x","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"rgNu3Ts3PbQiZ2NMimKuuhxIRtWHUY0x","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34455/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Lisbon\"}"},"id":"IBYXayH61TltY2c4xsyCdzyST4CmLiXR"}]}}],"created":1798211000,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":578,"total_tokens":611,"prompt_tokens_details":{"cached_tokens":525}},"id":"chatcmpl-KJHRFEO4sarq5MBWSah94NOKZ10cUyiP","timings":{"cache_n":525,"prompt_n":53,"prompt_ms":1227.488,"prompt_per_token_ms":23.16015094339623,"prompt_per_second":43.17761151229177,"predicted_n":33,"predicted_ms":2449.423,"predicted_per_token_ms":74.2249393939394,"predicted_per_second":13.472560680617438}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"JbFPLHjXy2V8cfNUaOmBmTqsMO7a3GEn","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"JbFPLHjXy2V8cfNUaOmBmTqsMO7a3GEn","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"9qqlfBek6YxgAs8pcSSSe3FCsXz50sBq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"9qqlfBek6YxgAs8pcSSSe3FCsXz50sBq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"wNp7xPQK8izvgDpOLNyV8ImYjLr4WYJr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"wNp7xPQK8izvgDpOLNyV8ImYjLr4WYJr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"rgNu3Ts3PbQiZ2NMimKuuhxIRtWHUY0x","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"rgNu3Ts3PbQiZ2NMimKuuhxIRtWHUY0x","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"IBYXayH61TltY2c4xsyCdzyST4CmLiXR","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"IBYXayH61TltY2c4xsyCdzyST4CmLiXR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34455/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Vienna\"}"},"id":"pDrkCbDtPGnrr8sGzuYvUcEAE2gl7wIS"}]}}],"created":1798211005,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":663,"total_tokens":695,"prompt_tokens_details":{"cached_tokens":610}},"id":"chatcmpl-iYdiQvb3zaxpKV74b4Tw2JnNMjMPKSbv","timings":{"cache_n":610,"prompt_n":53,"prompt_ms":1378.96,"prompt_per_token_ms":26.01811320754717,"prompt_per_second":38.434762429657134,"predicted_n":32,"predicted_ms":2860.571,"predicted_per_token_ms":89.39284375,"predicted_per_second":11.186577784645094}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"JbFPLHjXy2V8cfNUaOmBmTqsMO7a3GEn","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"JbFPLHjXy2V8cfNUaOmBmTqsMO7a3GEn","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"9qqlfBek6YxgAs8pcSSSe3FCsXz50sBq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"9qqlfBek6YxgAs8pcSSSe3FCsXz50sBq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"wNp7xPQK8izvgDpOLNyV8ImYjLr4WYJr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"wNp7xPQK8izvgDpOLNyV8ImYjLr4WYJr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"rgNu3Ts3PbQiZ2NMimKuuhxIRtWHUY0x","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"rgNu3Ts3PbQiZ2NMimKuuhxIRtWHUY0x","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"IBYXayH61TltY2c4xsyCdzyST4CmLiXR","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"IBYXayH61TltY2c4xsyCdzyST4CmLiXR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"pDrkCbDtPGnrr8sGzuYvUcEAE2gl7wIS","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"pDrkCbDtPGnrr8sGzuYvUcEAE2gl7wIS","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34455/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Prague\"}"},"id":"Py23mDi8JpoD9U5FN0PnhVRNX5v6C4jT"}]}}],"created":1798211011,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":747,"total_tokens":780,"prompt_tokens_details":{"cached_tokens":694}},"id":"chatcmpl-jnBZR19Jy6oM1mUXpwD317apNDZn34iI","timings":{"cache_n":694,"prompt_n":53,"prompt_ms":2104.495,"prompt_per_token_ms":39.70745283018868,"prompt_per_second":25.184189080990926,"predicted_n":33,"predicted_ms":3635.098,"predicted_per_token_ms":110.15448484848484,"predicted_per_second":9.078159653467388}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"JbFPLHjXy2V8cfNUaOmBmTqsMO7a3GEn","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"JbFPLHjXy2V8cfNUaOmBmTqsMO7a3GEn","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"9qqlfBek6YxgAs8pcSSSe3FCsXz50sBq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"9qqlfBek6YxgAs8pcSSSe3FCsXz50sBq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"wNp7xPQK8izvgDpOLNyV8ImYjLr4WYJr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"wNp7xPQK8izvgDpOLNyV8ImYjLr4WYJr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"rgNu3Ts3PbQiZ2NMimKuuhxIRtWHUY0x","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"rgNu3Ts3PbQiZ2NMimKuuhxIRtWHUY0x","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"IBYXayH61TltY2c4xsyCdzyST4CmLiXR","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"IBYXayH61TltY2c4xsyCdzyST4CmLiXR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"pDrkCbDtPGnrr8sGzuYvUcEAE2gl7wIS","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"pDrkCbDtPGnrr8sGzuYvUcEAE2gl7wIS","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"Py23mDi8JpoD9U5FN0PnhVRNX5v6C4jT","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"Py23mDi8JpoD9U5FN0PnhVRNX5v6C4jT","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34455/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Dublin\"}"},"id":"X8PmrQHolK6d7BOtHBHFPbVDIuZzJL0E"}]}}],"created":1798211017,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":832,"total_tokens":865,"prompt_tokens_details":{"cached_tokens":779}},"id":"chatcmpl-sxisWDx3SdwPutIwJZvyZEhlogdsR0sJ","timings":{"cache_n":779,"prompt_n":53,"prompt_ms":2234.261,"prompt_per_token_ms":42.1558679245283,"prompt_per_second":23.72149001392407,"predicted_n":33,"predicted_ms":4105.825,"predicted_per_token_ms":124.41893939393938,"predicted_per_second":8.037361553402787}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"JbFPLHjXy2V8cfNUaOmBmTqsMO7a3GEn","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"JbFPLHjXy2V8cfNUaOmBmTqsMO7a3GEn","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"9qqlfBek6YxgAs8pcSSSe3FCsXz50sBq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"9qqlfBek6YxgAs8pcSSSe3FCsXz50sBq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"wNp7xPQK8izvgDpOLNyV8ImYjLr4WYJr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"wNp7xPQK8izvgDpOLNyV8ImYjLr4WYJr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"rgNu3Ts3PbQiZ2NMimKuuhxIRtWHUY0x","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"rgNu3Ts3PbQiZ2NMimKuuhxIRtWHUY0x","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"IBYXayH61TltY2c4xsyCdzyST4CmLiXR","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"IBYXayH61TltY2c4xsyCdzyST4CmLiXR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"pDrkCbDtPGnrr8sGzuYvUcEAE2gl7wIS","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"pDrkCbDtPGnrr8sGzuYvUcEAE2gl7wIS","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"Py23mDi8JpoD9U5FN0PnhVRNX5v6C4jT","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"Py23mDi8JpoD9U5FN0PnhVRNX5v6C4jT","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"X8PmrQHolK6d7BOtHBHFPbVDIuZzJL0E","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"X8PmrQHolK6d7BOtHBHFPbVDIuZzJL0E","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34455/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Athens\"}"},"id":"iCykWSCQ18QFr2BWAFWrXjs5EDjVZ34U"}]}}],"created":1798211022,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":917,"total_tokens":949,"prompt_tokens_details":{"cached_tokens":864}},"id":"chatcmpl-4XKNRq1UR549QtLm8DGwNeCsApzxrJOa","timings":{"cache_n":864,"prompt_n":53,"prompt_ms":2010.299,"prompt_per_token_ms":37.93016981132075,"prompt_per_second":26.364237359716142,"predicted_n":32,"predicted_ms":3143.985,"predicted_per_token_ms":98.24953125,"predicted_per_second":10.178165608296476}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"JbFPLHjXy2V8cfNUaOmBmTqsMO7a3GEn","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"JbFPLHjXy2V8cfNUaOmBmTqsMO7a3GEn","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"9qqlfBek6YxgAs8pcSSSe3FCsXz50sBq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"9qqlfBek6YxgAs8pcSSSe3FCsXz50sBq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"wNp7xPQK8izvgDpOLNyV8ImYjLr4WYJr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"wNp7xPQK8izvgDpOLNyV8ImYjLr4WYJr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"rgNu3Ts3PbQiZ2NMimKuuhxIRtWHUY0x","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"rgNu3Ts3PbQiZ2NMimKuuhxIRtWHUY0x","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"IBYXayH61TltY2c4xsyCdzyST4CmLiXR","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"IBYXayH61TltY2c4xsyCdzyST4CmLiXR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"pDrkCbDtPGnrr8sGzuYvUcEAE2gl7wIS","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"pDrkCbDtPGnrr8sGzuYvUcEAE2gl7wIS","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"Py23mDi8JpoD9U5FN0PnhVRNX5v6C4jT","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"Py23mDi8JpoD9U5FN0PnhVRNX5v6C4jT","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"X8PmrQHolK6d7BOtHBHFPbVDIuZzJL0E","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"X8PmrQHolK6d7BOtHBHFPbVDIuZzJL0E","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"iCykWSCQ18QFr2BWAFWrXjs5EDjVZ34U","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"iCykWSCQ18QFr2BWAFWrXjs5EDjVZ34U","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34455/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Wars"},"id":"C4WuPEAGVfkgl7qlExBaUFF1FKTWGUfe"}]}}],"created":1798211026,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":23,"prompt_tokens":1001,"total_tokens":1024,"prompt_tokens_details":{"cached_tokens":948}},"id":"chatcmpl-1s4KgJojsC9MCsIriB20HX9DPOMeRDd6","timings":{"cache_n":948,"prompt_n":53,"prompt_ms":2135.598,"prompt_per_token_ms":40.294301886792454,"prompt_per_second":24.81740477374487,"predicted_n":23,"predicted_ms":2051.577,"predicted_per_token_ms":89.19900000000001,"predicted_per_second":11.210888014439623}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"JbFPLHjXy2V8cfNUaOmBmTqsMO7a3GEn","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"JbFPLHjXy2V8cfNUaOmBmTqsMO7a3GEn","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"9qqlfBek6YxgAs8pcSSSe3FCsXz50sBq","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"9qqlfBek6YxgAs8pcSSSe3FCsXz50sBq","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"wNp7xPQK8izvgDpOLNyV8ImYjLr4WYJr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"wNp7xPQK8izvgDpOLNyV8ImYjLr4WYJr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"rgNu3Ts3PbQiZ2NMimKuuhxIRtWHUY0x","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"rgNu3Ts3PbQiZ2NMimKuuhxIRtWHUY0x","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"IBYXayH61TltY2c4xsyCdzyST4CmLiXR","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"IBYXayH61TltY2c4xsyCdzyST4CmLiXR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"pDrkCbDtPGnrr8sGzuYvUcEAE2gl7wIS","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"pDrkCbDtPGnrr8sGzuYvUcEAE2gl7wIS","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"Py23mDi8JpoD9U5FN0PnhVRNX5v6C4jT","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"Py23mDi8JpoD9U5FN0PnhVRNX5v6C4jT","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"X8PmrQHolK6d7BOtHBHFPbVDIuZzJL0E","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"X8PmrQHolK6d7BOtHBHFPbVDIuZzJL0E","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"iCykWSCQ18QFr2BWAFWrXjs5EDjVZ34U","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"iCykWSCQ18QFr2BWAFWrXjs5EDjVZ34U","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"C4WuPEAGVfkgl7qlExBaUFF1FKTWGUfe","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Wars"}}]},{"role":"tool","tool_call_id":"C4WuPEAGVfkgl7qlExBaUFF1FKTWGUfe","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34455/v1/chat/completions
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
metadata:
  recorded_from:
    model: smollm2-135m
    server: llama.cpp build 9222
    url: http://127.0.0.1:34455/v1
  recorded_on: '2026-12-25'
  recorded_with:
    google-genai: 3.12.0
    openai: 3.76.1
version: 1
