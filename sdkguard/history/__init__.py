"""A request's history as the rules see it: the editable request, and which result answers which call."""
