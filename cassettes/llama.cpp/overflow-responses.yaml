interactions:
- request:
    body: '{"model":"smollm2-135m","input":[{"role":"user","content":"What is the
      weather in Bern?"},{"type":"function_call","call_id":"call_Bern","name":"get_weather","arguments":"{\"city\":
      \"Bern\"}"},{"type":"function_call_output","call_id":"call_Bern","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Bern."}]},{"role":"user","content":"What
      is the weather in Cork?"},{"type":"function_call","call_id":"call_Cork","name":"get_weather","arguments":"{\"city\":
      \"Cork\"}"},{"type":"function_call_output","call_id":"call_Cork","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Cork."}]},{"role":"user","content":"What
      is the weather in Kiev?"},{"type":"function_call","call_id":"call_Kiev","name":"get_weather","arguments":"{\"city\":
      \"Kiev\"}"},{"type":"function_call_output","call_id":"call_Kiev","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Kiev."}]},{"role":"user","content":"What
      is the weather in Lima?"},{"type":"function_call","call_id":"call_Lima","name":"get_weather","arguments":"{\"city\":
      \"Lima\"}"},{"type":"function_call_output","call_id":"call_Lima","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Lima."}]},{"role":"user","content":"What
      is the weather in Riga?"},{"type":"function_call","call_id":"call_Riga","name":"get_weather","arguments":"{\"city\":
      \"Riga\"}"},{"type":"function_call_output","call_id":"call_Riga","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Riga."}]},{"role":"user","content":"What
      is the weather in Doha?"},{"type":"function_call","call_id":"call_Doha","name":"get_weather","arguments":"{\"city\":
      \"Doha\"}"},{"type":"function_call_output","call_id":"call_Doha","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Doha."}]},{"role":"user","content":"What
      is the weather in Baku?"},{"type":"function_call","call_id":"call_Baku","name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"},{"type":"function_call_output","call_id":"call_Baku","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Baku."}]},{"role":"user","content":"What
      is the weather in Suva?"},{"type":"function_call","call_id":"call_Suva","name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"},{"type":"function_call_output","call_id":"call_Suva","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Suva."}]},{"role":"user","content":"What
      is the weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/responses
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
    body: '{"model":"smollm2-135m","input":[{"role":"user","content":"What is the
      weather in Bern?"},{"type":"function_call","call_id":"call_Bern","name":"get_weather","arguments":"{\"city\":
      \"Bern\"}"},{"type":"function_call_output","call_id":"call_Bern","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Bern."}]},{"role":"user","content":"What
      is the weather in Cork?"},{"type":"function_call","call_id":"call_Cork","name":"get_weather","arguments":"{\"city\":
      \"Cork\"}"},{"type":"function_call_output","call_id":"call_Cork","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Cork."}]},{"role":"user","content":"What
      is the weather in Kiev?"},{"type":"function_call","call_id":"call_Kiev","name":"get_weather","arguments":"{\"city\":
      \"Kiev\"}"},{"type":"function_call_output","call_id":"call_Kiev","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Kiev."}]},{"role":"user","content":"What
      is the weather in Lima?"},{"type":"function_call","call_id":"call_Lima","name":"get_weather","arguments":"{\"city\":
      \"Lima\"}"},{"type":"function_call_output","call_id":"call_Lima","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Lima."}]},{"role":"user","content":"What
      is the weather in Riga?"},{"type":"function_call","call_id":"call_Riga","name":"get_weather","arguments":"{\"city\":
      \"Riga\"}"},{"type":"function_call_output","call_id":"call_Riga","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Riga."}]},{"role":"user","content":"What
      is the weather in Doha?"},{"type":"function_call","call_id":"call_Doha","name":"get_weather","arguments":"{\"city\":
      \"Doha\"}"},{"type":"function_call_output","call_id":"call_Doha","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Doha."}]},{"role":"user","content":"What
      is the weather in Baku?"},{"type":"function_call","call_id":"call_Baku","name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"},{"type":"function_call_output","call_id":"call_Baku","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Baku."}]},{"role":"user","content":"What
      is the weather in Suva?"},{"type":"function_call","call_id":"call_Suva","name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"},{"type":"function_call_output","call_id":"call_Suva","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Suva."}]},{"role":"user","content":"What
      is the weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/responses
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
    body: '{"model":"smollm2-135m","input":[{"role":"user","content":"What is the
      weather in Bern?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"type":"function_call","call_id":"call_Baku","name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"},{"type":"function_call_output","call_id":"call_Baku","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Baku."}]},{"role":"user","content":"What
      is the weather in Suva?"},{"type":"function_call","call_id":"call_Suva","name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"},{"type":"function_call_output","call_id":"call_Suva","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Suva."}]},{"role":"user","content":"What
      is the weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/responses
  response:
    body:
      string: '{"completed_at":1798694636,"created_at":1798694636,"id":"resp_He1QvHcC9y1QiYbwSQLxIeblftx84Rd5","model":"smollm2-135m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_HwDp2ycxR4ax5QlbfWTKohxRwyjs9pv6","name":"get_weather"}],"status":"completed","usage":{"input_tokens":539,"output_tokens":31,"total_tokens":570,"input_tokens_details":{"cached_tokens":174}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","input":[{"role":"user","content":"What is the
      weather in Bern?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"type":"function_call","call_id":"call_Baku","name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"},{"type":"function_call_output","call_id":"call_Baku","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Baku."}]},{"role":"user","content":"What
      is the weather in Suva?"},{"type":"function_call","call_id":"call_Suva","name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"},{"type":"function_call_output","call_id":"call_Suva","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Suva."}]},{"role":"user","content":"What
      is the weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"function_call","call_id":"fc_HwDp2ycxR4ax5QlbfWTKohxRwyjs9pv6","name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"},{"type":"function_call_output","call_id":"fc_HwDp2ycxR4ax5QlbfWTKohxRwyjs9pv6","output":"foggy"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/responses
  response:
    body:
      string: '{"completed_at":1798694637,"created_at":1798694637,"id":"resp_1zSH4zQJuKM2a4WNHQwOgqxhM2xK2kvM","model":"smollm2-135m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is foggy in Paris."}],"id":"msg_QQPY8EkZGhctFexVPxIuMTdB0McZcMbV","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":582,"output_tokens":8,"total_tokens":590,"input_tokens_details":{"cached_tokens":569}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","stream":true,"input":[{"role":"user","content":"What
      is the weather in Bern?"},{"type":"function_call","call_id":"call_Bern","name":"get_weather","arguments":"{\"city\":
      \"Bern\"}"},{"type":"function_call_output","call_id":"call_Bern","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Bern."}]},{"role":"user","content":"What
      is the weather in Cork?"},{"type":"function_call","call_id":"call_Cork","name":"get_weather","arguments":"{\"city\":
      \"Cork\"}"},{"type":"function_call_output","call_id":"call_Cork","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Cork."}]},{"role":"user","content":"What
      is the weather in Kiev?"},{"type":"function_call","call_id":"call_Kiev","name":"get_weather","arguments":"{\"city\":
      \"Kiev\"}"},{"type":"function_call_output","call_id":"call_Kiev","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Kiev."}]},{"role":"user","content":"What
      is the weather in Lima?"},{"type":"function_call","call_id":"call_Lima","name":"get_weather","arguments":"{\"city\":
      \"Lima\"}"},{"type":"function_call_output","call_id":"call_Lima","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Lima."}]},{"role":"user","content":"What
      is the weather in Riga?"},{"type":"function_call","call_id":"call_Riga","name":"get_weather","arguments":"{\"city\":
      \"Riga\"}"},{"type":"function_call_output","call_id":"call_Riga","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Riga."}]},{"role":"user","content":"What
      is the weather in Doha?"},{"type":"function_call","call_id":"call_Doha","name":"get_weather","arguments":"{\"city\":
      \"Doha\"}"},{"type":"function_call_output","call_id":"call_Doha","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Doha."}]},{"role":"user","content":"What
      is the weather in Baku?"},{"type":"function_call","call_id":"call_Baku","name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"},{"type":"function_call_output","call_id":"call_Baku","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Baku."}]},{"role":"user","content":"What
      is the weather in Suva?"},{"type":"function_call","call_id":"call_Suva","name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"},{"type":"function_call_output","call_id":"call_Suva","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Suva."}]},{"role":"user","content":"What
      is the weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/responses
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
    body: '{"model":"smollm2-135m","stream":true,"input":[{"role":"user","content":"What
      is the weather in Bern?"},{"type":"function_call","call_id":"call_Bern","name":"get_weather","arguments":"{\"city\":
      \"Bern\"}"},{"type":"function_call_output","call_id":"call_Bern","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Bern."}]},{"role":"user","content":"What
      is the weather in Cork?"},{"type":"function_call","call_id":"call_Cork","name":"get_weather","arguments":"{\"city\":
      \"Cork\"}"},{"type":"function_call_output","call_id":"call_Cork","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Cork."}]},{"role":"user","content":"What
      is the weather in Kiev?"},{"type":"function_call","call_id":"call_Kiev","name":"get_weather","arguments":"{\"city\":
      \"Kiev\"}"},{"type":"function_call_output","call_id":"call_Kiev","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Kiev."}]},{"role":"user","content":"What
      is the weather in Lima?"},{"type":"function_call","call_id":"call_Lima","name":"get_weather","arguments":"{\"city\":
      \"Lima\"}"},{"type":"function_call_output","call_id":"call_Lima","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Lima."}]},{"role":"user","content":"What
      is the weather in Riga?"},{"type":"function_call","call_id":"call_Riga","name":"get_weather","arguments":"{\"city\":
      \"Riga\"}"},{"type":"function_call_output","call_id":"call_Riga","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Riga."}]},{"role":"user","content":"What
      is the weather in Doha?"},{"type":"function_call","call_id":"call_Doha","name":"get_weather","arguments":"{\"city\":
      \"Doha\"}"},{"type":"function_call_output","call_id":"call_Doha","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Doha."}]},{"role":"user","content":"What
      is the weather in Baku?"},{"type":"function_call","call_id":"call_Baku","name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"},{"type":"function_call_output","call_id":"call_Baku","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Baku."}]},{"role":"user","content":"What
      is the weather in Suva?"},{"type":"function_call","call_id":"call_Suva","name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"},{"type":"function_call_output","call_id":"call_Suva","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Suva."}]},{"role":"user","content":"What
      is the weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/responses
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
    body: '{"model":"smollm2-135m","stream":true,"input":[{"role":"user","content":"What
      is the weather in Bern?"},{"role":"user","content":"[Earlier messages were left
      out to fit the context window.]"},{"type":"function_call","call_id":"call_Baku","name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"},{"type":"function_call_output","call_id":"call_Baku","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Baku."}]},{"role":"user","content":"What
      is the weather in Suva?"},{"type":"function_call","call_id":"call_Suva","name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"},{"type":"function_call_output","call_id":"call_Suva","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Suva."}]},{"role":"user","content":"What
      is the weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/responses
  response:
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_JXjWvGzi6qVfHZXHRv7AdcoRgHiNXtpe","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_JXjWvGzi6qVfHZXHRv7AdcoRgHiNXtpe","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_OljYTYTHJ5YA0RM53QaGBj6bpDHI9cqF","name":"get_weather","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_OljYTYTHJ5YA0RM53QaGBj6bpDHI9cqF"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_OljYTYTHJ5YA0RM53QaGBj6bpDHI9cqF"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_OljYTYTHJ5YA0RM53QaGBj6bpDHI9cqF"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_OljYTYTHJ5YA0RM53QaGBj6bpDHI9cqF"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_OljYTYTHJ5YA0RM53QaGBj6bpDHI9cqF"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"Paris","item_id":"fc_OljYTYTHJ5YA0RM53QaGBj6bpDHI9cqF"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_OljYTYTHJ5YA0RM53QaGBj6bpDHI9cqF"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_OljYTYTHJ5YA0RM53QaGBj6bpDHI9cqF"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_OljYTYTHJ5YA0RM53QaGBj6bpDHI9cqF","name":"get_weather"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_JXjWvGzi6qVfHZXHRv7AdcoRgHiNXtpe","object":"response","created_at":1798694639,"status":"completed","model":"smollm2-135m","output":[{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_OljYTYTHJ5YA0RM53QaGBj6bpDHI9cqF","name":"get_weather"}],"usage":{"input_tokens":539,"output_tokens":31,"total_tokens":570,"input_tokens_details":{"cached_tokens":538}}}}


        '
    headers:
      content-type:
      - text/event-stream
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","stream":true,"input":[{"role":"user","content":"What
      is the weather in Bern?"},{"role":"user","content":"[Earlier messages were left
      out to fit the context window.]"},{"type":"function_call","call_id":"call_Baku","name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"},{"type":"function_call_output","call_id":"call_Baku","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Baku."}]},{"role":"user","content":"What
      is the weather in Suva?"},{"type":"function_call","call_id":"call_Suva","name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"},{"type":"function_call_output","call_id":"call_Suva","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Suva."}]},{"role":"user","content":"What
      is the weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"function_call","call_id":"fc_OljYTYTHJ5YA0RM53QaGBj6bpDHI9cqF","name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"},{"type":"function_call_output","call_id":"fc_OljYTYTHJ5YA0RM53QaGBj6bpDHI9cqF","output":"foggy"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/responses
  response:
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_wOP1PEHLu8IvlOODFAAPp1DuhlMfst7D","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_wOP1PEHLu8IvlOODFAAPp1DuhlMfst7D","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_hZ5UN5jwARJI7lN2uTmoZZYZUey0ADtO","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_hZ5UN5jwARJI7lN2uTmoZZYZUey0ADtO","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZ5UN5jwARJI7lN2uTmoZZYZUey0ADtO","delta":"It"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZ5UN5jwARJI7lN2uTmoZZYZUey0ADtO","delta":"
        is"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZ5UN5jwARJI7lN2uTmoZZYZUey0ADtO","delta":"
        fog"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZ5UN5jwARJI7lN2uTmoZZYZUey0ADtO","delta":"gy"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZ5UN5jwARJI7lN2uTmoZZYZUey0ADtO","delta":"
        in"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZ5UN5jwARJI7lN2uTmoZZYZUey0ADtO","delta":"
        Paris"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_hZ5UN5jwARJI7lN2uTmoZZYZUey0ADtO","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_hZ5UN5jwARJI7lN2uTmoZZYZUey0ADtO","text":"It
        is foggy in Paris."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_hZ5UN5jwARJI7lN2uTmoZZYZUey0ADtO","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is foggy in Paris."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_hZ5UN5jwARJI7lN2uTmoZZYZUey0ADtO","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is foggy in Paris."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_wOP1PEHLu8IvlOODFAAPp1DuhlMfst7D","object":"response","created_at":1798694641,"status":"completed","model":"smollm2-135m","output":[{"type":"message","status":"completed","id":"msg_hZ5UN5jwARJI7lN2uTmoZZYZUey0ADtO","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is foggy in Paris."}],"role":"assistant"}],"usage":{"input_tokens":582,"output_tokens":8,"total_tokens":590,"input_tokens_details":{"cached_tokens":569}}}}


        '
    headers:
      content-type:
      - text/event-stream
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","input":[{"role":"user","content":"What is the
      weather in Bern?"},{"type":"function_call","call_id":"call_Bern","name":"get_weather","arguments":"{\"city\":
      \"Bern\"}"},{"type":"function_call_output","call_id":"call_Bern","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Bern."}]},{"role":"user","content":"What
      is the weather in Cork?"},{"type":"function_call","call_id":"call_Cork","name":"get_weather","arguments":"{\"city\":
      \"Cork\"}"},{"type":"function_call_output","call_id":"call_Cork","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Cork."}]},{"role":"user","content":"What
      is the weather in Kiev?"},{"type":"function_call","call_id":"call_Kiev","name":"get_weather","arguments":"{\"city\":
      \"Kiev\"}"},{"type":"function_call_output","call_id":"call_Kiev","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Kiev."}]},{"role":"user","content":"What
      is the weather in Lima?"},{"type":"function_call","call_id":"call_Lima","name":"get_weather","arguments":"{\"city\":
      \"Lima\"}"},{"type":"function_call_output","call_id":"call_Lima","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Lima."}]},{"role":"user","content":"What
      is the weather in Riga?"},{"type":"function_call","call_id":"call_Riga","name":"get_weather","arguments":"{\"city\":
      \"Riga\"}"},{"type":"function_call_output","call_id":"call_Riga","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Riga."}]},{"role":"user","content":"What
      is the weather in Doha?"},{"type":"function_call","call_id":"call_Doha","name":"get_weather","arguments":"{\"city\":
      \"Doha\"}"},{"type":"function_call_output","call_id":"call_Doha","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Doha."}]},{"role":"user","content":"What
      is the weather in Baku?"},{"type":"function_call","call_id":"call_Baku","name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"},{"type":"function_call_output","call_id":"call_Baku","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Baku."}]},{"role":"user","content":"What
      is the weather in Suva?"},{"type":"function_call","call_id":"call_Suva","name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"},{"type":"function_call_output","call_id":"call_Suva","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Suva."}]},{"role":"user","content":"What
      is the weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/responses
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
    body: '{"model":"smollm2-135m","input":[{"role":"user","content":"What is the
      weather in Bern?"},{"type":"function_call","call_id":"call_Bern","name":"get_weather","arguments":"{\"city\":
      \"Bern\"}"},{"type":"function_call_output","call_id":"call_Bern","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Bern."}]},{"role":"user","content":"What
      is the weather in Cork?"},{"type":"function_call","call_id":"call_Cork","name":"get_weather","arguments":"{\"city\":
      \"Cork\"}"},{"type":"function_call_output","call_id":"call_Cork","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Cork."}]},{"role":"user","content":"What
      is the weather in Kiev?"},{"type":"function_call","call_id":"call_Kiev","name":"get_weather","arguments":"{\"city\":
      \"Kiev\"}"},{"type":"function_call_output","call_id":"call_Kiev","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Kiev."}]},{"role":"user","content":"What
      is the weather in Lima?"},{"type":"function_call","call_id":"call_Lima","name":"get_weather","arguments":"{\"city\":
      \"Lima\"}"},{"type":"function_call_output","call_id":"call_Lima","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Lima."}]},{"role":"user","content":"What
      is the weather in Riga?"},{"type":"function_call","call_id":"call_Riga","name":"get_weather","arguments":"{\"city\":
      \"Riga\"}"},{"type":"function_call_output","call_id":"call_Riga","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Riga."}]},{"role":"user","content":"What
      is the weather in Doha?"},{"type":"function_call","call_id":"call_Doha","name":"get_weather","arguments":"{\"city\":
      \"Doha\"}"},{"type":"function_call_output","call_id":"call_Doha","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Doha."}]},{"role":"user","content":"What
      is the weather in Baku?"},{"type":"function_call","call_id":"call_Baku","name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"},{"type":"function_call_output","call_id":"call_Baku","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Baku."}]},{"role":"user","content":"What
      is the weather in Suva?"},{"type":"function_call","call_id":"call_Suva","name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"},{"type":"function_call_output","call_id":"call_Suva","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Suva."}]},{"role":"user","content":"What
      is the weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/responses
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
    body: '{"model":"smollm2-135m","input":[{"role":"user","content":"What is the
      weather in Bern?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"type":"function_call","call_id":"call_Baku","name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"},{"type":"function_call_output","call_id":"call_Baku","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Baku."}]},{"role":"user","content":"What
      is the weather in Suva?"},{"type":"function_call","call_id":"call_Suva","name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"},{"type":"function_call_output","call_id":"call_Suva","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Suva."}]},{"role":"user","content":"What
      is the weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/responses
  response:
    body:
      string: '{"completed_at":1798694645,"created_at":1798694645,"id":"resp_bdVANtqIEIG1wqO3dyG6oc66jzrnX8u9","model":"smollm2-135m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_5Iv4kd6fCu2iOuZAQbkF316u7ptZLBWT","name":"get_weather"}],"status":"completed","usage":{"input_tokens":539,"output_tokens":31,"total_tokens":570,"input_tokens_details":{"cached_tokens":538}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","input":[{"role":"user","content":"What is the
      weather in Bern?"},{"role":"user","content":"[Earlier messages were left out
      to fit the context window.]"},{"type":"function_call","call_id":"call_Baku","name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"},{"type":"function_call_output","call_id":"call_Baku","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Baku."}]},{"role":"user","content":"What
      is the weather in Suva?"},{"type":"function_call","call_id":"call_Suva","name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"},{"type":"function_call_output","call_id":"call_Suva","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Suva."}]},{"role":"user","content":"What
      is the weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"function_call","call_id":"fc_5Iv4kd6fCu2iOuZAQbkF316u7ptZLBWT","name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"},{"type":"function_call_output","call_id":"fc_5Iv4kd6fCu2iOuZAQbkF316u7ptZLBWT","output":"foggy"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/responses
  response:
    body:
      string: '{"completed_at":1798694646,"created_at":1798694646,"id":"resp_4gTsLsB8Ni8E35vng2fqzOY6SrLmINb1","model":"smollm2-135m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is foggy in Paris."}],"id":"msg_sMLF6q0rkhDIi4qDBD3Z0to4uLkQe4kx","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":582,"output_tokens":8,"total_tokens":590,"input_tokens_details":{"cached_tokens":569}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","stream":true,"input":[{"role":"user","content":"What
      is the weather in Bern?"},{"type":"function_call","call_id":"call_Bern","name":"get_weather","arguments":"{\"city\":
      \"Bern\"}"},{"type":"function_call_output","call_id":"call_Bern","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Bern."}]},{"role":"user","content":"What
      is the weather in Cork?"},{"type":"function_call","call_id":"call_Cork","name":"get_weather","arguments":"{\"city\":
      \"Cork\"}"},{"type":"function_call_output","call_id":"call_Cork","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Cork."}]},{"role":"user","content":"What
      is the weather in Kiev?"},{"type":"function_call","call_id":"call_Kiev","name":"get_weather","arguments":"{\"city\":
      \"Kiev\"}"},{"type":"function_call_output","call_id":"call_Kiev","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Kiev."}]},{"role":"user","content":"What
      is the weather in Lima?"},{"type":"function_call","call_id":"call_Lima","name":"get_weather","arguments":"{\"city\":
      \"Lima\"}"},{"type":"function_call_output","call_id":"call_Lima","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Lima."}]},{"role":"user","content":"What
      is the weather in Riga?"},{"type":"function_call","call_id":"call_Riga","name":"get_weather","arguments":"{\"city\":
      \"Riga\"}"},{"type":"function_call_output","call_id":"call_Riga","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Riga."}]},{"role":"user","content":"What
      is the weather in Doha?"},{"type":"function_call","call_id":"call_Doha","name":"get_weather","arguments":"{\"city\":
      \"Doha\"}"},{"type":"function_call_output","call_id":"call_Doha","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Doha."}]},{"role":"user","content":"What
      is the weather in Baku?"},{"type":"function_call","call_id":"call_Baku","name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"},{"type":"function_call_output","call_id":"call_Baku","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Baku."}]},{"role":"user","content":"What
      is the weather in Suva?"},{"type":"function_call","call_id":"call_Suva","name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"},{"type":"function_call_output","call_id":"call_Suva","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Suva."}]},{"role":"user","content":"What
      is the weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/responses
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
    body: '{"model":"smollm2-135m","stream":true,"input":[{"role":"user","content":"What
      is the weather in Bern?"},{"type":"function_call","call_id":"call_Bern","name":"get_weather","arguments":"{\"city\":
      \"Bern\"}"},{"type":"function_call_output","call_id":"call_Bern","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Bern."}]},{"role":"user","content":"What
      is the weather in Cork?"},{"type":"function_call","call_id":"call_Cork","name":"get_weather","arguments":"{\"city\":
      \"Cork\"}"},{"type":"function_call_output","call_id":"call_Cork","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Cork."}]},{"role":"user","content":"What
      is the weather in Kiev?"},{"type":"function_call","call_id":"call_Kiev","name":"get_weather","arguments":"{\"city\":
      \"Kiev\"}"},{"type":"function_call_output","call_id":"call_Kiev","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Kiev."}]},{"role":"user","content":"What
      is the weather in Lima?"},{"type":"function_call","call_id":"call_Lima","name":"get_weather","arguments":"{\"city\":
      \"Lima\"}"},{"type":"function_call_output","call_id":"call_Lima","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Lima."}]},{"role":"user","content":"What
      is the weather in Riga?"},{"type":"function_call","call_id":"call_Riga","name":"get_weather","arguments":"{\"city\":
      \"Riga\"}"},{"type":"function_call_output","call_id":"call_Riga","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Riga."}]},{"role":"user","content":"What
      is the weather in Doha?"},{"type":"function_call","call_id":"call_Doha","name":"get_weather","arguments":"{\"city\":
      \"Doha\"}"},{"type":"function_call_output","call_id":"call_Doha","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Doha."}]},{"role":"user","content":"What
      is the weather in Baku?"},{"type":"function_call","call_id":"call_Baku","name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"},{"type":"function_call_output","call_id":"call_Baku","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Baku."}]},{"role":"user","content":"What
      is the weather in Suva?"},{"type":"function_call","call_id":"call_Suva","name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"},{"type":"function_call_output","call_id":"call_Suva","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Suva."}]},{"role":"user","content":"What
      is the weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/responses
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
    body: '{"model":"smollm2-135m","stream":true,"input":[{"role":"user","content":"What
      is the weather in Bern?"},{"role":"user","content":"[Earlier messages were left
      out to fit the context window.]"},{"type":"function_call","call_id":"call_Baku","name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"},{"type":"function_call_output","call_id":"call_Baku","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Baku."}]},{"role":"user","content":"What
      is the weather in Suva?"},{"type":"function_call","call_id":"call_Suva","name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"},{"type":"function_call_output","call_id":"call_Suva","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Suva."}]},{"role":"user","content":"What
      is the weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/responses
  response:
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_cfyEMBoZjrEKzctZJWcBWKqSRdlAF3jq","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_cfyEMBoZjrEKzctZJWcBWKqSRdlAF3jq","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_gDWBTzS1r8mOQvsLvnikxWae7UCE9xMo","name":"get_weather","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_gDWBTzS1r8mOQvsLvnikxWae7UCE9xMo"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_gDWBTzS1r8mOQvsLvnikxWae7UCE9xMo"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_gDWBTzS1r8mOQvsLvnikxWae7UCE9xMo"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_gDWBTzS1r8mOQvsLvnikxWae7UCE9xMo"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_gDWBTzS1r8mOQvsLvnikxWae7UCE9xMo"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"Paris","item_id":"fc_gDWBTzS1r8mOQvsLvnikxWae7UCE9xMo"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_gDWBTzS1r8mOQvsLvnikxWae7UCE9xMo"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_gDWBTzS1r8mOQvsLvnikxWae7UCE9xMo"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_gDWBTzS1r8mOQvsLvnikxWae7UCE9xMo","name":"get_weather"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_cfyEMBoZjrEKzctZJWcBWKqSRdlAF3jq","object":"response","created_at":1798694648,"status":"completed","model":"smollm2-135m","output":[{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_gDWBTzS1r8mOQvsLvnikxWae7UCE9xMo","name":"get_weather"}],"usage":{"input_tokens":539,"output_tokens":31,"total_tokens":570,"input_tokens_details":{"cached_tokens":538}}}}


        '
    headers:
      content-type:
      - text/event-stream
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","stream":true,"input":[{"role":"user","content":"What
      is the weather in Bern?"},{"role":"user","content":"[Earlier messages were left
      out to fit the context window.]"},{"type":"function_call","call_id":"call_Baku","name":"get_weather","arguments":"{\"city\":
      \"Baku\"}"},{"type":"function_call_output","call_id":"call_Baku","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Baku."}]},{"role":"user","content":"What
      is the weather in Suva?"},{"type":"function_call","call_id":"call_Suva","name":"get_weather","arguments":"{\"city\":
      \"Suva\"}"},{"type":"function_call_output","call_id":"call_Suva","output":"cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night in Suva."}]},{"role":"user","content":"What
      is the weather in Oslo?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo."}]},{"role":"user","content":"What is the weather in Rome?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"sunny"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is sunny in Rome."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"function_call","call_id":"fc_gDWBTzS1r8mOQvsLvnikxWae7UCE9xMo","name":"get_weather","arguments":"{\"city\":
      \"Paris\"}"},{"type":"function_call_output","call_id":"fc_gDWBTzS1r8mOQvsLvnikxWae7UCE9xMo","output":"foggy"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:34707/v1/responses
  response:
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_Khxr4yr1xXGYr9JNFVPtXroCyx3uGV1s","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_Khxr4yr1xXGYr9JNFVPtXroCyx3uGV1s","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_9KwuEhWonBkHLtnHsxKVxNuCtoPp1zc7","role":"assistant","status":"in_progress","type":"message"}}


        event: response.content_part.added

        data: {"type":"response.content_part.added","item_id":"msg_9KwuEhWonBkHLtnHsxKVxNuCtoPp1zc7","part":{"type":"output_text","text":""}}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9KwuEhWonBkHLtnHsxKVxNuCtoPp1zc7","delta":"It"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9KwuEhWonBkHLtnHsxKVxNuCtoPp1zc7","delta":"
        is"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9KwuEhWonBkHLtnHsxKVxNuCtoPp1zc7","delta":"
        fog"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9KwuEhWonBkHLtnHsxKVxNuCtoPp1zc7","delta":"gy"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9KwuEhWonBkHLtnHsxKVxNuCtoPp1zc7","delta":"
        in"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9KwuEhWonBkHLtnHsxKVxNuCtoPp1zc7","delta":"
        Paris"}


        event: response.output_text.delta

        data: {"type":"response.output_text.delta","item_id":"msg_9KwuEhWonBkHLtnHsxKVxNuCtoPp1zc7","delta":"."}


        event: response.output_text.done

        data: {"type":"response.output_text.done","item_id":"msg_9KwuEhWonBkHLtnHsxKVxNuCtoPp1zc7","text":"It
        is foggy in Paris."}


        event: response.content_part.done

        data: {"type":"response.content_part.done","item_id":"msg_9KwuEhWonBkHLtnHsxKVxNuCtoPp1zc7","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is foggy in Paris."}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_9KwuEhWonBkHLtnHsxKVxNuCtoPp1zc7","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is foggy in Paris."}],"role":"assistant"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_Khxr4yr1xXGYr9JNFVPtXroCyx3uGV1s","object":"response","created_at":1798694649,"status":"completed","model":"smollm2-135m","output":[{"type":"message","status":"completed","id":"msg_9KwuEhWonBkHLtnHsxKVxNuCtoPp1zc7","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It
        is foggy in Paris."}],"role":"assistant"}],"usage":{"input_tokens":582,"output_tokens":8,"total_tokens":590,"input_tokens_details":{"cached_tokens":569}}}}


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
