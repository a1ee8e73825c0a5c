"""What a call has made is freed as it ends. A reference cycle would hold its history until the next collection."""

import gc

import pytest
from conversations import WIRES, connect, send, sound

import sdkguard
from sdkguard.testing import Provider


@pytest.mark.parametrize("wire", WIRES)
def test_a_whole_call_leaves_nothing_of_the_guards_to_the_garbage_collector(wire):
    client = sdkguard.wrap(connect(Provider(), wire))
    send(client, wire, sound(wire))
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        send(client, wire, sound(wire))
        gc.collect()
        modules = {str(type(each).__module__) for each in gc.garbage}
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    assert not {name for name in modules if name.startswith("sdkguard.") and ".testing" not in name}
