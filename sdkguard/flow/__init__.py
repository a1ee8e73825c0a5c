"""The logic of one call, as generators with no I/O. `guard` has it from top to bottom.

`mode` takes effect where we send (`retry`, `recover`) and where we emit (`outcomes`). Beyond that, "report" mends no
stream, resends nothing, offers no hidden tools and saves no cut, and "raise" restores nothing. The seams read the mode
for the repairs that they make before a request is JSON.
"""
