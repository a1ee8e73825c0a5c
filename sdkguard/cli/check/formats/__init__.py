"""Formats other than the four wires: those that are read as Chat Completions, and those that are only named."""
