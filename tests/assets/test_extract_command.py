import json

from tests.support import paperclaims


def test_each_claim_is_shown_in_its_sentence_with_its_rule():
    lines = paperclaims("extract", r"Our cache is up to $3.2\times$ faster.").output.splitlines()
    assert lines[0] == "Our cache is up to [3.2×] faster."
    fields = dict(line.split(maxsplit=1) for line in lines[1:])
    assert (fields["value"], fields["unit"], fields["bound"]) == ("3.2", "times", "up_to")
    assert fields["rule"]


def test_json_from_standard_input():
    (claim,) = json.loads(paperclaims("extract", "-", "--json", input="We label 4,200 clips.").output)
    assert (claim["value"], claim["kind"], claim["measure"]) == (4200, "count", "clips")


def test_a_text_with_no_claims():
    assert paperclaims("extract", "").output == "No claims.\n"
    assert json.loads(paperclaims("extract", "We study GPT-4o.", "--json").output) == []


def test_input_that_is_not_utf8_is_refused():
    result = paperclaims("extract", "-", input="5 µs".encode("cp1252"))
    assert result.exit_code == 1
    assert "standard input: byte 2 is not UTF-8" in result.output
