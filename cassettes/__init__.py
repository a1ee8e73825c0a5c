"""HTTP traffic recorded from a real model server, and the scenarios that record and replay it.

The cassettes in `llama.cpp/` come from SmolLM2-135M-Instruct (8-bit, greedy sampling, a 1,024-token window), with
LiteLLM in front for Gemini's wire. None comes from OpenAI or Google. Each is named after its scenario and wire, and its
`metadata` names the server, model, date and SDK versions. On replay, each request must have the recorded path and JSON
body, and every recorded request must be sent.

`python -m cassettes.record` records them again, in about 9 minutes on two cores. It needs the `test` dependency group,
and installs llama.cpp from conda-forge, LiteLLM and TRL from PyPI, and the model from Hugging Face. Other models' chat
templates come from TRL's wheel: a cassette holds only the few words of one that an error quotes.

With `OPENAI_API_KEY` or `GEMINI_API_KEY` set, it also records the `hosted` scenarios into `openai/` or `google/`, and
the tests replay those too. That path has been tested only against the simulated provider.
"""
