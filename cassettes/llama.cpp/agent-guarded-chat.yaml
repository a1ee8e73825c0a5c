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
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Paris\"}"},"id":"WQrwmgQukpPwfUCifKH4d21gZXHH6lFl"}]}}],"created":1798225530,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":244,"total_tokens":275,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-R9fCW0PCSXsMCmU10YeoffJBPzDto0S7","timings":{"cache_n":0,"prompt_n":244,"prompt_ms":4112.179,"prompt_per_token_ms":16.85319262295082,"prompt_per_second":59.33593844042295,"predicted_n":31,"predicted_ms":3876.205,"predicted_per_token_ms":125.03887096774193,"predicted_per_second":7.997513031431517}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"WQrwmgQukpPwfUCifKH4d21gZXHH6lFl","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"WQrwmgQukpPwfUCifKH4d21gZXHH6lFl","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"London\"}"},"id":"ak4MaXkEMEvehjLakx0R9JUu38SWG5zU"}]}}],"created":1798225537,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":327,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":274}},"id":"chatcmpl-EjvmfQzo33QU1U2Dx0jYRJIyZ5m6IbEe","timings":{"cache_n":274,"prompt_n":53,"prompt_ms":2307.694,"prompt_per_token_ms":43.541396226415095,"prompt_per_second":22.9666498244568,"predicted_n":31,"predicted_ms":4322.731,"predicted_per_token_ms":139.44293548387097,"predicted_per_second":7.171392344330471}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"WQrwmgQukpPwfUCifKH4d21gZXHH6lFl","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"WQrwmgQukpPwfUCifKH4d21gZXHH6lFl","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"ak4MaXkEMEvehjLakx0R9JUu38SWG5zU","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"ak4MaXkEMEvehjLakx0R9JUu38SWG5zU","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Berlin\"}"},"id":"xArRVZcHXZkSyStpyMg5LZfyYCvFmvgu"}]}}],"created":1798225543,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":410,"total_tokens":442,"prompt_tokens_details":{"cached_tokens":357}},"id":"chatcmpl-fXFg6eyLaB50IUWtnlzjeExnx0bQwTZa","timings":{"cache_n":357,"prompt_n":53,"prompt_ms":1917.9,"prompt_per_token_ms":36.18679245283019,"prompt_per_second":27.634391782678968,"predicted_n":32,"predicted_ms":3600.867,"predicted_per_token_ms":112.52709375,"predicted_per_second":8.886748663585742}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"WQrwmgQukpPwfUCifKH4d21gZXHH6lFl","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"WQrwmgQukpPwfUCifKH4d21gZXHH6lFl","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"ak4MaXkEMEvehjLakx0R9JUu38SWG5zU","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"ak4MaXkEMEvehjLakx0R9JUu38SWG5zU","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"xArRVZcHXZkSyStpyMg5LZfyYCvFmvgu","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"xArRVZcHXZkSyStpyMg5LZfyYCvFmvgu","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Madrid\"}"},"id":"DP7FvxOB8XMAYBsLa3YtlKSxyhnDcmou"}]}}],"created":1798225548,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":494,"total_tokens":526,"prompt_tokens_details":{"cached_tokens":441}},"id":"chatcmpl-TbWEaVu0OjeSznZZ0y36sZNLN3sCNuR6","timings":{"cache_n":441,"prompt_n":53,"prompt_ms":1844.335,"prompt_per_token_ms":34.79877358490566,"prompt_per_second":28.736644915376004,"predicted_n":32,"predicted_ms":3745.478,"predicted_per_token_ms":117.0461875,"predicted_per_second":8.54363581897958}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"WQrwmgQukpPwfUCifKH4d21gZXHH6lFl","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"WQrwmgQukpPwfUCifKH4d21gZXHH6lFl","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"ak4MaXkEMEvehjLakx0R9JUu38SWG5zU","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"ak4MaXkEMEvehjLakx0R9JUu38SWG5zU","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"xArRVZcHXZkSyStpyMg5LZfyYCvFmvgu","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"xArRVZcHXZkSyStpyMg5LZfyYCvFmvgu","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"DP7FvxOB8XMAYBsLa3YtlKSxyhnDcmou","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"DP7FvxOB8XMAYBsLa3YtlKSxyhnDcmou","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Lisbon\"}"},"id":"BaDjd9awCjpi3cqRbkS1QO3kn1wtumku"}]}}],"created":1798225556,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":578,"total_tokens":611,"prompt_tokens_details":{"cached_tokens":525}},"id":"chatcmpl-S6POxHLfFi9Trsuyt77w1KdvwgN3cglR","timings":{"cache_n":525,"prompt_n":53,"prompt_ms":2990.782,"prompt_per_token_ms":56.42984905660378,"prompt_per_second":17.721117754486954,"predicted_n":33,"predicted_ms":4933.016,"predicted_per_token_ms":149.48533333333333,"predicted_per_second":6.689619494443157}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"WQrwmgQukpPwfUCifKH4d21gZXHH6lFl","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"WQrwmgQukpPwfUCifKH4d21gZXHH6lFl","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"ak4MaXkEMEvehjLakx0R9JUu38SWG5zU","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"ak4MaXkEMEvehjLakx0R9JUu38SWG5zU","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"xArRVZcHXZkSyStpyMg5LZfyYCvFmvgu","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"xArRVZcHXZkSyStpyMg5LZfyYCvFmvgu","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"DP7FvxOB8XMAYBsLa3YtlKSxyhnDcmou","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"DP7FvxOB8XMAYBsLa3YtlKSxyhnDcmou","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"BaDjd9awCjpi3cqRbkS1QO3kn1wtumku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"BaDjd9awCjpi3cqRbkS1QO3kn1wtumku","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Vienna\"}"},"id":"Etv6Sjyvk23ZobYFKR35g7z8xBLD99kS"}]}}],"created":1798225565,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":663,"total_tokens":695,"prompt_tokens_details":{"cached_tokens":610}},"id":"chatcmpl-iBmONHi2HgOeTpNRK02ByR8VCR5qr1Hf","timings":{"cache_n":610,"prompt_n":53,"prompt_ms":3211.547,"prompt_per_token_ms":60.59522641509434,"prompt_per_second":16.5029501358691,"predicted_n":32,"predicted_ms":5184.234,"predicted_per_token_ms":162.0073125,"predicted_per_second":6.172560883632952}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"WQrwmgQukpPwfUCifKH4d21gZXHH6lFl","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"WQrwmgQukpPwfUCifKH4d21gZXHH6lFl","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"ak4MaXkEMEvehjLakx0R9JUu38SWG5zU","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"ak4MaXkEMEvehjLakx0R9JUu38SWG5zU","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"xArRVZcHXZkSyStpyMg5LZfyYCvFmvgu","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"xArRVZcHXZkSyStpyMg5LZfyYCvFmvgu","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"DP7FvxOB8XMAYBsLa3YtlKSxyhnDcmou","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"DP7FvxOB8XMAYBsLa3YtlKSxyhnDcmou","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"BaDjd9awCjpi3cqRbkS1QO3kn1wtumku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"BaDjd9awCjpi3cqRbkS1QO3kn1wtumku","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"Etv6Sjyvk23ZobYFKR35g7z8xBLD99kS","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"Etv6Sjyvk23ZobYFKR35g7z8xBLD99kS","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Prague\"}"},"id":"rSsQS1NKNpkapKLX5TwiZocCgdmvQ6Ee"}]}}],"created":1798225573,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":747,"total_tokens":780,"prompt_tokens_details":{"cached_tokens":694}},"id":"chatcmpl-yXxg03d9B9BrbspfK8EVVnycCRso1bjx","timings":{"cache_n":694,"prompt_n":53,"prompt_ms":2995.9,"prompt_per_token_ms":56.526415094339626,"prompt_per_second":17.690844153676693,"predicted_n":33,"predicted_ms":4953.177,"predicted_per_token_ms":150.09627272727272,"predicted_per_second":6.662390623230302}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"WQrwmgQukpPwfUCifKH4d21gZXHH6lFl","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"WQrwmgQukpPwfUCifKH4d21gZXHH6lFl","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"ak4MaXkEMEvehjLakx0R9JUu38SWG5zU","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"ak4MaXkEMEvehjLakx0R9JUu38SWG5zU","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"xArRVZcHXZkSyStpyMg5LZfyYCvFmvgu","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"xArRVZcHXZkSyStpyMg5LZfyYCvFmvgu","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"DP7FvxOB8XMAYBsLa3YtlKSxyhnDcmou","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"DP7FvxOB8XMAYBsLa3YtlKSxyhnDcmou","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"BaDjd9awCjpi3cqRbkS1QO3kn1wtumku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"BaDjd9awCjpi3cqRbkS1QO3kn1wtumku","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"Etv6Sjyvk23ZobYFKR35g7z8xBLD99kS","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"Etv6Sjyvk23ZobYFKR35g7z8xBLD99kS","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"rSsQS1NKNpkapKLX5TwiZocCgdmvQ6Ee","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"rSsQS1NKNpkapKLX5TwiZocCgdmvQ6Ee","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Dublin\"}"},"id":"B6xtYshz37CKs4rANw3Jv7v5QUYrpRhO"}]}}],"created":1798225581,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":832,"total_tokens":865,"prompt_tokens_details":{"cached_tokens":779}},"id":"chatcmpl-YUbAbdFxlHfWeIV7CsS81I7PiTg8VmLk","timings":{"cache_n":779,"prompt_n":53,"prompt_ms":3087.294,"prompt_per_token_ms":58.250830188679245,"prompt_per_second":17.167137305355435,"predicted_n":33,"predicted_ms":5343.845,"predicted_per_token_ms":161.93469696969697,"predicted_per_second":6.175328812867888}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"WQrwmgQukpPwfUCifKH4d21gZXHH6lFl","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"WQrwmgQukpPwfUCifKH4d21gZXHH6lFl","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"ak4MaXkEMEvehjLakx0R9JUu38SWG5zU","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"ak4MaXkEMEvehjLakx0R9JUu38SWG5zU","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"xArRVZcHXZkSyStpyMg5LZfyYCvFmvgu","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"xArRVZcHXZkSyStpyMg5LZfyYCvFmvgu","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"DP7FvxOB8XMAYBsLa3YtlKSxyhnDcmou","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"DP7FvxOB8XMAYBsLa3YtlKSxyhnDcmou","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"BaDjd9awCjpi3cqRbkS1QO3kn1wtumku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"BaDjd9awCjpi3cqRbkS1QO3kn1wtumku","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"Etv6Sjyvk23ZobYFKR35g7z8xBLD99kS","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"Etv6Sjyvk23ZobYFKR35g7z8xBLD99kS","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"rSsQS1NKNpkapKLX5TwiZocCgdmvQ6Ee","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"rSsQS1NKNpkapKLX5TwiZocCgdmvQ6Ee","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"B6xtYshz37CKs4rANw3Jv7v5QUYrpRhO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"B6xtYshz37CKs4rANw3Jv7v5QUYrpRhO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Athens\"}"},"id":"kvrPVj2bQgEngEztwJwT8uWKOlBFk68K"}]}}],"created":1798225590,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":917,"total_tokens":949,"prompt_tokens_details":{"cached_tokens":864}},"id":"chatcmpl-Z0ENNr7wHRtTaPEvTjPMIoVnA6ogIFBE","timings":{"cache_n":864,"prompt_n":53,"prompt_ms":3576.922,"prompt_per_token_ms":67.48909433962264,"prompt_per_second":14.817208762170381,"predicted_n":32,"predicted_ms":4528.06,"predicted_per_token_ms":141.501875,"predicted_per_second":7.0670441646091255}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"WQrwmgQukpPwfUCifKH4d21gZXHH6lFl","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"WQrwmgQukpPwfUCifKH4d21gZXHH6lFl","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"ak4MaXkEMEvehjLakx0R9JUu38SWG5zU","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"ak4MaXkEMEvehjLakx0R9JUu38SWG5zU","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"xArRVZcHXZkSyStpyMg5LZfyYCvFmvgu","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"xArRVZcHXZkSyStpyMg5LZfyYCvFmvgu","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"DP7FvxOB8XMAYBsLa3YtlKSxyhnDcmou","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"DP7FvxOB8XMAYBsLa3YtlKSxyhnDcmou","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"BaDjd9awCjpi3cqRbkS1QO3kn1wtumku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"BaDjd9awCjpi3cqRbkS1QO3kn1wtumku","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"Etv6Sjyvk23ZobYFKR35g7z8xBLD99kS","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"Etv6Sjyvk23ZobYFKR35g7z8xBLD99kS","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"rSsQS1NKNpkapKLX5TwiZocCgdmvQ6Ee","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"rSsQS1NKNpkapKLX5TwiZocCgdmvQ6Ee","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"B6xtYshz37CKs4rANw3Jv7v5QUYrpRhO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"B6xtYshz37CKs4rANw3Jv7v5QUYrpRhO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"kvrPVj2bQgEngEztwJwT8uWKOlBFk68K","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"kvrPVj2bQgEngEztwJwT8uWKOlBFk68K","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Wars"},"id":"uaT7FJFXISuK8CP0PzlzriOKfXnGy0WR"}]}}],"created":1798225595,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":23,"prompt_tokens":1001,"total_tokens":1024,"prompt_tokens_details":{"cached_tokens":948}},"id":"chatcmpl-QJGbHpX35W2evswbxtKpE8XszrUCYJ3s","timings":{"cache_n":948,"prompt_n":53,"prompt_ms":2556.076,"prompt_per_token_ms":48.22784905660377,"prompt_per_second":20.734907725748375,"predicted_n":23,"predicted_ms":2961.466,"predicted_per_token_ms":128.75939130434782,"predicted_per_second":7.766423791460041}}'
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"WQrwmgQukpPwfUCifKH4d21gZXHH6lFl","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"WQrwmgQukpPwfUCifKH4d21gZXHH6lFl","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"ak4MaXkEMEvehjLakx0R9JUu38SWG5zU","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"ak4MaXkEMEvehjLakx0R9JUu38SWG5zU","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"xArRVZcHXZkSyStpyMg5LZfyYCvFmvgu","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"xArRVZcHXZkSyStpyMg5LZfyYCvFmvgu","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"DP7FvxOB8XMAYBsLa3YtlKSxyhnDcmou","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"DP7FvxOB8XMAYBsLa3YtlKSxyhnDcmou","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"BaDjd9awCjpi3cqRbkS1QO3kn1wtumku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"BaDjd9awCjpi3cqRbkS1QO3kn1wtumku","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"Etv6Sjyvk23ZobYFKR35g7z8xBLD99kS","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"Etv6Sjyvk23ZobYFKR35g7z8xBLD99kS","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"rSsQS1NKNpkapKLX5TwiZocCgdmvQ6Ee","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"rSsQS1NKNpkapKLX5TwiZocCgdmvQ6Ee","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"B6xtYshz37CKs4rANw3Jv7v5QUYrpRhO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"B6xtYshz37CKs4rANw3Jv7v5QUYrpRhO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"kvrPVj2bQgEngEztwJwT8uWKOlBFk68K","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"kvrPVj2bQgEngEztwJwT8uWKOlBFk68K","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"uaT7FJFXISuK8CP0PzlzriOKfXnGy0WR","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Wars"}}]},{"role":"tool","tool_call_id":"uaT7FJFXISuK8CP0PzlzriOKfXnGy0WR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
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
      weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"WQrwmgQukpPwfUCifKH4d21gZXHH6lFl","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"WQrwmgQukpPwfUCifKH4d21gZXHH6lFl","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in London?"},{"role":"assistant","tool_calls":[{"id":"ak4MaXkEMEvehjLakx0R9JUu38SWG5zU","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"London\"}"}}]},{"role":"tool","tool_call_id":"ak4MaXkEMEvehjLakx0R9JUu38SWG5zU","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Berlin?"},{"role":"assistant","tool_calls":[{"id":"xArRVZcHXZkSyStpyMg5LZfyYCvFmvgu","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Berlin\"}"}}]},{"role":"tool","tool_call_id":"xArRVZcHXZkSyStpyMg5LZfyYCvFmvgu","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Madrid?"},{"role":"assistant","tool_calls":[{"id":"DP7FvxOB8XMAYBsLa3YtlKSxyhnDcmou","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"}}]},{"role":"tool","tool_call_id":"DP7FvxOB8XMAYBsLa3YtlKSxyhnDcmou","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Lisbon?"},{"role":"assistant","tool_calls":[{"id":"BaDjd9awCjpi3cqRbkS1QO3kn1wtumku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"BaDjd9awCjpi3cqRbkS1QO3kn1wtumku","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vienna?"},{"role":"assistant","tool_calls":[{"id":"Etv6Sjyvk23ZobYFKR35g7z8xBLD99kS","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vienna\"}"}}]},{"role":"tool","tool_call_id":"Etv6Sjyvk23ZobYFKR35g7z8xBLD99kS","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Prague?"},{"role":"assistant","tool_calls":[{"id":"rSsQS1NKNpkapKLX5TwiZocCgdmvQ6Ee","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"rSsQS1NKNpkapKLX5TwiZocCgdmvQ6Ee","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"B6xtYshz37CKs4rANw3Jv7v5QUYrpRhO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"B6xtYshz37CKs4rANw3Jv7v5QUYrpRhO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"kvrPVj2bQgEngEztwJwT8uWKOlBFk68K","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"kvrPVj2bQgEngEztwJwT8uWKOlBFk68K","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"uaT7FJFXISuK8CP0PzlzriOKfXnGy0WR","type":"function","function":{"name":"get_weather","arguments":"{\"arguments\":
      \"{\\\"city\\\": \\\"Wars\"}"}}]},{"role":"tool","tool_call_id":"uaT7FJFXISuK8CP0PzlzriOKfXnGy0WR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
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
      in Prague?"},{"role":"assistant","tool_calls":[{"id":"rSsQS1NKNpkapKLX5TwiZocCgdmvQ6Ee","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"rSsQS1NKNpkapKLX5TwiZocCgdmvQ6Ee","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"B6xtYshz37CKs4rANw3Jv7v5QUYrpRhO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"B6xtYshz37CKs4rANw3Jv7v5QUYrpRhO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"kvrPVj2bQgEngEztwJwT8uWKOlBFk68K","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"kvrPVj2bQgEngEztwJwT8uWKOlBFk68K","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"uaT7FJFXISuK8CP0PzlzriOKfXnGy0WR","type":"function","function":{"name":"get_weather","arguments":"{\"arguments\":
      \"{\\\"city\\\": \\\"Wars\"}"}}]},{"role":"tool","tool_call_id":"uaT7FJFXISuK8CP0PzlzriOKfXnGy0WR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Cairo\"}"},"id":"wtTATrxCNiAgBLEHoEOfj568bqzfTkYz"}]}}],"created":1798225613,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":532,"total_tokens":564,"prompt_tokens_details":{"cached_tokens":157}},"id":"chatcmpl-zzo5hBcss6YeuKW1a5iCja7k6CpzwmxP","timings":{"cache_n":157,"prompt_n":375,"prompt_ms":14476.081,"prompt_per_token_ms":38.602882666666666,"prompt_per_second":25.90480116821673,"predicted_n":32,"predicted_ms":2879.782,"predicted_per_token_ms":89.9931875,"predicted_per_second":11.111952224161412}}'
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
      in Prague?"},{"role":"assistant","tool_calls":[{"id":"rSsQS1NKNpkapKLX5TwiZocCgdmvQ6Ee","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"rSsQS1NKNpkapKLX5TwiZocCgdmvQ6Ee","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"B6xtYshz37CKs4rANw3Jv7v5QUYrpRhO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"B6xtYshz37CKs4rANw3Jv7v5QUYrpRhO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"kvrPVj2bQgEngEztwJwT8uWKOlBFk68K","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"kvrPVj2bQgEngEztwJwT8uWKOlBFk68K","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"uaT7FJFXISuK8CP0PzlzriOKfXnGy0WR","type":"function","function":{"name":"get_weather","arguments":"{\"arguments\":
      \"{\\\"city\\\": \\\"Wars\"}"}}]},{"role":"tool","tool_call_id":"uaT7FJFXISuK8CP0PzlzriOKfXnGy0WR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"},{"role":"assistant","tool_calls":[{"id":"wtTATrxCNiAgBLEHoEOfj568bqzfTkYz","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"wtTATrxCNiAgBLEHoEOfj568bqzfTkYz","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Tokyo\"}"},"id":"WsPqemUvqKOYcMzUOFgHf2Hxd1GdcO6f"}]}}],"created":1798225618,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":616,"total_tokens":648,"prompt_tokens_details":{"cached_tokens":563}},"id":"chatcmpl-shV1cdHkrFtGnX4n0jKCkQwDKVKP5WMq","timings":{"cache_n":563,"prompt_n":53,"prompt_ms":1611.672,"prompt_per_token_ms":30.40890566037736,"prompt_per_second":32.885103172357645,"predicted_n":32,"predicted_ms":3862.813,"predicted_per_token_ms":120.71290625,"predicted_per_second":8.284118335523878}}'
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
      in Prague?"},{"role":"assistant","tool_calls":[{"id":"rSsQS1NKNpkapKLX5TwiZocCgdmvQ6Ee","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"rSsQS1NKNpkapKLX5TwiZocCgdmvQ6Ee","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"B6xtYshz37CKs4rANw3Jv7v5QUYrpRhO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"B6xtYshz37CKs4rANw3Jv7v5QUYrpRhO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"kvrPVj2bQgEngEztwJwT8uWKOlBFk68K","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"kvrPVj2bQgEngEztwJwT8uWKOlBFk68K","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"uaT7FJFXISuK8CP0PzlzriOKfXnGy0WR","type":"function","function":{"name":"get_weather","arguments":"{\"arguments\":
      \"{\\\"city\\\": \\\"Wars\"}"}}]},{"role":"tool","tool_call_id":"uaT7FJFXISuK8CP0PzlzriOKfXnGy0WR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"},{"role":"assistant","tool_calls":[{"id":"wtTATrxCNiAgBLEHoEOfj568bqzfTkYz","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"wtTATrxCNiAgBLEHoEOfj568bqzfTkYz","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"WsPqemUvqKOYcMzUOFgHf2Hxd1GdcO6f","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"WsPqemUvqKOYcMzUOFgHf2Hxd1GdcO6f","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Sydney\"}"},"id":"W0MM88746ZaMyDzNv6dbVtsOUKFKnqzA"}]}}],"created":1798225623,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":700,"total_tokens":733,"prompt_tokens_details":{"cached_tokens":647}},"id":"chatcmpl-OuipE1CoQDE9ZAdgWbjs9KmLmHVNWXMh","timings":{"cache_n":647,"prompt_n":53,"prompt_ms":1556.823,"prompt_per_token_ms":29.37401886792453,"prompt_per_second":34.04369025894401,"predicted_n":33,"predicted_ms":2954.219,"predicted_per_token_ms":89.52178787878788,"predicted_per_second":11.170465019688791}}'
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
      in Prague?"},{"role":"assistant","tool_calls":[{"id":"rSsQS1NKNpkapKLX5TwiZocCgdmvQ6Ee","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"rSsQS1NKNpkapKLX5TwiZocCgdmvQ6Ee","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"B6xtYshz37CKs4rANw3Jv7v5QUYrpRhO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"B6xtYshz37CKs4rANw3Jv7v5QUYrpRhO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"kvrPVj2bQgEngEztwJwT8uWKOlBFk68K","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"kvrPVj2bQgEngEztwJwT8uWKOlBFk68K","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"uaT7FJFXISuK8CP0PzlzriOKfXnGy0WR","type":"function","function":{"name":"get_weather","arguments":"{\"arguments\":
      \"{\\\"city\\\": \\\"Wars\"}"}}]},{"role":"tool","tool_call_id":"uaT7FJFXISuK8CP0PzlzriOKfXnGy0WR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"},{"role":"assistant","tool_calls":[{"id":"wtTATrxCNiAgBLEHoEOfj568bqzfTkYz","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"wtTATrxCNiAgBLEHoEOfj568bqzfTkYz","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"WsPqemUvqKOYcMzUOFgHf2Hxd1GdcO6f","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"WsPqemUvqKOYcMzUOFgHf2Hxd1GdcO6f","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"W0MM88746ZaMyDzNv6dbVtsOUKFKnqzA","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"W0MM88746ZaMyDzNv6dbVtsOUKFKnqzA","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Boston\"}"},"id":"viO0nZtr8DSzjOQty38tPJH1Y6Drmgv9"}]}}],"created":1798225629,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":785,"total_tokens":816,"prompt_tokens_details":{"cached_tokens":732}},"id":"chatcmpl-pJBXEBe53VbtowjOOMhVrM9YpWeSMtFC","timings":{"cache_n":732,"prompt_n":53,"prompt_ms":2168.274,"prompt_per_token_ms":40.91083018867924,"prompt_per_second":24.44340521539252,"predicted_n":31,"predicted_ms":3778.397,"predicted_per_token_ms":121.88377419354839,"predicted_per_second":8.204537532715593}}'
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
      in Prague?"},{"role":"assistant","tool_calls":[{"id":"rSsQS1NKNpkapKLX5TwiZocCgdmvQ6Ee","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Prague\"}"}}]},{"role":"tool","tool_call_id":"rSsQS1NKNpkapKLX5TwiZocCgdmvQ6Ee","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dublin?"},{"role":"assistant","tool_calls":[{"id":"B6xtYshz37CKs4rANw3Jv7v5QUYrpRhO","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dublin\"}"}}]},{"role":"tool","tool_call_id":"B6xtYshz37CKs4rANw3Jv7v5QUYrpRhO","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Athens?"},{"role":"assistant","tool_calls":[{"id":"kvrPVj2bQgEngEztwJwT8uWKOlBFk68K","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Athens\"}"}}]},{"role":"tool","tool_call_id":"kvrPVj2bQgEngEztwJwT8uWKOlBFk68K","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Warsaw?"},{"role":"assistant","tool_calls":[{"id":"uaT7FJFXISuK8CP0PzlzriOKfXnGy0WR","type":"function","function":{"name":"get_weather","arguments":"{\"arguments\":
      \"{\\\"city\\\": \\\"Wars\"}"}}]},{"role":"tool","tool_call_id":"uaT7FJFXISuK8CP0PzlzriOKfXnGy0WR","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Cairo?"},{"role":"assistant","tool_calls":[{"id":"wtTATrxCNiAgBLEHoEOfj568bqzfTkYz","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cairo\"}"}}]},{"role":"tool","tool_call_id":"wtTATrxCNiAgBLEHoEOfj568bqzfTkYz","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"WsPqemUvqKOYcMzUOFgHf2Hxd1GdcO6f","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"WsPqemUvqKOYcMzUOFgHf2Hxd1GdcO6f","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"W0MM88746ZaMyDzNv6dbVtsOUKFKnqzA","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"W0MM88746ZaMyDzNv6dbVtsOUKFKnqzA","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"},{"role":"assistant","tool_calls":[{"id":"viO0nZtr8DSzjOQty38tPJH1Y6Drmgv9","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Boston\"}"}}]},{"role":"tool","tool_call_id":"viO0nZtr8DSzjOQty38tPJH1Y6Drmgv9","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Chicago?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Chicago\"}"},"id":"5trDTAkPNVn6S9osBxtG0yAR2LgaAOat"}]}}],"created":1798225635,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":868,"total_tokens":899,"prompt_tokens_details":{"cached_tokens":815}},"id":"chatcmpl-BNoN4jf8EqJg4jVnekebtkpZyZTHurps","timings":{"cache_n":815,"prompt_n":53,"prompt_ms":2054.572,"prompt_per_token_ms":38.765509433962265,"prompt_per_second":25.796126881900463,"predicted_n":31,"predicted_ms":3799.21,"predicted_per_token_ms":122.55516129032259,"predicted_per_second":8.159591072880941}}'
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
      in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"WsPqemUvqKOYcMzUOFgHf2Hxd1GdcO6f","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"WsPqemUvqKOYcMzUOFgHf2Hxd1GdcO6f","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"W0MM88746ZaMyDzNv6dbVtsOUKFKnqzA","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"W0MM88746ZaMyDzNv6dbVtsOUKFKnqzA","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"},{"role":"assistant","tool_calls":[{"id":"viO0nZtr8DSzjOQty38tPJH1Y6Drmgv9","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Boston\"}"}}]},{"role":"tool","tool_call_id":"viO0nZtr8DSzjOQty38tPJH1Y6Drmgv9","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Chicago?"},{"role":"assistant","tool_calls":[{"id":"5trDTAkPNVn6S9osBxtG0yAR2LgaAOat","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Chicago\"}"}}]},{"role":"tool","tool_call_id":"5trDTAkPNVn6S9osBxtG0yAR2LgaAOat","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Denver?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Denver\"}"},"id":"J1NzBQpfxKSqbpUGMeqPY7BYNfzxo3y0"}]}}],"created":1798225650,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":524,"total_tokens":556,"prompt_tokens_details":{"cached_tokens":181}},"id":"chatcmpl-VABVB62PvJskDNQJC3oJwRdkWSI0x5W9","timings":{"cache_n":181,"prompt_n":343,"prompt_ms":12069.168,"prompt_per_token_ms":35.18707871720117,"prompt_per_second":28.419523201599315,"predicted_n":32,"predicted_ms":2552.605,"predicted_per_token_ms":79.76890625,"predicted_per_second":12.536213005929238}}'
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
      in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"WsPqemUvqKOYcMzUOFgHf2Hxd1GdcO6f","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"WsPqemUvqKOYcMzUOFgHf2Hxd1GdcO6f","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"W0MM88746ZaMyDzNv6dbVtsOUKFKnqzA","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"W0MM88746ZaMyDzNv6dbVtsOUKFKnqzA","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"},{"role":"assistant","tool_calls":[{"id":"viO0nZtr8DSzjOQty38tPJH1Y6Drmgv9","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Boston\"}"}}]},{"role":"tool","tool_call_id":"viO0nZtr8DSzjOQty38tPJH1Y6Drmgv9","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Chicago?"},{"role":"assistant","tool_calls":[{"id":"5trDTAkPNVn6S9osBxtG0yAR2LgaAOat","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Chicago\"}"}}]},{"role":"tool","tool_call_id":"5trDTAkPNVn6S9osBxtG0yAR2LgaAOat","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Denver?"},{"role":"assistant","tool_calls":[{"id":"J1NzBQpfxKSqbpUGMeqPY7BYNfzxo3y0","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"J1NzBQpfxKSqbpUGMeqPY7BYNfzxo3y0","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Houston\"}"},"id":"VvDYn8L3MEiL4NZFRSh7oQaAv0VTujXh"}]}}],"created":1798225654,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":608,"total_tokens":641,"prompt_tokens_details":{"cached_tokens":555}},"id":"chatcmpl-s9yDcKXbdVE73ASNnpCdvevBwxaeQvhY","timings":{"cache_n":555,"prompt_n":53,"prompt_ms":1734.98,"prompt_per_token_ms":32.73547169811321,"prompt_per_second":30.547902569482066,"predicted_n":33,"predicted_ms":2549.697,"predicted_per_token_ms":77.26354545454546,"predicted_per_second":12.942714369589797}}'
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
      in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"WsPqemUvqKOYcMzUOFgHf2Hxd1GdcO6f","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"WsPqemUvqKOYcMzUOFgHf2Hxd1GdcO6f","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"W0MM88746ZaMyDzNv6dbVtsOUKFKnqzA","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"W0MM88746ZaMyDzNv6dbVtsOUKFKnqzA","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"},{"role":"assistant","tool_calls":[{"id":"viO0nZtr8DSzjOQty38tPJH1Y6Drmgv9","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Boston\"}"}}]},{"role":"tool","tool_call_id":"viO0nZtr8DSzjOQty38tPJH1Y6Drmgv9","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Chicago?"},{"role":"assistant","tool_calls":[{"id":"5trDTAkPNVn6S9osBxtG0yAR2LgaAOat","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Chicago\"}"}}]},{"role":"tool","tool_call_id":"5trDTAkPNVn6S9osBxtG0yAR2LgaAOat","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Denver?"},{"role":"assistant","tool_calls":[{"id":"J1NzBQpfxKSqbpUGMeqPY7BYNfzxo3y0","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"J1NzBQpfxKSqbpUGMeqPY7BYNfzxo3y0","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"},{"role":"assistant","tool_calls":[{"id":"VvDYn8L3MEiL4NZFRSh7oQaAv0VTujXh","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"VvDYn8L3MEiL4NZFRSh7oQaAv0VTujXh","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Seattle\"}"},"id":"d9MLDpqMWzwcMo1BfQdrrxLkNIFHm3aY"}]}}],"created":1798225656,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":693,"total_tokens":725,"prompt_tokens_details":{"cached_tokens":640}},"id":"chatcmpl-KUnAAMg0pFg4vxGMeppXaJx4VMQ5IEpQ","timings":{"cache_n":640,"prompt_n":53,"prompt_ms":656.948,"prompt_per_token_ms":12.395245283018868,"prompt_per_second":80.67609612937402,"predicted_n":32,"predicted_ms":1232.057,"predicted_per_token_ms":38.50178125,"predicted_per_second":25.97282430926491}}'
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
      in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"WsPqemUvqKOYcMzUOFgHf2Hxd1GdcO6f","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"WsPqemUvqKOYcMzUOFgHf2Hxd1GdcO6f","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"W0MM88746ZaMyDzNv6dbVtsOUKFKnqzA","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"W0MM88746ZaMyDzNv6dbVtsOUKFKnqzA","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"},{"role":"assistant","tool_calls":[{"id":"viO0nZtr8DSzjOQty38tPJH1Y6Drmgv9","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Boston\"}"}}]},{"role":"tool","tool_call_id":"viO0nZtr8DSzjOQty38tPJH1Y6Drmgv9","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Chicago?"},{"role":"assistant","tool_calls":[{"id":"5trDTAkPNVn6S9osBxtG0yAR2LgaAOat","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Chicago\"}"}}]},{"role":"tool","tool_call_id":"5trDTAkPNVn6S9osBxtG0yAR2LgaAOat","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Denver?"},{"role":"assistant","tool_calls":[{"id":"J1NzBQpfxKSqbpUGMeqPY7BYNfzxo3y0","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"J1NzBQpfxKSqbpUGMeqPY7BYNfzxo3y0","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"},{"role":"assistant","tool_calls":[{"id":"VvDYn8L3MEiL4NZFRSh7oQaAv0VTujXh","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"VvDYn8L3MEiL4NZFRSh7oQaAv0VTujXh","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"d9MLDpqMWzwcMo1BfQdrrxLkNIFHm3aY","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"d9MLDpqMWzwcMo1BfQdrrxLkNIFHm3aY","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Toronto\"}"},"id":"BhdsjSvQQs1DrSWleBnNIKv9nDyjenfn"}]}}],"created":1798225659,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":777,"total_tokens":809,"prompt_tokens_details":{"cached_tokens":724}},"id":"chatcmpl-v444BljgywJQOUwg8V6D4kkTBh4ygPaG","timings":{"cache_n":724,"prompt_n":53,"prompt_ms":866.927,"prompt_per_token_ms":16.35711320754717,"prompt_per_second":61.13548199560054,"predicted_n":32,"predicted_ms":2079.218,"predicted_per_token_ms":64.9755625,"predicted_per_second":15.390401583672324}}'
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
      in Tokyo?"},{"role":"assistant","tool_calls":[{"id":"WsPqemUvqKOYcMzUOFgHf2Hxd1GdcO6f","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Tokyo\"}"}}]},{"role":"tool","tool_call_id":"WsPqemUvqKOYcMzUOFgHf2Hxd1GdcO6f","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Sydney?"},{"role":"assistant","tool_calls":[{"id":"W0MM88746ZaMyDzNv6dbVtsOUKFKnqzA","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Sydney\"}"}}]},{"role":"tool","tool_call_id":"W0MM88746ZaMyDzNv6dbVtsOUKFKnqzA","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Boston?"},{"role":"assistant","tool_calls":[{"id":"viO0nZtr8DSzjOQty38tPJH1Y6Drmgv9","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Boston\"}"}}]},{"role":"tool","tool_call_id":"viO0nZtr8DSzjOQty38tPJH1Y6Drmgv9","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Chicago?"},{"role":"assistant","tool_calls":[{"id":"5trDTAkPNVn6S9osBxtG0yAR2LgaAOat","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Chicago\"}"}}]},{"role":"tool","tool_call_id":"5trDTAkPNVn6S9osBxtG0yAR2LgaAOat","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Denver?"},{"role":"assistant","tool_calls":[{"id":"J1NzBQpfxKSqbpUGMeqPY7BYNfzxo3y0","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Denver\"}"}}]},{"role":"tool","tool_call_id":"J1NzBQpfxKSqbpUGMeqPY7BYNfzxo3y0","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Houston?"},{"role":"assistant","tool_calls":[{"id":"VvDYn8L3MEiL4NZFRSh7oQaAv0VTujXh","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"VvDYn8L3MEiL4NZFRSh7oQaAv0VTujXh","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"d9MLDpqMWzwcMo1BfQdrrxLkNIFHm3aY","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"d9MLDpqMWzwcMo1BfQdrrxLkNIFHm3aY","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"},{"role":"assistant","tool_calls":[{"id":"BhdsjSvQQs1DrSWleBnNIKv9nDyjenfn","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Toronto\"}"}}]},{"role":"tool","tool_call_id":"BhdsjSvQQs1DrSWleBnNIKv9nDyjenfn","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Miami?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Miami\"}"},"id":"kus3NJRAtSG7sstmhEzLyEy9zAtYLXPD"}]}}],"created":1798225668,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":861,"total_tokens":893,"prompt_tokens_details":{"cached_tokens":808}},"id":"chatcmpl-eGzbpdwEQV1fg4AHTYymf11ovTpYiTZC","timings":{"cache_n":808,"prompt_n":53,"prompt_ms":3224.614,"prompt_per_token_ms":60.84177358490566,"prompt_per_second":16.436075759765355,"predicted_n":32,"predicted_ms":5303.134,"predicted_per_token_ms":165.7229375,"predicted_per_second":6.034167720446061}}'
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
      in Houston?"},{"role":"assistant","tool_calls":[{"id":"VvDYn8L3MEiL4NZFRSh7oQaAv0VTujXh","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"VvDYn8L3MEiL4NZFRSh7oQaAv0VTujXh","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"d9MLDpqMWzwcMo1BfQdrrxLkNIFHm3aY","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"d9MLDpqMWzwcMo1BfQdrrxLkNIFHm3aY","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"},{"role":"assistant","tool_calls":[{"id":"BhdsjSvQQs1DrSWleBnNIKv9nDyjenfn","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Toronto\"}"}}]},{"role":"tool","tool_call_id":"BhdsjSvQQs1DrSWleBnNIKv9nDyjenfn","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Miami?"},{"role":"assistant","tool_calls":[{"id":"kus3NJRAtSG7sstmhEzLyEy9zAtYLXPD","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Miami\"}"}}]},{"role":"tool","tool_call_id":"kus3NJRAtSG7sstmhEzLyEy9zAtYLXPD","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Delhi?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Delhi\"}"},"id":"keNybkjIEORrvkcElbCtbRhwzUk3eaUC"}]}}],"created":1798225680,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":526,"total_tokens":558,"prompt_tokens_details":{"cached_tokens":181}},"id":"chatcmpl-B7vBkHzlYlU5WC3Gzt0ZLasM7UeZpNVw","timings":{"cache_n":181,"prompt_n":345,"prompt_ms":9925.957,"prompt_per_token_ms":28.770889855072465,"prompt_per_second":34.757353875298875,"predicted_n":32,"predicted_ms":2502.999,"predicted_per_token_ms":78.21871875,"predicted_per_second":12.784663517644235}}'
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
      in Houston?"},{"role":"assistant","tool_calls":[{"id":"VvDYn8L3MEiL4NZFRSh7oQaAv0VTujXh","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"VvDYn8L3MEiL4NZFRSh7oQaAv0VTujXh","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"d9MLDpqMWzwcMo1BfQdrrxLkNIFHm3aY","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"d9MLDpqMWzwcMo1BfQdrrxLkNIFHm3aY","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"},{"role":"assistant","tool_calls":[{"id":"BhdsjSvQQs1DrSWleBnNIKv9nDyjenfn","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Toronto\"}"}}]},{"role":"tool","tool_call_id":"BhdsjSvQQs1DrSWleBnNIKv9nDyjenfn","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Miami?"},{"role":"assistant","tool_calls":[{"id":"kus3NJRAtSG7sstmhEzLyEy9zAtYLXPD","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Miami\"}"}}]},{"role":"tool","tool_call_id":"kus3NJRAtSG7sstmhEzLyEy9zAtYLXPD","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Delhi?"},{"role":"assistant","tool_calls":[{"id":"keNybkjIEORrvkcElbCtbRhwzUk3eaUC","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"keNybkjIEORrvkcElbCtbRhwzUk3eaUC","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Beijing\"}"},"id":"AwMwDnGoXjL7RRw9ZbHS2tKvdZFxt29w"}]}}],"created":1798225684,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":610,"total_tokens":642,"prompt_tokens_details":{"cached_tokens":557}},"id":"chatcmpl-OxrFXAs2lxTAEVrLAXvNM4zBKPE1Ielt","timings":{"cache_n":557,"prompt_n":53,"prompt_ms":1491.62,"prompt_per_token_ms":28.14377358490566,"prompt_per_second":35.531837867553406,"predicted_n":32,"predicted_ms":2441.236,"predicted_per_token_ms":76.288625,"predicted_per_second":13.108114086470952}}'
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
      in Houston?"},{"role":"assistant","tool_calls":[{"id":"VvDYn8L3MEiL4NZFRSh7oQaAv0VTujXh","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"VvDYn8L3MEiL4NZFRSh7oQaAv0VTujXh","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"d9MLDpqMWzwcMo1BfQdrrxLkNIFHm3aY","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"d9MLDpqMWzwcMo1BfQdrrxLkNIFHm3aY","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"},{"role":"assistant","tool_calls":[{"id":"BhdsjSvQQs1DrSWleBnNIKv9nDyjenfn","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Toronto\"}"}}]},{"role":"tool","tool_call_id":"BhdsjSvQQs1DrSWleBnNIKv9nDyjenfn","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Miami?"},{"role":"assistant","tool_calls":[{"id":"kus3NJRAtSG7sstmhEzLyEy9zAtYLXPD","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Miami\"}"}}]},{"role":"tool","tool_call_id":"kus3NJRAtSG7sstmhEzLyEy9zAtYLXPD","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Delhi?"},{"role":"assistant","tool_calls":[{"id":"keNybkjIEORrvkcElbCtbRhwzUk3eaUC","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"keNybkjIEORrvkcElbCtbRhwzUk3eaUC","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"},{"role":"assistant","tool_calls":[{"id":"AwMwDnGoXjL7RRw9ZbHS2tKvdZFxt29w","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"AwMwDnGoXjL7RRw9ZbHS2tKvdZFxt29w","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Seoul\"}"},"id":"mDCFcRmWcFLLanzXOjZrLIWmbZxFXURE"}]}}],"created":1798225688,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":694,"total_tokens":726,"prompt_tokens_details":{"cached_tokens":641}},"id":"chatcmpl-z2Ot15Z0nBgG3sBV4nt4FKz2eHqhNJS9","timings":{"cache_n":641,"prompt_n":53,"prompt_ms":1424.606,"prompt_per_token_ms":26.879358490566037,"prompt_per_second":37.203268833628385,"predicted_n":32,"predicted_ms":2304.008,"predicted_per_token_ms":72.00025,"predicted_per_second":13.888840663747697}}'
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
      in Houston?"},{"role":"assistant","tool_calls":[{"id":"VvDYn8L3MEiL4NZFRSh7oQaAv0VTujXh","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"VvDYn8L3MEiL4NZFRSh7oQaAv0VTujXh","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"d9MLDpqMWzwcMo1BfQdrrxLkNIFHm3aY","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"d9MLDpqMWzwcMo1BfQdrrxLkNIFHm3aY","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"},{"role":"assistant","tool_calls":[{"id":"BhdsjSvQQs1DrSWleBnNIKv9nDyjenfn","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Toronto\"}"}}]},{"role":"tool","tool_call_id":"BhdsjSvQQs1DrSWleBnNIKv9nDyjenfn","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Miami?"},{"role":"assistant","tool_calls":[{"id":"kus3NJRAtSG7sstmhEzLyEy9zAtYLXPD","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Miami\"}"}}]},{"role":"tool","tool_call_id":"kus3NJRAtSG7sstmhEzLyEy9zAtYLXPD","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Delhi?"},{"role":"assistant","tool_calls":[{"id":"keNybkjIEORrvkcElbCtbRhwzUk3eaUC","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"keNybkjIEORrvkcElbCtbRhwzUk3eaUC","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"},{"role":"assistant","tool_calls":[{"id":"AwMwDnGoXjL7RRw9ZbHS2tKvdZFxt29w","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"AwMwDnGoXjL7RRw9ZbHS2tKvdZFxt29w","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"},{"role":"assistant","tool_calls":[{"id":"mDCFcRmWcFLLanzXOjZrLIWmbZxFXURE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"mDCFcRmWcFLLanzXOjZrLIWmbZxFXURE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Bangkok\"}"},"id":"A7HTRafLnfT9NC7zXfwdTnCTVFKaaWID"}]}}],"created":1798225691,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":779,"total_tokens":812,"prompt_tokens_details":{"cached_tokens":725}},"id":"chatcmpl-pr9lTk08tDI3p7uHi1BpL54yUH8HtnXF","timings":{"cache_n":725,"prompt_n":54,"prompt_ms":1449.258,"prompt_per_token_ms":26.83811111111111,"prompt_per_second":37.260446380147634,"predicted_n":33,"predicted_ms":1918.202,"predicted_per_token_ms":58.12733333333333,"predicted_per_second":17.20361046438279}}'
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
      in Houston?"},{"role":"assistant","tool_calls":[{"id":"VvDYn8L3MEiL4NZFRSh7oQaAv0VTujXh","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Houston\"}"}}]},{"role":"tool","tool_call_id":"VvDYn8L3MEiL4NZFRSh7oQaAv0VTujXh","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seattle?"},{"role":"assistant","tool_calls":[{"id":"d9MLDpqMWzwcMo1BfQdrrxLkNIFHm3aY","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seattle\"}"}}]},{"role":"tool","tool_call_id":"d9MLDpqMWzwcMo1BfQdrrxLkNIFHm3aY","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Toronto?"},{"role":"assistant","tool_calls":[{"id":"BhdsjSvQQs1DrSWleBnNIKv9nDyjenfn","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Toronto\"}"}}]},{"role":"tool","tool_call_id":"BhdsjSvQQs1DrSWleBnNIKv9nDyjenfn","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Miami?"},{"role":"assistant","tool_calls":[{"id":"kus3NJRAtSG7sstmhEzLyEy9zAtYLXPD","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Miami\"}"}}]},{"role":"tool","tool_call_id":"kus3NJRAtSG7sstmhEzLyEy9zAtYLXPD","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Delhi?"},{"role":"assistant","tool_calls":[{"id":"keNybkjIEORrvkcElbCtbRhwzUk3eaUC","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Delhi\"}"}}]},{"role":"tool","tool_call_id":"keNybkjIEORrvkcElbCtbRhwzUk3eaUC","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Beijing?"},{"role":"assistant","tool_calls":[{"id":"AwMwDnGoXjL7RRw9ZbHS2tKvdZFxt29w","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"AwMwDnGoXjL7RRw9ZbHS2tKvdZFxt29w","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"},{"role":"assistant","tool_calls":[{"id":"mDCFcRmWcFLLanzXOjZrLIWmbZxFXURE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"mDCFcRmWcFLLanzXOjZrLIWmbZxFXURE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"},{"role":"assistant","tool_calls":[{"id":"A7HTRafLnfT9NC7zXfwdTnCTVFKaaWID","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bangkok\"}"}}]},{"role":"tool","tool_call_id":"A7HTRafLnfT9NC7zXfwdTnCTVFKaaWID","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Moscow?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Moscow\"}"},"id":"bgHSWMO0Kck2dxieF2xudDdANR1LF0Dr"}]}}],"created":1798225695,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":864,"total_tokens":896,"prompt_tokens_details":{"cached_tokens":811}},"id":"chatcmpl-k43181zhvW9hdqRMdi1emCNRdqDONaMm","timings":{"cache_n":811,"prompt_n":53,"prompt_ms":1074.306,"prompt_per_token_ms":20.26992452830189,"prompt_per_second":49.33417480680551,"predicted_n":32,"predicted_ms":2282.476,"predicted_per_token_ms":71.327375,"predicted_per_second":14.01986264039578}}'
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
      in Beijing?"},{"role":"assistant","tool_calls":[{"id":"AwMwDnGoXjL7RRw9ZbHS2tKvdZFxt29w","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"AwMwDnGoXjL7RRw9ZbHS2tKvdZFxt29w","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"},{"role":"assistant","tool_calls":[{"id":"mDCFcRmWcFLLanzXOjZrLIWmbZxFXURE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"mDCFcRmWcFLLanzXOjZrLIWmbZxFXURE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"},{"role":"assistant","tool_calls":[{"id":"A7HTRafLnfT9NC7zXfwdTnCTVFKaaWID","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bangkok\"}"}}]},{"role":"tool","tool_call_id":"A7HTRafLnfT9NC7zXfwdTnCTVFKaaWID","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Moscow?"},{"role":"assistant","tool_calls":[{"id":"bgHSWMO0Kck2dxieF2xudDdANR1LF0Dr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Moscow\"}"}}]},{"role":"tool","tool_call_id":"bgHSWMO0Kck2dxieF2xudDdANR1LF0Dr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Istanbul?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Istanbul\"}"},"id":"5rnGWTjgOZaAnQHh1hJTmgMx9ZgFaDzN"}]}}],"created":1798225703,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":527,"total_tokens":559,"prompt_tokens_details":{"cached_tokens":181}},"id":"chatcmpl-4s0R1NCD1539y0xrYtFfyImoptNHOWke","timings":{"cache_n":181,"prompt_n":346,"prompt_ms":6570.644,"prompt_per_token_ms":18.990300578034685,"prompt_per_second":52.658460875372334,"predicted_n":32,"predicted_ms":1899.242,"predicted_per_token_ms":59.3513125,"predicted_per_second":16.848827058373814}}'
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
      in Beijing?"},{"role":"assistant","tool_calls":[{"id":"AwMwDnGoXjL7RRw9ZbHS2tKvdZFxt29w","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"AwMwDnGoXjL7RRw9ZbHS2tKvdZFxt29w","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"},{"role":"assistant","tool_calls":[{"id":"mDCFcRmWcFLLanzXOjZrLIWmbZxFXURE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"mDCFcRmWcFLLanzXOjZrLIWmbZxFXURE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"},{"role":"assistant","tool_calls":[{"id":"A7HTRafLnfT9NC7zXfwdTnCTVFKaaWID","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bangkok\"}"}}]},{"role":"tool","tool_call_id":"A7HTRafLnfT9NC7zXfwdTnCTVFKaaWID","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Moscow?"},{"role":"assistant","tool_calls":[{"id":"bgHSWMO0Kck2dxieF2xudDdANR1LF0Dr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Moscow\"}"}}]},{"role":"tool","tool_call_id":"bgHSWMO0Kck2dxieF2xudDdANR1LF0Dr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"5rnGWTjgOZaAnQHh1hJTmgMx9ZgFaDzN","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"5rnGWTjgOZaAnQHh1hJTmgMx9ZgFaDzN","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Geneva\"}"},"id":"FGjTiy0Ve1K3T5nFbjH0C4FeRFfuShMZ"}]}}],"created":1798225707,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":611,"total_tokens":643,"prompt_tokens_details":{"cached_tokens":558}},"id":"chatcmpl-MKZ98Fg5fTaEyVkdeVeEJBfnVRILGYLK","timings":{"cache_n":558,"prompt_n":53,"prompt_ms":1312.356,"prompt_per_token_ms":24.76143396226415,"prompt_per_second":40.385383234427245,"predicted_n":32,"predicted_ms":2345.49,"predicted_per_token_ms":73.2965625,"predicted_per_second":13.643204618224765}}'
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
      in Beijing?"},{"role":"assistant","tool_calls":[{"id":"AwMwDnGoXjL7RRw9ZbHS2tKvdZFxt29w","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"AwMwDnGoXjL7RRw9ZbHS2tKvdZFxt29w","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"},{"role":"assistant","tool_calls":[{"id":"mDCFcRmWcFLLanzXOjZrLIWmbZxFXURE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"mDCFcRmWcFLLanzXOjZrLIWmbZxFXURE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"},{"role":"assistant","tool_calls":[{"id":"A7HTRafLnfT9NC7zXfwdTnCTVFKaaWID","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bangkok\"}"}}]},{"role":"tool","tool_call_id":"A7HTRafLnfT9NC7zXfwdTnCTVFKaaWID","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Moscow?"},{"role":"assistant","tool_calls":[{"id":"bgHSWMO0Kck2dxieF2xudDdANR1LF0Dr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Moscow\"}"}}]},{"role":"tool","tool_call_id":"bgHSWMO0Kck2dxieF2xudDdANR1LF0Dr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"5rnGWTjgOZaAnQHh1hJTmgMx9ZgFaDzN","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"5rnGWTjgOZaAnQHh1hJTmgMx9ZgFaDzN","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"},{"role":"assistant","tool_calls":[{"id":"FGjTiy0Ve1K3T5nFbjH0C4FeRFfuShMZ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"FGjTiy0Ve1K3T5nFbjH0C4FeRFfuShMZ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Munich\"}"},"id":"pF2rZdwQcNYWzPMgm4aUVa1m63yotajT"}]}}],"created":1798225711,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":695,"total_tokens":728,"prompt_tokens_details":{"cached_tokens":642}},"id":"chatcmpl-CKnbAjTvq86T8j3V7MFj3yII1yMbpCDA","timings":{"cache_n":642,"prompt_n":53,"prompt_ms":1302.543,"prompt_per_token_ms":24.576283018867922,"prompt_per_second":40.68963558208827,"predicted_n":33,"predicted_ms":2276.911,"predicted_per_token_ms":68.99730303030303,"predicted_per_second":14.493320116596564}}'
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
      in Beijing?"},{"role":"assistant","tool_calls":[{"id":"AwMwDnGoXjL7RRw9ZbHS2tKvdZFxt29w","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"AwMwDnGoXjL7RRw9ZbHS2tKvdZFxt29w","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"},{"role":"assistant","tool_calls":[{"id":"mDCFcRmWcFLLanzXOjZrLIWmbZxFXURE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"mDCFcRmWcFLLanzXOjZrLIWmbZxFXURE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"},{"role":"assistant","tool_calls":[{"id":"A7HTRafLnfT9NC7zXfwdTnCTVFKaaWID","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bangkok\"}"}}]},{"role":"tool","tool_call_id":"A7HTRafLnfT9NC7zXfwdTnCTVFKaaWID","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Moscow?"},{"role":"assistant","tool_calls":[{"id":"bgHSWMO0Kck2dxieF2xudDdANR1LF0Dr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Moscow\"}"}}]},{"role":"tool","tool_call_id":"bgHSWMO0Kck2dxieF2xudDdANR1LF0Dr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"5rnGWTjgOZaAnQHh1hJTmgMx9ZgFaDzN","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"5rnGWTjgOZaAnQHh1hJTmgMx9ZgFaDzN","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"},{"role":"assistant","tool_calls":[{"id":"FGjTiy0Ve1K3T5nFbjH0C4FeRFfuShMZ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"FGjTiy0Ve1K3T5nFbjH0C4FeRFfuShMZ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"pF2rZdwQcNYWzPMgm4aUVa1m63yotajT","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"pF2rZdwQcNYWzPMgm4aUVa1m63yotajT","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Milan\"}"},"id":"0ldsikVOf1c8wW7GalIIHW7duFHq9MYw"}]}}],"created":1798225714,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":780,"total_tokens":812,"prompt_tokens_details":{"cached_tokens":727}},"id":"chatcmpl-0D0zPCZHBZlelTdH4RTSzuDMFmeIyFwz","timings":{"cache_n":727,"prompt_n":53,"prompt_ms":1332.765,"prompt_per_token_ms":25.146509433962265,"prompt_per_second":39.766950662719985,"predicted_n":32,"predicted_ms":2445.364,"predicted_per_token_ms":76.417625,"predicted_per_second":13.085986380759675}}'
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
      in Beijing?"},{"role":"assistant","tool_calls":[{"id":"AwMwDnGoXjL7RRw9ZbHS2tKvdZFxt29w","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Beijing\"}"}}]},{"role":"tool","tool_call_id":"AwMwDnGoXjL7RRw9ZbHS2tKvdZFxt29w","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Seoul?"},{"role":"assistant","tool_calls":[{"id":"mDCFcRmWcFLLanzXOjZrLIWmbZxFXURE","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Seoul\"}"}}]},{"role":"tool","tool_call_id":"mDCFcRmWcFLLanzXOjZrLIWmbZxFXURE","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Bangkok?"},{"role":"assistant","tool_calls":[{"id":"A7HTRafLnfT9NC7zXfwdTnCTVFKaaWID","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bangkok\"}"}}]},{"role":"tool","tool_call_id":"A7HTRafLnfT9NC7zXfwdTnCTVFKaaWID","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Moscow?"},{"role":"assistant","tool_calls":[{"id":"bgHSWMO0Kck2dxieF2xudDdANR1LF0Dr","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Moscow\"}"}}]},{"role":"tool","tool_call_id":"bgHSWMO0Kck2dxieF2xudDdANR1LF0Dr","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Istanbul?"},{"role":"assistant","tool_calls":[{"id":"5rnGWTjgOZaAnQHh1hJTmgMx9ZgFaDzN","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Istanbul\"}"}}]},{"role":"tool","tool_call_id":"5rnGWTjgOZaAnQHh1hJTmgMx9ZgFaDzN","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Geneva?"},{"role":"assistant","tool_calls":[{"id":"FGjTiy0Ve1K3T5nFbjH0C4FeRFfuShMZ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"FGjTiy0Ve1K3T5nFbjH0C4FeRFfuShMZ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"pF2rZdwQcNYWzPMgm4aUVa1m63yotajT","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"pF2rZdwQcNYWzPMgm4aUVa1m63yotajT","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"},{"role":"assistant","tool_calls":[{"id":"0ldsikVOf1c8wW7GalIIHW7duFHq9MYw","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Milan\"}"}}]},{"role":"tool","tool_call_id":"0ldsikVOf1c8wW7GalIIHW7duFHq9MYw","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Venice?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Venice\"}"},"id":"JoA1d0l887N8PRmUrkBqc1QKbCpGudv7"}]}}],"created":1798225719,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":864,"total_tokens":896,"prompt_tokens_details":{"cached_tokens":811}},"id":"chatcmpl-PEwiZFEALakwkY9Z1TtLh5rRLqXN7awK","timings":{"cache_n":811,"prompt_n":53,"prompt_ms":1528.883,"prompt_per_token_ms":28.846849056603773,"prompt_per_second":34.66583119833238,"predicted_n":32,"predicted_ms":2669.967,"predicted_per_token_ms":83.43646875,"predicted_per_second":11.985166857867531}}'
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
      in Geneva?"},{"role":"assistant","tool_calls":[{"id":"FGjTiy0Ve1K3T5nFbjH0C4FeRFfuShMZ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"FGjTiy0Ve1K3T5nFbjH0C4FeRFfuShMZ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"pF2rZdwQcNYWzPMgm4aUVa1m63yotajT","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"pF2rZdwQcNYWzPMgm4aUVa1m63yotajT","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"},{"role":"assistant","tool_calls":[{"id":"0ldsikVOf1c8wW7GalIIHW7duFHq9MYw","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Milan\"}"}}]},{"role":"tool","tool_call_id":"0ldsikVOf1c8wW7GalIIHW7duFHq9MYw","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Venice?"},{"role":"assistant","tool_calls":[{"id":"JoA1d0l887N8PRmUrkBqc1QKbCpGudv7","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Venice\"}"}}]},{"role":"tool","tool_call_id":"JoA1d0l887N8PRmUrkBqc1QKbCpGudv7","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Naples?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Naples\"}"},"id":"pVUjn3xHX1l8RQXvsDKQI3deXi3nab5P"}]}}],"created":1798225727,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":526,"total_tokens":558,"prompt_tokens_details":{"cached_tokens":181}},"id":"chatcmpl-rDaWfYrN43HIJrbgxX1enqs1Ng1kX2Ws","timings":{"cache_n":181,"prompt_n":345,"prompt_ms":6392.781,"prompt_per_token_ms":18.5298,"prompt_per_second":53.967123228529175,"predicted_n":32,"predicted_ms":1777.229,"predicted_per_token_ms":55.53840625,"predicted_per_second":18.005558090713127}}'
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
      in Geneva?"},{"role":"assistant","tool_calls":[{"id":"FGjTiy0Ve1K3T5nFbjH0C4FeRFfuShMZ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"FGjTiy0Ve1K3T5nFbjH0C4FeRFfuShMZ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"pF2rZdwQcNYWzPMgm4aUVa1m63yotajT","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"pF2rZdwQcNYWzPMgm4aUVa1m63yotajT","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"},{"role":"assistant","tool_calls":[{"id":"0ldsikVOf1c8wW7GalIIHW7duFHq9MYw","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Milan\"}"}}]},{"role":"tool","tool_call_id":"0ldsikVOf1c8wW7GalIIHW7duFHq9MYw","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Venice?"},{"role":"assistant","tool_calls":[{"id":"JoA1d0l887N8PRmUrkBqc1QKbCpGudv7","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Venice\"}"}}]},{"role":"tool","tool_call_id":"JoA1d0l887N8PRmUrkBqc1QKbCpGudv7","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Naples?"},{"role":"assistant","tool_calls":[{"id":"pVUjn3xHX1l8RQXvsDKQI3deXi3nab5P","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"pVUjn3xHX1l8RQXvsDKQI3deXi3nab5P","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Glasgow\"}"},"id":"8TBOpP5D1BjILnDhQm5YrnYYo6XQ8e2T"}]}}],"created":1798225730,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":610,"total_tokens":642,"prompt_tokens_details":{"cached_tokens":557}},"id":"chatcmpl-TorJb1Jb9zUG63Ru8i2ylVjUwIQnAfh7","timings":{"cache_n":557,"prompt_n":53,"prompt_ms":957.592,"prompt_per_token_ms":18.06777358490566,"prompt_per_second":55.34716246585184,"predicted_n":32,"predicted_ms":1951.969,"predicted_per_token_ms":60.99903125,"predicted_per_second":16.393702973766487}}'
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
      in Geneva?"},{"role":"assistant","tool_calls":[{"id":"FGjTiy0Ve1K3T5nFbjH0C4FeRFfuShMZ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"FGjTiy0Ve1K3T5nFbjH0C4FeRFfuShMZ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"pF2rZdwQcNYWzPMgm4aUVa1m63yotajT","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"pF2rZdwQcNYWzPMgm4aUVa1m63yotajT","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"},{"role":"assistant","tool_calls":[{"id":"0ldsikVOf1c8wW7GalIIHW7duFHq9MYw","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Milan\"}"}}]},{"role":"tool","tool_call_id":"0ldsikVOf1c8wW7GalIIHW7duFHq9MYw","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Venice?"},{"role":"assistant","tool_calls":[{"id":"JoA1d0l887N8PRmUrkBqc1QKbCpGudv7","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Venice\"}"}}]},{"role":"tool","tool_call_id":"JoA1d0l887N8PRmUrkBqc1QKbCpGudv7","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Naples?"},{"role":"assistant","tool_calls":[{"id":"pVUjn3xHX1l8RQXvsDKQI3deXi3nab5P","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"pVUjn3xHX1l8RQXvsDKQI3deXi3nab5P","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"8TBOpP5D1BjILnDhQm5YrnYYo6XQ8e2T","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"8TBOpP5D1BjILnDhQm5YrnYYo6XQ8e2T","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Dallas\"}"},"id":"ToukUlBrBAY1pRewBdKI9ZclylC8asCM"}]}}],"created":1798225733,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":694,"total_tokens":726,"prompt_tokens_details":{"cached_tokens":641}},"id":"chatcmpl-ETTcIOdQ7X5EkP64VcpPf3YZYmp7PNin","timings":{"cache_n":641,"prompt_n":53,"prompt_ms":1200.493,"prompt_per_token_ms":22.650811320754716,"prompt_per_second":44.14852897934432,"predicted_n":32,"predicted_ms":1791.343,"predicted_per_token_ms":55.97946875,"predicted_per_second":17.86369221304909}}'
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
      in Geneva?"},{"role":"assistant","tool_calls":[{"id":"FGjTiy0Ve1K3T5nFbjH0C4FeRFfuShMZ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"FGjTiy0Ve1K3T5nFbjH0C4FeRFfuShMZ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"pF2rZdwQcNYWzPMgm4aUVa1m63yotajT","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"pF2rZdwQcNYWzPMgm4aUVa1m63yotajT","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"},{"role":"assistant","tool_calls":[{"id":"0ldsikVOf1c8wW7GalIIHW7duFHq9MYw","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Milan\"}"}}]},{"role":"tool","tool_call_id":"0ldsikVOf1c8wW7GalIIHW7duFHq9MYw","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Venice?"},{"role":"assistant","tool_calls":[{"id":"JoA1d0l887N8PRmUrkBqc1QKbCpGudv7","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Venice\"}"}}]},{"role":"tool","tool_call_id":"JoA1d0l887N8PRmUrkBqc1QKbCpGudv7","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Naples?"},{"role":"assistant","tool_calls":[{"id":"pVUjn3xHX1l8RQXvsDKQI3deXi3nab5P","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"pVUjn3xHX1l8RQXvsDKQI3deXi3nab5P","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"8TBOpP5D1BjILnDhQm5YrnYYo6XQ8e2T","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"8TBOpP5D1BjILnDhQm5YrnYYo6XQ8e2T","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"ToukUlBrBAY1pRewBdKI9ZclylC8asCM","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"ToukUlBrBAY1pRewBdKI9ZclylC8asCM","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Atoka\"}"},"id":"VehTXWDtE0aYqux42wfQ1MaMRkj1JPnJ"}]}}],"created":1798225736,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":778,"total_tokens":811,"prompt_tokens_details":{"cached_tokens":725}},"id":"chatcmpl-ymg2jp3KroWeUjzDERwxQmkj0ostxGdJ","timings":{"cache_n":725,"prompt_n":53,"prompt_ms":1201.341,"prompt_per_token_ms":22.666811320754714,"prompt_per_second":44.11736551070845,"predicted_n":33,"predicted_ms":2062.09,"predicted_per_token_ms":62.48757575757576,"predicted_per_second":16.00318123845225}}'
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
      in Geneva?"},{"role":"assistant","tool_calls":[{"id":"FGjTiy0Ve1K3T5nFbjH0C4FeRFfuShMZ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Geneva\"}"}}]},{"role":"tool","tool_call_id":"FGjTiy0Ve1K3T5nFbjH0C4FeRFfuShMZ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Munich?"},{"role":"assistant","tool_calls":[{"id":"pF2rZdwQcNYWzPMgm4aUVa1m63yotajT","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Munich\"}"}}]},{"role":"tool","tool_call_id":"pF2rZdwQcNYWzPMgm4aUVa1m63yotajT","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Milan?"},{"role":"assistant","tool_calls":[{"id":"0ldsikVOf1c8wW7GalIIHW7duFHq9MYw","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Milan\"}"}}]},{"role":"tool","tool_call_id":"0ldsikVOf1c8wW7GalIIHW7duFHq9MYw","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Venice?"},{"role":"assistant","tool_calls":[{"id":"JoA1d0l887N8PRmUrkBqc1QKbCpGudv7","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Venice\"}"}}]},{"role":"tool","tool_call_id":"JoA1d0l887N8PRmUrkBqc1QKbCpGudv7","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Naples?"},{"role":"assistant","tool_calls":[{"id":"pVUjn3xHX1l8RQXvsDKQI3deXi3nab5P","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Naples\"}"}}]},{"role":"tool","tool_call_id":"pVUjn3xHX1l8RQXvsDKQI3deXi3nab5P","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"8TBOpP5D1BjILnDhQm5YrnYYo6XQ8e2T","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"8TBOpP5D1BjILnDhQm5YrnYYo6XQ8e2T","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"ToukUlBrBAY1pRewBdKI9ZclylC8asCM","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"ToukUlBrBAY1pRewBdKI9ZclylC8asCM","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"},{"role":"assistant","tool_calls":[{"id":"VehTXWDtE0aYqux42wfQ1MaMRkj1JPnJ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Atoka\"}"}}]},{"role":"tool","tool_call_id":"VehTXWDtE0aYqux42wfQ1MaMRkj1JPnJ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Detroit?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Detroit\"}"},"id":"stlIwdUZ1GbS2LpK3bP5E88R5NiEAkMQ"}]}}],"created":1798225740,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":863,"total_tokens":895,"prompt_tokens_details":{"cached_tokens":810}},"id":"chatcmpl-lJI50Y90o3UdacSLhXMuiRKJj7rEDSIR","timings":{"cache_n":810,"prompt_n":53,"prompt_ms":1241.218,"prompt_per_token_ms":23.419207547169812,"prompt_per_second":42.69999307132188,"predicted_n":32,"predicted_ms":2624.532,"predicted_per_token_ms":82.016625,"predicted_per_second":12.192649965784375}}'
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
      in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"8TBOpP5D1BjILnDhQm5YrnYYo6XQ8e2T","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"8TBOpP5D1BjILnDhQm5YrnYYo6XQ8e2T","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"ToukUlBrBAY1pRewBdKI9ZclylC8asCM","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"ToukUlBrBAY1pRewBdKI9ZclylC8asCM","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"},{"role":"assistant","tool_calls":[{"id":"VehTXWDtE0aYqux42wfQ1MaMRkj1JPnJ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Atoka\"}"}}]},{"role":"tool","tool_call_id":"VehTXWDtE0aYqux42wfQ1MaMRkj1JPnJ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Detroit?"},{"role":"assistant","tool_calls":[{"id":"stlIwdUZ1GbS2LpK3bP5E88R5NiEAkMQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Detroit\"}"}}]},{"role":"tool","tool_call_id":"stlIwdUZ1GbS2LpK3bP5E88R5NiEAkMQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Phoenix?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Phoenix\"}"},"id":"mIELAsagDekCaYl74Z9KadBNjeiX5fBw"}]}}],"created":1798225749,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":526,"total_tokens":559,"prompt_tokens_details":{"cached_tokens":181}},"id":"chatcmpl-8fK7V4tRCvG3b9CSai7keDFVSRnVChIt","timings":{"cache_n":181,"prompt_n":345,"prompt_ms":7122.624,"prompt_per_token_ms":20.645286956521737,"prompt_per_second":48.437205164838126,"predicted_n":33,"predicted_ms":1819.643,"predicted_per_token_ms":55.14069696969697,"predicted_per_second":18.135425465324793}}'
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
      in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"8TBOpP5D1BjILnDhQm5YrnYYo6XQ8e2T","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"8TBOpP5D1BjILnDhQm5YrnYYo6XQ8e2T","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"ToukUlBrBAY1pRewBdKI9ZclylC8asCM","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"ToukUlBrBAY1pRewBdKI9ZclylC8asCM","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"},{"role":"assistant","tool_calls":[{"id":"VehTXWDtE0aYqux42wfQ1MaMRkj1JPnJ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Atoka\"}"}}]},{"role":"tool","tool_call_id":"VehTXWDtE0aYqux42wfQ1MaMRkj1JPnJ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Detroit?"},{"role":"assistant","tool_calls":[{"id":"stlIwdUZ1GbS2LpK3bP5E88R5NiEAkMQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Detroit\"}"}}]},{"role":"tool","tool_call_id":"stlIwdUZ1GbS2LpK3bP5E88R5NiEAkMQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Phoenix?"},{"role":"assistant","tool_calls":[{"id":"mIELAsagDekCaYl74Z9KadBNjeiX5fBw","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Phoenix\"}"}}]},{"role":"tool","tool_call_id":"mIELAsagDekCaYl74Z9KadBNjeiX5fBw","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Montreal?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Montreal\"}"},"id":"LLilqdvQWZSVDazs705pkadXoecTu5mt"}]}}],"created":1798225752,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":611,"total_tokens":643,"prompt_tokens_details":{"cached_tokens":558}},"id":"chatcmpl-2f0vbA0cFiXDVGO0L8wUlyJG1Sr0vK4j","timings":{"cache_n":558,"prompt_n":53,"prompt_ms":1000.344,"prompt_per_token_ms":18.874415094339625,"prompt_per_second":52.98177426965123,"predicted_n":32,"predicted_ms":1966.573,"predicted_per_token_ms":61.45540625,"predicted_per_second":16.271961427315436}}'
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
      in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"8TBOpP5D1BjILnDhQm5YrnYYo6XQ8e2T","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"8TBOpP5D1BjILnDhQm5YrnYYo6XQ8e2T","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"ToukUlBrBAY1pRewBdKI9ZclylC8asCM","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"ToukUlBrBAY1pRewBdKI9ZclylC8asCM","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"},{"role":"assistant","tool_calls":[{"id":"VehTXWDtE0aYqux42wfQ1MaMRkj1JPnJ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Atoka\"}"}}]},{"role":"tool","tool_call_id":"VehTXWDtE0aYqux42wfQ1MaMRkj1JPnJ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Detroit?"},{"role":"assistant","tool_calls":[{"id":"stlIwdUZ1GbS2LpK3bP5E88R5NiEAkMQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Detroit\"}"}}]},{"role":"tool","tool_call_id":"stlIwdUZ1GbS2LpK3bP5E88R5NiEAkMQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Phoenix?"},{"role":"assistant","tool_calls":[{"id":"mIELAsagDekCaYl74Z9KadBNjeiX5fBw","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Phoenix\"}"}}]},{"role":"tool","tool_call_id":"mIELAsagDekCaYl74Z9KadBNjeiX5fBw","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Montreal?"},{"role":"assistant","tool_calls":[{"id":"LLilqdvQWZSVDazs705pkadXoecTu5mt","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Montreal\"}"}}]},{"role":"tool","tool_call_id":"LLilqdvQWZSVDazs705pkadXoecTu5mt","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vancouver?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Vancouver\"}"},"id":"hlP8qO0QAJTZIxc2c8REl84jal5chF6d"}]}}],"created":1798225756,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":695,"total_tokens":727,"prompt_tokens_details":{"cached_tokens":642}},"id":"chatcmpl-R9lILtzpYAle4oLJOaOxlTaN0QN71jgm","timings":{"cache_n":642,"prompt_n":53,"prompt_ms":1318.618,"prompt_per_token_ms":24.879584905660376,"prompt_per_second":40.19359662919815,"predicted_n":32,"predicted_ms":2340.624,"predicted_per_token_ms":73.1445,"predicted_per_second":13.671567923767338}}'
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
      in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"8TBOpP5D1BjILnDhQm5YrnYYo6XQ8e2T","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"8TBOpP5D1BjILnDhQm5YrnYYo6XQ8e2T","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"ToukUlBrBAY1pRewBdKI9ZclylC8asCM","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"ToukUlBrBAY1pRewBdKI9ZclylC8asCM","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"},{"role":"assistant","tool_calls":[{"id":"VehTXWDtE0aYqux42wfQ1MaMRkj1JPnJ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Atoka\"}"}}]},{"role":"tool","tool_call_id":"VehTXWDtE0aYqux42wfQ1MaMRkj1JPnJ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Detroit?"},{"role":"assistant","tool_calls":[{"id":"stlIwdUZ1GbS2LpK3bP5E88R5NiEAkMQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Detroit\"}"}}]},{"role":"tool","tool_call_id":"stlIwdUZ1GbS2LpK3bP5E88R5NiEAkMQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Phoenix?"},{"role":"assistant","tool_calls":[{"id":"mIELAsagDekCaYl74Z9KadBNjeiX5fBw","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Phoenix\"}"}}]},{"role":"tool","tool_call_id":"mIELAsagDekCaYl74Z9KadBNjeiX5fBw","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Montreal?"},{"role":"assistant","tool_calls":[{"id":"LLilqdvQWZSVDazs705pkadXoecTu5mt","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Montreal\"}"}}]},{"role":"tool","tool_call_id":"LLilqdvQWZSVDazs705pkadXoecTu5mt","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vancouver?"},{"role":"assistant","tool_calls":[{"id":"hlP8qO0QAJTZIxc2c8REl84jal5chF6d","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vancouver\"}"}}]},{"role":"tool","tool_call_id":"hlP8qO0QAJTZIxc2c8REl84jal5chF6d","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Melbourne?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Melbourne\"}"},"id":"7y1FZUI3wtUHI61L6ZFqQPLc6tGM2uBe"}]}}],"created":1798225759,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":779,"total_tokens":811,"prompt_tokens_details":{"cached_tokens":726}},"id":"chatcmpl-nW7pFdHZTu5sH6W8m8WiZz36tkwjMzpN","timings":{"cache_n":726,"prompt_n":53,"prompt_ms":1435.52,"prompt_per_token_ms":27.085283018867923,"prompt_per_second":36.92041908158716,"predicted_n":32,"predicted_ms":1956.63,"predicted_per_token_ms":61.1446875,"predicted_per_second":16.354650598222452}}'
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
      in Glasgow?"},{"role":"assistant","tool_calls":[{"id":"8TBOpP5D1BjILnDhQm5YrnYYo6XQ8e2T","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Glasgow\"}"}}]},{"role":"tool","tool_call_id":"8TBOpP5D1BjILnDhQm5YrnYYo6XQ8e2T","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Dallas?"},{"role":"assistant","tool_calls":[{"id":"ToukUlBrBAY1pRewBdKI9ZclylC8asCM","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Dallas\"}"}}]},{"role":"tool","tool_call_id":"ToukUlBrBAY1pRewBdKI9ZclylC8asCM","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Atlanta?"},{"role":"assistant","tool_calls":[{"id":"VehTXWDtE0aYqux42wfQ1MaMRkj1JPnJ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Atoka\"}"}}]},{"role":"tool","tool_call_id":"VehTXWDtE0aYqux42wfQ1MaMRkj1JPnJ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Detroit?"},{"role":"assistant","tool_calls":[{"id":"stlIwdUZ1GbS2LpK3bP5E88R5NiEAkMQ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Detroit\"}"}}]},{"role":"tool","tool_call_id":"stlIwdUZ1GbS2LpK3bP5E88R5NiEAkMQ","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Phoenix?"},{"role":"assistant","tool_calls":[{"id":"mIELAsagDekCaYl74Z9KadBNjeiX5fBw","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Phoenix\"}"}}]},{"role":"tool","tool_call_id":"mIELAsagDekCaYl74Z9KadBNjeiX5fBw","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Montreal?"},{"role":"assistant","tool_calls":[{"id":"LLilqdvQWZSVDazs705pkadXoecTu5mt","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Montreal\"}"}}]},{"role":"tool","tool_call_id":"LLilqdvQWZSVDazs705pkadXoecTu5mt","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Vancouver?"},{"role":"assistant","tool_calls":[{"id":"hlP8qO0QAJTZIxc2c8REl84jal5chF6d","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Vancouver\"}"}}]},{"role":"tool","tool_call_id":"hlP8qO0QAJTZIxc2c8REl84jal5chF6d","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Melbourne?"},{"role":"assistant","tool_calls":[{"id":"7y1FZUI3wtUHI61L6ZFqQPLc6tGM2uBe","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Melbourne\"}"}}]},{"role":"tool","tool_call_id":"7y1FZUI3wtUHI61L6ZFqQPLc6tGM2uBe","content":"Cloudy
      at first, then showers from the west. A fresh wind on the coast. Mild for the
      time of year with clear spells at night."},{"role":"user","content":"What is
      the weather in Singapore?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:44789/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Singapore\"}"},"id":"vanjcye5ZM9SnNE97Lf0QeezwuRvhTJd"}]}}],"created":1798225762,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":863,"total_tokens":895,"prompt_tokens_details":{"cached_tokens":810}},"id":"chatcmpl-UYbAXNrTkUkS1hoFe6aPv080W8mxehoR","timings":{"cache_n":810,"prompt_n":53,"prompt_ms":1060.313,"prompt_per_token_ms":20.005905660377362,"prompt_per_second":49.985240207372726,"predicted_n":32,"predicted_ms":1792.176,"predicted_per_token_ms":56.0055,"predicted_per_second":17.85538920284615}}'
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
    url: http://127.0.0.1:44789/v1
  recorded_on: '2026-12-25'
  recorded_with:
    google-genai: 3.12.0
    openai: 3.76.1
version: 1
