"""Finds where a request stops repeating the one before it, which is where the prompt cache stops serving it."""
