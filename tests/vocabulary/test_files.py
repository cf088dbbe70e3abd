import pytest

from pipeline.errors import PaperclaimsError
from pipeline.vocabulary import Term, load_vocabulary

ROWS = [["name", "aliases", "better"], ["dérive", "drift|net drift", "lower"]]


def folder_with(folder, content, name="metrics.csv"):
    folder.mkdir(exist_ok=True)
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def table(delimiter=",", line_end="\n"):
    return "".join(delimiter.join(row) + line_end for row in ROWS)


def test_built_in_metrics_know_which_way_is_better():
    better = load_vocabulary().better
    assert (better["accuracy"], better["FID"], better["attack success rate"]) == ("higher", "lower", None)


def test_a_folder_adds_to_the_built_in_terms(tmp_path):
    vocabulary = load_vocabulary(folder_with(tmp_path, table()))
    assert Term("metric", "dérive", "net drift") in vocabulary.terms
    assert vocabulary.better["dérive"] == "lower"
    assert set(load_vocabulary().terms) < set(vocabulary.terms)


def test_a_users_row_takes_a_spelling_or_changes_a_direction(tmp_path):
    rows = "name,aliases,better\narousal,ASR,\nattack success rate,,lower\nFID,,unknown\naccuracy,hit share,\n"
    vocabulary = load_vocabulary(folder_with(tmp_path, rows))
    assert [term.name for term in vocabulary.terms if term.spelling == "ASR"] == ["arousal"]
    assert [vocabulary.better[name] for name in ("attack success rate", "FID", "accuracy")] == ["lower", None, "higher"]


@pytest.mark.parametrize(
    "content",
    [
        table(line_end="\r\n").encode("utf-8-sig"),
        table(";").encode("cp1252"),
        table("\t", "\r\n").encode("utf-16"),
        table(line_end="\r"),
        '\nBetter, Name ,ALIASES,\n,,,\nLower,"dérive","net drift | drift",\n',
    ],
)
def test_the_digest_is_the_same_however_the_file_was_saved(tmp_path, content):
    plain = load_vocabulary(folder_with(tmp_path / "plain", table()))
    assert load_vocabulary(folder_with(tmp_path / "saved", content, "Metrics.CSV")).digest == plain.digest


def test_any_change_of_content_changes_the_digest(tmp_path):
    tables = [table(), table().replace("lower", "higher"), table().replace("net", "gross"), "name\nx\n"]
    tables += ["name,context\nx,reef\n"]
    digests = {load_vocabulary(folder_with(tmp_path, content)).digest for content in tables}
    assert len(digests | {load_vocabulary().digest}) == len(tables) + 1


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "line 1: the first row must be a header"),
        ("drift,net drift\n", "line 1: the first row must be a header"),
        ("name,alias\n", "line 1: unknown column 'alias'"),
        ("name,name\n", "line 1: the column 'name' stands twice"),
        ("name,aliases\n\n,drift\n", "line 3: the name is empty"),
        ("name,aliases\ndrift,a,b\n", "line 2: a cell has no column"),
        ("name,better\ndrift,up\n", "line 2: 'better' is 'up'"),
        ("name,better\ndrift,lower\ndrift,higher\n", "line 3: an earlier line gives 'drift' another value"),
        ("name,aliases\ndrift,ND\nsway,N-D\n", "line 3: 'N-D' already spells 'drift'"),
        ("name\n2024\n", "line 2: '2024': a name needs a letter"),
        (f"name\n{'x' * 81}\n", "line 2: .* at most 80 characters"),
        ('name\n"drift\n', "line 2: not valid CSV"),
        (b"PK\x03\x04\x00\x00", "not text in a known encoding"),
    ],
)
def test_a_bad_file_is_named_with_its_line_and_cause(tmp_path, content, message):
    with pytest.raises(PaperclaimsError, match=rf"metrics\.csv[,:] {message}"):
        load_vocabulary(folder_with(tmp_path, content))


def test_a_wrong_folder_or_file_name_is_not_passed_over(tmp_path):
    with pytest.raises(PaperclaimsError, match="absent: No such file"):
        load_vocabulary(tmp_path / "absent")
    with pytest.raises(PaperclaimsError, match="no vocabulary files"):
        load_vocabulary(folder_with(tmp_path, "notes", "README.md"))
    with pytest.raises(PaperclaimsError, match=r"metric\.csv: unknown file name"):
        load_vocabulary(folder_with(tmp_path, table(), "metric.csv"))
