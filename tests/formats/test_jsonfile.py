import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from carnival.core.errors import BadFile, CarnivalError, NewerVersion, TooLarge
from carnival.formats.jsonfile import LARGEST, Field, check_format, loads, read_json

TEXT = '{\n"name": "Zoë"\n}'
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]
ENCODINGS += [f"utf-{bits}-{end}" for bits in (16, 32) for end in ("le", "be")]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\xa0\n"])
def test_any_usual_way_of_saving(encoding, line_end):
    assert read_json(TEXT.replace("\n", line_end).encode(encoding)) == {"name": "Zoë"}


def test_leftovers_at_either_end():
    assert read_json("\ufeff\ufeff [1] \n\x1a\0".encode()) == [1]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b" \n", "The file is empty"),
        (b'{\r"a": [1,\r]}', "line 3, column 1: .*no comma before|line 2.*no comma before"),
        (b'{"a": 1 "b": 2}', "line 1, column 9: .*lacks a comma"),
        (b'{"a" 1}', "lacks a colon"),
        (b'{"a": [1', "ends too soon"),
        (b'{"a": "b', "never closed"),
        (b'{"a": 07}', "cannot start with a zero"),
        (b'{"a": "c:\\dir"}', "backslash"),
        (b"{a: 1}", "need double quotes"),
        (b"{'a': 1}", "straight double quotes"),
        ("{“a”: 1}".encode(), "straight double quotes"),
        (b"// mine\n{}", "comments"),
        (b"{} {}", "More follows"),
        (b'{"a": [{"b": 1, "b": 2}]}', r"a\[0\]: The key 'b' is given twice"),
        (b'{"a": NaN}', "a: .*not a number"),
        (b'{"a": 1e999}', "a: .*too large"),
        (b'{"a": ' + b"9" * 9000 + b"}", "a: .*too large"),
        (b'["\\ud83d"]', "half of a Unicode character"),
        ('["Жанна"]'.encode("cp1251"), "byte 3: .*Save it as UTF-8"),
        ('["Michał"]'.encode("cp1250"), "byte 8: .*Save it as UTF-8"),
        ('["é'.encode() + b'\xe9"]', "not Unicode"),
        ("[1]".encode("utf-16")[:-1], "not Unicode"),
        (b"```json\n{}\n```", "line 1, column 1: Remove the lines"),
        (b"{\\rtf1 {}", "rich text"),
        (b"PK\x03\x04", "office document"),
    ],
)
def test_faults_are_named(data, message):
    with pytest.raises(BadFile, match=message):
        read_json(data)


@pytest.mark.parametrize("data", [b"[" * 100_000, b"[]" + b" " * LARGEST])
def test_limits(data):
    with pytest.raises(TooLarge, match="20 deep|1 MB"):
        read_json(data)


def test_brackets_and_odd_spaces_in_text_are_text():
    text = '\\"\xa0' + "[" * 50
    assert read_json(f'["{text}"]'.encode()) == [text[1:]]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.binary(max_size=20) | st.text('{}[]",:01a\\ \n.-e', max_size=20).map(str.encode))
def test_any_bytes_give_a_value_or_one_line(data):
    try:
        read_json(data)
    except CarnivalError as error:
        assert "\n" not in str(error)


@pytest.mark.parametrize("value", [3, 3.0, "3", " 3 ", "+3", "03", "3.0", "3,0", "３"])
def test_ways_to_write_a_number(value):
    assert Field(value).whole(0, 9) == 3


@pytest.mark.parametrize("value", [True, 2.5, "3.000", "1_0", "", "three", [3], -1, 10, None])
def test_what_is_not_that_number(value):
    with pytest.raises(BadFile, match="^count: .*whole number from 0 to 9"):
        Field(value, "count").whole(0, 9)


def test_keys_and_ids_ignore_case_and_spacing():
    fields = Field({" Spare Minis": "Fort_Wayne "}).fields("spare_minis", "other")
    assert fields["spare_minis"].choice(["fort-wayne"], "city") == "fort-wayne"
    assert not fields["other"].given
    with pytest.raises(BadFile, match="'name' is given twice"):
        Field({"name": 1, "Name": 2}).fields("name")


def test_formats():
    check_format({"Format": " Thing/1 "}, "thing")
    with pytest.raises(NewerVersion):
        check_format({"format": "thing/2"}, "thing")
    with pytest.raises(BadFile, match="'other/1', but 'thing/1' is needed"):
        check_format({"format": "other/1"}, "thing")


@pytest.mark.parametrize(
    "text", ["[" * 100_000, '{"a":' * 5_000, '["]]",' * 5_000, "]" * 50 + "[" * 50, "{", ""]
)
def test_stored_text_that_is_deep_or_damaged_never_reaches_a_recursion(text):
    with pytest.raises(BadFile):
        loads(text)


def test_stored_text_may_hold_many_brackets_side_by_side_or_in_strings():
    value = {"rows": [[n] for n in range(500)], "name": '\\"[' * 500}
    assert loads(json.dumps(value)) == value
