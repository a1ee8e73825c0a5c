"""The IPython extension, and events and repairs as HTML. Nothing here needs IPython."""
