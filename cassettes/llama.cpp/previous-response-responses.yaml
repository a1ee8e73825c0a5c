interactions:
- request:
    body: '{"model":"smollm2-135m","input":[{"role":"user","content":"What is the
      weather in Paris?"}],"previous_response_id":"resp_elsewhere"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/responses
  response:
    body:
      string: '{"error":{"code":400,"message":"llama.cpp does not support ''previous_response_id''.","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 400
      message: Bad Request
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
