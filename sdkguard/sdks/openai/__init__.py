"""The seam in the `openai` SDK."""
