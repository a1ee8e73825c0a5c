"""The way back: one pipeline of steps for whole and streamed replies, and the reply rules that run in it.

The built-in cures do not use the users' `Reply`. They add calls and reasoning, which that small surface does not allow.
And they run on everyone's traffic, so a frame that only waited must keep its bytes, where an editor cuts text anew.
"""
