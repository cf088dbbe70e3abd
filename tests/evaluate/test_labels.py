import json

import pytest

from pipeline.errors import PaperclaimsError
from pipeline.evaluate.labels import read_labels

CLAIM = {"value": 3, "kind": "count", "bound": "exact"}


def line(id="a", **changes):
    return json.dumps({"id": id, "abstract": "We use 3 maps.", "claims": [CLAIM | changes]})


@pytest.mark.parametrize(
    ("second_line", "cause"),
    [
        ("{", "not valid JSON"),
        ("[]", "should be an object"),
        ('{"id": "b", "claims": []}', "abstract: is missing"),
        (line("b", value="many"), r"claims\[0\].value: .* number"),
        (line("b", value=float("nan")), r"claims\[0\].value: .* finite"),
        (line("b", kind="gain"), "'gain' is not one of change, move, result, count, setting"),
        (line("b", meassure="maps"), "meassure: is not a column"),
        (line("a"), "the id 'a' is already on line 1"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(tmp_path, second_line, cause):
    path = tmp_path / "mine.jsonl"
    path.write_text(f"{line()}\n{second_line}\n")
    with pytest.raises(PaperclaimsError, match=rf"mine\.jsonl, line 2: .*{cause}"):
        read_labels(path)


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "No such file"), (b"\n", "holds no labelled"), (b"\n\xff", "line 2: not UTF-8")]
)
def test_an_unreadable_file_is_named_with_its_cause(tmp_path, content, cause):
    path = tmp_path / "mine.jsonl"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(PaperclaimsError, match=rf"mine\.jsonl.*{cause}"):
        read_labels(path)


def test_bom_blank_lines_numeric_ids_and_line_separators_in_text_are_ordinary(tmp_path):
    path = tmp_path / "mine.jsonl"
    path.write_bytes('\ufeff{"id": 7, "abstract": "One.\u2028Two.", "claims": []}\r\n\r\n'.encode())
    assert [(each.id, each.abstract) for each in read_labels(path)] == [("7", "One.\u2028Two.")]
