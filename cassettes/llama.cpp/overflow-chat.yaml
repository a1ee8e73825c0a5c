interactions:
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Bern?"},{"role":"assistant","tool_calls":[{"id":"call_Bern","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bern\"}"}}]},{"role":"tool","tool_call_id":"call_Bern","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Bern."},{"role":"user","content":"What is the weather in Cork?"},{"role":"assistant","tool_calls":[{"id":"call_Cork","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cork\"}"}}]},{"role":"tool","tool_call_id":"call_Cork","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Cork."},{"role":"user","content":"What is the weather in Kiev?"},{"role":"assistant","tool_calls":[{"id":"call_Kiev","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Kiev\"}"}}]},{"role":"tool","tool_call_id":"call_Kiev","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Kiev."},{"role":"user","content":"What is the weather in Lima?"},{"role":"assistant","tool_calls":[{"id":"call_Lima","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lima\"}"}}]},{"role":"tool","tool_call_id":"call_Lima","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Lima."},{"role":"user","content":"What is the weather in Riga?"},{"role":"assistant","tool_calls":[{"id":"call_Riga","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Riga\"}"}}]},{"role":"tool","tool_call_id":"call_Riga","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Riga."},{"role":"user","content":"What is the weather in Doha?"},{"role":"assistant","tool_calls":[{"id":"call_Doha","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Doha\"}"}}]},{"role":"tool","tool_call_id":"call_Doha","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Doha."},{"role":"user","content":"What is the weather in Baku?"},{"role":"assistant","tool_calls":[{"id":"call_Baku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"}}]},{"role":"tool","tool_call_id":"call_Baku","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Baku."},{"role":"user","content":"What is the weather in Suva?"},{"role":"assistant","tool_calls":[{"id":"call_Suva","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"}}]},{"role":"tool","tool_call_id":"call_Suva","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Suva."},{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":400,"message":"request (1198 tokens) exceeds the available
        context size (1024 tokens), try increasing it","type":"exceed_context_size_error","n_prompt_tokens":1198,"n_ctx":1024}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Bern?"},{"role":"assistant","tool_calls":[{"id":"call_Bern","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bern\"}"}}]},{"role":"tool","tool_call_id":"call_Bern","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Bern."},{"role":"user","content":"What is the weather in Cork?"},{"role":"assistant","tool_calls":[{"id":"call_Cork","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cork\"}"}}]},{"role":"tool","tool_call_id":"call_Cork","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Cork."},{"role":"user","content":"What is the weather in Kiev?"},{"role":"assistant","tool_calls":[{"id":"call_Kiev","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Kiev\"}"}}]},{"role":"tool","tool_call_id":"call_Kiev","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Kiev."},{"role":"user","content":"What is the weather in Lima?"},{"role":"assistant","tool_calls":[{"id":"call_Lima","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lima\"}"}}]},{"role":"tool","tool_call_id":"call_Lima","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Lima."},{"role":"user","content":"What is the weather in Riga?"},{"role":"assistant","tool_calls":[{"id":"call_Riga","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Riga\"}"}}]},{"role":"tool","tool_call_id":"call_Riga","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Riga."},{"role":"user","content":"What is the weather in Doha?"},{"role":"assistant","tool_calls":[{"id":"call_Doha","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Doha\"}"}}]},{"role":"tool","tool_call_id":"call_Doha","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Doha."},{"role":"user","content":"What is the weather in Baku?"},{"role":"assistant","tool_calls":[{"id":"call_Baku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"}}]},{"role":"tool","tool_call_id":"call_Baku","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Baku."},{"role":"user","content":"What is the weather in Suva?"},{"role":"assistant","tool_calls":[{"id":"call_Suva","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"}}]},{"role":"tool","tool_call_id":"call_Suva","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Suva."},{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":400,"message":"request (1198 tokens) exceeds the available
        context size (1024 tokens), try increasing it","type":"exceed_context_size_error","n_prompt_tokens":1198,"n_ctx":1024}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Bern?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Baku?"},{"role":"assistant","tool_calls":[{"id":"call_Baku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"}}]},{"role":"tool","tool_call_id":"call_Baku","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Baku."},{"role":"user","content":"What is the weather in Suva?"},{"role":"assistant","tool_calls":[{"id":"call_Suva","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"}}]},{"role":"tool","tool_call_id":"call_Suva","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Suva."},{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Paris\"}"},"id":"yD7a9GJV7fwSK1yjI2M6hojRpLUIo0AJ"}]}}],"created":1798694609,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":552,"total_tokens":583,"prompt_tokens_details":{"cached_tokens":152}},"id":"chatcmpl-wgNNxXpUI0sz8lZRZTDItCaJiojxb5ZL","timings":{"cache_n":152,"prompt_n":400,"prompt_ms":5684.231,"prompt_per_token_ms":14.2105775,"prompt_per_second":70.37011690763447,"predicted_n":31,"predicted_ms":2259.217,"predicted_per_token_ms":72.87796774193549,"predicted_per_second":13.721568136217105}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Bern?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Baku?"},{"role":"assistant","tool_calls":[{"id":"call_Baku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"}}]},{"role":"tool","tool_call_id":"call_Baku","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Baku."},{"role":"user","content":"What is the weather in Suva?"},{"role":"assistant","tool_calls":[{"id":"call_Suva","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"}}]},{"role":"tool","tool_call_id":"call_Suva","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Suva."},{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"yD7a9GJV7fwSK1yjI2M6hojRpLUIo0AJ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"yD7a9GJV7fwSK1yjI2M6hojRpLUIo0AJ","content":"foggy"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It
        is foggy in Paris."}}],"created":1798694610,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":595,"total_tokens":603,"prompt_tokens_details":{"cached_tokens":582}},"id":"chatcmpl-aGlLXSN61ZXlqwpz30DU9CiuZbq4OerF","timings":{"cache_n":582,"prompt_n":13,"prompt_ms":684.405,"prompt_per_token_ms":52.64653846153846,"prompt_per_second":18.994601149903932,"predicted_n":8,"predicted_ms":384.131,"predicted_per_token_ms":48.016375,"predicted_per_second":20.826228552238693}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","stream":true,"messages":[{"role":"user","content":"What
      is the weather in Bern?"},{"role":"assistant","tool_calls":[{"id":"call_Bern","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bern\"}"}}]},{"role":"tool","tool_call_id":"call_Bern","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Bern."},{"role":"user","content":"What is the weather in Cork?"},{"role":"assistant","tool_calls":[{"id":"call_Cork","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cork\"}"}}]},{"role":"tool","tool_call_id":"call_Cork","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Cork."},{"role":"user","content":"What is the weather in Kiev?"},{"role":"assistant","tool_calls":[{"id":"call_Kiev","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Kiev\"}"}}]},{"role":"tool","tool_call_id":"call_Kiev","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Kiev."},{"role":"user","content":"What is the weather in Lima?"},{"role":"assistant","tool_calls":[{"id":"call_Lima","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lima\"}"}}]},{"role":"tool","tool_call_id":"call_Lima","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Lima."},{"role":"user","content":"What is the weather in Riga?"},{"role":"assistant","tool_calls":[{"id":"call_Riga","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Riga\"}"}}]},{"role":"tool","tool_call_id":"call_Riga","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Riga."},{"role":"user","content":"What is the weather in Doha?"},{"role":"assistant","tool_calls":[{"id":"call_Doha","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Doha\"}"}}]},{"role":"tool","tool_call_id":"call_Doha","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Doha."},{"role":"user","content":"What is the weather in Baku?"},{"role":"assistant","tool_calls":[{"id":"call_Baku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"}}]},{"role":"tool","tool_call_id":"call_Baku","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Baku."},{"role":"user","content":"What is the weather in Suva?"},{"role":"assistant","tool_calls":[{"id":"call_Suva","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"}}]},{"role":"tool","tool_call_id":"call_Suva","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Suva."},{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":400,"message":"request (1198 tokens) exceeds the available
        context size (1024 tokens), try increasing it","type":"exceed_context_size_error","n_prompt_tokens":1198,"n_ctx":1024}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","stream":true,"messages":[{"role":"user","content":"What
      is the weather in Bern?"},{"role":"assistant","tool_calls":[{"id":"call_Bern","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bern\"}"}}]},{"role":"tool","tool_call_id":"call_Bern","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Bern."},{"role":"user","content":"What is the weather in Cork?"},{"role":"assistant","tool_calls":[{"id":"call_Cork","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cork\"}"}}]},{"role":"tool","tool_call_id":"call_Cork","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Cork."},{"role":"user","content":"What is the weather in Kiev?"},{"role":"assistant","tool_calls":[{"id":"call_Kiev","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Kiev\"}"}}]},{"role":"tool","tool_call_id":"call_Kiev","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Kiev."},{"role":"user","content":"What is the weather in Lima?"},{"role":"assistant","tool_calls":[{"id":"call_Lima","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lima\"}"}}]},{"role":"tool","tool_call_id":"call_Lima","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Lima."},{"role":"user","content":"What is the weather in Riga?"},{"role":"assistant","tool_calls":[{"id":"call_Riga","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Riga\"}"}}]},{"role":"tool","tool_call_id":"call_Riga","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Riga."},{"role":"user","content":"What is the weather in Doha?"},{"role":"assistant","tool_calls":[{"id":"call_Doha","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Doha\"}"}}]},{"role":"tool","tool_call_id":"call_Doha","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Doha."},{"role":"user","content":"What is the weather in Baku?"},{"role":"assistant","tool_calls":[{"id":"call_Baku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"}}]},{"role":"tool","tool_call_id":"call_Baku","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Baku."},{"role":"user","content":"What is the weather in Suva?"},{"role":"assistant","tool_calls":[{"id":"call_Suva","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"}}]},{"role":"tool","tool_call_id":"call_Suva","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Suva."},{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":400,"message":"request (1198 tokens) exceeds the available
        context size (1024 tokens), try increasing it","type":"exceed_context_size_error","n_prompt_tokens":1198,"n_ctx":1024}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","stream":true,"messages":[{"role":"user","content":"What
      is the weather in Bern?"},{"role":"user","content":"[Earlier messages were left
      out to fit the context window.]"},{"role":"user","content":"What is the weather
      in Baku?"},{"role":"assistant","tool_calls":[{"id":"call_Baku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"}}]},{"role":"tool","tool_call_id":"call_Baku","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Baku."},{"role":"user","content":"What is the weather in Suva?"},{"role":"assistant","tool_calls":[{"id":"call_Suva","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"}}]},{"role":"tool","tool_call_id":"call_Suva","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Suva."},{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798694611,"id":"chatcmpl-ygX9R1kbpzslloIhGQA7rYM8YHh6xTOz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"fkvgTQZYYxQQxpuxD8hrJmG2O6YChaVt","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798694611,"id":"chatcmpl-ygX9R1kbpzslloIhGQA7rYM8YHh6xTOz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798694612,"id":"chatcmpl-ygX9R1kbpzslloIhGQA7rYM8YHh6xTOz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798694612,"id":"chatcmpl-ygX9R1kbpzslloIhGQA7rYM8YHh6xTOz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798694612,"id":"chatcmpl-ygX9R1kbpzslloIhGQA7rYM8YHh6xTOz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"
        \""}}]}}],"created":1798694612,"id":"chatcmpl-ygX9R1kbpzslloIhGQA7rYM8YHh6xTOz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798694612,"id":"chatcmpl-ygX9R1kbpzslloIhGQA7rYM8YHh6xTOz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798694612,"id":"chatcmpl-ygX9R1kbpzslloIhGQA7rYM8YHh6xTOz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798694612,"id":"chatcmpl-ygX9R1kbpzslloIhGQA7rYM8YHh6xTOz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798694613,"id":"chatcmpl-ygX9R1kbpzslloIhGQA7rYM8YHh6xTOz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":551,"prompt_n":1,"prompt_ms":39.841,"prompt_per_token_ms":39.841,"prompt_per_second":25.09977159207851,"predicted_n":31,"predicted_ms":1969.724,"predicted_per_token_ms":63.53948387096774,"predicted_per_second":15.738245561307068}}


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
      is the weather in Bern?"},{"role":"user","content":"[Earlier messages were left
      out to fit the context window.]"},{"role":"user","content":"What is the weather
      in Baku?"},{"role":"assistant","tool_calls":[{"id":"call_Baku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"}}]},{"role":"tool","tool_call_id":"call_Baku","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Baku."},{"role":"user","content":"What is the weather in Suva?"},{"role":"assistant","tool_calls":[{"id":"call_Suva","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"}}]},{"role":"tool","tool_call_id":"call_Suva","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Suva."},{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"fkvgTQZYYxQQxpuxD8hrJmG2O6YChaVt","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"fkvgTQZYYxQQxpuxD8hrJmG2O6YChaVt","content":"foggy"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798694613,"id":"chatcmpl-qKdoW4aE289b1tywRN2Z1eFNh5vqmuj4","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798694613,"id":"chatcmpl-qKdoW4aE289b1tywRN2Z1eFNh5vqmuj4","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798694613,"id":"chatcmpl-qKdoW4aE289b1tywRN2Z1eFNh5vqmuj4","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fog"}}],"created":1798694613,"id":"chatcmpl-qKdoW4aE289b1tywRN2Z1eFNh5vqmuj4","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"gy"}}],"created":1798694613,"id":"chatcmpl-qKdoW4aE289b1tywRN2Z1eFNh5vqmuj4","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798694613,"id":"chatcmpl-qKdoW4aE289b1tywRN2Z1eFNh5vqmuj4","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Paris"}}],"created":1798694613,"id":"chatcmpl-qKdoW4aE289b1tywRN2Z1eFNh5vqmuj4","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798694613,"id":"chatcmpl-qKdoW4aE289b1tywRN2Z1eFNh5vqmuj4","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798694614,"id":"chatcmpl-qKdoW4aE289b1tywRN2Z1eFNh5vqmuj4","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":582,"prompt_n":13,"prompt_ms":559.905,"prompt_per_token_ms":43.06961538461538,"prompt_per_second":23.21822452023111,"predicted_n":8,"predicted_ms":296.042,"predicted_per_token_ms":37.00525,"predicted_per_second":27.02319265509624}}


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
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Bern?"},{"role":"assistant","tool_calls":[{"id":"call_Bern","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bern\"}"}}]},{"role":"tool","tool_call_id":"call_Bern","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Bern."},{"role":"user","content":"What is the weather in Cork?"},{"role":"assistant","tool_calls":[{"id":"call_Cork","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cork\"}"}}]},{"role":"tool","tool_call_id":"call_Cork","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Cork."},{"role":"user","content":"What is the weather in Kiev?"},{"role":"assistant","tool_calls":[{"id":"call_Kiev","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Kiev\"}"}}]},{"role":"tool","tool_call_id":"call_Kiev","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Kiev."},{"role":"user","content":"What is the weather in Lima?"},{"role":"assistant","tool_calls":[{"id":"call_Lima","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lima\"}"}}]},{"role":"tool","tool_call_id":"call_Lima","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Lima."},{"role":"user","content":"What is the weather in Riga?"},{"role":"assistant","tool_calls":[{"id":"call_Riga","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Riga\"}"}}]},{"role":"tool","tool_call_id":"call_Riga","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Riga."},{"role":"user","content":"What is the weather in Doha?"},{"role":"assistant","tool_calls":[{"id":"call_Doha","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Doha\"}"}}]},{"role":"tool","tool_call_id":"call_Doha","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Doha."},{"role":"user","content":"What is the weather in Baku?"},{"role":"assistant","tool_calls":[{"id":"call_Baku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"}}]},{"role":"tool","tool_call_id":"call_Baku","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Baku."},{"role":"user","content":"What is the weather in Suva?"},{"role":"assistant","tool_calls":[{"id":"call_Suva","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"}}]},{"role":"tool","tool_call_id":"call_Suva","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Suva."},{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":400,"message":"request (1198 tokens) exceeds the available
        context size (1024 tokens), try increasing it","type":"exceed_context_size_error","n_prompt_tokens":1198,"n_ctx":1024}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Bern?"},{"role":"assistant","tool_calls":[{"id":"call_Bern","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bern\"}"}}]},{"role":"tool","tool_call_id":"call_Bern","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Bern."},{"role":"user","content":"What is the weather in Cork?"},{"role":"assistant","tool_calls":[{"id":"call_Cork","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cork\"}"}}]},{"role":"tool","tool_call_id":"call_Cork","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Cork."},{"role":"user","content":"What is the weather in Kiev?"},{"role":"assistant","tool_calls":[{"id":"call_Kiev","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Kiev\"}"}}]},{"role":"tool","tool_call_id":"call_Kiev","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Kiev."},{"role":"user","content":"What is the weather in Lima?"},{"role":"assistant","tool_calls":[{"id":"call_Lima","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lima\"}"}}]},{"role":"tool","tool_call_id":"call_Lima","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Lima."},{"role":"user","content":"What is the weather in Riga?"},{"role":"assistant","tool_calls":[{"id":"call_Riga","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Riga\"}"}}]},{"role":"tool","tool_call_id":"call_Riga","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Riga."},{"role":"user","content":"What is the weather in Doha?"},{"role":"assistant","tool_calls":[{"id":"call_Doha","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Doha\"}"}}]},{"role":"tool","tool_call_id":"call_Doha","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Doha."},{"role":"user","content":"What is the weather in Baku?"},{"role":"assistant","tool_calls":[{"id":"call_Baku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"}}]},{"role":"tool","tool_call_id":"call_Baku","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Baku."},{"role":"user","content":"What is the weather in Suva?"},{"role":"assistant","tool_calls":[{"id":"call_Suva","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"}}]},{"role":"tool","tool_call_id":"call_Suva","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Suva."},{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":400,"message":"request (1198 tokens) exceeds the available
        context size (1024 tokens), try increasing it","type":"exceed_context_size_error","n_prompt_tokens":1198,"n_ctx":1024}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Bern?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Baku?"},{"role":"assistant","tool_calls":[{"id":"call_Baku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"}}]},{"role":"tool","tool_call_id":"call_Baku","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Baku."},{"role":"user","content":"What is the weather in Suva?"},{"role":"assistant","tool_calls":[{"id":"call_Suva","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"}}]},{"role":"tool","tool_call_id":"call_Suva","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Suva."},{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Paris\"}"},"id":"qSi0PYoVAWYV9v6KZtID6y7aXNUES0ZZ"}]}}],"created":1798694616,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":552,"total_tokens":583,"prompt_tokens_details":{"cached_tokens":551}},"id":"chatcmpl-U5VYHqMImvPM1H99FtcvoodToYc1Qgut","timings":{"cache_n":551,"prompt_n":1,"prompt_ms":90.016,"prompt_per_token_ms":90.016,"prompt_per_second":11.109136153572697,"predicted_n":31,"predicted_ms":2128.682,"predicted_per_token_ms":68.66716129032257,"predicted_per_second":14.563001895069345}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Bern?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"user","content":"What is the weather
      in Baku?"},{"role":"assistant","tool_calls":[{"id":"call_Baku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"}}]},{"role":"tool","tool_call_id":"call_Baku","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Baku."},{"role":"user","content":"What is the weather in Suva?"},{"role":"assistant","tool_calls":[{"id":"call_Suva","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"}}]},{"role":"tool","tool_call_id":"call_Suva","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Suva."},{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"qSi0PYoVAWYV9v6KZtID6y7aXNUES0ZZ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"qSi0PYoVAWYV9v6KZtID6y7aXNUES0ZZ","content":"foggy"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It
        is foggy in Paris."}}],"created":1798694618,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":595,"total_tokens":603,"prompt_tokens_details":{"cached_tokens":582}},"id":"chatcmpl-vo0dNrcSEtq3oqb2EsnkXyldVCteYmWS","timings":{"cache_n":582,"prompt_n":13,"prompt_ms":815.433,"prompt_per_token_ms":62.72561538461538,"prompt_per_second":15.942450207435803,"predicted_n":8,"predicted_ms":695.457,"predicted_per_token_ms":86.932125,"predicted_per_second":11.503227374230182}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","stream":true,"messages":[{"role":"user","content":"What
      is the weather in Bern?"},{"role":"assistant","tool_calls":[{"id":"call_Bern","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bern\"}"}}]},{"role":"tool","tool_call_id":"call_Bern","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Bern."},{"role":"user","content":"What is the weather in Cork?"},{"role":"assistant","tool_calls":[{"id":"call_Cork","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cork\"}"}}]},{"role":"tool","tool_call_id":"call_Cork","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Cork."},{"role":"user","content":"What is the weather in Kiev?"},{"role":"assistant","tool_calls":[{"id":"call_Kiev","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Kiev\"}"}}]},{"role":"tool","tool_call_id":"call_Kiev","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Kiev."},{"role":"user","content":"What is the weather in Lima?"},{"role":"assistant","tool_calls":[{"id":"call_Lima","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lima\"}"}}]},{"role":"tool","tool_call_id":"call_Lima","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Lima."},{"role":"user","content":"What is the weather in Riga?"},{"role":"assistant","tool_calls":[{"id":"call_Riga","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Riga\"}"}}]},{"role":"tool","tool_call_id":"call_Riga","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Riga."},{"role":"user","content":"What is the weather in Doha?"},{"role":"assistant","tool_calls":[{"id":"call_Doha","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Doha\"}"}}]},{"role":"tool","tool_call_id":"call_Doha","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Doha."},{"role":"user","content":"What is the weather in Baku?"},{"role":"assistant","tool_calls":[{"id":"call_Baku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"}}]},{"role":"tool","tool_call_id":"call_Baku","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Baku."},{"role":"user","content":"What is the weather in Suva?"},{"role":"assistant","tool_calls":[{"id":"call_Suva","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"}}]},{"role":"tool","tool_call_id":"call_Suva","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Suva."},{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":400,"message":"request (1198 tokens) exceeds the available
        context size (1024 tokens), try increasing it","type":"exceed_context_size_error","n_prompt_tokens":1198,"n_ctx":1024}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","stream":true,"messages":[{"role":"user","content":"What
      is the weather in Bern?"},{"role":"assistant","tool_calls":[{"id":"call_Bern","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Bern\"}"}}]},{"role":"tool","tool_call_id":"call_Bern","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Bern."},{"role":"user","content":"What is the weather in Cork?"},{"role":"assistant","tool_calls":[{"id":"call_Cork","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Cork\"}"}}]},{"role":"tool","tool_call_id":"call_Cork","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Cork."},{"role":"user","content":"What is the weather in Kiev?"},{"role":"assistant","tool_calls":[{"id":"call_Kiev","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Kiev\"}"}}]},{"role":"tool","tool_call_id":"call_Kiev","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Kiev."},{"role":"user","content":"What is the weather in Lima?"},{"role":"assistant","tool_calls":[{"id":"call_Lima","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Lima\"}"}}]},{"role":"tool","tool_call_id":"call_Lima","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Lima."},{"role":"user","content":"What is the weather in Riga?"},{"role":"assistant","tool_calls":[{"id":"call_Riga","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Riga\"}"}}]},{"role":"tool","tool_call_id":"call_Riga","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Riga."},{"role":"user","content":"What is the weather in Doha?"},{"role":"assistant","tool_calls":[{"id":"call_Doha","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Doha\"}"}}]},{"role":"tool","tool_call_id":"call_Doha","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Doha."},{"role":"user","content":"What is the weather in Baku?"},{"role":"assistant","tool_calls":[{"id":"call_Baku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"}}]},{"role":"tool","tool_call_id":"call_Baku","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Baku."},{"role":"user","content":"What is the weather in Suva?"},{"role":"assistant","tool_calls":[{"id":"call_Suva","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"}}]},{"role":"tool","tool_call_id":"call_Suva","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Suva."},{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":400,"message":"request (1198 tokens) exceeds the available
        context size (1024 tokens), try increasing it","type":"exceed_context_size_error","n_prompt_tokens":1198,"n_ctx":1024}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","stream":true,"messages":[{"role":"user","content":"What
      is the weather in Bern?"},{"role":"user","content":"[Earlier messages were left
      out to fit the context window.]"},{"role":"user","content":"What is the weather
      in Baku?"},{"role":"assistant","tool_calls":[{"id":"call_Baku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"}}]},{"role":"tool","tool_call_id":"call_Baku","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Baku."},{"role":"user","content":"What is the weather in Suva?"},{"role":"assistant","tool_calls":[{"id":"call_Suva","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"}}]},{"role":"tool","tool_call_id":"call_Suva","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Suva."},{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798694618,"id":"chatcmpl-0BcL5acQaTsGLdNeX47fzSZJbk8NutgW","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"EyzuxLqj4eMiDic9w8AjUgpQXPpIGVnz","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798694619,"id":"chatcmpl-0BcL5acQaTsGLdNeX47fzSZJbk8NutgW","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798694620,"id":"chatcmpl-0BcL5acQaTsGLdNeX47fzSZJbk8NutgW","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798694620,"id":"chatcmpl-0BcL5acQaTsGLdNeX47fzSZJbk8NutgW","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798694620,"id":"chatcmpl-0BcL5acQaTsGLdNeX47fzSZJbk8NutgW","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"
        \""}}]}}],"created":1798694620,"id":"chatcmpl-0BcL5acQaTsGLdNeX47fzSZJbk8NutgW","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798694620,"id":"chatcmpl-0BcL5acQaTsGLdNeX47fzSZJbk8NutgW","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798694620,"id":"chatcmpl-0BcL5acQaTsGLdNeX47fzSZJbk8NutgW","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798694620,"id":"chatcmpl-0BcL5acQaTsGLdNeX47fzSZJbk8NutgW","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798694621,"id":"chatcmpl-0BcL5acQaTsGLdNeX47fzSZJbk8NutgW","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":551,"prompt_n":1,"prompt_ms":123.937,"prompt_per_token_ms":123.937,"prompt_per_second":8.06861550626528,"predicted_n":31,"predicted_ms":3030.532,"predicted_per_token_ms":97.75909677419355,"predicted_per_second":10.229227079601865}}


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
      is the weather in Bern?"},{"role":"user","content":"[Earlier messages were left
      out to fit the context window.]"},{"role":"user","content":"What is the weather
      in Baku?"},{"role":"assistant","tool_calls":[{"id":"call_Baku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"}}]},{"role":"tool","tool_call_id":"call_Baku","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Baku."},{"role":"user","content":"What is the weather in Suva?"},{"role":"assistant","tool_calls":[{"id":"call_Suva","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"}}]},{"role":"tool","tool_call_id":"call_Suva","content":"cloudy at
      first, with showers from the west by noon, a fresh wind on the coast and clear
      spells at night"},{"role":"assistant","content":"It is cloudy at first, with
      showers from the west by noon, a fresh wind on the coast and clear spells at
      night in Suva."},{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","tool_calls":[{"id":"call_Oslo","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_Oslo","content":"cloudy"},{"role":"assistant","content":"It
      is cloudy in Oslo."},{"role":"user","content":"What is the weather in Rome?"},{"role":"assistant","tool_calls":[{"id":"call_Rome","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"call_Rome","content":"sunny"},{"role":"assistant","content":"It
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"EyzuxLqj4eMiDic9w8AjUgpQXPpIGVnz","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"EyzuxLqj4eMiDic9w8AjUgpQXPpIGVnz","content":"foggy"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798694622,"id":"chatcmpl-tCEpLDtbgNe6nLt3j7bNbKcnyrUpyr0k","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798694622,"id":"chatcmpl-tCEpLDtbgNe6nLt3j7bNbKcnyrUpyr0k","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798694622,"id":"chatcmpl-tCEpLDtbgNe6nLt3j7bNbKcnyrUpyr0k","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fog"}}],"created":1798694622,"id":"chatcmpl-tCEpLDtbgNe6nLt3j7bNbKcnyrUpyr0k","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"gy"}}],"created":1798694622,"id":"chatcmpl-tCEpLDtbgNe6nLt3j7bNbKcnyrUpyr0k","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798694622,"id":"chatcmpl-tCEpLDtbgNe6nLt3j7bNbKcnyrUpyr0k","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Paris"}}],"created":1798694622,"id":"chatcmpl-tCEpLDtbgNe6nLt3j7bNbKcnyrUpyr0k","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798694623,"id":"chatcmpl-tCEpLDtbgNe6nLt3j7bNbKcnyrUpyr0k","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798694623,"id":"chatcmpl-tCEpLDtbgNe6nLt3j7bNbKcnyrUpyr0k","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":582,"prompt_n":13,"prompt_ms":816.014,"prompt_per_token_ms":62.770307692307696,"prompt_per_second":15.93109922133689,"predicted_n":8,"predicted_ms":688.771,"predicted_per_token_ms":86.096375,"predicted_per_second":11.614890870840963}}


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
    server: llama.cpp build 9222
    url: http://127.0.0.1:34707/v1
  recorded_on: '2026-12-31'
  recorded_with:
    google-genai: 3.12.0
    openai: 3.76.1
version: 1
