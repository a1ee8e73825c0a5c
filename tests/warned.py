"""Collects the warnings that sdkguard gives."""

import contextlib
import warnings


@contextlib.contextmanager
def warned():
    """Gives a list, which holds sdkguard's warnings once the block has ended."""
    ours = []
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        yield ours
    ours += [each for each in caught if "sdkguard" in str(each.message)]
