interactions:
- request:
    body: '{"model":"smollm2-135m","messages":[{"role":"user","content":"Is it cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night? Is it cloudy at first, with showers from the west by
      noon, a fresh wind on the coast and clear spells at night? Is it cloudy at first,
      with showers from the west by noon, a fresh wind on the coast and clear spells
      at night? Is it cloudy at first, with showers from the west by noon, a fresh
      wind on the coast and clear spells at night? Is it cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night?
      Is it cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night? Is it cloudy at first, with showers from the
      west by noon, a fresh wind on the coast and clear spells at night? Is it cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night? Is it cloudy at first, with showers from the west by
      noon, a fresh wind on the coast and clear spells at night? Is it cloudy at first,
      with showers from the west by noon, a fresh wind on the coast and clear spells
      at night? Is it cloudy at first, with showers from the west by noon, a fresh
      wind on the coast and clear spells at night? Is it cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night?
      Is it cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night? Is it cloudy at first, with showers from the
      west by noon, a fresh wind on the coast and clear spells at night? Is it cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night? Is it cloudy at first, with showers from the west by
      noon, a fresh wind on the coast and clear spells at night? Is it cloudy at first,
      with showers from the west by noon, a fresh wind on the coast and clear spells
      at night? Is it cloudy at first, with showers from the west by noon, a fresh
      wind on the coast and clear spells at night? Is it cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night?
      Is it cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night? Is it cloudy at first, with showers from the
      west by noon, a fresh wind on the coast and clear spells at night? Is it cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night? Is it cloudy at first, with showers from the west by
      noon, a fresh wind on the coast and clear spells at night? Is it cloudy at first,
      with showers from the west by noon, a fresh wind on the coast and clear spells
      at night? Is it cloudy at first, with showers from the west by noon, a fresh
      wind on the coast and clear spells at night? Is it cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night?
      Is it cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night? Is it cloudy at first, with showers from the
      west by noon, a fresh wind on the coast and clear spells at night? Is it cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night? Is it cloudy at first, with showers from the west by
      noon, a fresh wind on the coast and clear spells at night? Is it cloudy at first,
      with showers from the west by noon, a fresh wind on the coast and clear spells
      at night? Is it cloudy at first, with showers from the west by noon, a fresh
      wind on the coast and clear spells at night? Is it cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night?
      Is it cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night? Is it cloudy at first, with showers from the
      west by noon, a fresh wind on the coast and clear spells at night? Is it cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night? Is it cloudy at first, with showers from the west by
      noon, a fresh wind on the coast and clear spells at night? Is it cloudy at first,
      with showers from the west by noon, a fresh wind on the coast and clear spells
      at night? Is it cloudy at first, with showers from the west by noon, a fresh
      wind on the coast and clear spells at night? Is it cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night?
      Is it cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night? Is it cloudy at first, with showers from the
      west by noon, a fresh wind on the coast and clear spells at night? Is it cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night? Is it cloudy at first, with showers from the west by
      noon, a fresh wind on the coast and clear spells at night? Is it cloudy at first,
      with showers from the west by noon, a fresh wind on the coast and clear spells
      at night? Is it cloudy at first, with showers from the west by noon, a fresh
      wind on the coast and clear spells at night? Is it cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night?
      Is it cloudy at first, with showers from the west by noon, a fresh wind on the
      coast and clear spells at night? Is it cloudy at first, with showers from the
      west by noon, a fresh wind on the coast and clear spells at night? Is it cloudy
      at first, with showers from the west by noon, a fresh wind on the coast and
      clear spells at night? "}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/chat/completions
  response:
    body:
      string: '{"error":{"code":400,"message":"request (1318 tokens) exceeds the available
        context size (1024 tokens), try increasing it","type":"exceed_context_size_error","n_prompt_tokens":1318,"n_ctx":1024}}'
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
