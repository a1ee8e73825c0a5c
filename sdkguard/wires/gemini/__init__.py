"""Gemini generateContent, on the Gemini API and Vertex."""
