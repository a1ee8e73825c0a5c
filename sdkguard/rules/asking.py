"""The rules about values, images, tools and parameters. They are listed here until the two lists are merged."""

from sdkguard.rules.rule import Rule

FIRST: tuple[Rule, ...] = ()  # before the rules about the history
LAST: tuple[Rule, ...] = ()  # after them
