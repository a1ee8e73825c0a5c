"""Keeps conversations valid inside the official openai and google-genai clients."""
