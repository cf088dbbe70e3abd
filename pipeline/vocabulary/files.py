"""Reads a folder of vocabulary files, as an editor or a spreadsheet saves them."""

import codecs
import csv
import io
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from pipeline.errors import PaperclaimsError, UnreadableFileError
from pipeline.vocabulary.terms import Term, Vocabulary, fold

BUILT_IN = Path(__file__).parent / "builtin"
KINDS = {"benchmarks.csv": "benchmark", "metrics.csv": "metric", "models.csv": "model"}
COLUMNS = {
    "benchmark": ["name", "aliases", "context"],
    "metric": ["name", "aliases", "context", "better"],
    "model": ["name", "aliases", "context"],
}
BETTER = {"higher": "higher", "lower": "lower", "unknown": None}
MAX_SPELLING_CHARS = 80


def load_vocabulary(extra: Path | None = None) -> Vocabulary:
    """The built-in vocabulary, with the files in the folder `extra` laid over it."""
    if extra is None:
        return _built_in()
    return _overlay(_built_in(), _read_folder(extra))


@cache
def _built_in() -> Vocabulary:
    return _overlay(Vocabulary((), {}), _read_folder(BUILT_IN))


def _overlay(base: Vocabulary, top: Vocabulary) -> Vocabulary:
    """A spelling that both list belongs to `top`."""
    taken = {fold(term.spelling) for term in top.terms}
    terms = (*(term for term in base.terms if fold(term.spelling) not in taken), *top.terms)
    better = base.better | top.better
    return Vocabulary(terms, {term.name: better.get(term.name) for term in terms if term.kind == "metric"})


def _read_folder(folder: Path) -> Vocabulary:
    terms: list[Term] = []
    better: dict[str, str | None] = {}
    owners: dict[str, tuple[Term, str]] = {}
    for path, kind in _files(folder):
        for line, row in _rows(path, COLUMNS[kind]):
            place = f"{path}, line {line}"
            for term in _terms(kind, row, place):
                owner, owner_place = owners.setdefault(fold(term.spelling), (term, place))
                if (owner.kind, owner.name) != (kind, term.name):
                    raise PaperclaimsError(f"{place}: '{term.spelling}' already spells '{owner.name}' ({owner_place})")
                terms.append(term)
            if row.get("better"):
                way = _way(row["better"], place)
                if better.setdefault(row["name"], way) != way:
                    raise PaperclaimsError(f"{place}: an earlier line gives '{row['name']}' another value of 'better'")
    return Vocabulary(tuple(dict.fromkeys(terms)), better)


def _files(folder: Path) -> list[tuple[Path, str]]:
    expected = f"a vocabulary is a folder with any of {', '.join(KINDS)}"
    try:
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith((".", "~$")))
    except OSError as error:
        raise UnreadableFileError(str(folder), f"{error.strerror}; {expected}") from error
    for path in paths:
        if path.suffix.lower() == ".csv" and path.name.lower() not in KINDS:
            raise UnreadableFileError(str(path), f"unknown file name; {expected}")
    files = [(path, KINDS[path.name.lower()]) for path in paths if path.name.lower() in KINDS]
    if not files:
        raise UnreadableFileError(str(folder), f"no vocabulary files; {expected}")
    return files


def _rows(path: Path, columns: list[str]) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row that holds anything, with its line number."""
    text = _text(path)
    delimiter = max(",;\t", key=text.lstrip().partition("\n")[0].count)
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows = filter(any, ([" ".join(cell.split()) for cell in cells] for cells in reader))
    try:
        header = [cell.lower() for cell in next(rows, [])]
        _check_header(header, columns, f"{path}, line {max(reader.line_num, 1)}")
        for cells in rows:
            if any(cell for index, cell in enumerate(cells) if index >= len(header) or not header[index]):
                cause = "a cell has no column in the header; separate aliases with '|'"
                raise PaperclaimsError(f"{path}, line {reader.line_num}: {cause}")
            yield reader.line_num, dict(zip(header, cells, strict=False))
    except csv.Error as error:
        raise PaperclaimsError(f"{path}, line {reader.line_num}: not valid CSV ({error})") from error


def _text(path: Path) -> str:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise UnreadableFileError(str(path), str(error.strerror)) from error
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ["utf-16"] if is_utf16 else ["utf-8-sig", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return unicodedata.normalize("NFC", text)
    raise UnreadableFileError(str(path), "not text in a known encoding; save it as CSV in UTF-8")


def _check_header(header: list[str], columns: list[str], place: str) -> None:
    if "name" not in header:
        raise PaperclaimsError(f"{place}: the first row must be a header such as '{','.join(columns)}'")
    for column in filter(None, header):
        if column not in columns:
            raise PaperclaimsError(f"{place}: unknown column '{column}'; the columns are {', '.join(columns)}")
        if header.count(column) > 1:
            raise PaperclaimsError(f"{place}: the column '{column}' stands twice")


def _terms(kind: str, row: dict[str, str], place: str) -> list[Term]:
    name = row.get("name")
    if not name:
        raise PaperclaimsError(f"{place}: the name is empty")
    spellings = [name, *_split(row.get("aliases", ""))]
    for spelling in spellings:
        if len(spelling) > MAX_SPELLING_CHARS or not any(map(str.isalpha, spelling)):
            cause = f"a name needs a letter, and has at most {MAX_SPELLING_CHARS} characters"
            raise PaperclaimsError(f"{place}: '{spelling[:MAX_SPELLING_CHARS]}': {cause}")
    context = tuple(sorted(_split(row.get("context", "").lower())))
    return [Term(kind, name, spelling, context) for spelling in spellings]


def _split(cell: str) -> list[str]:
    return [part.strip() for part in cell.split("|") if part.strip()]


def _way(cell: str, place: str) -> str | None:
    if cell.lower() not in BETTER:
        raise PaperclaimsError(f"{place}: 'better' is '{cell}', but must be one of {', '.join(BETTER)}")
    return BETTER[cell.lower()]
