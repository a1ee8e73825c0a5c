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
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":400,"message":"request (1198 tokens) exceeds the available
        context size (1024 tokens), try increasing it","type":"exceed_context_size_error","n_prompt_tokens":1198,"n_ctx":1024}}'
    headers:
      content-type:
      - application/json; charset=utf-8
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
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":400,"message":"request (1198 tokens) exceeds the available
        context size (1024 tokens), try increasing it","type":"exceed_context_size_error","n_prompt_tokens":1198,"n_ctx":1024}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Bern?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"assistant","tool_calls":[{"id":"call_Baku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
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
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Paris\"}"},"id":"7jZepROgBmxojMU7h8KISoIwbcOcVQiP"}]}}],"created":1798211278,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":539,"total_tokens":570,"prompt_tokens_details":{"cached_tokens":52}},"id":"chatcmpl-rzng6OHklSZr4hjPKvvMmRNtdcy04NYR","timings":{"cache_n":52,"prompt_n":487,"prompt_ms":13227.199,"prompt_per_token_ms":27.16057289527721,"prompt_per_second":36.818074635453804,"predicted_n":31,"predicted_ms":2024.983,"predicted_per_token_ms":65.32203225806451,"predicted_per_second":15.30877049338192}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Bern?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"assistant","tool_calls":[{"id":"call_Baku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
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
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"7jZepROgBmxojMU7h8KISoIwbcOcVQiP","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"7jZepROgBmxojMU7h8KISoIwbcOcVQiP","content":"foggy"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It
        is foggy in Paris."}}],"created":1798211279,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":582,"total_tokens":590,"prompt_tokens_details":{"cached_tokens":569}},"id":"chatcmpl-kOoox5e2oZzj3WavCTeV1rsIfYqLE053","timings":{"cache_n":569,"prompt_n":13,"prompt_ms":721.249,"prompt_per_token_ms":55.48069230769231,"prompt_per_second":18.024288421890358,"predicted_n":8,"predicted_ms":652.108,"predicted_per_token_ms":81.5135,"predicted_per_second":12.267906543087955}}'
    headers:
      content-type:
      - application/json; charset=utf-8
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
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":400,"message":"request (1198 tokens) exceeds the available
        context size (1024 tokens), try increasing it","type":"exceed_context_size_error","n_prompt_tokens":1198,"n_ctx":1024}}'
    headers:
      content-type:
      - application/json; charset=utf-8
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
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":400,"message":"request (1198 tokens) exceeds the available
        context size (1024 tokens), try increasing it","type":"exceed_context_size_error","n_prompt_tokens":1198,"n_ctx":1024}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","stream":true,"messages":[{"role":"user","content":"What
      is the weather in Bern?"},{"role":"user","content":"[Earlier messages were left
      out to fit the context window.]"},{"role":"assistant","tool_calls":[{"id":"call_Baku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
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
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798211279,"id":"chatcmpl-UveOdWzZODsUPZc1tIXASJBRB19mRkKS","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"QDNqhNGml2YGbROZZFKBr0nwVcuO4um3","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798211280,"id":"chatcmpl-UveOdWzZODsUPZc1tIXASJBRB19mRkKS","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798211281,"id":"chatcmpl-UveOdWzZODsUPZc1tIXASJBRB19mRkKS","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798211281,"id":"chatcmpl-UveOdWzZODsUPZc1tIXASJBRB19mRkKS","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798211281,"id":"chatcmpl-UveOdWzZODsUPZc1tIXASJBRB19mRkKS","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"
        \""}}]}}],"created":1798211281,"id":"chatcmpl-UveOdWzZODsUPZc1tIXASJBRB19mRkKS","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798211281,"id":"chatcmpl-UveOdWzZODsUPZc1tIXASJBRB19mRkKS","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798211281,"id":"chatcmpl-UveOdWzZODsUPZc1tIXASJBRB19mRkKS","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798211281,"id":"chatcmpl-UveOdWzZODsUPZc1tIXASJBRB19mRkKS","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798211282,"id":"chatcmpl-UveOdWzZODsUPZc1tIXASJBRB19mRkKS","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":538,"prompt_n":1,"prompt_ms":96.977,"prompt_per_token_ms":96.977,"prompt_per_second":10.311723398331562,"predicted_n":31,"predicted_ms":2542.437,"predicted_per_token_ms":82.01409677419355,"predicted_per_second":12.193025825222023}}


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
      is the weather in Bern?"},{"role":"user","content":"[Earlier messages were left
      out to fit the context window.]"},{"role":"assistant","tool_calls":[{"id":"call_Baku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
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
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"QDNqhNGml2YGbROZZFKBr0nwVcuO4um3","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"QDNqhNGml2YGbROZZFKBr0nwVcuO4um3","content":"foggy"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798211283,"id":"chatcmpl-hDEd7Je75TpiiTAeIc2YjYuhZwxc9uji","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798211283,"id":"chatcmpl-hDEd7Je75TpiiTAeIc2YjYuhZwxc9uji","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798211283,"id":"chatcmpl-hDEd7Je75TpiiTAeIc2YjYuhZwxc9uji","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fog"}}],"created":1798211283,"id":"chatcmpl-hDEd7Je75TpiiTAeIc2YjYuhZwxc9uji","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"gy"}}],"created":1798211283,"id":"chatcmpl-hDEd7Je75TpiiTAeIc2YjYuhZwxc9uji","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798211283,"id":"chatcmpl-hDEd7Je75TpiiTAeIc2YjYuhZwxc9uji","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Paris"}}],"created":1798211283,"id":"chatcmpl-hDEd7Je75TpiiTAeIc2YjYuhZwxc9uji","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798211283,"id":"chatcmpl-hDEd7Je75TpiiTAeIc2YjYuhZwxc9uji","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798211283,"id":"chatcmpl-hDEd7Je75TpiiTAeIc2YjYuhZwxc9uji","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":569,"prompt_n":13,"prompt_ms":772.744,"prompt_per_token_ms":59.44184615384616,"prompt_per_second":16.823165239717163,"predicted_n":8,"predicted_ms":625.196,"predicted_per_token_ms":78.1495,"predicted_per_second":12.795987178420846}}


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
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":400,"message":"request (1198 tokens) exceeds the available
        context size (1024 tokens), try increasing it","type":"exceed_context_size_error","n_prompt_tokens":1198,"n_ctx":1024}}'
    headers:
      content-type:
      - application/json; charset=utf-8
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
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":400,"message":"request (1198 tokens) exceeds the available
        context size (1024 tokens), try increasing it","type":"exceed_context_size_error","n_prompt_tokens":1198,"n_ctx":1024}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Bern?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"assistant","tool_calls":[{"id":"call_Baku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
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
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Paris\"}"},"id":"6l3HCfEhd7STW0SfPZGNRffnymnTc7v6"}]}}],"created":1798211286,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":539,"total_tokens":570,"prompt_tokens_details":{"cached_tokens":538}},"id":"chatcmpl-t2zFMD0WvwBX9FgvxXc5Va78JwXtMiTL","timings":{"cache_n":538,"prompt_n":1,"prompt_ms":139.41,"prompt_per_token_ms":139.41,"prompt_per_second":7.173086579155011,"predicted_n":31,"predicted_ms":2668.813,"predicted_per_token_ms":86.09074193548388,"predicted_per_second":11.615650853019675}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"What is the
      weather in Bern?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"role":"assistant","tool_calls":[{"id":"call_Baku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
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
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"6l3HCfEhd7STW0SfPZGNRffnymnTc7v6","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"6l3HCfEhd7STW0SfPZGNRffnymnTc7v6","content":"foggy"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It
        is foggy in Paris."}}],"created":1798211288,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":582,"total_tokens":590,"prompt_tokens_details":{"cached_tokens":569}},"id":"chatcmpl-jhOcDulgxY0Hk59DwMTQQxkCTbRf8yrj","timings":{"cache_n":569,"prompt_n":13,"prompt_ms":1012.125,"prompt_per_token_ms":77.85576923076923,"prompt_per_second":12.844263307397801,"predicted_n":8,"predicted_ms":779.939,"predicted_per_token_ms":97.492375,"predicted_per_second":10.257212423022827}}'
    headers:
      content-type:
      - application/json; charset=utf-8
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
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":400,"message":"request (1198 tokens) exceeds the available
        context size (1024 tokens), try increasing it","type":"exceed_context_size_error","n_prompt_tokens":1198,"n_ctx":1024}}'
    headers:
      content-type:
      - application/json; charset=utf-8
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
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":400,"message":"request (1198 tokens) exceeds the available
        context size (1024 tokens), try increasing it","type":"exceed_context_size_error","n_prompt_tokens":1198,"n_ctx":1024}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m","stream":true,"messages":[{"role":"user","content":"What
      is the weather in Bern?"},{"role":"user","content":"[Earlier messages were left
      out to fit the context window.]"},{"role":"assistant","tool_calls":[{"id":"call_Baku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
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
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798211289,"id":"chatcmpl-jpAYrRPcSBVcPV29pAnzojEzJZXcWEQ5","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"V4gUX81BiqQXIOBPdPtpHdcWRTkFVn4Q","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798211290,"id":"chatcmpl-jpAYrRPcSBVcPV29pAnzojEzJZXcWEQ5","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798211291,"id":"chatcmpl-jpAYrRPcSBVcPV29pAnzojEzJZXcWEQ5","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798211291,"id":"chatcmpl-jpAYrRPcSBVcPV29pAnzojEzJZXcWEQ5","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798211291,"id":"chatcmpl-jpAYrRPcSBVcPV29pAnzojEzJZXcWEQ5","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"
        \""}}]}}],"created":1798211291,"id":"chatcmpl-jpAYrRPcSBVcPV29pAnzojEzJZXcWEQ5","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798211291,"id":"chatcmpl-jpAYrRPcSBVcPV29pAnzojEzJZXcWEQ5","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798211291,"id":"chatcmpl-jpAYrRPcSBVcPV29pAnzojEzJZXcWEQ5","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798211291,"id":"chatcmpl-jpAYrRPcSBVcPV29pAnzojEzJZXcWEQ5","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798211292,"id":"chatcmpl-jpAYrRPcSBVcPV29pAnzojEzJZXcWEQ5","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":538,"prompt_n":1,"prompt_ms":174.951,"prompt_per_token_ms":174.951,"prompt_per_second":5.71588616241119,"predicted_n":31,"predicted_ms":3415.651,"predicted_per_token_ms":110.18229032258064,"predicted_per_second":9.075868699700292}}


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
      is the weather in Bern?"},{"role":"user","content":"[Earlier messages were left
      out to fit the context window.]"},{"role":"assistant","tool_calls":[{"id":"call_Baku","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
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
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"V4gUX81BiqQXIOBPdPtpHdcWRTkFVn4Q","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"V4gUX81BiqQXIOBPdPtpHdcWRTkFVn4Q","content":"foggy"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798211293,"id":"chatcmpl-V5kJI3m0XAohiOBj3Cz9uRAfqYX6DKMz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798211293,"id":"chatcmpl-V5kJI3m0XAohiOBj3Cz9uRAfqYX6DKMz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798211293,"id":"chatcmpl-V5kJI3m0XAohiOBj3Cz9uRAfqYX6DKMz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fog"}}],"created":1798211293,"id":"chatcmpl-V5kJI3m0XAohiOBj3Cz9uRAfqYX6DKMz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"gy"}}],"created":1798211293,"id":"chatcmpl-V5kJI3m0XAohiOBj3Cz9uRAfqYX6DKMz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798211294,"id":"chatcmpl-V5kJI3m0XAohiOBj3Cz9uRAfqYX6DKMz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Paris"}}],"created":1798211294,"id":"chatcmpl-V5kJI3m0XAohiOBj3Cz9uRAfqYX6DKMz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798211294,"id":"chatcmpl-V5kJI3m0XAohiOBj3Cz9uRAfqYX6DKMz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798211294,"id":"chatcmpl-V5kJI3m0XAohiOBj3Cz9uRAfqYX6DKMz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":569,"prompt_n":13,"prompt_ms":998.361,"prompt_per_token_ms":76.797,"prompt_per_second":13.021341979504408,"predicted_n":8,"predicted_ms":738.977,"predicted_per_token_ms":92.372125,"predicted_per_second":10.825776715648797}}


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
