interactions:
- request:
    body: '{"contents": [{"parts": [{"text": "Is it cloudy at first, with showers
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
      clear spells at night? Is it cloudy at first, with showers from the west by
      noon, a fresh wind on the coast and clear spells at night? Is it cloudy at first,
      with showers from the west by noon, a fresh wind on the coast and clear spells
      at night? Is it cloudy at first, with showers from the west by noon, a fresh
      wind on the coast and clear spells at night? Is it cloudy at first, with showers
      from the west by noon, a fresh wind on the coast and clear spells at night?
      "}], "role": "user"}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:33471/v1beta/models/smollm2-135m:generateContent
  response:
    body:
      string: '{"error":{"message":"litellm.ContextWindowExceededError: litellm.BadRequestError:
        ContextWindowExceededError: OpenAIException - request (1318 tokens) exceeds
        the available context size (1024 tokens), try increasing it\nmodel=smollm2-135m.
        context_window_fallbacks=None. fallbacks=None.\n\nSet ''context_window_fallback''
        - https://docs.litellm.ai/docs/routing#fallbacks\n\nLiteLLM: model group ''smollm2-135m''
        failed with the error above. No fallback was attempted.","type":"invalid_request_error","param":null,"code":"400","provider_specific_fields":{"n_prompt_tokens":1318,"n_ctx":1024}}}'
    headers:
      content-type:
      - application/json
    status:
      code: 400
      message: Bad Request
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
