"""How the built-in cures of bad replies run. The cures themselves are in `rules/replies/`.

A cure has two halves. Its `Watch` follows a text as it streams, and says from where on it is in doubt. Events that
reach past that point wait. If the doubt is still there when the reply ends, the cure's function gets the whole `Draft`
and may change it. So a cure is written for whole replies, and where a stream was split cannot matter.

Events keep their order, so those behind a waiting one wait too, also those of other choices. No cure reaches
`logprobs`, annotations, a host's own copies of the text, or arguments that Vertex streams in fragments.
"""
