interactions:
- request:
    body: '{"contents": [{"parts": [{"text": "What is the weather in Bern?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Bern"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy at first, with showers from the west by noon, a fresh wind
      on the coast and clear spells at night"}}}], "role": "user"}, {"parts": [{"text":
      "It is cloudy at first, with showers from the west by noon, a fresh wind on
      the coast and clear spells at night in Bern."}], "role": "model"}, {"parts":
      [{"text": "What is the weather in Cork?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Cork"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night in Cork."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Kiev?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Kiev"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night"}}}],
      "role": "user"}, {"parts": [{"text": "It is cloudy at first, with showers from
      the west by noon, a fresh wind on the coast and clear spells at night in Kiev."}],
      "role": "model"}, {"parts": [{"text": "What is the weather in Lima?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Lima"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy at first, with showers from the west by noon, a fresh wind
      on the coast and clear spells at night"}}}], "role": "user"}, {"parts": [{"text":
      "It is cloudy at first, with showers from the west by noon, a fresh wind on
      the coast and clear spells at night in Lima."}], "role": "model"}, {"parts":
      [{"text": "What is the weather in Riga?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Riga"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night in Riga."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Doha?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Doha"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night"}}}],
      "role": "user"}, {"parts": [{"text": "It is cloudy at first, with showers from
      the west by noon, a fresh wind on the coast and clear spells at night in Doha."}],
      "role": "model"}, {"parts": [{"text": "What is the weather in Baku?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Baku"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy at first, with showers from the west by noon, a fresh wind
      on the coast and clear spells at night"}}}], "role": "user"}, {"parts": [{"text":
      "It is cloudy at first, with showers from the west by noon, a fresh wind on
      the coast and clear spells at night in Baku."}], "role": "model"}, {"parts":
      [{"text": "What is the weather in Suva?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Suva"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night in Suva."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Oslo?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Oslo"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy"}}}], "role": "user"},
      {"parts": [{"text": "It is cloudy in Oslo."}], "role": "model"}, {"parts": [{"text":
      "What is the weather in Rome?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Rome"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "sunny"}}}],
      "role": "user"}, {"parts": [{"text": "It is sunny in Rome."}], "role": "model"},
      {"parts": [{"text": "What is the weather in Paris?"}], "role": "user"}], "tools":
      [{"functionDeclarations": [{"description": "Get the weather in a city.", "name":
      "get_weather", "parameters": {"properties": {"city": {"type": "STRING"}}, "required":
      ["city"], "type": "OBJECT"}}]}], "generationConfig": {}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:36121/v1beta/models/smollm2-135m:generateContent
  response:
    body:
      string: '{"error":{"message":"litellm.ContextWindowExceededError: litellm.BadRequestError:
        ContextWindowExceededError: OpenAIException - request (1248 tokens) exceeds
        the available context size (1024 tokens), try increasing it\nmodel=smollm2-135m.
        context_window_fallbacks=None. fallbacks=None.\n\nSet ''context_window_fallback''
        - https://docs.litellm.ai/docs/routing#fallbacks\n\nLiteLLM: model group ''smollm2-135m''
        failed with the error above. No fallback was attempted.","type":"invalid_request_error","param":null,"code":"400","provider_specific_fields":{"n_prompt_tokens":1248,"n_ctx":1024}}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"contents": [{"parts": [{"text": "What is the weather in Bern?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Bern"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy at first, with showers from the west by noon, a fresh wind
      on the coast and clear spells at night"}}}], "role": "user"}, {"parts": [{"text":
      "It is cloudy at first, with showers from the west by noon, a fresh wind on
      the coast and clear spells at night in Bern."}], "role": "model"}, {"parts":
      [{"text": "What is the weather in Cork?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Cork"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night in Cork."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Kiev?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Kiev"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night"}}}],
      "role": "user"}, {"parts": [{"text": "It is cloudy at first, with showers from
      the west by noon, a fresh wind on the coast and clear spells at night in Kiev."}],
      "role": "model"}, {"parts": [{"text": "What is the weather in Lima?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Lima"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy at first, with showers from the west by noon, a fresh wind
      on the coast and clear spells at night"}}}], "role": "user"}, {"parts": [{"text":
      "It is cloudy at first, with showers from the west by noon, a fresh wind on
      the coast and clear spells at night in Lima."}], "role": "model"}, {"parts":
      [{"text": "What is the weather in Riga?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Riga"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night in Riga."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Doha?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Doha"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night"}}}],
      "role": "user"}, {"parts": [{"text": "It is cloudy at first, with showers from
      the west by noon, a fresh wind on the coast and clear spells at night in Doha."}],
      "role": "model"}, {"parts": [{"text": "What is the weather in Baku?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Baku"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy at first, with showers from the west by noon, a fresh wind
      on the coast and clear spells at night"}}}], "role": "user"}, {"parts": [{"text":
      "It is cloudy at first, with showers from the west by noon, a fresh wind on
      the coast and clear spells at night in Baku."}], "role": "model"}, {"parts":
      [{"text": "What is the weather in Suva?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Suva"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night in Suva."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Oslo?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Oslo"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy"}}}], "role": "user"},
      {"parts": [{"text": "It is cloudy in Oslo."}], "role": "model"}, {"parts": [{"text":
      "What is the weather in Rome?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Rome"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "sunny"}}}],
      "role": "user"}, {"parts": [{"text": "It is sunny in Rome."}], "role": "model"},
      {"parts": [{"text": "What is the weather in Paris?"}], "role": "user"}], "tools":
      [{"functionDeclarations": [{"description": "Get the weather in a city.", "name":
      "get_weather", "parameters": {"properties": {"city": {"type": "STRING"}}, "required":
      ["city"], "type": "OBJECT"}}]}], "generationConfig": {}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:36121/v1beta/models/smollm2-135m:generateContent
  response:
    body:
      string: '{"error":{"message":"litellm.ContextWindowExceededError: litellm.BadRequestError:
        ContextWindowExceededError: OpenAIException - request (1248 tokens) exceeds
        the available context size (1024 tokens), try increasing it\nmodel=smollm2-135m.
        context_window_fallbacks=None. fallbacks=None.\n\nSet ''context_window_fallback''
        - https://docs.litellm.ai/docs/routing#fallbacks\n\nLiteLLM: model group ''smollm2-135m''
        failed with the error above. No fallback was attempted.","type":"invalid_request_error","param":null,"code":"400","provider_specific_fields":{"n_prompt_tokens":1248,"n_ctx":1024}}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"contents": [{"parts": [{"text": "What is the weather in Bern?"}], "role":
      "user"}, {"role": "user", "parts": [{"text": "[Earlier messages were left out
      to fit the context window.]"}]}, {"parts": [{"text": "It is cloudy at first,
      with showers from the west by noon, a fresh wind on the coast and clear spells
      at night in Baku."}], "role": "model"}, {"parts": [{"text": "What is the weather
      in Suva?"}], "role": "user"}, {"parts": [{"functionCall": {"args": {"city":
      "Suva"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night"}}}],
      "role": "user"}, {"parts": [{"text": "It is cloudy at first, with showers from
      the west by noon, a fresh wind on the coast and clear spells at night in Suva."}],
      "role": "model"}, {"parts": [{"text": "What is the weather in Oslo?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Oslo"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      in Oslo."}], "role": "model"}, {"parts": [{"text": "What is the weather in Rome?"}],
      "role": "user"}, {"parts": [{"functionCall": {"args": {"city": "Rome"}, "name":
      "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse": {"name":
      "get_weather", "response": {"result": "sunny"}}}], "role": "user"}, {"parts":
      [{"text": "It is sunny in Rome."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Paris?"}], "role": "user"}], "tools": [{"functionDeclarations":
      [{"description": "Get the weather in a city.", "name": "get_weather", "parameters":
      {"properties": {"city": {"type": "STRING"}}, "required": ["city"], "type": "OBJECT"}}]}],
      "generationConfig": {}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:36121/v1beta/models/smollm2-135m:generateContent
  response:
    body:
      string: '{"candidates":[{"content":{"parts":[{"functionCall":{"name":"get_weather","args":{"city":"Paris"}}}],"role":"model"},"finishReason":"STOP","index":0,"safetyRatings":[]}],"usageMetadata":{"promptTokenCount":488,"candidatesTokenCount":31,"totalTokenCount":519}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"contents": [{"parts": [{"text": "What is the weather in Bern?"}], "role":
      "user"}, {"role": "user", "parts": [{"text": "[Earlier messages were left out
      to fit the context window.]"}]}, {"parts": [{"text": "It is cloudy at first,
      with showers from the west by noon, a fresh wind on the coast and clear spells
      at night in Baku."}], "role": "model"}, {"parts": [{"text": "What is the weather
      in Suva?"}], "role": "user"}, {"parts": [{"functionCall": {"args": {"city":
      "Suva"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night"}}}],
      "role": "user"}, {"parts": [{"text": "It is cloudy at first, with showers from
      the west by noon, a fresh wind on the coast and clear spells at night in Suva."}],
      "role": "model"}, {"parts": [{"text": "What is the weather in Oslo?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Oslo"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      in Oslo."}], "role": "model"}, {"parts": [{"text": "What is the weather in Rome?"}],
      "role": "user"}, {"parts": [{"functionCall": {"args": {"city": "Rome"}, "name":
      "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse": {"name":
      "get_weather", "response": {"result": "sunny"}}}], "role": "user"}, {"parts":
      [{"text": "It is sunny in Rome."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Paris?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Paris"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "foggy"}}}], "role": "user"}],
      "tools": [{"functionDeclarations": [{"description": "Get the weather in a city.",
      "name": "get_weather", "parameters": {"properties": {"city": {"type": "STRING"}},
      "required": ["city"], "type": "OBJECT"}}]}], "generationConfig": {}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:36121/v1beta/models/smollm2-135m:generateContent
  response:
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"It is foggy in Paris."}],"role":"model"},"finishReason":"STOP","index":0,"safetyRatings":[]}],"usageMetadata":{"promptTokenCount":536,"candidatesTokenCount":8,"totalTokenCount":544}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"contents": [{"parts": [{"text": "What is the weather in Bern?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Bern"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy at first, with showers from the west by noon, a fresh wind
      on the coast and clear spells at night"}}}], "role": "user"}, {"parts": [{"text":
      "It is cloudy at first, with showers from the west by noon, a fresh wind on
      the coast and clear spells at night in Bern."}], "role": "model"}, {"parts":
      [{"text": "What is the weather in Cork?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Cork"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night in Cork."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Kiev?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Kiev"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night"}}}],
      "role": "user"}, {"parts": [{"text": "It is cloudy at first, with showers from
      the west by noon, a fresh wind on the coast and clear spells at night in Kiev."}],
      "role": "model"}, {"parts": [{"text": "What is the weather in Lima?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Lima"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy at first, with showers from the west by noon, a fresh wind
      on the coast and clear spells at night"}}}], "role": "user"}, {"parts": [{"text":
      "It is cloudy at first, with showers from the west by noon, a fresh wind on
      the coast and clear spells at night in Lima."}], "role": "model"}, {"parts":
      [{"text": "What is the weather in Riga?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Riga"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night in Riga."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Doha?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Doha"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night"}}}],
      "role": "user"}, {"parts": [{"text": "It is cloudy at first, with showers from
      the west by noon, a fresh wind on the coast and clear spells at night in Doha."}],
      "role": "model"}, {"parts": [{"text": "What is the weather in Baku?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Baku"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy at first, with showers from the west by noon, a fresh wind
      on the coast and clear spells at night"}}}], "role": "user"}, {"parts": [{"text":
      "It is cloudy at first, with showers from the west by noon, a fresh wind on
      the coast and clear spells at night in Baku."}], "role": "model"}, {"parts":
      [{"text": "What is the weather in Suva?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Suva"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night in Suva."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Oslo?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Oslo"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy"}}}], "role": "user"},
      {"parts": [{"text": "It is cloudy in Oslo."}], "role": "model"}, {"parts": [{"text":
      "What is the weather in Rome?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Rome"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "sunny"}}}],
      "role": "user"}, {"parts": [{"text": "It is sunny in Rome."}], "role": "model"},
      {"parts": [{"text": "What is the weather in Paris?"}], "role": "user"}], "tools":
      [{"functionDeclarations": [{"description": "Get the weather in a city.", "name":
      "get_weather", "parameters": {"properties": {"city": {"type": "STRING"}}, "required":
      ["city"], "type": "OBJECT"}}]}], "generationConfig": {}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:36121/v1beta/models/smollm2-135m:streamGenerateContent?alt=sse
  response:
    body:
      string: '{"error":{"message":"litellm.ContextWindowExceededError: litellm.BadRequestError:
        ContextWindowExceededError: OpenAIException - request (1248 tokens) exceeds
        the available context size (1024 tokens), try increasing it\nmodel=smollm2-135m.
        context_window_fallbacks=None. fallbacks=None.\n\nSet ''context_window_fallback''
        - https://docs.litellm.ai/docs/routing#fallbacks\n\nLiteLLM: model group ''smollm2-135m''
        failed with the error above. No fallback was attempted.","type":"invalid_request_error","param":null,"code":"400","provider_specific_fields":{"n_prompt_tokens":1248,"n_ctx":1024}}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"contents": [{"parts": [{"text": "What is the weather in Bern?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Bern"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy at first, with showers from the west by noon, a fresh wind
      on the coast and clear spells at night"}}}], "role": "user"}, {"parts": [{"text":
      "It is cloudy at first, with showers from the west by noon, a fresh wind on
      the coast and clear spells at night in Bern."}], "role": "model"}, {"parts":
      [{"text": "What is the weather in Cork?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Cork"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night in Cork."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Kiev?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Kiev"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night"}}}],
      "role": "user"}, {"parts": [{"text": "It is cloudy at first, with showers from
      the west by noon, a fresh wind on the coast and clear spells at night in Kiev."}],
      "role": "model"}, {"parts": [{"text": "What is the weather in Lima?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Lima"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy at first, with showers from the west by noon, a fresh wind
      on the coast and clear spells at night"}}}], "role": "user"}, {"parts": [{"text":
      "It is cloudy at first, with showers from the west by noon, a fresh wind on
      the coast and clear spells at night in Lima."}], "role": "model"}, {"parts":
      [{"text": "What is the weather in Riga?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Riga"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night in Riga."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Doha?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Doha"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night"}}}],
      "role": "user"}, {"parts": [{"text": "It is cloudy at first, with showers from
      the west by noon, a fresh wind on the coast and clear spells at night in Doha."}],
      "role": "model"}, {"parts": [{"text": "What is the weather in Baku?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Baku"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy at first, with showers from the west by noon, a fresh wind
      on the coast and clear spells at night"}}}], "role": "user"}, {"parts": [{"text":
      "It is cloudy at first, with showers from the west by noon, a fresh wind on
      the coast and clear spells at night in Baku."}], "role": "model"}, {"parts":
      [{"text": "What is the weather in Suva?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Suva"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night in Suva."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Oslo?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Oslo"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy"}}}], "role": "user"},
      {"parts": [{"text": "It is cloudy in Oslo."}], "role": "model"}, {"parts": [{"text":
      "What is the weather in Rome?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Rome"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "sunny"}}}],
      "role": "user"}, {"parts": [{"text": "It is sunny in Rome."}], "role": "model"},
      {"parts": [{"text": "What is the weather in Paris?"}], "role": "user"}], "tools":
      [{"functionDeclarations": [{"description": "Get the weather in a city.", "name":
      "get_weather", "parameters": {"properties": {"city": {"type": "STRING"}}, "required":
      ["city"], "type": "OBJECT"}}]}], "generationConfig": {}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:36121/v1beta/models/smollm2-135m:streamGenerateContent?alt=sse
  response:
    body:
      string: '{"error":{"message":"litellm.ContextWindowExceededError: litellm.BadRequestError:
        ContextWindowExceededError: OpenAIException - request (1248 tokens) exceeds
        the available context size (1024 tokens), try increasing it\nmodel=smollm2-135m.
        context_window_fallbacks=None. fallbacks=None.\n\nSet ''context_window_fallback''
        - https://docs.litellm.ai/docs/routing#fallbacks\n\nLiteLLM: model group ''smollm2-135m''
        failed with the error above. No fallback was attempted.","type":"invalid_request_error","param":null,"code":"400","provider_specific_fields":{"n_prompt_tokens":1248,"n_ctx":1024}}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"contents": [{"parts": [{"text": "What is the weather in Bern?"}], "role":
      "user"}, {"role": "user", "parts": [{"text": "[Earlier messages were left out
      to fit the context window.]"}]}, {"parts": [{"text": "It is cloudy at first,
      with showers from the west by noon, a fresh wind on the coast and clear spells
      at night in Baku."}], "role": "model"}, {"parts": [{"text": "What is the weather
      in Suva?"}], "role": "user"}, {"parts": [{"functionCall": {"args": {"city":
      "Suva"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night"}}}],
      "role": "user"}, {"parts": [{"text": "It is cloudy at first, with showers from
      the west by noon, a fresh wind on the coast and clear spells at night in Suva."}],
      "role": "model"}, {"parts": [{"text": "What is the weather in Oslo?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Oslo"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      in Oslo."}], "role": "model"}, {"parts": [{"text": "What is the weather in Rome?"}],
      "role": "user"}, {"parts": [{"functionCall": {"args": {"city": "Rome"}, "name":
      "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse": {"name":
      "get_weather", "response": {"result": "sunny"}}}], "role": "user"}, {"parts":
      [{"text": "It is sunny in Rome."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Paris?"}], "role": "user"}], "tools": [{"functionDeclarations":
      [{"description": "Get the weather in a city.", "name": "get_weather", "parameters":
      {"properties": {"city": {"type": "STRING"}}, "required": ["city"], "type": "OBJECT"}}]}],
      "generationConfig": {}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:36121/v1beta/models/smollm2-135m:streamGenerateContent?alt=sse
  response:
    body:
      string: 'data: {"candidates": [{"content": {"parts": [{"functionCall": {"name":
        "get_weather", "args": {"city": "Paris"}}}], "role": "model"}, "finishReason":
        null, "index": 0, "safetyRatings": []}]}


        data: {"candidates": [{"content": {"parts": [], "role": "model"}, "finishReason":
        "STOP", "index": 0, "safetyRatings": []}], "usageMetadata": {"promptTokenCount":
        488, "candidatesTokenCount": 31, "totalTokenCount": 519}}


        '
    headers:
      content-type:
      - text/event-stream; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"contents": [{"parts": [{"text": "What is the weather in Bern?"}], "role":
      "user"}, {"role": "user", "parts": [{"text": "[Earlier messages were left out
      to fit the context window.]"}]}, {"parts": [{"text": "It is cloudy at first,
      with showers from the west by noon, a fresh wind on the coast and clear spells
      at night in Baku."}], "role": "model"}, {"parts": [{"text": "What is the weather
      in Suva?"}], "role": "user"}, {"parts": [{"functionCall": {"args": {"city":
      "Suva"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night"}}}],
      "role": "user"}, {"parts": [{"text": "It is cloudy at first, with showers from
      the west by noon, a fresh wind on the coast and clear spells at night in Suva."}],
      "role": "model"}, {"parts": [{"text": "What is the weather in Oslo?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Oslo"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      in Oslo."}], "role": "model"}, {"parts": [{"text": "What is the weather in Rome?"}],
      "role": "user"}, {"parts": [{"functionCall": {"args": {"city": "Rome"}, "name":
      "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse": {"name":
      "get_weather", "response": {"result": "sunny"}}}], "role": "user"}, {"parts":
      [{"text": "It is sunny in Rome."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Paris?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Paris"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "foggy"}}}], "role": "user"}],
      "tools": [{"functionDeclarations": [{"description": "Get the weather in a city.",
      "name": "get_weather", "parameters": {"properties": {"city": {"type": "STRING"}},
      "required": ["city"], "type": "OBJECT"}}]}], "generationConfig": {}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:36121/v1beta/models/smollm2-135m:streamGenerateContent?alt=sse
  response:
    body:
      string: 'data: {"candidates": [{"content": {"parts": [{"text": "It"}], "role":
        "model"}, "finishReason": null, "index": 0, "safetyRatings": []}]}


        data: {"candidates": [{"content": {"parts": [{"text": " is"}], "role": "model"},
        "finishReason": null, "index": 0, "safetyRatings": []}]}


        data: {"candidates": [{"content": {"parts": [{"text": " fog"}], "role": "model"},
        "finishReason": null, "index": 0, "safetyRatings": []}]}


        data: {"candidates": [{"content": {"parts": [{"text": "gy"}], "role": "model"},
        "finishReason": null, "index": 0, "safetyRatings": []}]}


        data: {"candidates": [{"content": {"parts": [{"text": " in"}], "role": "model"},
        "finishReason": null, "index": 0, "safetyRatings": []}]}


        data: {"candidates": [{"content": {"parts": [{"text": " Paris"}], "role":
        "model"}, "finishReason": null, "index": 0, "safetyRatings": []}]}


        data: {"candidates": [{"content": {"parts": [{"text": "."}], "role": "model"},
        "finishReason": null, "index": 0, "safetyRatings": []}]}


        data: {"candidates": [{"content": {"parts": [], "role": "model"}, "finishReason":
        "STOP", "index": 0, "safetyRatings": []}], "usageMetadata": {"promptTokenCount":
        536, "candidatesTokenCount": 8, "totalTokenCount": 544}}


        '
    headers:
      content-type:
      - text/event-stream; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"contents": [{"parts": [{"text": "What is the weather in Bern?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Bern"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy at first, with showers from the west by noon, a fresh wind
      on the coast and clear spells at night"}}}], "role": "user"}, {"parts": [{"text":
      "It is cloudy at first, with showers from the west by noon, a fresh wind on
      the coast and clear spells at night in Bern."}], "role": "model"}, {"parts":
      [{"text": "What is the weather in Cork?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Cork"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night in Cork."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Kiev?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Kiev"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night"}}}],
      "role": "user"}, {"parts": [{"text": "It is cloudy at first, with showers from
      the west by noon, a fresh wind on the coast and clear spells at night in Kiev."}],
      "role": "model"}, {"parts": [{"text": "What is the weather in Lima?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Lima"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy at first, with showers from the west by noon, a fresh wind
      on the coast and clear spells at night"}}}], "role": "user"}, {"parts": [{"text":
      "It is cloudy at first, with showers from the west by noon, a fresh wind on
      the coast and clear spells at night in Lima."}], "role": "model"}, {"parts":
      [{"text": "What is the weather in Riga?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Riga"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night in Riga."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Doha?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Doha"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night"}}}],
      "role": "user"}, {"parts": [{"text": "It is cloudy at first, with showers from
      the west by noon, a fresh wind on the coast and clear spells at night in Doha."}],
      "role": "model"}, {"parts": [{"text": "What is the weather in Baku?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Baku"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy at first, with showers from the west by noon, a fresh wind
      on the coast and clear spells at night"}}}], "role": "user"}, {"parts": [{"text":
      "It is cloudy at first, with showers from the west by noon, a fresh wind on
      the coast and clear spells at night in Baku."}], "role": "model"}, {"parts":
      [{"text": "What is the weather in Suva?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Suva"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night in Suva."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Oslo?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Oslo"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy"}}}], "role": "user"},
      {"parts": [{"text": "It is cloudy in Oslo."}], "role": "model"}, {"parts": [{"text":
      "What is the weather in Rome?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Rome"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "sunny"}}}],
      "role": "user"}, {"parts": [{"text": "It is sunny in Rome."}], "role": "model"},
      {"parts": [{"text": "What is the weather in Paris?"}], "role": "user"}], "tools":
      [{"functionDeclarations": [{"description": "Get the weather in a city.", "name":
      "get_weather", "parameters": {"properties": {"city": {"type": "STRING"}}, "required":
      ["city"], "type": "OBJECT"}}]}], "generationConfig": {}}'
    headers: {}
    method: post
    uri: http://127.0.0.1:36121/v1beta/models/smollm2-135m:generateContent
  response:
    body:
      string: '{"error":{"message":"litellm.ContextWindowExceededError: litellm.BadRequestError:
        ContextWindowExceededError: OpenAIException - request (1248 tokens) exceeds
        the available context size (1024 tokens), try increasing it\nmodel=smollm2-135m.
        context_window_fallbacks=None. fallbacks=None.\n\nSet ''context_window_fallback''
        - https://docs.litellm.ai/docs/routing#fallbacks\n\nLiteLLM: model group ''smollm2-135m''
        failed with the error above. No fallback was attempted.","type":"invalid_request_error","param":null,"code":"400","provider_specific_fields":{"n_prompt_tokens":1248,"n_ctx":1024}}}'
    headers:
      content-type:
      - application/json
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"contents": [{"parts": [{"text": "What is the weather in Bern?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Bern"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy at first, with showers from the west by noon, a fresh wind
      on the coast and clear spells at night"}}}], "role": "user"}, {"parts": [{"text":
      "It is cloudy at first, with showers from the west by noon, a fresh wind on
      the coast and clear spells at night in Bern."}], "role": "model"}, {"parts":
      [{"text": "What is the weather in Cork?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Cork"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night in Cork."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Kiev?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Kiev"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night"}}}],
      "role": "user"}, {"parts": [{"text": "It is cloudy at first, with showers from
      the west by noon, a fresh wind on the coast and clear spells at night in Kiev."}],
      "role": "model"}, {"parts": [{"text": "What is the weather in Lima?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Lima"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy at first, with showers from the west by noon, a fresh wind
      on the coast and clear spells at night"}}}], "role": "user"}, {"parts": [{"text":
      "It is cloudy at first, with showers from the west by noon, a fresh wind on
      the coast and clear spells at night in Lima."}], "role": "model"}, {"parts":
      [{"text": "What is the weather in Riga?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Riga"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night in Riga."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Doha?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Doha"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night"}}}],
      "role": "user"}, {"parts": [{"text": "It is cloudy at first, with showers from
      the west by noon, a fresh wind on the coast and clear spells at night in Doha."}],
      "role": "model"}, {"parts": [{"text": "What is the weather in Baku?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Baku"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy at first, with showers from the west by noon, a fresh wind
      on the coast and clear spells at night"}}}], "role": "user"}, {"parts": [{"text":
      "It is cloudy at first, with showers from the west by noon, a fresh wind on
      the coast and clear spells at night in Baku."}], "role": "model"}, {"parts":
      [{"text": "What is the weather in Suva?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Suva"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night in Suva."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Oslo?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Oslo"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy"}}}], "role": "user"},
      {"parts": [{"text": "It is cloudy in Oslo."}], "role": "model"}, {"parts": [{"text":
      "What is the weather in Rome?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Rome"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "sunny"}}}],
      "role": "user"}, {"parts": [{"text": "It is sunny in Rome."}], "role": "model"},
      {"parts": [{"text": "What is the weather in Paris?"}], "role": "user"}], "tools":
      [{"functionDeclarations": [{"description": "Get the weather in a city.", "name":
      "get_weather", "parameters": {"properties": {"city": {"type": "STRING"}}, "required":
      ["city"], "type": "OBJECT"}}]}], "generationConfig": {}}'
    headers: {}
    method: post
    uri: http://127.0.0.1:36121/v1beta/models/smollm2-135m:generateContent
  response:
    body:
      string: '{"error":{"message":"litellm.ContextWindowExceededError: litellm.BadRequestError:
        ContextWindowExceededError: OpenAIException - request (1248 tokens) exceeds
        the available context size (1024 tokens), try increasing it\nmodel=smollm2-135m.
        context_window_fallbacks=None. fallbacks=None.\n\nSet ''context_window_fallback''
        - https://docs.litellm.ai/docs/routing#fallbacks\n\nLiteLLM: model group ''smollm2-135m''
        failed with the error above. No fallback was attempted.","type":"invalid_request_error","param":null,"code":"400","provider_specific_fields":{"n_prompt_tokens":1248,"n_ctx":1024}}}'
    headers:
      content-type:
      - application/json
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"contents": [{"parts": [{"text": "What is the weather in Bern?"}], "role":
      "user"}, {"role": "user", "parts": [{"text": "[Earlier messages were left out
      to fit the context window.]"}]}, {"parts": [{"text": "It is cloudy at first,
      with showers from the west by noon, a fresh wind on the coast and clear spells
      at night in Baku."}], "role": "model"}, {"parts": [{"text": "What is the weather
      in Suva?"}], "role": "user"}, {"parts": [{"functionCall": {"args": {"city":
      "Suva"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night"}}}],
      "role": "user"}, {"parts": [{"text": "It is cloudy at first, with showers from
      the west by noon, a fresh wind on the coast and clear spells at night in Suva."}],
      "role": "model"}, {"parts": [{"text": "What is the weather in Oslo?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Oslo"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      in Oslo."}], "role": "model"}, {"parts": [{"text": "What is the weather in Rome?"}],
      "role": "user"}, {"parts": [{"functionCall": {"args": {"city": "Rome"}, "name":
      "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse": {"name":
      "get_weather", "response": {"result": "sunny"}}}], "role": "user"}, {"parts":
      [{"text": "It is sunny in Rome."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Paris?"}], "role": "user"}], "tools": [{"functionDeclarations":
      [{"description": "Get the weather in a city.", "name": "get_weather", "parameters":
      {"properties": {"city": {"type": "STRING"}}, "required": ["city"], "type": "OBJECT"}}]}],
      "generationConfig": {}}'
    headers: {}
    method: post
    uri: http://127.0.0.1:36121/v1beta/models/smollm2-135m:generateContent
  response:
    body:
      string: '{"candidates":[{"content":{"parts":[{"functionCall":{"name":"get_weather","args":{"city":"Paris"}}}],"role":"model"},"finishReason":"STOP","index":0,"safetyRatings":[]}],"usageMetadata":{"promptTokenCount":488,"candidatesTokenCount":31,"totalTokenCount":519}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"contents": [{"parts": [{"text": "What is the weather in Bern?"}], "role":
      "user"}, {"role": "user", "parts": [{"text": "[Earlier messages were left out
      to fit the context window.]"}]}, {"parts": [{"text": "It is cloudy at first,
      with showers from the west by noon, a fresh wind on the coast and clear spells
      at night in Baku."}], "role": "model"}, {"parts": [{"text": "What is the weather
      in Suva?"}], "role": "user"}, {"parts": [{"functionCall": {"args": {"city":
      "Suva"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night"}}}],
      "role": "user"}, {"parts": [{"text": "It is cloudy at first, with showers from
      the west by noon, a fresh wind on the coast and clear spells at night in Suva."}],
      "role": "model"}, {"parts": [{"text": "What is the weather in Oslo?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Oslo"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      in Oslo."}], "role": "model"}, {"parts": [{"text": "What is the weather in Rome?"}],
      "role": "user"}, {"parts": [{"functionCall": {"args": {"city": "Rome"}, "name":
      "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse": {"name":
      "get_weather", "response": {"result": "sunny"}}}], "role": "user"}, {"parts":
      [{"text": "It is sunny in Rome."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Paris?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Paris"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "foggy"}}}], "role": "user"}],
      "tools": [{"functionDeclarations": [{"description": "Get the weather in a city.",
      "name": "get_weather", "parameters": {"properties": {"city": {"type": "STRING"}},
      "required": ["city"], "type": "OBJECT"}}]}], "generationConfig": {}}'
    headers: {}
    method: post
    uri: http://127.0.0.1:36121/v1beta/models/smollm2-135m:generateContent
  response:
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"It is foggy in Paris."}],"role":"model"},"finishReason":"STOP","index":0,"safetyRatings":[]}],"usageMetadata":{"promptTokenCount":536,"candidatesTokenCount":8,"totalTokenCount":544}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"contents": [{"parts": [{"text": "What is the weather in Bern?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Bern"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy at first, with showers from the west by noon, a fresh wind
      on the coast and clear spells at night"}}}], "role": "user"}, {"parts": [{"text":
      "It is cloudy at first, with showers from the west by noon, a fresh wind on
      the coast and clear spells at night in Bern."}], "role": "model"}, {"parts":
      [{"text": "What is the weather in Cork?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Cork"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night in Cork."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Kiev?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Kiev"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night"}}}],
      "role": "user"}, {"parts": [{"text": "It is cloudy at first, with showers from
      the west by noon, a fresh wind on the coast and clear spells at night in Kiev."}],
      "role": "model"}, {"parts": [{"text": "What is the weather in Lima?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Lima"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy at first, with showers from the west by noon, a fresh wind
      on the coast and clear spells at night"}}}], "role": "user"}, {"parts": [{"text":
      "It is cloudy at first, with showers from the west by noon, a fresh wind on
      the coast and clear spells at night in Lima."}], "role": "model"}, {"parts":
      [{"text": "What is the weather in Riga?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Riga"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night in Riga."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Doha?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Doha"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night"}}}],
      "role": "user"}, {"parts": [{"text": "It is cloudy at first, with showers from
      the west by noon, a fresh wind on the coast and clear spells at night in Doha."}],
      "role": "model"}, {"parts": [{"text": "What is the weather in Baku?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Baku"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy at first, with showers from the west by noon, a fresh wind
      on the coast and clear spells at night"}}}], "role": "user"}, {"parts": [{"text":
      "It is cloudy at first, with showers from the west by noon, a fresh wind on
      the coast and clear spells at night in Baku."}], "role": "model"}, {"parts":
      [{"text": "What is the weather in Suva?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Suva"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night in Suva."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Oslo?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Oslo"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy"}}}], "role": "user"},
      {"parts": [{"text": "It is cloudy in Oslo."}], "role": "model"}, {"parts": [{"text":
      "What is the weather in Rome?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Rome"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "sunny"}}}],
      "role": "user"}, {"parts": [{"text": "It is sunny in Rome."}], "role": "model"},
      {"parts": [{"text": "What is the weather in Paris?"}], "role": "user"}], "tools":
      [{"functionDeclarations": [{"description": "Get the weather in a city.", "name":
      "get_weather", "parameters": {"properties": {"city": {"type": "STRING"}}, "required":
      ["city"], "type": "OBJECT"}}]}], "generationConfig": {}}'
    headers: {}
    method: post
    uri: http://127.0.0.1:36121/v1beta/models/smollm2-135m:streamGenerateContent?alt=sse
  response:
    body:
      string: '{"error":{"message":"litellm.ContextWindowExceededError: litellm.BadRequestError:
        ContextWindowExceededError: OpenAIException - request (1248 tokens) exceeds
        the available context size (1024 tokens), try increasing it\nmodel=smollm2-135m.
        context_window_fallbacks=None. fallbacks=None.\n\nSet ''context_window_fallback''
        - https://docs.litellm.ai/docs/routing#fallbacks\n\nLiteLLM: model group ''smollm2-135m''
        failed with the error above. No fallback was attempted.","type":"invalid_request_error","param":null,"code":"400","provider_specific_fields":{"n_prompt_tokens":1248,"n_ctx":1024}}}'
    headers:
      content-type:
      - application/json
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"contents": [{"parts": [{"text": "What is the weather in Bern?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Bern"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy at first, with showers from the west by noon, a fresh wind
      on the coast and clear spells at night"}}}], "role": "user"}, {"parts": [{"text":
      "It is cloudy at first, with showers from the west by noon, a fresh wind on
      the coast and clear spells at night in Bern."}], "role": "model"}, {"parts":
      [{"text": "What is the weather in Cork?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Cork"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night in Cork."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Kiev?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Kiev"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night"}}}],
      "role": "user"}, {"parts": [{"text": "It is cloudy at first, with showers from
      the west by noon, a fresh wind on the coast and clear spells at night in Kiev."}],
      "role": "model"}, {"parts": [{"text": "What is the weather in Lima?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Lima"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy at first, with showers from the west by noon, a fresh wind
      on the coast and clear spells at night"}}}], "role": "user"}, {"parts": [{"text":
      "It is cloudy at first, with showers from the west by noon, a fresh wind on
      the coast and clear spells at night in Lima."}], "role": "model"}, {"parts":
      [{"text": "What is the weather in Riga?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Riga"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night in Riga."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Doha?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Doha"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night"}}}],
      "role": "user"}, {"parts": [{"text": "It is cloudy at first, with showers from
      the west by noon, a fresh wind on the coast and clear spells at night in Doha."}],
      "role": "model"}, {"parts": [{"text": "What is the weather in Baku?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Baku"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy at first, with showers from the west by noon, a fresh wind
      on the coast and clear spells at night"}}}], "role": "user"}, {"parts": [{"text":
      "It is cloudy at first, with showers from the west by noon, a fresh wind on
      the coast and clear spells at night in Baku."}], "role": "model"}, {"parts":
      [{"text": "What is the weather in Suva?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Suva"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night in Suva."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Oslo?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Oslo"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy"}}}], "role": "user"},
      {"parts": [{"text": "It is cloudy in Oslo."}], "role": "model"}, {"parts": [{"text":
      "What is the weather in Rome?"}], "role": "user"}, {"parts": [{"functionCall":
      {"args": {"city": "Rome"}, "name": "get_weather"}}], "role": "model"}, {"parts":
      [{"functionResponse": {"name": "get_weather", "response": {"result": "sunny"}}}],
      "role": "user"}, {"parts": [{"text": "It is sunny in Rome."}], "role": "model"},
      {"parts": [{"text": "What is the weather in Paris?"}], "role": "user"}], "tools":
      [{"functionDeclarations": [{"description": "Get the weather in a city.", "name":
      "get_weather", "parameters": {"properties": {"city": {"type": "STRING"}}, "required":
      ["city"], "type": "OBJECT"}}]}], "generationConfig": {}}'
    headers: {}
    method: post
    uri: http://127.0.0.1:36121/v1beta/models/smollm2-135m:streamGenerateContent?alt=sse
  response:
    body:
      string: '{"error":{"message":"litellm.ContextWindowExceededError: litellm.BadRequestError:
        ContextWindowExceededError: OpenAIException - request (1248 tokens) exceeds
        the available context size (1024 tokens), try increasing it\nmodel=smollm2-135m.
        context_window_fallbacks=None. fallbacks=None.\n\nSet ''context_window_fallback''
        - https://docs.litellm.ai/docs/routing#fallbacks\n\nLiteLLM: model group ''smollm2-135m''
        failed with the error above. No fallback was attempted.","type":"invalid_request_error","param":null,"code":"400","provider_specific_fields":{"n_prompt_tokens":1248,"n_ctx":1024}}}'
    headers:
      content-type:
      - application/json
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"contents": [{"parts": [{"text": "What is the weather in Bern?"}], "role":
      "user"}, {"role": "user", "parts": [{"text": "[Earlier messages were left out
      to fit the context window.]"}]}, {"parts": [{"text": "It is cloudy at first,
      with showers from the west by noon, a fresh wind on the coast and clear spells
      at night in Baku."}], "role": "model"}, {"parts": [{"text": "What is the weather
      in Suva?"}], "role": "user"}, {"parts": [{"functionCall": {"args": {"city":
      "Suva"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night"}}}],
      "role": "user"}, {"parts": [{"text": "It is cloudy at first, with showers from
      the west by noon, a fresh wind on the coast and clear spells at night in Suva."}],
      "role": "model"}, {"parts": [{"text": "What is the weather in Oslo?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Oslo"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      in Oslo."}], "role": "model"}, {"parts": [{"text": "What is the weather in Rome?"}],
      "role": "user"}, {"parts": [{"functionCall": {"args": {"city": "Rome"}, "name":
      "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse": {"name":
      "get_weather", "response": {"result": "sunny"}}}], "role": "user"}, {"parts":
      [{"text": "It is sunny in Rome."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Paris?"}], "role": "user"}], "tools": [{"functionDeclarations":
      [{"description": "Get the weather in a city.", "name": "get_weather", "parameters":
      {"properties": {"city": {"type": "STRING"}}, "required": ["city"], "type": "OBJECT"}}]}],
      "generationConfig": {}}'
    headers: {}
    method: post
    uri: http://127.0.0.1:36121/v1beta/models/smollm2-135m:streamGenerateContent?alt=sse
  response:
    body:
      string: 'data: {"candidates": [{"content": {"parts": [{"functionCall": {"name":
        "get_weather", "args": {"city": "Paris"}}}], "role": "model"}, "finishReason":
        null, "index": 0, "safetyRatings": []}]}


        data: {"candidates": [{"content": {"parts": [], "role": "model"}, "finishReason":
        "STOP", "index": 0, "safetyRatings": []}], "usageMetadata": {"promptTokenCount":
        488, "candidatesTokenCount": 31, "totalTokenCount": 519}}


        '
    headers:
      content-type:
      - text/event-stream; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"contents": [{"parts": [{"text": "What is the weather in Bern?"}], "role":
      "user"}, {"role": "user", "parts": [{"text": "[Earlier messages were left out
      to fit the context window.]"}]}, {"parts": [{"text": "It is cloudy at first,
      with showers from the west by noon, a fresh wind on the coast and clear spells
      at night in Baku."}], "role": "model"}, {"parts": [{"text": "What is the weather
      in Suva?"}], "role": "user"}, {"parts": [{"functionCall": {"args": {"city":
      "Suva"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night"}}}],
      "role": "user"}, {"parts": [{"text": "It is cloudy at first, with showers from
      the west by noon, a fresh wind on the coast and clear spells at night in Suva."}],
      "role": "model"}, {"parts": [{"text": "What is the weather in Oslo?"}], "role":
      "user"}, {"parts": [{"functionCall": {"args": {"city": "Oslo"}, "name": "get_weather"}}],
      "role": "model"}, {"parts": [{"functionResponse": {"name": "get_weather", "response":
      {"result": "cloudy"}}}], "role": "user"}, {"parts": [{"text": "It is cloudy
      in Oslo."}], "role": "model"}, {"parts": [{"text": "What is the weather in Rome?"}],
      "role": "user"}, {"parts": [{"functionCall": {"args": {"city": "Rome"}, "name":
      "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse": {"name":
      "get_weather", "response": {"result": "sunny"}}}], "role": "user"}, {"parts":
      [{"text": "It is sunny in Rome."}], "role": "model"}, {"parts": [{"text": "What
      is the weather in Paris?"}], "role": "user"}, {"parts": [{"functionCall": {"args":
      {"city": "Paris"}, "name": "get_weather"}}], "role": "model"}, {"parts": [{"functionResponse":
      {"name": "get_weather", "response": {"result": "foggy"}}}], "role": "user"}],
      "tools": [{"functionDeclarations": [{"description": "Get the weather in a city.",
      "name": "get_weather", "parameters": {"properties": {"city": {"type": "STRING"}},
      "required": ["city"], "type": "OBJECT"}}]}], "generationConfig": {}}'
    headers: {}
    method: post
    uri: http://127.0.0.1:36121/v1beta/models/smollm2-135m:streamGenerateContent?alt=sse
  response:
    body:
      string: 'data: {"candidates": [{"content": {"parts": [{"text": "It"}], "role":
        "model"}, "finishReason": null, "index": 0, "safetyRatings": []}]}


        data: {"candidates": [{"content": {"parts": [{"text": " is"}], "role": "model"},
        "finishReason": null, "index": 0, "safetyRatings": []}]}


        data: {"candidates": [{"content": {"parts": [{"text": " fog"}], "role": "model"},
        "finishReason": null, "index": 0, "safetyRatings": []}]}


        data: {"candidates": [{"content": {"parts": [{"text": "gy"}], "role": "model"},
        "finishReason": null, "index": 0, "safetyRatings": []}]}


        data: {"candidates": [{"content": {"parts": [{"text": " in"}], "role": "model"},
        "finishReason": null, "index": 0, "safetyRatings": []}]}


        data: {"candidates": [{"content": {"parts": [{"text": " Paris"}], "role":
        "model"}, "finishReason": null, "index": 0, "safetyRatings": []}]}


        data: {"candidates": [{"content": {"parts": [{"text": "."}], "role": "model"},
        "finishReason": null, "index": 0, "safetyRatings": []}]}


        data: {"candidates": [{"content": {"parts": [], "role": "model"}, "finishReason":
        "STOP", "index": 0, "safetyRatings": []}], "usageMetadata": {"promptTokenCount":
        536, "candidatesTokenCount": 8, "totalTokenCount": 544}}


        '
    headers:
      content-type:
      - text/event-stream; charset=utf-8
    status:
      code: 200
      message: OK
metadata:
  recorded_from:
    model: smollm2-135m
    server: llama.cpp build 9222 behind LiteLLM 1.108.22
    url: http://127.0.0.1:36121
  recorded_on: '2026-12-31'
  recorded_with:
    google-genai: 3.12.0
    openai: 3.76.1
version: 1
