"""The list of events that a notebook shows as a table."""

from sdkguard.events.event import Event


class Events(list[Event]):
    """What `capture` fills: a list that a notebook shows as HTML."""

    def _repr_html_(self) -> str:
        from sdkguard.notebook.page import events_page  # only notebooks need it

        return events_page(self)
