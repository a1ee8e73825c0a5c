# Translates Gemini's protocol for llama.cpp. run.py sets the variables.
model_list:
  - model_name: os.environ/LOCAL_MODEL
    litellm_params:
      model: os.environ/LOCAL_ROUTE
      api_base: os.environ/LOCAL_URL
      api_key: os.environ/LOCAL_KEY
      max_retries: 0

general_settings:
  master_key: os.environ/LOCAL_KEY

# A cassette should show each of llama.cpp's errors once, and an error must not bench the only model.
router_settings:
  disable_cooldowns: true
  num_retries: 0

litellm_settings:
  telemetry: false
