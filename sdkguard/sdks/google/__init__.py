"""The seams in the `google-genai` SDK: its requests, its Interactions API and its public methods."""
