interactions:
- request:
    body: '{"contents": [{"parts": [{"text": "What is the weather in Oslo?"}], "role":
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
    uri: http://127.0.0.1:33471/v1beta/models/smollm2-135m:generateContent
  response:
    body:
      string: '{"candidates":[{"content":{"parts":[{"functionCall":{"name":"get_weather","args":{"city":"Paris"}}}],"role":"model"},"finishReason":"STOP","index":0,"safetyRatings":[]}],"usageMetadata":{"promptTokenCount":305,"candidatesTokenCount":31,"totalTokenCount":336}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"contents": [{"parts": [{"text": "What is the weather in Oslo?"}], "role":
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
    uri: http://127.0.0.1:33471/v1beta/models/smollm2-135m:generateContent
  response:
    body:
      string: '{"candidates":[{"content":{"parts":[{"functionCall":{"name":"get_weather","args":{"city":"Paris"}}}],"role":"model"},"finishReason":"STOP","index":0,"safetyRatings":[]}],"usageMetadata":{"promptTokenCount":305,"candidatesTokenCount":31,"totalTokenCount":336}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"contents": [{"parts": [{"text": "What is the weather in Oslo?"}], "role":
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
    uri: http://127.0.0.1:33471/v1beta/models/smollm2-135m:streamGenerateContent?alt=sse
  response:
    body:
      string: 'data: {"candidates": [{"content": {"parts": [{"functionCall": {"name":
        "get_weather", "args": {"city": "Paris"}}}], "role": "model"}, "finishReason":
        null, "index": 0, "safetyRatings": []}]}


        data: {"candidates": [{"content": {"parts": [], "role": "model"}, "finishReason":
        "STOP", "index": 0, "safetyRatings": []}], "usageMetadata": {"promptTokenCount":
        305, "candidatesTokenCount": 31, "totalTokenCount": 336}}


        '
    headers:
      content-type:
      - text/event-stream; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"contents": [{"parts": [{"text": "What is the weather in Oslo?"}], "role":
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
    uri: http://127.0.0.1:33471/v1beta/models/smollm2-135m:streamGenerateContent?alt=sse
  response:
    body:
      string: 'data: {"candidates": [{"content": {"parts": [{"functionCall": {"name":
        "get_weather", "args": {"city": "Paris"}}}], "role": "model"}, "finishReason":
        null, "index": 0, "safetyRatings": []}]}


        data: {"candidates": [{"content": {"parts": [], "role": "model"}, "finishReason":
        "STOP", "index": 0, "safetyRatings": []}], "usageMetadata": {"promptTokenCount":
        305, "candidatesTokenCount": 31, "totalTokenCount": 336}}


        '
    headers:
      content-type:
      - text/event-stream; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"contents": [{"parts": [{"text": "What is the weather in Oslo?"}], "role":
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
    uri: http://127.0.0.1:33471/v1beta/models/smollm2-135m:generateContent
  response:
    body:
      string: '{"candidates":[{"content":{"parts":[{"functionCall":{"name":"get_weather","args":{"city":"Paris"}}}],"role":"model"},"finishReason":"STOP","index":0,"safetyRatings":[]}],"usageMetadata":{"promptTokenCount":305,"candidatesTokenCount":31,"totalTokenCount":336}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"contents": [{"parts": [{"text": "What is the weather in Oslo?"}], "role":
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
    uri: http://127.0.0.1:33471/v1beta/models/smollm2-135m:generateContent
  response:
    body:
      string: '{"candidates":[{"content":{"parts":[{"functionCall":{"name":"get_weather","args":{"city":"Paris"}}}],"role":"model"},"finishReason":"STOP","index":0,"safetyRatings":[]}],"usageMetadata":{"promptTokenCount":305,"candidatesTokenCount":31,"totalTokenCount":336}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"contents": [{"parts": [{"text": "What is the weather in Oslo?"}], "role":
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
    uri: http://127.0.0.1:33471/v1beta/models/smollm2-135m:streamGenerateContent?alt=sse
  response:
    body:
      string: 'data: {"candidates": [{"content": {"parts": [{"functionCall": {"name":
        "get_weather", "args": {"city": "Paris"}}}], "role": "model"}, "finishReason":
        null, "index": 0, "safetyRatings": []}]}


        data: {"candidates": [{"content": {"parts": [], "role": "model"}, "finishReason":
        "STOP", "index": 0, "safetyRatings": []}], "usageMetadata": {"promptTokenCount":
        305, "candidatesTokenCount": 31, "totalTokenCount": 336}}


        '
    headers:
      content-type:
      - text/event-stream; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"contents": [{"parts": [{"text": "What is the weather in Oslo?"}], "role":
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
    uri: http://127.0.0.1:33471/v1beta/models/smollm2-135m:streamGenerateContent?alt=sse
  response:
    body:
      string: 'data: {"candidates": [{"content": {"parts": [{"functionCall": {"name":
        "get_weather", "args": {"city": "Paris"}}}], "role": "model"}, "finishReason":
        null, "index": 0, "safetyRatings": []}]}


        data: {"candidates": [{"content": {"parts": [], "role": "model"}, "finishReason":
        "STOP", "index": 0, "safetyRatings": []}], "usageMetadata": {"promptTokenCount":
        305, "candidatesTokenCount": 31, "totalTokenCount": 336}}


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
    url: http://127.0.0.1:33471
  recorded_on: '2026-12-25'
  recorded_with:
    google-genai: 3.12.0
    openai: 3.76.1
version: 1
