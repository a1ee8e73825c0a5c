"""Fitting a conversation into the model's window."""
