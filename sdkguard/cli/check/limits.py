"""How much is read, and how a file says that it cannot be."""

MIB = 2**20
MOST_JSON = 64 * MIB  # characters in one line of JSON Lines, or in any other file
MOST_REPR = 8 * MIB  # a repr is read by Python code, which is far slower
MOST_TOKENS = 1_000_000  # in a cassette: PyYAML takes hundreds of bytes for each
MOST_DEPTH = 100
TOO_DEEP = f"nested more than {MOST_DEPTH} levels deep"


class BadInput(Exception):
    def __init__(self, message: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(message)
        self.line, self.column = line, column

    @classmethod
    def at(cls, message: str, text: str, offset: int, first_line: int = 1) -> "BadInput":
        return cls(message, first_line + text.count("\n", 0, offset), offset - text.rfind("\n", 0, offset))


class Nothing(BadInput):
    """The file holds no text, or no conversation. In a folder, that is no fault."""


def too_large(what: str, limit: int, line: int | None = None) -> BadInput:
    return BadInput(f"{what} is over {limit // MIB} MiB; save one conversation a line, as JSON Lines", line)
