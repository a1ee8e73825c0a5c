"""A stream's events are the SDK's own, however its bytes are cut."""

import openai
from fast.wire import Line, examples, finished
from hypothesis import given
from hypothesis import strategies as st

from sdkguard.sdks.fast.frames import _Decoder
from sdkguard.wires.sse import Splitter

USUAL = [b"data: {}\n\n", b"event: a\ndata: \xc3\xa9\xe2\x80\xa8\n\n", b"data:  a \n\n", b"event: \ndata: \n\n"]
ODD = [
    b"data: a\n",
    b"data:a\n\n",
    b"event: b\n",
    b"id: 1\n",
    b": hi\n\n",
    b"\n",
    b"\r",
    b"\r\n",
    b"data: \xff\n\n",
    b"",
]
chunks = st.lists(st.lists(st.sampled_from(USUAL * 5 + ODD), max_size=3).map(b"".join), max_size=5)


def outcome(read):
    events = []
    try:
        read(lambda event: events.append(vars(event)))
    except UnicodeDecodeError as error:
        events.append(str(error))
    return events


@examples(150)
@given(chunks)
def test_any_chunks(pieces):
    async def source():
        for piece in pieces:
            yield piece

    async def read(decoder, note):
        async for event in decoder.aiter_bytes(source()):
            note(event)

    theirs = openai._streaming.SSEDecoder
    expected = outcome(lambda note: list(map(note, theirs().iter_bytes(iter(pieces)))))
    assert outcome(lambda note: list(map(note, _Decoder(theirs()).iter_bytes(iter(pieces))))) == expected
    assert outcome(lambda note: finished(read(_Decoder(theirs()), note))) == expected


@examples(100)
@given(chunks)
def test_frames_do_not_depend_on_where_chunks_end(pieces):
    def frames(cut):
        splitter = Splitter()
        return [frame for piece in cut for frame in splitter.feed(piece)] + splitter.flush()

    whole = b"".join(pieces)
    assert b"".join(frames(pieces)) == whole
    assert frames(pieces) == frames([whole]) == frames(bytes([byte]) for byte in whole)


def test_only_guarded_clients_get_the_quick_decoder():
    clients = [Line("chat", **options).client for options in ({"fast": True}, {"fast": False}, {})]
    assert [type(client._make_sse_decoder()) is _Decoder for client in clients] == [True, False, False]
