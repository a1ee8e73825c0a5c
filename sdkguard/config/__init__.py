"""The options, the kinds of value that they hold, and which of them are in force for a call."""
