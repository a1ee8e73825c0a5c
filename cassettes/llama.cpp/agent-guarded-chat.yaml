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
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Paris\"}"},"id":"pyckqwEuc9LFYx6Er99S0U4Bz6TYSfaP"}]}}],"created":1798694501,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":244,"total_tokens":275,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-lohAhREFkM5LCW2smilcg46ygFurh00N","timings":{"cache_n":0,"prompt_n":244,"prompt_ms":1893.787,"prompt_per_token_ms":7.761422131147541,"prompt_per_second":128.84236717223214,"predicted_n":31,"predicted_ms":1074.362,"predicted_per_token_ms":34.65683870967742,"predicted_per_second":28.854334014047406}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"pyckqwEuc9LFYx6Er99S0U4Bz6TYSfaP","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"pyckqwEuc9LFYx6Er99S0U4Bz6TYSfaP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"London\"}"},"id":"n5bxpYR6g6W6y2zGuTMcj4SF0wRuCUxs"}]}}],"created":1798694503,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":327,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":274}},"id":"chatcmpl-kOfCU88al8KU2pocY67x0dMibpF7Xu6C","timings":{"cache_n":274,"prompt_n":53,"prompt_ms":615.214,"prompt_per_token_ms":11.607811320754719,"prompt_per_second":86.14888477830478,"predicted_n":31,"predicted_ms":1123.381,"predicted_per_token_ms":36.23809677419355,"predicted_per_second":27.595268212654474}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"pyckqwEuc9LFYx6Er99S0U4Bz6TYSfaP","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"pyckqwEuc9LFYx6Er99S0U4Bz6TYSfaP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"n5bxpYR6g6W6y2zGuTMcj4SF0wRuCUxs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"n5bxpYR6g6W6y2zGuTMcj4SF0wRuCUxs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Berlin\"}"},"id":"AEt7XoiaRn8rqAnrs6Q7cLB7CR3jYiI9"}]}}],"created":1798694505,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":410,"total_tokens":442,"prompt_tokens_details":{"cached_tokens":357}},"id":"chatcmpl-EsOJhQu7oZk02XJkPgMiLZrNL5iJs3Lm","timings":{"cache_n":357,"prompt_n":53,"prompt_ms":656.37,"prompt_per_token_ms":12.384339622641509,"prompt_per_second":80.74713957066898,"predicted_n":32,"predicted_ms":1271.571,"predicted_per_token_ms":39.73659375,"predicted_per_second":25.165720199658534}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"pyckqwEuc9LFYx6Er99S0U4Bz6TYSfaP","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"pyckqwEuc9LFYx6Er99S0U4Bz6TYSfaP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"n5bxpYR6g6W6y2zGuTMcj4SF0wRuCUxs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"n5bxpYR6g6W6y2zGuTMcj4SF0wRuCUxs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"AEt7XoiaRn8rqAnrs6Q7cLB7CR3jYiI9","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"AEt7XoiaRn8rqAnrs6Q7cLB7CR3jYiI9","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Madrid\"}"},"id":"XAwgmFvd1wScITznRfOc1Pxc0FxNjPnE"}]}}],"created":1798694506,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":494,"total_tokens":526,"prompt_tokens_details":{"cached_tokens":441}},"id":"chatcmpl-1NStV6RopUwv3JG8rbCaE6VY5B3czP7x","timings":{"cache_n":441,"prompt_n":53,"prompt_ms":460.827,"prompt_per_token_ms":8.694849056603774,"prompt_per_second":115.01062220746613,"predicted_n":32,"predicted_ms":779.217,"predicted_per_token_ms":24.35053125,"predicted_per_second":41.066865840965995}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"pyckqwEuc9LFYx6Er99S0U4Bz6TYSfaP","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"pyckqwEuc9LFYx6Er99S0U4Bz6TYSfaP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"n5bxpYR6g6W6y2zGuTMcj4SF0wRuCUxs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"n5bxpYR6g6W6y2zGuTMcj4SF0wRuCUxs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"AEt7XoiaRn8rqAnrs6Q7cLB7CR3jYiI9","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"AEt7XoiaRn8rqAnrs6Q7cLB7CR3jYiI9","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"XAwgmFvd1wScITznRfOc1Pxc0FxNjPnE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"XAwgmFvd1wScITznRfOc1Pxc0FxNjPnE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Lisbon\"}"},"id":"SkhopoFIXgDh9lshAFnmGxBawrewhWjf"}]}}],"created":1798694507,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":578,"total_tokens":611,"prompt_tokens_details":{"cached_tokens":525}},"id":"chatcmpl-4gNQ1vC9EYmFU4ovjP3rhvcXbQt7KLSQ","timings":{"cache_n":525,"prompt_n":53,"prompt_ms":587.567,"prompt_per_token_ms":11.086169811320755,"prompt_per_second":90.20247903643329,"predicted_n":33,"predicted_ms":884.178,"predicted_per_token_ms":26.793272727272726,"predicted_per_second":37.32280151734153}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"pyckqwEuc9LFYx6Er99S0U4Bz6TYSfaP","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"pyckqwEuc9LFYx6Er99S0U4Bz6TYSfaP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"n5bxpYR6g6W6y2zGuTMcj4SF0wRuCUxs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"n5bxpYR6g6W6y2zGuTMcj4SF0wRuCUxs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"AEt7XoiaRn8rqAnrs6Q7cLB7CR3jYiI9","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"AEt7XoiaRn8rqAnrs6Q7cLB7CR3jYiI9","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"XAwgmFvd1wScITznRfOc1Pxc0FxNjPnE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"XAwgmFvd1wScITznRfOc1Pxc0FxNjPnE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"SkhopoFIXgDh9lshAFnmGxBawrewhWjf","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"SkhopoFIXgDh9lshAFnmGxBawrewhWjf","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Vienna\"}"},"id":"HdYIPCTf1FCHZcVRrFUqs4c7dtUggf4W"}]}}],"created":1798694509,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":663,"total_tokens":695,"prompt_tokens_details":{"cached_tokens":610}},"id":"chatcmpl-yCG6SOt86AeDucnoqELSJJHf09Q32C7U","timings":{"cache_n":610,"prompt_n":53,"prompt_ms":574.063,"prompt_per_token_ms":10.831377358490565,"prompt_per_second":92.32436161187884,"predicted_n":32,"predicted_ms":1005.888,"predicted_per_token_ms":31.434,"predicted_per_second":31.812686899535535}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"pyckqwEuc9LFYx6Er99S0U4Bz6TYSfaP","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"pyckqwEuc9LFYx6Er99S0U4Bz6TYSfaP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"n5bxpYR6g6W6y2zGuTMcj4SF0wRuCUxs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"n5bxpYR6g6W6y2zGuTMcj4SF0wRuCUxs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"AEt7XoiaRn8rqAnrs6Q7cLB7CR3jYiI9","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"AEt7XoiaRn8rqAnrs6Q7cLB7CR3jYiI9","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"XAwgmFvd1wScITznRfOc1Pxc0FxNjPnE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"XAwgmFvd1wScITznRfOc1Pxc0FxNjPnE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"SkhopoFIXgDh9lshAFnmGxBawrewhWjf","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"SkhopoFIXgDh9lshAFnmGxBawrewhWjf","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"HdYIPCTf1FCHZcVRrFUqs4c7dtUggf4W","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"HdYIPCTf1FCHZcVRrFUqs4c7dtUggf4W","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Prague\"}"},"id":"wJkCRjmgIPWLsmxJ2VKMpgfjSmcxo5Af"}]}}],"created":1798694510,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":747,"total_tokens":780,"prompt_tokens_details":{"cached_tokens":694}},"id":"chatcmpl-wv9xHbogdL1eW7GHclDFlPN2G1vvkqQd","timings":{"cache_n":694,"prompt_n":53,"prompt_ms":577.374,"prompt_per_token_ms":10.893849056603774,"prompt_per_second":91.79491975738429,"predicted_n":33,"predicted_ms":956.62,"predicted_per_token_ms":28.98848484848485,"predicted_per_second":34.4964562731283}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"pyckqwEuc9LFYx6Er99S0U4Bz6TYSfaP","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"pyckqwEuc9LFYx6Er99S0U4Bz6TYSfaP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"n5bxpYR6g6W6y2zGuTMcj4SF0wRuCUxs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"n5bxpYR6g6W6y2zGuTMcj4SF0wRuCUxs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"AEt7XoiaRn8rqAnrs6Q7cLB7CR3jYiI9","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"AEt7XoiaRn8rqAnrs6Q7cLB7CR3jYiI9","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"XAwgmFvd1wScITznRfOc1Pxc0FxNjPnE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"XAwgmFvd1wScITznRfOc1Pxc0FxNjPnE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"SkhopoFIXgDh9lshAFnmGxBawrewhWjf","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"SkhopoFIXgDh9lshAFnmGxBawrewhWjf","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"HdYIPCTf1FCHZcVRrFUqs4c7dtUggf4W","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"HdYIPCTf1FCHZcVRrFUqs4c7dtUggf4W","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"wJkCRjmgIPWLsmxJ2VKMpgfjSmcxo5Af","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"wJkCRjmgIPWLsmxJ2VKMpgfjSmcxo5Af","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Dublin\"}"},"id":"jbwfYo99h8WGply6AK4tZFVPujrMt64b"}]}}],"created":1798694512,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":832,"total_tokens":865,"prompt_tokens_details":{"cached_tokens":779}},"id":"chatcmpl-WA77Eq5b61wqDbOAo9ETHQjF6znkHRl5","timings":{"cache_n":779,"prompt_n":53,"prompt_ms":663.679,"prompt_per_token_ms":12.522245283018867,"prompt_per_second":79.85788310312667,"predicted_n":33,"predicted_ms":1037.48,"predicted_per_token_ms":31.438787878787878,"predicted_per_second":31.80784207888345}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"pyckqwEuc9LFYx6Er99S0U4Bz6TYSfaP","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"pyckqwEuc9LFYx6Er99S0U4Bz6TYSfaP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"n5bxpYR6g6W6y2zGuTMcj4SF0wRuCUxs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"n5bxpYR6g6W6y2zGuTMcj4SF0wRuCUxs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"AEt7XoiaRn8rqAnrs6Q7cLB7CR3jYiI9","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"AEt7XoiaRn8rqAnrs6Q7cLB7CR3jYiI9","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"XAwgmFvd1wScITznRfOc1Pxc0FxNjPnE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"XAwgmFvd1wScITznRfOc1Pxc0FxNjPnE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"SkhopoFIXgDh9lshAFnmGxBawrewhWjf","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"SkhopoFIXgDh9lshAFnmGxBawrewhWjf","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"HdYIPCTf1FCHZcVRrFUqs4c7dtUggf4W","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"HdYIPCTf1FCHZcVRrFUqs4c7dtUggf4W","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"wJkCRjmgIPWLsmxJ2VKMpgfjSmcxo5Af","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"wJkCRjmgIPWLsmxJ2VKMpgfjSmcxo5Af","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"jbwfYo99h8WGply6AK4tZFVPujrMt64b","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"jbwfYo99h8WGply6AK4tZFVPujrMt64b","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Athens\"}"},"id":"c5jil6lC6zBA5VUEPncINDCpqWCdWyXs"}]}}],"created":1798694514,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":917,"total_tokens":949,"prompt_tokens_details":{"cached_tokens":864}},"id":"chatcmpl-ZL33dKSJkaVWbf3lPznJDiv0Nt9STuQk","timings":{"cache_n":864,"prompt_n":53,"prompt_ms":613.697,"prompt_per_token_ms":11.579188679245283,"prompt_per_second":86.36183654148546,"predicted_n":32,"predicted_ms":1121.342,"predicted_per_token_ms":35.0419375,"predicted_per_second":28.537234848957763}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"pyckqwEuc9LFYx6Er99S0U4Bz6TYSfaP","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"pyckqwEuc9LFYx6Er99S0U4Bz6TYSfaP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"n5bxpYR6g6W6y2zGuTMcj4SF0wRuCUxs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"n5bxpYR6g6W6y2zGuTMcj4SF0wRuCUxs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"AEt7XoiaRn8rqAnrs6Q7cLB7CR3jYiI9","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"AEt7XoiaRn8rqAnrs6Q7cLB7CR3jYiI9","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"XAwgmFvd1wScITznRfOc1Pxc0FxNjPnE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"XAwgmFvd1wScITznRfOc1Pxc0FxNjPnE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"SkhopoFIXgDh9lshAFnmGxBawrewhWjf","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"SkhopoFIXgDh9lshAFnmGxBawrewhWjf","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"HdYIPCTf1FCHZcVRrFUqs4c7dtUggf4W","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"HdYIPCTf1FCHZcVRrFUqs4c7dtUggf4W","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"wJkCRjmgIPWLsmxJ2VKMpgfjSmcxo5Af","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"wJkCRjmgIPWLsmxJ2VKMpgfjSmcxo5Af","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"jbwfYo99h8WGply6AK4tZFVPujrMt64b","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"jbwfYo99h8WGply6AK4tZFVPujrMt64b","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"c5jil6lC6zBA5VUEPncINDCpqWCdWyXs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"c5jil6lC6zBA5VUEPncINDCpqWCdWyXs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Wars"},"id":"6DcGyB0Wp3TcD4nrjjlEMrP5BaIdIylP"}]}}],"created":1798694516,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":23,"prompt_tokens":1001,"total_tokens":1024,"prompt_tokens_details":{"cached_tokens":948}},"id":"chatcmpl-PKK45ra3VCQM5FyiBoz1iD1Q9SOPOxb1","timings":{"cache_n":948,"prompt_n":53,"prompt_ms":852.614,"prompt_per_token_ms":16.087056603773586,"prompt_per_second":62.1617754341355,"predicted_n":23,"predicted_ms":1288.039,"predicted_per_token_ms":56.001695652173915,"predicted_per_second":17.856602168102054}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"pyckqwEuc9LFYx6Er99S0U4Bz6TYSfaP","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"pyckqwEuc9LFYx6Er99S0U4Bz6TYSfaP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"n5bxpYR6g6W6y2zGuTMcj4SF0wRuCUxs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"n5bxpYR6g6W6y2zGuTMcj4SF0wRuCUxs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"AEt7XoiaRn8rqAnrs6Q7cLB7CR3jYiI9","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"AEt7XoiaRn8rqAnrs6Q7cLB7CR3jYiI9","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"XAwgmFvd1wScITznRfOc1Pxc0FxNjPnE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"XAwgmFvd1wScITznRfOc1Pxc0FxNjPnE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"SkhopoFIXgDh9lshAFnmGxBawrewhWjf","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"SkhopoFIXgDh9lshAFnmGxBawrewhWjf","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"HdYIPCTf1FCHZcVRrFUqs4c7dtUggf4W","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"HdYIPCTf1FCHZcVRrFUqs4c7dtUggf4W","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"wJkCRjmgIPWLsmxJ2VKMpgfjSmcxo5Af","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"wJkCRjmgIPWLsmxJ2VKMpgfjSmcxo5Af","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"jbwfYo99h8WGply6AK4tZFVPujrMt64b","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"jbwfYo99h8WGply6AK4tZFVPujrMt64b","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"c5jil6lC6zBA5VUEPncINDCpqWCdWyXs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"c5jil6lC6zBA5VUEPncINDCpqWCdWyXs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"6DcGyB0Wp3TcD4nrjjlEMrP5BaIdIylP","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Wars"}}]},{"role":"tool","tool_call_id":"6DcGyB0Wp3TcD4nrjjlEMrP5BaIdIylP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"pyckqwEuc9LFYx6Er99S0U4Bz6TYSfaP","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"pyckqwEuc9LFYx6Er99S0U4Bz6TYSfaP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"n5bxpYR6g6W6y2zGuTMcj4SF0wRuCUxs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"n5bxpYR6g6W6y2zGuTMcj4SF0wRuCUxs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"AEt7XoiaRn8rqAnrs6Q7cLB7CR3jYiI9","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"AEt7XoiaRn8rqAnrs6Q7cLB7CR3jYiI9","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"XAwgmFvd1wScITznRfOc1Pxc0FxNjPnE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"XAwgmFvd1wScITznRfOc1Pxc0FxNjPnE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"SkhopoFIXgDh9lshAFnmGxBawrewhWjf","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"SkhopoFIXgDh9lshAFnmGxBawrewhWjf","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"HdYIPCTf1FCHZcVRrFUqs4c7dtUggf4W","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"HdYIPCTf1FCHZcVRrFUqs4c7dtUggf4W","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"wJkCRjmgIPWLsmxJ2VKMpgfjSmcxo5Af","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"wJkCRjmgIPWLsmxJ2VKMpgfjSmcxo5Af","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"jbwfYo99h8WGply6AK4tZFVPujrMt64b","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"jbwfYo99h8WGply6AK4tZFVPujrMt64b","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"c5jil6lC6zBA5VUEPncINDCpqWCdWyXs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"c5jil6lC6zBA5VUEPncINDCpqWCdWyXs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"6DcGyB0Wp3TcD4nrjjlEMrP5BaIdIylP","type":"function","function":{"name":"get_weather","arguments":"{\"arguments\":
      \"{\\\"city\\\": \\\"Wars\"}"}}]},{"role":"tool","tool_call_id":"6DcGyB0Wp3TcD4nrjjlEMrP5BaIdIylP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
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
      in Prague?"},{"role":"assistant","tool_calls":[{"id":"wJkCRjmgIPWLsmxJ2VKMpgfjSmcxo5Af","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"wJkCRjmgIPWLsmxJ2VKMpgfjSmcxo5Af","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"jbwfYo99h8WGply6AK4tZFVPujrMt64b","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"jbwfYo99h8WGply6AK4tZFVPujrMt64b","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"c5jil6lC6zBA5VUEPncINDCpqWCdWyXs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"c5jil6lC6zBA5VUEPncINDCpqWCdWyXs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"6DcGyB0Wp3TcD4nrjjlEMrP5BaIdIylP","type":"function","function":{"name":"get_weather","arguments":"{\"arguments\":
      \"{\\\"city\\\": \\\"Wars\"}"}}]},{"role":"tool","tool_call_id":"6DcGyB0Wp3TcD4nrjjlEMrP5BaIdIylP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Cairo\"}"},"id":"hOjYIExqy9x51cAeC7OUJDutbbvvteWs"}]}}],"created":1798694522,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":532,"total_tokens":564,"prompt_tokens_details":{"cached_tokens":157}},"id":"chatcmpl-KR5byiexivVwCEdmSaXZ3VC947tv9OML","timings":{"cache_n":157,"prompt_n":375,"prompt_ms":4649.468,"prompt_per_token_ms":12.398581333333333,"prompt_per_second":80.6543888462078,"predicted_n":32,"predicted_ms":925.574,"predicted_per_token_ms":28.9241875,"predicted_per_second":34.57314055926377}}'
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
      in Prague?"},{"role":"assistant","tool_calls":[{"id":"wJkCRjmgIPWLsmxJ2VKMpgfjSmcxo5Af","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"wJkCRjmgIPWLsmxJ2VKMpgfjSmcxo5Af","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"jbwfYo99h8WGply6AK4tZFVPujrMt64b","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"jbwfYo99h8WGply6AK4tZFVPujrMt64b","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"c5jil6lC6zBA5VUEPncINDCpqWCdWyXs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"c5jil6lC6zBA5VUEPncINDCpqWCdWyXs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"6DcGyB0Wp3TcD4nrjjlEMrP5BaIdIylP","type":"function","function":{"name":"get_weather","arguments":"{\"arguments\":
      \"{\\\"city\\\": \\\"Wars\"}"}}]},{"role":"tool","tool_call_id":"6DcGyB0Wp3TcD4nrjjlEMrP5BaIdIylP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"},{"role":"assistant","tool_calls":[{"id":"hOjYIExqy9x51cAeC7OUJDutbbvvteWs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"hOjYIExqy9x51cAeC7OUJDutbbvvteWs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Tokyo\"}"},"id":"Gm0ocaz5P8KELwsF4lrfd5uZ7iBMLkWh"}]}}],"created":1798694523,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":616,"total_tokens":648,"prompt_tokens_details":{"cached_tokens":563}},"id":"chatcmpl-fAMnMyTtGBkJpAae3jcZKRS2z2lSU1Wf","timings":{"cache_n":563,"prompt_n":53,"prompt_ms":594.88,"prompt_per_token_ms":11.224150943396227,"prompt_per_second":89.09359870898332,"predicted_n":32,"predicted_ms":939.125,"predicted_per_token_ms":29.34765625,"predicted_per_second":34.074271263143885}}'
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
      in Prague?"},{"role":"assistant","tool_calls":[{"id":"wJkCRjmgIPWLsmxJ2VKMpgfjSmcxo5Af","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"wJkCRjmgIPWLsmxJ2VKMpgfjSmcxo5Af","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"jbwfYo99h8WGply6AK4tZFVPujrMt64b","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"jbwfYo99h8WGply6AK4tZFVPujrMt64b","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"c5jil6lC6zBA5VUEPncINDCpqWCdWyXs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"c5jil6lC6zBA5VUEPncINDCpqWCdWyXs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"6DcGyB0Wp3TcD4nrjjlEMrP5BaIdIylP","type":"function","function":{"name":"get_weather","arguments":"{\"arguments\":
      \"{\\\"city\\\": \\\"Wars\"}"}}]},{"role":"tool","tool_call_id":"6DcGyB0Wp3TcD4nrjjlEMrP5BaIdIylP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"},{"role":"assistant","tool_calls":[{"id":"hOjYIExqy9x51cAeC7OUJDutbbvvteWs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"hOjYIExqy9x51cAeC7OUJDutbbvvteWs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"Gm0ocaz5P8KELwsF4lrfd5uZ7iBMLkWh","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"Gm0ocaz5P8KELwsF4lrfd5uZ7iBMLkWh","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Sydney\"}"},"id":"ViFMBrmNjWHOAiNS6IGWu3dBhV7PacAu"}]}}],"created":1798694526,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":700,"total_tokens":733,"prompt_tokens_details":{"cached_tokens":647}},"id":"chatcmpl-FUNYE8VLCtcJqINDvglOSkVMonsDkK1C","timings":{"cache_n":647,"prompt_n":53,"prompt_ms":842.291,"prompt_per_token_ms":15.892283018867925,"prompt_per_second":62.92362140875302,"predicted_n":33,"predicted_ms":1726.205,"predicted_per_token_ms":52.30924242424242,"predicted_per_second":19.117080532150005}}'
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
      in Prague?"},{"role":"assistant","tool_calls":[{"id":"wJkCRjmgIPWLsmxJ2VKMpgfjSmcxo5Af","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"wJkCRjmgIPWLsmxJ2VKMpgfjSmcxo5Af","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"jbwfYo99h8WGply6AK4tZFVPujrMt64b","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"jbwfYo99h8WGply6AK4tZFVPujrMt64b","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"c5jil6lC6zBA5VUEPncINDCpqWCdWyXs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"c5jil6lC6zBA5VUEPncINDCpqWCdWyXs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"6DcGyB0Wp3TcD4nrjjlEMrP5BaIdIylP","type":"function","function":{"name":"get_weather","arguments":"{\"arguments\":
      \"{\\\"city\\\": \\\"Wars\"}"}}]},{"role":"tool","tool_call_id":"6DcGyB0Wp3TcD4nrjjlEMrP5BaIdIylP","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"},{"role":"assistant","tool_calls":[{"id":"hOjYIExqy9x51cAeC7OUJDutbbvvteWs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"hOjYIExqy9x51cAeC7OUJDutbbvvteWs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"Gm0ocaz5P8KELwsF4lrfd5uZ7iBMLkWh","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"Gm0ocaz5P8KELwsF4lrfd5uZ7iBMLkWh","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"ViFMBrmNjWHOAiNS6IGWu3dBhV7PacAu","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"ViFMBrmNjWHOAiNS6IGWu3dBhV7PacAu","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Boston\"}"},"id":"njIbKkhgZ0PRP2X47rumiuULO0J3phGC"}]}}],"created":1798694529,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":785,"total_tokens":816,"prompt_tokens_details":{"cached_tokens":732}},"id":"chatcmpl-3xwryvMmOI52FhEyk1f8ctFtGON6QINk","timings":{"cache_n":732,"prompt_n":53,"prompt_ms":994.662,"prompt_per_token_ms":18.76720754716981,"prompt_per_second":53.28443229961535,"predicted_n":31,"predicted_ms":1755.168,"predicted_per_token_ms":56.618322580645156,"predicted_per_second":17.66212693029955}}'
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
      in Cairo?"},{"role":"assistant","tool_calls":[{"id":"hOjYIExqy9x51cAeC7OUJDutbbvvteWs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"hOjYIExqy9x51cAeC7OUJDutbbvvteWs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"Gm0ocaz5P8KELwsF4lrfd5uZ7iBMLkWh","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"Gm0ocaz5P8KELwsF4lrfd5uZ7iBMLkWh","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"ViFMBrmNjWHOAiNS6IGWu3dBhV7PacAu","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"ViFMBrmNjWHOAiNS6IGWu3dBhV7PacAu","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"},{"role":"assistant","tool_calls":[{"id":"njIbKkhgZ0PRP2X47rumiuULO0J3phGC","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Boston\"}"}}]},{"role":"tool","tool_call_id":"njIbKkhgZ0PRP2X47rumiuULO0J3phGC","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Chicago?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Chicago\"}"},"id":"tCaQUVjN3C5QS0nfeg9JYU5U6tBfXJrV"}]}}],"created":1798694535,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":525,"total_tokens":556,"prompt_tokens_details":{"cached_tokens":181}},"id":"chatcmpl-gx1SMGIgfgIvs5j4leEZpKhIXGEMjlQz","timings":{"cache_n":181,"prompt_n":344,"prompt_ms":5152.94,"prompt_per_token_ms":14.979476744186046,"prompt_per_second":66.75800610913382,"predicted_n":31,"predicted_ms":878.786,"predicted_per_token_ms":28.347935483870966,"predicted_per_second":35.275937486487045}}'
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
      in Cairo?"},{"role":"assistant","tool_calls":[{"id":"hOjYIExqy9x51cAeC7OUJDutbbvvteWs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"hOjYIExqy9x51cAeC7OUJDutbbvvteWs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"Gm0ocaz5P8KELwsF4lrfd5uZ7iBMLkWh","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"Gm0ocaz5P8KELwsF4lrfd5uZ7iBMLkWh","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"ViFMBrmNjWHOAiNS6IGWu3dBhV7PacAu","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"ViFMBrmNjWHOAiNS6IGWu3dBhV7PacAu","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"},{"role":"assistant","tool_calls":[{"id":"njIbKkhgZ0PRP2X47rumiuULO0J3phGC","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Boston\"}"}}]},{"role":"tool","tool_call_id":"njIbKkhgZ0PRP2X47rumiuULO0J3phGC","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Chicago?"},{"role":"assistant","tool_calls":[{"id":"tCaQUVjN3C5QS0nfeg9JYU5U6tBfXJrV","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Chicago\"}"}}]},{"role":"tool","tool_call_id":"tCaQUVjN3C5QS0nfeg9JYU5U6tBfXJrV","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Denver?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Denver\"}"},"id":"vIKFUC2DsAiuZidCjuNTO0aAr6HE4PUo"}]}}],"created":1798694536,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":608,"total_tokens":640,"prompt_tokens_details":{"cached_tokens":555}},"id":"chatcmpl-E9IZJY63JTNuh5XjZ1OCm5aSTOwVxXX5","timings":{"cache_n":555,"prompt_n":53,"prompt_ms":570.967,"prompt_per_token_ms":10.772962264150943,"prompt_per_second":92.82497937709185,"predicted_n":32,"predicted_ms":883.2,"predicted_per_token_ms":27.6,"predicted_per_second":36.231884057971016}}'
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
      in Cairo?"},{"role":"assistant","tool_calls":[{"id":"hOjYIExqy9x51cAeC7OUJDutbbvvteWs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"hOjYIExqy9x51cAeC7OUJDutbbvvteWs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"Gm0ocaz5P8KELwsF4lrfd5uZ7iBMLkWh","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"Gm0ocaz5P8KELwsF4lrfd5uZ7iBMLkWh","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"ViFMBrmNjWHOAiNS6IGWu3dBhV7PacAu","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"ViFMBrmNjWHOAiNS6IGWu3dBhV7PacAu","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"},{"role":"assistant","tool_calls":[{"id":"njIbKkhgZ0PRP2X47rumiuULO0J3phGC","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Boston\"}"}}]},{"role":"tool","tool_call_id":"njIbKkhgZ0PRP2X47rumiuULO0J3phGC","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Chicago?"},{"role":"assistant","tool_calls":[{"id":"tCaQUVjN3C5QS0nfeg9JYU5U6tBfXJrV","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Chicago\"}"}}]},{"role":"tool","tool_call_id":"tCaQUVjN3C5QS0nfeg9JYU5U6tBfXJrV","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Denver?"},{"role":"assistant","tool_calls":[{"id":"vIKFUC2DsAiuZidCjuNTO0aAr6HE4PUo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"vIKFUC2DsAiuZidCjuNTO0aAr6HE4PUo","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Houston\"}"},"id":"HS6QslRJlPjlEAPkaA4f5zIYjUbpp1ZY"}]}}],"created":1798694539,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":692,"total_tokens":725,"prompt_tokens_details":{"cached_tokens":639}},"id":"chatcmpl-NnS3zlfYdsoBPgwkyjo3zlXZDzTbXE2I","timings":{"cache_n":639,"prompt_n":53,"prompt_ms":802.097,"prompt_per_token_ms":15.133905660377359,"prompt_per_second":66.07679619796609,"predicted_n":33,"predicted_ms":1628.781,"predicted_per_token_ms":49.357,"predicted_per_second":20.260550681767533}}'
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
      in Cairo?"},{"role":"assistant","tool_calls":[{"id":"hOjYIExqy9x51cAeC7OUJDutbbvvteWs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"hOjYIExqy9x51cAeC7OUJDutbbvvteWs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"Gm0ocaz5P8KELwsF4lrfd5uZ7iBMLkWh","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"Gm0ocaz5P8KELwsF4lrfd5uZ7iBMLkWh","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"ViFMBrmNjWHOAiNS6IGWu3dBhV7PacAu","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"ViFMBrmNjWHOAiNS6IGWu3dBhV7PacAu","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"},{"role":"assistant","tool_calls":[{"id":"njIbKkhgZ0PRP2X47rumiuULO0J3phGC","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Boston\"}"}}]},{"role":"tool","tool_call_id":"njIbKkhgZ0PRP2X47rumiuULO0J3phGC","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Chicago?"},{"role":"assistant","tool_calls":[{"id":"tCaQUVjN3C5QS0nfeg9JYU5U6tBfXJrV","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Chicago\"}"}}]},{"role":"tool","tool_call_id":"tCaQUVjN3C5QS0nfeg9JYU5U6tBfXJrV","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Denver?"},{"role":"assistant","tool_calls":[{"id":"vIKFUC2DsAiuZidCjuNTO0aAr6HE4PUo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"vIKFUC2DsAiuZidCjuNTO0aAr6HE4PUo","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"},{"role":"assistant","tool_calls":[{"id":"HS6QslRJlPjlEAPkaA4f5zIYjUbpp1ZY","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"HS6QslRJlPjlEAPkaA4f5zIYjUbpp1ZY","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Seattle\"}"},"id":"AoQRIK5sSRtLmrlAyeFTIFZYq0wXvWrK"}]}}],"created":1798694540,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":777,"total_tokens":809,"prompt_tokens_details":{"cached_tokens":724}},"id":"chatcmpl-fTIWsLQYDvu5X1DBGTKduHYXimUXbFxx","timings":{"cache_n":724,"prompt_n":53,"prompt_ms":836.079,"prompt_per_token_ms":15.775075471698113,"prompt_per_second":63.39113887563257,"predicted_n":32,"predicted_ms":1015.894,"predicted_per_token_ms":31.7466875,"predicted_per_second":31.499349341565164}}'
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
      in Cairo?"},{"role":"assistant","tool_calls":[{"id":"hOjYIExqy9x51cAeC7OUJDutbbvvteWs","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"hOjYIExqy9x51cAeC7OUJDutbbvvteWs","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"Gm0ocaz5P8KELwsF4lrfd5uZ7iBMLkWh","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"Gm0ocaz5P8KELwsF4lrfd5uZ7iBMLkWh","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"ViFMBrmNjWHOAiNS6IGWu3dBhV7PacAu","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"ViFMBrmNjWHOAiNS6IGWu3dBhV7PacAu","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"},{"role":"assistant","tool_calls":[{"id":"njIbKkhgZ0PRP2X47rumiuULO0J3phGC","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Boston\"}"}}]},{"role":"tool","tool_call_id":"njIbKkhgZ0PRP2X47rumiuULO0J3phGC","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Chicago?"},{"role":"assistant","tool_calls":[{"id":"tCaQUVjN3C5QS0nfeg9JYU5U6tBfXJrV","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Chicago\"}"}}]},{"role":"tool","tool_call_id":"tCaQUVjN3C5QS0nfeg9JYU5U6tBfXJrV","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Denver?"},{"role":"assistant","tool_calls":[{"id":"vIKFUC2DsAiuZidCjuNTO0aAr6HE4PUo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"vIKFUC2DsAiuZidCjuNTO0aAr6HE4PUo","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"},{"role":"assistant","tool_calls":[{"id":"HS6QslRJlPjlEAPkaA4f5zIYjUbpp1ZY","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"HS6QslRJlPjlEAPkaA4f5zIYjUbpp1ZY","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"AoQRIK5sSRtLmrlAyeFTIFZYq0wXvWrK","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"AoQRIK5sSRtLmrlAyeFTIFZYq0wXvWrK","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Toronto\"}"},"id":"dde8DcYnHXGRJnz4i2T4RV20Kw5uHXZx"}]}}],"created":1798694542,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":861,"total_tokens":893,"prompt_tokens_details":{"cached_tokens":808}},"id":"chatcmpl-CObyJuJFUfhnrY7L2Wvn1t5yBomIfPlX","timings":{"cache_n":808,"prompt_n":53,"prompt_ms":635.319,"prompt_per_token_ms":11.987150943396225,"prompt_per_second":83.42265853846651,"predicted_n":32,"predicted_ms":994.367,"predicted_per_token_ms":31.07396875,"predicted_per_second":32.18127713409637}}'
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
      in Denver?"},{"role":"assistant","tool_calls":[{"id":"vIKFUC2DsAiuZidCjuNTO0aAr6HE4PUo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"vIKFUC2DsAiuZidCjuNTO0aAr6HE4PUo","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"},{"role":"assistant","tool_calls":[{"id":"HS6QslRJlPjlEAPkaA4f5zIYjUbpp1ZY","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"HS6QslRJlPjlEAPkaA4f5zIYjUbpp1ZY","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"AoQRIK5sSRtLmrlAyeFTIFZYq0wXvWrK","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"AoQRIK5sSRtLmrlAyeFTIFZYq0wXvWrK","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"},{"role":"assistant","tool_calls":[{"id":"dde8DcYnHXGRJnz4i2T4RV20Kw5uHXZx","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Toronto\"}"}}]},{"role":"tool","tool_call_id":"dde8DcYnHXGRJnz4i2T4RV20Kw5uHXZx","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Miami?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Miami\"}"},"id":"3sTUOhpXJjpSA8kyQSco4Nfm5Qmwv8CF"}]}}],"created":1798694548,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":526,"total_tokens":558,"prompt_tokens_details":{"cached_tokens":181}},"id":"chatcmpl-oI7uKXuiRit544aWFgmMamzRUMPdiHyN","timings":{"cache_n":181,"prompt_n":345,"prompt_ms":4150.662,"prompt_per_token_ms":12.030904347826088,"prompt_per_second":83.11927109458684,"predicted_n":32,"predicted_ms":1589.32,"predicted_per_token_ms":49.66625,"predicted_per_second":20.13439710064682}}'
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
      in Denver?"},{"role":"assistant","tool_calls":[{"id":"vIKFUC2DsAiuZidCjuNTO0aAr6HE4PUo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"vIKFUC2DsAiuZidCjuNTO0aAr6HE4PUo","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"},{"role":"assistant","tool_calls":[{"id":"HS6QslRJlPjlEAPkaA4f5zIYjUbpp1ZY","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"HS6QslRJlPjlEAPkaA4f5zIYjUbpp1ZY","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"AoQRIK5sSRtLmrlAyeFTIFZYq0wXvWrK","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"AoQRIK5sSRtLmrlAyeFTIFZYq0wXvWrK","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"},{"role":"assistant","tool_calls":[{"id":"dde8DcYnHXGRJnz4i2T4RV20Kw5uHXZx","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Toronto\"}"}}]},{"role":"tool","tool_call_id":"dde8DcYnHXGRJnz4i2T4RV20Kw5uHXZx","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Miami?"},{"role":"assistant","tool_calls":[{"id":"3sTUOhpXJjpSA8kyQSco4Nfm5Qmwv8CF","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Miami\"}"}}]},{"role":"tool","tool_call_id":"3sTUOhpXJjpSA8kyQSco4Nfm5Qmwv8CF","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Delhi?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Delhi\"}"},"id":"Rzg7o0V3iV9qQrVjCILfxlW6GYwqawvy"}]}}],"created":1798694550,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":610,"total_tokens":642,"prompt_tokens_details":{"cached_tokens":557}},"id":"chatcmpl-uOvfkYVpZ2i5pEo87AVrl27vh4Bn6qBk","timings":{"cache_n":557,"prompt_n":53,"prompt_ms":855.269,"prompt_per_token_ms":16.137150943396225,"prompt_per_second":61.9688074746074,"predicted_n":32,"predicted_ms":1000.166,"predicted_per_token_ms":31.2551875,"predicted_per_second":31.994688881645644}}'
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
      in Denver?"},{"role":"assistant","tool_calls":[{"id":"vIKFUC2DsAiuZidCjuNTO0aAr6HE4PUo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"vIKFUC2DsAiuZidCjuNTO0aAr6HE4PUo","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"},{"role":"assistant","tool_calls":[{"id":"HS6QslRJlPjlEAPkaA4f5zIYjUbpp1ZY","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"HS6QslRJlPjlEAPkaA4f5zIYjUbpp1ZY","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"AoQRIK5sSRtLmrlAyeFTIFZYq0wXvWrK","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"AoQRIK5sSRtLmrlAyeFTIFZYq0wXvWrK","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"},{"role":"assistant","tool_calls":[{"id":"dde8DcYnHXGRJnz4i2T4RV20Kw5uHXZx","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Toronto\"}"}}]},{"role":"tool","tool_call_id":"dde8DcYnHXGRJnz4i2T4RV20Kw5uHXZx","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Miami?"},{"role":"assistant","tool_calls":[{"id":"3sTUOhpXJjpSA8kyQSco4Nfm5Qmwv8CF","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Miami\"}"}}]},{"role":"tool","tool_call_id":"3sTUOhpXJjpSA8kyQSco4Nfm5Qmwv8CF","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Delhi?"},{"role":"assistant","tool_calls":[{"id":"Rzg7o0V3iV9qQrVjCILfxlW6GYwqawvy","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"Rzg7o0V3iV9qQrVjCILfxlW6GYwqawvy","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Beijing\"}"},"id":"AuiUTwgkncGbj9euTTIiN7Eg7ih21Rgz"}]}}],"created":1798694551,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":694,"total_tokens":726,"prompt_tokens_details":{"cached_tokens":641}},"id":"chatcmpl-5hN8A2Mq03au5m8XW1SxiP3NwuR3f5Nk","timings":{"cache_n":641,"prompt_n":53,"prompt_ms":592.438,"prompt_per_token_ms":11.178075471698113,"prompt_per_second":89.46083809613833,"predicted_n":32,"predicted_ms":906.652,"predicted_per_token_ms":28.332875,"predicted_per_second":35.29468859055073}}'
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
      in Denver?"},{"role":"assistant","tool_calls":[{"id":"vIKFUC2DsAiuZidCjuNTO0aAr6HE4PUo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"vIKFUC2DsAiuZidCjuNTO0aAr6HE4PUo","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"},{"role":"assistant","tool_calls":[{"id":"HS6QslRJlPjlEAPkaA4f5zIYjUbpp1ZY","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"HS6QslRJlPjlEAPkaA4f5zIYjUbpp1ZY","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"AoQRIK5sSRtLmrlAyeFTIFZYq0wXvWrK","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"AoQRIK5sSRtLmrlAyeFTIFZYq0wXvWrK","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"},{"role":"assistant","tool_calls":[{"id":"dde8DcYnHXGRJnz4i2T4RV20Kw5uHXZx","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Toronto\"}"}}]},{"role":"tool","tool_call_id":"dde8DcYnHXGRJnz4i2T4RV20Kw5uHXZx","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Miami?"},{"role":"assistant","tool_calls":[{"id":"3sTUOhpXJjpSA8kyQSco4Nfm5Qmwv8CF","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Miami\"}"}}]},{"role":"tool","tool_call_id":"3sTUOhpXJjpSA8kyQSco4Nfm5Qmwv8CF","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Delhi?"},{"role":"assistant","tool_calls":[{"id":"Rzg7o0V3iV9qQrVjCILfxlW6GYwqawvy","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"Rzg7o0V3iV9qQrVjCILfxlW6GYwqawvy","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"},{"role":"assistant","tool_calls":[{"id":"AuiUTwgkncGbj9euTTIiN7Eg7ih21Rgz","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"AuiUTwgkncGbj9euTTIiN7Eg7ih21Rgz","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Seoul\"}"},"id":"RxoHPxiMTzl2pg82nqnMjaEI2tfWJkQC"}]}}],"created":1798694553,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":778,"total_tokens":810,"prompt_tokens_details":{"cached_tokens":725}},"id":"chatcmpl-Xd3JR8mW6WpLCviTuj9TAXp0qJe45hI3","timings":{"cache_n":725,"prompt_n":53,"prompt_ms":888.652,"prompt_per_token_ms":16.76701886792453,"prompt_per_second":59.6408942983305,"predicted_n":32,"predicted_ms":1164.596,"predicted_per_token_ms":36.393625,"predicted_per_second":27.47733978134907}}'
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
      in Denver?"},{"role":"assistant","tool_calls":[{"id":"vIKFUC2DsAiuZidCjuNTO0aAr6HE4PUo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"vIKFUC2DsAiuZidCjuNTO0aAr6HE4PUo","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"},{"role":"assistant","tool_calls":[{"id":"HS6QslRJlPjlEAPkaA4f5zIYjUbpp1ZY","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"HS6QslRJlPjlEAPkaA4f5zIYjUbpp1ZY","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"AoQRIK5sSRtLmrlAyeFTIFZYq0wXvWrK","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"AoQRIK5sSRtLmrlAyeFTIFZYq0wXvWrK","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"},{"role":"assistant","tool_calls":[{"id":"dde8DcYnHXGRJnz4i2T4RV20Kw5uHXZx","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Toronto\"}"}}]},{"role":"tool","tool_call_id":"dde8DcYnHXGRJnz4i2T4RV20Kw5uHXZx","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Miami?"},{"role":"assistant","tool_calls":[{"id":"3sTUOhpXJjpSA8kyQSco4Nfm5Qmwv8CF","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Miami\"}"}}]},{"role":"tool","tool_call_id":"3sTUOhpXJjpSA8kyQSco4Nfm5Qmwv8CF","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Delhi?"},{"role":"assistant","tool_calls":[{"id":"Rzg7o0V3iV9qQrVjCILfxlW6GYwqawvy","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"Rzg7o0V3iV9qQrVjCILfxlW6GYwqawvy","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"},{"role":"assistant","tool_calls":[{"id":"AuiUTwgkncGbj9euTTIiN7Eg7ih21Rgz","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"AuiUTwgkncGbj9euTTIiN7Eg7ih21Rgz","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"},{"role":"assistant","tool_calls":[{"id":"RxoHPxiMTzl2pg82nqnMjaEI2tfWJkQC","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"RxoHPxiMTzl2pg82nqnMjaEI2tfWJkQC","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Bangkok\"}"},"id":"cGf4711NQhWcK27wn0e2m3cVq3DY3SvH"}]}}],"created":1798694555,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":863,"total_tokens":896,"prompt_tokens_details":{"cached_tokens":809}},"id":"chatcmpl-oqqufcQ7lbUOGchAORUbMGPHRL8y52AM","timings":{"cache_n":809,"prompt_n":54,"prompt_ms":702.377,"prompt_per_token_ms":13.00698148148148,"prompt_per_second":76.88178855514916,"predicted_n":33,"predicted_ms":1195.928,"predicted_per_token_ms":36.240242424242425,"predicted_per_second":27.593634399395278}}'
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
      in Delhi?"},{"role":"assistant","tool_calls":[{"id":"Rzg7o0V3iV9qQrVjCILfxlW6GYwqawvy","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"Rzg7o0V3iV9qQrVjCILfxlW6GYwqawvy","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"},{"role":"assistant","tool_calls":[{"id":"AuiUTwgkncGbj9euTTIiN7Eg7ih21Rgz","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"AuiUTwgkncGbj9euTTIiN7Eg7ih21Rgz","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"},{"role":"assistant","tool_calls":[{"id":"RxoHPxiMTzl2pg82nqnMjaEI2tfWJkQC","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"RxoHPxiMTzl2pg82nqnMjaEI2tfWJkQC","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"},{"role":"assistant","tool_calls":[{"id":"cGf4711NQhWcK27wn0e2m3cVq3DY3SvH","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bangkok\"}"}}]},{"role":"tool","tool_call_id":"cGf4711NQhWcK27wn0e2m3cVq3DY3SvH","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Moscow?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Moscow\"}"},"id":"jfuBlkC45uUy6mVV056iOKuL7adUiF5z"}]}}],"created":1798694560,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":527,"total_tokens":559,"prompt_tokens_details":{"cached_tokens":181}},"id":"chatcmpl-s7xWZxyYhTf7LNsGuPorAYB7iDMmOknr","timings":{"cache_n":181,"prompt_n":346,"prompt_ms":4309.818,"prompt_per_token_ms":12.456121387283238,"prompt_per_second":80.2818123642344,"predicted_n":32,"predicted_ms":917.297,"predicted_per_token_ms":28.66553125,"predicted_per_second":34.885102643963734}}'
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
      in Delhi?"},{"role":"assistant","tool_calls":[{"id":"Rzg7o0V3iV9qQrVjCILfxlW6GYwqawvy","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"Rzg7o0V3iV9qQrVjCILfxlW6GYwqawvy","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"},{"role":"assistant","tool_calls":[{"id":"AuiUTwgkncGbj9euTTIiN7Eg7ih21Rgz","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"AuiUTwgkncGbj9euTTIiN7Eg7ih21Rgz","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"},{"role":"assistant","tool_calls":[{"id":"RxoHPxiMTzl2pg82nqnMjaEI2tfWJkQC","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"RxoHPxiMTzl2pg82nqnMjaEI2tfWJkQC","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"},{"role":"assistant","tool_calls":[{"id":"cGf4711NQhWcK27wn0e2m3cVq3DY3SvH","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bangkok\"}"}}]},{"role":"tool","tool_call_id":"cGf4711NQhWcK27wn0e2m3cVq3DY3SvH","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Moscow?"},{"role":"assistant","tool_calls":[{"id":"jfuBlkC45uUy6mVV056iOKuL7adUiF5z","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Moscow\"}"}}]},{"role":"tool","tool_call_id":"jfuBlkC45uUy6mVV056iOKuL7adUiF5z","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Istanbul?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Istanbul\"}"},"id":"dBawiboDb8UNSXXbdjHK2wwIrGoncPJi"}]}}],"created":1798694562,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":611,"total_tokens":643,"prompt_tokens_details":{"cached_tokens":558}},"id":"chatcmpl-CfGZWyqv5GrLiTyk06lQoxsv36f9LjtS","timings":{"cache_n":558,"prompt_n":53,"prompt_ms":590.905,"prompt_per_token_ms":11.149150943396226,"prompt_per_second":89.69292864335215,"predicted_n":32,"predicted_ms":1078.042,"predicted_per_token_ms":33.6888125,"predicted_per_second":29.683444615330387}}'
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
      in Delhi?"},{"role":"assistant","tool_calls":[{"id":"Rzg7o0V3iV9qQrVjCILfxlW6GYwqawvy","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"Rzg7o0V3iV9qQrVjCILfxlW6GYwqawvy","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"},{"role":"assistant","tool_calls":[{"id":"AuiUTwgkncGbj9euTTIiN7Eg7ih21Rgz","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"AuiUTwgkncGbj9euTTIiN7Eg7ih21Rgz","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"},{"role":"assistant","tool_calls":[{"id":"RxoHPxiMTzl2pg82nqnMjaEI2tfWJkQC","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"RxoHPxiMTzl2pg82nqnMjaEI2tfWJkQC","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"},{"role":"assistant","tool_calls":[{"id":"cGf4711NQhWcK27wn0e2m3cVq3DY3SvH","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bangkok\"}"}}]},{"role":"tool","tool_call_id":"cGf4711NQhWcK27wn0e2m3cVq3DY3SvH","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Moscow?"},{"role":"assistant","tool_calls":[{"id":"jfuBlkC45uUy6mVV056iOKuL7adUiF5z","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Moscow\"}"}}]},{"role":"tool","tool_call_id":"jfuBlkC45uUy6mVV056iOKuL7adUiF5z","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"dBawiboDb8UNSXXbdjHK2wwIrGoncPJi","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"dBawiboDb8UNSXXbdjHK2wwIrGoncPJi","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Geneva\"}"},"id":"0cxc4S1V5khLxRiOY0oonJJngPxEHLVO"}]}}],"created":1798694564,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":695,"total_tokens":727,"prompt_tokens_details":{"cached_tokens":642}},"id":"chatcmpl-4v2gqqYKJ217J0og9tliPnrX9GavmVE1","timings":{"cache_n":642,"prompt_n":53,"prompt_ms":680.364,"prompt_per_token_ms":12.837056603773586,"prompt_per_second":77.8994773386011,"predicted_n":32,"predicted_ms":926.948,"predicted_per_token_ms":28.967125,"predicted_per_second":34.52189335324096}}'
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
      in Delhi?"},{"role":"assistant","tool_calls":[{"id":"Rzg7o0V3iV9qQrVjCILfxlW6GYwqawvy","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"Rzg7o0V3iV9qQrVjCILfxlW6GYwqawvy","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"},{"role":"assistant","tool_calls":[{"id":"AuiUTwgkncGbj9euTTIiN7Eg7ih21Rgz","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"AuiUTwgkncGbj9euTTIiN7Eg7ih21Rgz","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"},{"role":"assistant","tool_calls":[{"id":"RxoHPxiMTzl2pg82nqnMjaEI2tfWJkQC","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"RxoHPxiMTzl2pg82nqnMjaEI2tfWJkQC","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"},{"role":"assistant","tool_calls":[{"id":"cGf4711NQhWcK27wn0e2m3cVq3DY3SvH","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bangkok\"}"}}]},{"role":"tool","tool_call_id":"cGf4711NQhWcK27wn0e2m3cVq3DY3SvH","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Moscow?"},{"role":"assistant","tool_calls":[{"id":"jfuBlkC45uUy6mVV056iOKuL7adUiF5z","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Moscow\"}"}}]},{"role":"tool","tool_call_id":"jfuBlkC45uUy6mVV056iOKuL7adUiF5z","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"dBawiboDb8UNSXXbdjHK2wwIrGoncPJi","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"dBawiboDb8UNSXXbdjHK2wwIrGoncPJi","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"},{"role":"assistant","tool_calls":[{"id":"0cxc4S1V5khLxRiOY0oonJJngPxEHLVO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"0cxc4S1V5khLxRiOY0oonJJngPxEHLVO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Munich\"}"},"id":"ED7vuxiqdPv3DxQ4X2MTHeUQPEweUTja"}]}}],"created":1798694566,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":779,"total_tokens":812,"prompt_tokens_details":{"cached_tokens":726}},"id":"chatcmpl-7rKY4ahZOZr2xm7G1pGvlq4l5Hm59czy","timings":{"cache_n":726,"prompt_n":53,"prompt_ms":715.155,"prompt_per_token_ms":13.493490566037735,"prompt_per_second":74.10980836322196,"predicted_n":33,"predicted_ms":1175.136,"predicted_per_token_ms":35.610181818181815,"predicted_per_second":28.081856057511644}}'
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
      in Delhi?"},{"role":"assistant","tool_calls":[{"id":"Rzg7o0V3iV9qQrVjCILfxlW6GYwqawvy","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"Rzg7o0V3iV9qQrVjCILfxlW6GYwqawvy","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"},{"role":"assistant","tool_calls":[{"id":"AuiUTwgkncGbj9euTTIiN7Eg7ih21Rgz","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"AuiUTwgkncGbj9euTTIiN7Eg7ih21Rgz","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"},{"role":"assistant","tool_calls":[{"id":"RxoHPxiMTzl2pg82nqnMjaEI2tfWJkQC","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"RxoHPxiMTzl2pg82nqnMjaEI2tfWJkQC","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"},{"role":"assistant","tool_calls":[{"id":"cGf4711NQhWcK27wn0e2m3cVq3DY3SvH","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bangkok\"}"}}]},{"role":"tool","tool_call_id":"cGf4711NQhWcK27wn0e2m3cVq3DY3SvH","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Moscow?"},{"role":"assistant","tool_calls":[{"id":"jfuBlkC45uUy6mVV056iOKuL7adUiF5z","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Moscow\"}"}}]},{"role":"tool","tool_call_id":"jfuBlkC45uUy6mVV056iOKuL7adUiF5z","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"dBawiboDb8UNSXXbdjHK2wwIrGoncPJi","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"dBawiboDb8UNSXXbdjHK2wwIrGoncPJi","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"},{"role":"assistant","tool_calls":[{"id":"0cxc4S1V5khLxRiOY0oonJJngPxEHLVO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"0cxc4S1V5khLxRiOY0oonJJngPxEHLVO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"ED7vuxiqdPv3DxQ4X2MTHeUQPEweUTja","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"ED7vuxiqdPv3DxQ4X2MTHeUQPEweUTja","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Milan\"}"},"id":"wEdLprtShGNb0xvDVBNbeph8wXvzADfb"}]}}],"created":1798694568,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":864,"total_tokens":896,"prompt_tokens_details":{"cached_tokens":811}},"id":"chatcmpl-VRezgoLI5BQI028Ul4snmgGkdvfkkVZZ","timings":{"cache_n":811,"prompt_n":53,"prompt_ms":672.174,"prompt_per_token_ms":12.682528301886792,"prompt_per_second":78.84863145554574,"predicted_n":32,"predicted_ms":1357.882,"predicted_per_token_ms":42.4338125,"predicted_per_second":23.566112519349986}}'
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
      in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"dBawiboDb8UNSXXbdjHK2wwIrGoncPJi","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"dBawiboDb8UNSXXbdjHK2wwIrGoncPJi","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"},{"role":"assistant","tool_calls":[{"id":"0cxc4S1V5khLxRiOY0oonJJngPxEHLVO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"0cxc4S1V5khLxRiOY0oonJJngPxEHLVO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"ED7vuxiqdPv3DxQ4X2MTHeUQPEweUTja","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"ED7vuxiqdPv3DxQ4X2MTHeUQPEweUTja","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"},{"role":"assistant","tool_calls":[{"id":"wEdLprtShGNb0xvDVBNbeph8wXvzADfb","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Milan\"}"}}]},{"role":"tool","tool_call_id":"wEdLprtShGNb0xvDVBNbeph8wXvzADfb","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Venice?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Venice\"}"},"id":"UYugh6LabbfdyKVGkw7Dwh9KMhM1Pthi"}]}}],"created":1798694573,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":526,"total_tokens":558,"prompt_tokens_details":{"cached_tokens":181}},"id":"chatcmpl-MCa5l17fXcvJmalK7yONEtBN1M0me87W","timings":{"cache_n":181,"prompt_n":345,"prompt_ms":3771.983,"prompt_per_token_ms":10.933284057971015,"prompt_per_second":91.46382685181773,"predicted_n":32,"predicted_ms":955.019,"predicted_per_token_ms":29.84434375,"predicted_per_second":33.50718676801195}}'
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
      in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"dBawiboDb8UNSXXbdjHK2wwIrGoncPJi","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"dBawiboDb8UNSXXbdjHK2wwIrGoncPJi","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"},{"role":"assistant","tool_calls":[{"id":"0cxc4S1V5khLxRiOY0oonJJngPxEHLVO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"0cxc4S1V5khLxRiOY0oonJJngPxEHLVO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"ED7vuxiqdPv3DxQ4X2MTHeUQPEweUTja","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"ED7vuxiqdPv3DxQ4X2MTHeUQPEweUTja","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"},{"role":"assistant","tool_calls":[{"id":"wEdLprtShGNb0xvDVBNbeph8wXvzADfb","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Milan\"}"}}]},{"role":"tool","tool_call_id":"wEdLprtShGNb0xvDVBNbeph8wXvzADfb","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Venice?"},{"role":"assistant","tool_calls":[{"id":"UYugh6LabbfdyKVGkw7Dwh9KMhM1Pthi","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Venice\"}"}}]},{"role":"tool","tool_call_id":"UYugh6LabbfdyKVGkw7Dwh9KMhM1Pthi","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Naples?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Naples\"}"},"id":"DWSoer9n8AVY8gC1ghDVWHXj4QlInmzr"}]}}],"created":1798694574,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":610,"total_tokens":642,"prompt_tokens_details":{"cached_tokens":557}},"id":"chatcmpl-HOsG0960L9Rj5bHBCMroQ72GcCK5px6u","timings":{"cache_n":557,"prompt_n":53,"prompt_ms":620.193,"prompt_per_token_ms":11.701754716981132,"prompt_per_second":85.4572689469246,"predicted_n":32,"predicted_ms":913.546,"predicted_per_token_ms":28.5483125,"predicted_per_second":35.02834011642545}}'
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
      in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"dBawiboDb8UNSXXbdjHK2wwIrGoncPJi","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"dBawiboDb8UNSXXbdjHK2wwIrGoncPJi","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"},{"role":"assistant","tool_calls":[{"id":"0cxc4S1V5khLxRiOY0oonJJngPxEHLVO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"0cxc4S1V5khLxRiOY0oonJJngPxEHLVO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"ED7vuxiqdPv3DxQ4X2MTHeUQPEweUTja","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"ED7vuxiqdPv3DxQ4X2MTHeUQPEweUTja","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"},{"role":"assistant","tool_calls":[{"id":"wEdLprtShGNb0xvDVBNbeph8wXvzADfb","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Milan\"}"}}]},{"role":"tool","tool_call_id":"wEdLprtShGNb0xvDVBNbeph8wXvzADfb","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Venice?"},{"role":"assistant","tool_calls":[{"id":"UYugh6LabbfdyKVGkw7Dwh9KMhM1Pthi","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Venice\"}"}}]},{"role":"tool","tool_call_id":"UYugh6LabbfdyKVGkw7Dwh9KMhM1Pthi","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Naples?"},{"role":"assistant","tool_calls":[{"id":"DWSoer9n8AVY8gC1ghDVWHXj4QlInmzr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"DWSoer9n8AVY8gC1ghDVWHXj4QlInmzr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Glasgow\"}"},"id":"LqeGp0b0yrXgKuHblS4wqfZWMqsvPD9a"}]}}],"created":1798694576,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":694,"total_tokens":726,"prompt_tokens_details":{"cached_tokens":641}},"id":"chatcmpl-YQ4rVq7XAOx8sKBLgdp5WxQG2ZkV4JS9","timings":{"cache_n":641,"prompt_n":53,"prompt_ms":766.314,"prompt_per_token_ms":14.458754716981131,"prompt_per_second":69.16224941734067,"predicted_n":32,"predicted_ms":922.018,"predicted_per_token_ms":28.8130625,"predicted_per_second":34.70648078454}}'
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
      in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"dBawiboDb8UNSXXbdjHK2wwIrGoncPJi","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"dBawiboDb8UNSXXbdjHK2wwIrGoncPJi","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"},{"role":"assistant","tool_calls":[{"id":"0cxc4S1V5khLxRiOY0oonJJngPxEHLVO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"0cxc4S1V5khLxRiOY0oonJJngPxEHLVO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"ED7vuxiqdPv3DxQ4X2MTHeUQPEweUTja","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"ED7vuxiqdPv3DxQ4X2MTHeUQPEweUTja","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"},{"role":"assistant","tool_calls":[{"id":"wEdLprtShGNb0xvDVBNbeph8wXvzADfb","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Milan\"}"}}]},{"role":"tool","tool_call_id":"wEdLprtShGNb0xvDVBNbeph8wXvzADfb","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Venice?"},{"role":"assistant","tool_calls":[{"id":"UYugh6LabbfdyKVGkw7Dwh9KMhM1Pthi","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Venice\"}"}}]},{"role":"tool","tool_call_id":"UYugh6LabbfdyKVGkw7Dwh9KMhM1Pthi","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Naples?"},{"role":"assistant","tool_calls":[{"id":"DWSoer9n8AVY8gC1ghDVWHXj4QlInmzr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"DWSoer9n8AVY8gC1ghDVWHXj4QlInmzr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"LqeGp0b0yrXgKuHblS4wqfZWMqsvPD9a","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"LqeGp0b0yrXgKuHblS4wqfZWMqsvPD9a","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Dallas\"}"},"id":"tOikcrFvec2N7A1EFK53PHbDkqiM1Nsb"}]}}],"created":1798694577,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":778,"total_tokens":810,"prompt_tokens_details":{"cached_tokens":725}},"id":"chatcmpl-6Z9ZjXml9UfqR27yDxLFJm83VA8ZLxnU","timings":{"cache_n":725,"prompt_n":53,"prompt_ms":645.853,"prompt_per_token_ms":12.185905660377358,"prompt_per_second":82.06201720825018,"predicted_n":32,"predicted_ms":1027.237,"predicted_per_token_ms":32.10115625,"predicted_per_second":31.151525889351724}}'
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
      in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"dBawiboDb8UNSXXbdjHK2wwIrGoncPJi","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"dBawiboDb8UNSXXbdjHK2wwIrGoncPJi","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"},{"role":"assistant","tool_calls":[{"id":"0cxc4S1V5khLxRiOY0oonJJngPxEHLVO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"0cxc4S1V5khLxRiOY0oonJJngPxEHLVO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"ED7vuxiqdPv3DxQ4X2MTHeUQPEweUTja","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"ED7vuxiqdPv3DxQ4X2MTHeUQPEweUTja","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"},{"role":"assistant","tool_calls":[{"id":"wEdLprtShGNb0xvDVBNbeph8wXvzADfb","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Milan\"}"}}]},{"role":"tool","tool_call_id":"wEdLprtShGNb0xvDVBNbeph8wXvzADfb","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Venice?"},{"role":"assistant","tool_calls":[{"id":"UYugh6LabbfdyKVGkw7Dwh9KMhM1Pthi","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Venice\"}"}}]},{"role":"tool","tool_call_id":"UYugh6LabbfdyKVGkw7Dwh9KMhM1Pthi","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Naples?"},{"role":"assistant","tool_calls":[{"id":"DWSoer9n8AVY8gC1ghDVWHXj4QlInmzr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"DWSoer9n8AVY8gC1ghDVWHXj4QlInmzr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"LqeGp0b0yrXgKuHblS4wqfZWMqsvPD9a","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"LqeGp0b0yrXgKuHblS4wqfZWMqsvPD9a","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"tOikcrFvec2N7A1EFK53PHbDkqiM1Nsb","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"tOikcrFvec2N7A1EFK53PHbDkqiM1Nsb","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Atlanta\"}"},"id":"sf7EC2sB9J4SZTB6Okt81ftRWp1gh3tF"}]}}],"created":1798694580,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":862,"total_tokens":895,"prompt_tokens_details":{"cached_tokens":809}},"id":"chatcmpl-dpaiDJiPT4IxdWt6qGjU6L98EaYgMaYF","timings":{"cache_n":809,"prompt_n":53,"prompt_ms":673.541,"prompt_per_token_ms":12.708320754716983,"prompt_per_second":78.68860247557312,"predicted_n":33,"predicted_ms":1573.668,"predicted_per_token_ms":47.68690909090909,"predicted_per_second":20.970115678783582}}'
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
      in Naples?"},{"role":"assistant","tool_calls":[{"id":"DWSoer9n8AVY8gC1ghDVWHXj4QlInmzr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"DWSoer9n8AVY8gC1ghDVWHXj4QlInmzr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"LqeGp0b0yrXgKuHblS4wqfZWMqsvPD9a","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"LqeGp0b0yrXgKuHblS4wqfZWMqsvPD9a","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"tOikcrFvec2N7A1EFK53PHbDkqiM1Nsb","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"tOikcrFvec2N7A1EFK53PHbDkqiM1Nsb","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"},{"role":"assistant","tool_calls":[{"id":"sf7EC2sB9J4SZTB6Okt81ftRWp1gh3tF","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Atlanta\"}"}}]},{"role":"tool","tool_call_id":"sf7EC2sB9J4SZTB6Okt81ftRWp1gh3tF","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Detroit?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Detroit\"}"},"id":"2lytBdjF4txMyVMRlXyS1Qcor6seaBwX"}]}}],"created":1798694586,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":526,"total_tokens":558,"prompt_tokens_details":{"cached_tokens":181}},"id":"chatcmpl-JCj6tpecolNt7ZIrFnBsmlvXGiSHaph4","timings":{"cache_n":181,"prompt_n":345,"prompt_ms":4621.972,"prompt_per_token_ms":13.397020289855071,"prompt_per_second":74.64346387213078,"predicted_n":32,"predicted_ms":1376.514,"predicted_per_token_ms":43.0160625,"predicted_per_second":23.247130069145683}}'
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
      in Naples?"},{"role":"assistant","tool_calls":[{"id":"DWSoer9n8AVY8gC1ghDVWHXj4QlInmzr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"DWSoer9n8AVY8gC1ghDVWHXj4QlInmzr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"LqeGp0b0yrXgKuHblS4wqfZWMqsvPD9a","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"LqeGp0b0yrXgKuHblS4wqfZWMqsvPD9a","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"tOikcrFvec2N7A1EFK53PHbDkqiM1Nsb","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"tOikcrFvec2N7A1EFK53PHbDkqiM1Nsb","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"},{"role":"assistant","tool_calls":[{"id":"sf7EC2sB9J4SZTB6Okt81ftRWp1gh3tF","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Atlanta\"}"}}]},{"role":"tool","tool_call_id":"sf7EC2sB9J4SZTB6Okt81ftRWp1gh3tF","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Detroit?"},{"role":"assistant","tool_calls":[{"id":"2lytBdjF4txMyVMRlXyS1Qcor6seaBwX","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Detroit\"}"}}]},{"role":"tool","tool_call_id":"2lytBdjF4txMyVMRlXyS1Qcor6seaBwX","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Phoenix?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Phoenix\"}"},"id":"AsPxxqJhjJQLyvFJvRR1BzmbiFYHnLkt"}]}}],"created":1798694588,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":610,"total_tokens":643,"prompt_tokens_details":{"cached_tokens":557}},"id":"chatcmpl-DweMSh9AMYR7wSXy94ZiHoyZaTPh9n8a","timings":{"cache_n":557,"prompt_n":53,"prompt_ms":764.531,"prompt_per_token_ms":14.425113207547168,"prompt_per_second":69.32354606942033,"predicted_n":33,"predicted_ms":1393.17,"predicted_per_token_ms":42.21727272727273,"predicted_per_second":23.68698723056052}}'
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
      in Naples?"},{"role":"assistant","tool_calls":[{"id":"DWSoer9n8AVY8gC1ghDVWHXj4QlInmzr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"DWSoer9n8AVY8gC1ghDVWHXj4QlInmzr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"LqeGp0b0yrXgKuHblS4wqfZWMqsvPD9a","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"LqeGp0b0yrXgKuHblS4wqfZWMqsvPD9a","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"tOikcrFvec2N7A1EFK53PHbDkqiM1Nsb","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"tOikcrFvec2N7A1EFK53PHbDkqiM1Nsb","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"},{"role":"assistant","tool_calls":[{"id":"sf7EC2sB9J4SZTB6Okt81ftRWp1gh3tF","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Atlanta\"}"}}]},{"role":"tool","tool_call_id":"sf7EC2sB9J4SZTB6Okt81ftRWp1gh3tF","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Detroit?"},{"role":"assistant","tool_calls":[{"id":"2lytBdjF4txMyVMRlXyS1Qcor6seaBwX","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Detroit\"}"}}]},{"role":"tool","tool_call_id":"2lytBdjF4txMyVMRlXyS1Qcor6seaBwX","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Phoenix?"},{"role":"assistant","tool_calls":[{"id":"AsPxxqJhjJQLyvFJvRR1BzmbiFYHnLkt","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Phoenix\"}"}}]},{"role":"tool","tool_call_id":"AsPxxqJhjJQLyvFJvRR1BzmbiFYHnLkt","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Montreal?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Montreal\"}"},"id":"cxqUG2tomsezwp9MYOj3tgDNXPecVlKJ"}]}}],"created":1798694590,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":695,"total_tokens":727,"prompt_tokens_details":{"cached_tokens":642}},"id":"chatcmpl-3uw5lYqDqpL2ShxLj49jwbqrZoAWcyPp","timings":{"cache_n":642,"prompt_n":53,"prompt_ms":717.218,"prompt_per_token_ms":13.532415094339623,"prompt_per_second":73.89663951546113,"predicted_n":32,"predicted_ms":1299.966,"predicted_per_token_ms":40.6239375,"predicted_per_second":24.616028419204813}}'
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
      in Naples?"},{"role":"assistant","tool_calls":[{"id":"DWSoer9n8AVY8gC1ghDVWHXj4QlInmzr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"DWSoer9n8AVY8gC1ghDVWHXj4QlInmzr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"LqeGp0b0yrXgKuHblS4wqfZWMqsvPD9a","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"LqeGp0b0yrXgKuHblS4wqfZWMqsvPD9a","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"tOikcrFvec2N7A1EFK53PHbDkqiM1Nsb","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"tOikcrFvec2N7A1EFK53PHbDkqiM1Nsb","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"},{"role":"assistant","tool_calls":[{"id":"sf7EC2sB9J4SZTB6Okt81ftRWp1gh3tF","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Atlanta\"}"}}]},{"role":"tool","tool_call_id":"sf7EC2sB9J4SZTB6Okt81ftRWp1gh3tF","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Detroit?"},{"role":"assistant","tool_calls":[{"id":"2lytBdjF4txMyVMRlXyS1Qcor6seaBwX","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Detroit\"}"}}]},{"role":"tool","tool_call_id":"2lytBdjF4txMyVMRlXyS1Qcor6seaBwX","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Phoenix?"},{"role":"assistant","tool_calls":[{"id":"AsPxxqJhjJQLyvFJvRR1BzmbiFYHnLkt","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Phoenix\"}"}}]},{"role":"tool","tool_call_id":"AsPxxqJhjJQLyvFJvRR1BzmbiFYHnLkt","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Montreal?"},{"role":"assistant","tool_calls":[{"id":"cxqUG2tomsezwp9MYOj3tgDNXPecVlKJ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Montreal\"}"}}]},{"role":"tool","tool_call_id":"cxqUG2tomsezwp9MYOj3tgDNXPecVlKJ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vancouver?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Vancouver\"}"},"id":"YDgPstBTrDTwRNn6Kumoo7WYpAZxlRSn"}]}}],"created":1798694592,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":779,"total_tokens":811,"prompt_tokens_details":{"cached_tokens":726}},"id":"chatcmpl-UEghNzATxsfvrxlKMmGrFvZC4hw7RPGG","timings":{"cache_n":726,"prompt_n":53,"prompt_ms":804.125,"prompt_per_token_ms":15.172169811320755,"prompt_per_second":65.91015078501478,"predicted_n":32,"predicted_ms":1403.682,"predicted_per_token_ms":43.8650625,"predicted_per_second":22.797186257286196}}'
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
      in Naples?"},{"role":"assistant","tool_calls":[{"id":"DWSoer9n8AVY8gC1ghDVWHXj4QlInmzr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"DWSoer9n8AVY8gC1ghDVWHXj4QlInmzr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"LqeGp0b0yrXgKuHblS4wqfZWMqsvPD9a","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"LqeGp0b0yrXgKuHblS4wqfZWMqsvPD9a","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"tOikcrFvec2N7A1EFK53PHbDkqiM1Nsb","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"tOikcrFvec2N7A1EFK53PHbDkqiM1Nsb","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"},{"role":"assistant","tool_calls":[{"id":"sf7EC2sB9J4SZTB6Okt81ftRWp1gh3tF","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Atlanta\"}"}}]},{"role":"tool","tool_call_id":"sf7EC2sB9J4SZTB6Okt81ftRWp1gh3tF","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Detroit?"},{"role":"assistant","tool_calls":[{"id":"2lytBdjF4txMyVMRlXyS1Qcor6seaBwX","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Detroit\"}"}}]},{"role":"tool","tool_call_id":"2lytBdjF4txMyVMRlXyS1Qcor6seaBwX","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Phoenix?"},{"role":"assistant","tool_calls":[{"id":"AsPxxqJhjJQLyvFJvRR1BzmbiFYHnLkt","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Phoenix\"}"}}]},{"role":"tool","tool_call_id":"AsPxxqJhjJQLyvFJvRR1BzmbiFYHnLkt","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Montreal?"},{"role":"assistant","tool_calls":[{"id":"cxqUG2tomsezwp9MYOj3tgDNXPecVlKJ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Montreal\"}"}}]},{"role":"tool","tool_call_id":"cxqUG2tomsezwp9MYOj3tgDNXPecVlKJ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vancouver?"},{"role":"assistant","tool_calls":[{"id":"YDgPstBTrDTwRNn6Kumoo7WYpAZxlRSn","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vancouver\"}"}}]},{"role":"tool","tool_call_id":"YDgPstBTrDTwRNn6Kumoo7WYpAZxlRSn","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Melbourne?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Melbourne\"}"},"id":"lEV8B4g7S4FcbhkKtR9yAxywoJ8zxfJD"}]}}],"created":1798694594,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":863,"total_tokens":895,"prompt_tokens_details":{"cached_tokens":810}},"id":"chatcmpl-jn8CuCPgsvMQ4CPKhVVHIEN8DnPQaD5n","timings":{"cache_n":810,"prompt_n":53,"prompt_ms":849.24,"prompt_per_token_ms":16.023396226415095,"prompt_per_second":62.408741933964485,"predicted_n":32,"predicted_ms":1148.069,"predicted_per_token_ms":35.87715625,"predicted_per_second":27.87288917303751}}'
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
      in Phoenix?"},{"role":"assistant","tool_calls":[{"id":"AsPxxqJhjJQLyvFJvRR1BzmbiFYHnLkt","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Phoenix\"}"}}]},{"role":"tool","tool_call_id":"AsPxxqJhjJQLyvFJvRR1BzmbiFYHnLkt","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Montreal?"},{"role":"assistant","tool_calls":[{"id":"cxqUG2tomsezwp9MYOj3tgDNXPecVlKJ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Montreal\"}"}}]},{"role":"tool","tool_call_id":"cxqUG2tomsezwp9MYOj3tgDNXPecVlKJ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vancouver?"},{"role":"assistant","tool_calls":[{"id":"YDgPstBTrDTwRNn6Kumoo7WYpAZxlRSn","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vancouver\"}"}}]},{"role":"tool","tool_call_id":"YDgPstBTrDTwRNn6Kumoo7WYpAZxlRSn","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Melbourne?"},{"role":"assistant","tool_calls":[{"id":"lEV8B4g7S4FcbhkKtR9yAxywoJ8zxfJD","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Melbourne\"}"}}]},{"role":"tool","tool_call_id":"lEV8B4g7S4FcbhkKtR9yAxywoJ8zxfJD","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Singapore?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Singapore\"}"},"id":"xHxNfDeiEyYTROBB95CW0rcgCnWVCLDq"}]}}],"created":1798694601,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":526,"total_tokens":558,"prompt_tokens_details":{"cached_tokens":181}},"id":"chatcmpl-4S07bDFTkmKcMpGOq1wrQ6O8B51mXKNT","timings":{"cache_n":181,"prompt_n":345,"prompt_ms":5045.788,"prompt_per_token_ms":14.625472463768114,"prompt_per_second":68.37385954384132,"predicted_n":32,"predicted_ms":1881.06,"predicted_per_token_ms":58.783125,"predicted_per_second":17.01168490106642}}'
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
    url: http://127.0.0.1:34707/v1
  recorded_on: '2026-12-31'
  recorded_with:
    google-genai: 3.12.0
    openai: 3.76.1
version: 1
