"""The logic of one call, as generators with no I/O. `guard` has it from top to bottom."""
