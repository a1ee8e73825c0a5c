"""Finds an SDK's own function under whatever wraps it, and diverts its calls without replacing it.

A tracer keeps the function that it found: it calls that one, and puts it back when it is switched off. A wrapper of
ours would be skipped or thrown away whenever the tracer came first. So the function object stays and gets new code,
which hands each call to us. We are then below every tracer, whoever came first.
"""

import contextlib
import gc
import inspect
import sys
import threading
from collections.abc import Callable, Iterator
from types import CodeType, FunctionType, MethodType
from typing import Any, TypeAlias

Args: TypeAlias = tuple[Any, ...]
Kwargs: TypeAlias = dict[str, Any]
Handler: TypeAlias = Callable[[Any, Any, Args, Kwargs], Any]  # takes the bound original, the instance and the arguments

_PREFIX = "_sdkguard_diversion_"
_lock = threading.RLock()
_DEEPEST = 100  # a mock has a `__wrapped__` without end
_SOURCE = """
def outer({cells}):
    {keyword} diverted(*args, **kwargs): {declaration} return ({verb} {name}(args, kwargs))
"""


def layers(found: Any) -> Iterator[Any]:
    """A callable, and those that it says it wraps, from the outside in."""
    for _ in range(_DEEPEST):
        if found is None:
            return
        yield found
        found = getattr(found, "__wrapped__", None)


def own_function(owner: type, name: str) -> FunctionType | None:
    """The function that the class's own package wrote for this method."""
    home = next((kind for kind in owner.__mro__ if name in vars(kind)), None)
    if home is None:
        return None
    package = home.__module__.partition(".")[0]
    for layer in reversed(list(layers(vars(home)[name]))):
        if type(layer) is FunctionType and layer.__globals__.get("__name__", "").partition(".")[0] == package:
            return layer
    # A wrapper that does not say what it wraps still keeps it alive, and each function refers to its module.
    namespace, qualified = vars(sys.modules[home.__module__]), f"{home.__qualname__}.{name}"
    found = [f for f in gc.get_referrers(namespace) if type(f) is FunctionType and f.__qualname__ == qualified]
    found = [f for f in found if f.__globals__ is namespace]
    # Overloads have the same name, and stand before the real one.
    return max(found, key=lambda f: (is_diverted(f), f.__code__.co_firstlineno), default=None)


def is_diverted(function: Any) -> bool:
    return type(function) is FunctionType and function.__code__.co_names == (_name(function),)


def divert(function: FunctionType, handler: Handler) -> None:
    """Sends a method's calls to `handler`. A second time, as when sdkguard is reloaded, only changes the handler."""
    with _lock:  # otherwise a second thread might copy the new code as the original
        _divert(function, handler)


def _divert(function: FunctionType, handler: Handler) -> None:
    name = _name(function)
    if is_diverted(function):
        function.__globals__[name].handler = handler
        return
    code, original = _forwarding(function.__code__, name), _copy(function)
    function.__globals__[name] = _Diversion(original, handler)
    # Not `__wrapped__`: LangSmith takes a method that has it for one of its own, and refuses the client.
    with contextlib.suppress(NameError):  # from Python 3.14 on, this evaluates the annotations
        vars(function)["__signature__"] = inspect.signature(function)
    function.__code__ = code


class _Diversion:
    """What a diverted function's new code calls."""

    def __init__(self, original: FunctionType, handler: Handler) -> None:
        self.original, self.handler = original, handler

    def __call__(self, args: Args, kwargs: Kwargs) -> Any:
        if not args:
            return self.original(**kwargs)
        return self.handler(MethodType(self.original, args[0]), args[0], args[1:], kwargs)


def _name(function: FunctionType) -> str:
    """The global, in the function's own module, under which its new code finds its `_Diversion`."""
    return f"{_PREFIX}{id(function):x}"


def _copy(function: FunctionType) -> FunctionType:
    twin = FunctionType(
        function.__code__, function.__globals__, function.__name__, function.__defaults__, function.__closure__
    )
    twin.__kwdefaults__, twin.__qualname__ = function.__kwdefaults__, function.__qualname__
    return twin


def _forwarding(old: CodeType, name: str) -> CodeType:
    """Code that only calls `name`. Python wants it of the same kind as the old, and with as many closure cells."""
    if old.co_flags & inspect.CO_ASYNC_GENERATOR:
        raise TypeError(f"{old.co_qualname} is an asynchronous generator")
    awaits, yields = old.co_flags & inspect.CO_COROUTINE, old.co_flags & inspect.CO_GENERATOR
    cells = ", ".join(f"cell{number}" for number in range(len(old.co_freevars)))
    source = _SOURCE.format(
        cells=cells,
        keyword="async def" if awaits else "def",
        declaration=f"nonlocal {cells};" if cells else "",
        verb="await" if awaits else "yield from" if yields else "",
        name=name,
    )
    code = _inner(_inner(compile(source, "<sdkguard>", "exec")))
    # It is one line, placed at the old one's first, so tracebacks and `inspect.getsource` still show the SDK's source.
    return code.replace(
        co_name=old.co_name, co_qualname=old.co_qualname, co_filename=old.co_filename, co_firstlineno=old.co_firstlineno
    )


def _inner(code: CodeType) -> CodeType:
    return next(constant for constant in code.co_consts if isinstance(constant, CodeType))
