"""Read a label file: JSON Lines of `id`, `abstract` and the `claims` that a labeller found in it."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict, FiniteFloat, ValidationError, ValidationInfo, field_validator

from pipeline.errors import PaperclaimsError
from pipeline.schema import Claims
from pipeline.schema.columns import listed_values


class Claim(BaseModel):
    """The scored columns of a claim."""

    value: FiniteFloat
    value_high: FiniteFloat | None = None
    value_from: FiniteFloat | None = None
    unit: str | None = None
    kind: str
    bound: str
    direction: str | None = None
    measure: str | None = None
    benchmark: str | None = None
    subject: str | None = None


class LabelledClaim(Claim):
    # A misspelt column would otherwise be read as a null, and lower a score unseen.
    model_config = ConfigDict(extra="forbid")

    quote: str | None = None
    optional: bool | None = None

    @field_validator("kind", "bound", "direction", "subject")
    @classmethod
    def _is_listed(cls, given: str | None, field: ValidationInfo) -> str | None:
        allowed = listed_values(Claims.columns()[str(field.field_name)])
        if given is not None and given not in allowed:
            raise ValueError(f"{given!r} is not one of {', '.join(allowed)}")
        return given


class LabelledAbstract(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str
    abstract: str
    claims: list[LabelledClaim]


def read_labels(path: Path) -> list[LabelledAbstract]:
    abstracts: list[LabelledAbstract] = []
    first_lines: dict[str, int] = {}
    for number, line in _numbered_lines(path):
        try:
            abstract = LabelledAbstract.model_validate_json(line)
        except ValidationError as error:
            raise PaperclaimsError(f"{path}, line {number}: {_first_cause(error)}") from None
        if (first := first_lines.setdefault(abstract.id, number)) != number:
            raise PaperclaimsError(f"{path}, line {number}: the id {abstract.id!r} is already on line {first}")
        abstracts.append(abstract)
    if not abstracts:
        raise PaperclaimsError(f"{path}: holds no labelled abstracts")
    return abstracts


def _numbered_lines(path: Path) -> list[tuple[int, str]]:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise PaperclaimsError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        number = error.object.count(b"\n", 0, error.start) + 1
        raise PaperclaimsError(f"{path}, line {number}: not UTF-8 text") from None
    # Not `splitlines`, which also splits at separators that a JSON string may hold.
    return [(number, line) for number, line in enumerate(text.split("\n"), start=1) if line.strip()]


def _first_cause(error: ValidationError) -> str:
    fault = error.errors()[0]
    if fault["type"] == "json_invalid":
        return "not valid JSON; a label file holds one JSON object a line"
    place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in fault["loc"]).lstrip(".")
    plain = {"missing": "is missing", "extra_forbidden": "is not a column of a label"}
    cause = plain.get(fault["type"], fault["msg"].removeprefix("Value error, "))
    return f"{place}: {cause}" if place else cause
