"""Tools that the model can call and the application never sees.

`flow/tool_loop.py` runs the rounds, and each wire's `tooling.py` and `splice.py` join them into one reply.

Gemini signs only the first call of a round. If that call is hidden, its signature moves to the first call that is left,
or to an empty text, so that the application's history stands with no guard and no store. It is taken off again when the
hidden round is put back. Google does not document moving a signature: if it refuses one, the placeholder is used.
"""
