"""Size classes, which keep large records from pushing out small ones.

A full store evicts from the class that takes the most room, so every class can count on a third of the store.
"""

from bisect import bisect_left

LIMITS = (32 * 2**10, 2**20)  # the largest small value, and the largest medium one
CLASSES = range(len(LIMITS) + 1)


def size_class(value: bytes) -> int:
    return bisect_left(LIMITS, len(value))
