"""The logic of one call, as generators with no I/O: `rounds` loops over `ask`, which prepares, sends and recovers."""
