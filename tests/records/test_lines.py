"""Guards the reading of files: all that editors and shells save is read, and the rest refused."""

import io
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.casino.errors import BadInput
from blackjack.records.lines import MAX_LINE, MAX_NESTING, read_lines


def lines_of(saved):
    return list(read_lines(io.BytesIO(saved)))


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("bom", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, bom, newline):
    # PowerShell's > writes UTF-16, in which Ċ holds the byte of a line feed.
    text = bom + newline.join(['{"a": "å🎲Ċ\u2028"}', "", " \t", ' {"b": 1.5} '])
    read = [(line.number, line.parse()) for line in lines_of(text.encode(encoding))]
    assert read == [(1, {"a": "å🎲Ċ\u2028"}), (4, {"b": 1.5})]


def test_joined_files_may_each_have_a_byte_order_mark():
    # cat leaves the second file's mark in the middle.
    assert [line.parse() for line in lines_of("{}\n".encode("utf-8-sig") * 2)] == [{}, {}]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (b'{"a": NaN}', "NaN is not a number"),
        (b'{"a": -Infinity}', "Infinity is not a number"),
        (b'{"a": 1e999}', "more than 30 digits"),
        (b'{"a": ' + b"9" * 5000 + b"}", "more than 30 digits"),
        (b'{"a": "\xe5"}', "not text in UTF-8"),
        (b"\x89PNG\0\0", "not text in UTF-8"),
        (b"[1, 2]", "one JSON object"),
        (b"round,game", "one JSON object"),
        (b'{"a": [1, ', "cut off"),
        (b"{'a': 1}", "not valid JSON at character 2"),
        (b'{"a": 1},', "not valid JSON at character 9"),
        (b'{"a": 1, "a": 2}', "'a' is given twice"),
        (b'{"a": ' + b"[" * MAX_NESTING + b"]" * MAX_NESTING + b"}", "nested"),
        (b'{"a": ' + b"[" * 40_000 + b"]" * 40_000 + b"}", "nested"),
        (b'{"a": "' + b"x" * 3 * MAX_LINE + b'"}', "longer than 100,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_is_refused_by_number_and_spares_the_next(bad, cause):
    # Python's own reader accepts some of these, and crashes on others.
    _, refused, after = lines_of(b'{"a": 0}\n' + bad + b'\n{"b": 1}\n')
    with pytest.raises(BadInput, match=f"^Line 2: .*{cause}"):
        refused.parse()
    assert (after.number, after.parse()) == (3, {"b": 1})


def test_a_line_right_at_the_limits_is_read():
    # The limits are documented, so they must not be off by one.
    nested = '{"a": ' + "[" * (MAX_NESTING - 1) + "]" * (MAX_NESTING - 1)
    (line,) = lines_of(nested.ljust(MAX_LINE - 1).encode() + b"}\n")
    assert list(line.parse()) == ["a"]


def test_an_endless_line_is_not_kept():
    # A file with no line breaks must not fill the memory.
    (line,) = lines_of(b"x" * 20 * MAX_LINE)
    assert len(line.text) < 2 * MAX_LINE


def test_a_line_is_given_before_the_next_is_written():
    # A program at the other end of a pipe waits for its answer before it writes more.
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as pipe, os.fdopen(writing, "wb", buffering=0) as program:
        lines = read_lines(pipe)
        for number in (1, 2):
            program.write(b'{"a": 1}\n')
            assert next(lines).number == number


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.sampled_from([b"", b"{", b'{"a":', b"\xff\xfe", b"\xfe\xff{"]), st.binary())
def test_any_bytes_give_objects_or_refusals(head, rest):
    # People pass the wrong file, and must never see a traceback.
    for line in lines_of(head + rest):
        try:
            sound = isinstance(line.parse(), dict)
        except BadInput as error:
            sound = str(error).startswith(f"Line {line.number}: ") and str(error).isprintable()
        assert sound
