"""The way back: one pipeline of steps for whole and streamed replies, and the reply rules that run in it."""
