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
    uri: http://127.0.0.1:18431/v1/chat/completions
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
    uri: http://127.0.0.1:18431/v1/chat/completions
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
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Paris\"}"},"id":"oOPoLO4wRiEICK03hOgswU5dccUnPgp3"}]}}],"created":1798207969,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":539,"total_tokens":570,"prompt_tokens_details":{"cached_tokens":152}},"id":"chatcmpl-CVhwT3veUm9ZTqz1wo6vSFWb8MxwSY2C","timings":{"cache_n":152,"prompt_n":387,"prompt_ms":3865.234,"prompt_per_token_ms":9.987684754521963,"prompt_per_second":100.12330430706136,"predicted_n":31,"predicted_ms":988.555,"predicted_per_token_ms":31.888870967741934,"predicted_per_second":31.35890264072308}}'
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
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"oOPoLO4wRiEICK03hOgswU5dccUnPgp3","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"oOPoLO4wRiEICK03hOgswU5dccUnPgp3","content":"foggy"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It
        is foggy in Paris."}}],"created":1798207970,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":582,"total_tokens":590,"prompt_tokens_details":{"cached_tokens":569}},"id":"chatcmpl-1tLRgBKSVCKHtvgYmaztdemeVzRahYDj","timings":{"cache_n":569,"prompt_n":13,"prompt_ms":263.164,"prompt_per_token_ms":20.243384615384613,"prompt_per_second":49.398853946588446,"predicted_n":8,"predicted_ms":204.332,"predicted_per_token_ms":25.5415,"predicted_per_second":39.15196836520956}}'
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
    uri: http://127.0.0.1:18431/v1/chat/completions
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
    uri: http://127.0.0.1:18431/v1/chat/completions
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
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798207970,"id":"chatcmpl-AFbgrvY6bgitRfSyR4QdBR3TKCboKQVA","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"xZoYNCqkWRoNrlRgyKIB9uAN8vpGnPcZ","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798207970,"id":"chatcmpl-AFbgrvY6bgitRfSyR4QdBR3TKCboKQVA","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798207970,"id":"chatcmpl-AFbgrvY6bgitRfSyR4QdBR3TKCboKQVA","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798207970,"id":"chatcmpl-AFbgrvY6bgitRfSyR4QdBR3TKCboKQVA","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798207970,"id":"chatcmpl-AFbgrvY6bgitRfSyR4QdBR3TKCboKQVA","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"
        \""}}]}}],"created":1798207970,"id":"chatcmpl-AFbgrvY6bgitRfSyR4QdBR3TKCboKQVA","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798207970,"id":"chatcmpl-AFbgrvY6bgitRfSyR4QdBR3TKCboKQVA","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798207970,"id":"chatcmpl-AFbgrvY6bgitRfSyR4QdBR3TKCboKQVA","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798207970,"id":"chatcmpl-AFbgrvY6bgitRfSyR4QdBR3TKCboKQVA","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798207971,"id":"chatcmpl-AFbgrvY6bgitRfSyR4QdBR3TKCboKQVA","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":538,"prompt_n":1,"prompt_ms":26.738,"prompt_per_token_ms":26.738,"prompt_per_second":37.39995512005385,"predicted_n":31,"predicted_ms":958.4,"predicted_per_token_ms":30.916129032258063,"predicted_per_second":32.34557595993322}}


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
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"xZoYNCqkWRoNrlRgyKIB9uAN8vpGnPcZ","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"xZoYNCqkWRoNrlRgyKIB9uAN8vpGnPcZ","content":"foggy"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798207971,"id":"chatcmpl-wx2rPs5QJ2w4phbKuWrN0Kn5U4KcfBdi","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798207971,"id":"chatcmpl-wx2rPs5QJ2w4phbKuWrN0Kn5U4KcfBdi","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798207971,"id":"chatcmpl-wx2rPs5QJ2w4phbKuWrN0Kn5U4KcfBdi","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fog"}}],"created":1798207971,"id":"chatcmpl-wx2rPs5QJ2w4phbKuWrN0Kn5U4KcfBdi","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"gy"}}],"created":1798207971,"id":"chatcmpl-wx2rPs5QJ2w4phbKuWrN0Kn5U4KcfBdi","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798207971,"id":"chatcmpl-wx2rPs5QJ2w4phbKuWrN0Kn5U4KcfBdi","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Paris"}}],"created":1798207971,"id":"chatcmpl-wx2rPs5QJ2w4phbKuWrN0Kn5U4KcfBdi","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798207971,"id":"chatcmpl-wx2rPs5QJ2w4phbKuWrN0Kn5U4KcfBdi","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798207971,"id":"chatcmpl-wx2rPs5QJ2w4phbKuWrN0Kn5U4KcfBdi","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":569,"prompt_n":13,"prompt_ms":264.06,"prompt_per_token_ms":20.31230769230769,"prompt_per_second":49.23123532530486,"predicted_n":8,"predicted_ms":222.083,"predicted_per_token_ms":27.760375,"predicted_per_second":36.02256813893904}}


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
    uri: http://127.0.0.1:18431/v1/chat/completions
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
    uri: http://127.0.0.1:18431/v1/chat/completions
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
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Paris\"}"},"id":"2DhYGVDIeTmU5mkutnSBJncYJLA59Juy"}]}}],"created":1798207972,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":539,"total_tokens":570,"prompt_tokens_details":{"cached_tokens":538}},"id":"chatcmpl-9pWli7LkaD90YaBKCJY98sNiAjpve1K2","timings":{"cache_n":538,"prompt_n":1,"prompt_ms":35.708,"prompt_per_token_ms":35.708,"prompt_per_second":28.00492886748068,"predicted_n":31,"predicted_ms":904.463,"predicted_per_token_ms":29.176225806451612,"predicted_per_second":34.27448110094056}}'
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
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"2DhYGVDIeTmU5mkutnSBJncYJLA59Juy","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"2DhYGVDIeTmU5mkutnSBJncYJLA59Juy","content":"foggy"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It
        is foggy in Paris."}}],"created":1798207973,"model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":582,"total_tokens":590,"prompt_tokens_details":{"cached_tokens":569}},"id":"chatcmpl-AY7u84GxaFsNYNnloO13OonVs7oroj22","timings":{"cache_n":569,"prompt_n":13,"prompt_ms":291.937,"prompt_per_token_ms":22.456692307692308,"prompt_per_second":44.53015547875055,"predicted_n":8,"predicted_ms":241.539,"predicted_per_token_ms":30.192375,"predicted_per_second":33.120945271778055}}'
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
    uri: http://127.0.0.1:18431/v1/chat/completions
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
    uri: http://127.0.0.1:18431/v1/chat/completions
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
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798207973,"id":"chatcmpl-Q9hTwdmjePoDQ2ig8qm5QTHd9BBYtU8s","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"c2m2jA7gM9Im5HQer5Q7gCXL5Sxb4B18","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798207973,"id":"chatcmpl-Q9hTwdmjePoDQ2ig8qm5QTHd9BBYtU8s","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798207974,"id":"chatcmpl-Q9hTwdmjePoDQ2ig8qm5QTHd9BBYtU8s","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798207974,"id":"chatcmpl-Q9hTwdmjePoDQ2ig8qm5QTHd9BBYtU8s","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798207974,"id":"chatcmpl-Q9hTwdmjePoDQ2ig8qm5QTHd9BBYtU8s","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"
        \""}}]}}],"created":1798207974,"id":"chatcmpl-Q9hTwdmjePoDQ2ig8qm5QTHd9BBYtU8s","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798207974,"id":"chatcmpl-Q9hTwdmjePoDQ2ig8qm5QTHd9BBYtU8s","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798207974,"id":"chatcmpl-Q9hTwdmjePoDQ2ig8qm5QTHd9BBYtU8s","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798207974,"id":"chatcmpl-Q9hTwdmjePoDQ2ig8qm5QTHd9BBYtU8s","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798207974,"id":"chatcmpl-Q9hTwdmjePoDQ2ig8qm5QTHd9BBYtU8s","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":538,"prompt_n":1,"prompt_ms":33.807,"prompt_per_token_ms":33.807,"prompt_per_second":29.57967284881829,"predicted_n":31,"predicted_ms":1102.594,"predicted_per_token_ms":35.56754838709678,"predicted_per_second":28.115516681570913}}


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
      is sunny in Rome."},{"role":"user","content":"What is the weather in Paris?"},{"role":"assistant","tool_calls":[{"id":"c2m2jA7gM9Im5HQer5Q7gCXL5Sxb4B18","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"}}]},{"role":"tool","tool_call_id":"c2m2jA7gM9Im5HQer5Q7gCXL5Sxb4B18","content":"foggy"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:18431/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798207974,"id":"chatcmpl-HpMNDMzs5z6qL5GUeFr78TBRddqd1xfz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798207974,"id":"chatcmpl-HpMNDMzs5z6qL5GUeFr78TBRddqd1xfz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798207974,"id":"chatcmpl-HpMNDMzs5z6qL5GUeFr78TBRddqd1xfz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fog"}}],"created":1798207974,"id":"chatcmpl-HpMNDMzs5z6qL5GUeFr78TBRddqd1xfz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"gy"}}],"created":1798207974,"id":"chatcmpl-HpMNDMzs5z6qL5GUeFr78TBRddqd1xfz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798207975,"id":"chatcmpl-HpMNDMzs5z6qL5GUeFr78TBRddqd1xfz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Paris"}}],"created":1798207975,"id":"chatcmpl-HpMNDMzs5z6qL5GUeFr78TBRddqd1xfz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798207975,"id":"chatcmpl-HpMNDMzs5z6qL5GUeFr78TBRddqd1xfz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798207975,"id":"chatcmpl-HpMNDMzs5z6qL5GUeFr78TBRddqd1xfz","model":"smollm2-135m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":569,"prompt_n":13,"prompt_ms":330.491,"prompt_per_token_ms":25.422384615384615,"prompt_per_second":39.33541306722422,"predicted_n":8,"predicted_ms":267.026,"predicted_per_token_ms":33.37825,"predicted_per_second":29.95962939938433}}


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
