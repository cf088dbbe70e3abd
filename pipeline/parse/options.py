import codecs

from pydantic import field_validator

from pipeline.dataset import Frozen
from pipeline.errors import PaperclaimsError
from pipeline.parse.aliases import ALIASES
from pipeline.schema.tables import FIRST_YEAR, LAST_YEAR


class ReadOptions(Frozen):
    """What the user says where a file doesn't."""

    # Our field -> the file's column.
    columns: dict[str, str] = {}
    venue: str | None = None
    year: int | None = None
    # For text that is not Unicode.
    encoding: str | None = None

    @field_validator("columns")
    @classmethod
    def _known_fields(cls, columns: dict[str, str]) -> dict[str, str]:
        for name, column in columns.items():
            if name not in ALIASES:
                raise PaperclaimsError(f"--column: '{name}' is not a field. The fields are {', '.join(ALIASES)}.")
            if not column.strip():
                raise PaperclaimsError(f"--column: name the file's column, as in --column {name}=NAME.")
        return columns

    @field_validator("year")
    @classmethod
    def _possible_year(cls, year: int | None) -> int | None:
        if year is not None and not FIRST_YEAR <= year <= LAST_YEAR:
            raise PaperclaimsError(f"--year: {year} is not between {FIRST_YEAR} and {LAST_YEAR}.")
        return year

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, encoding: str | None) -> str | None:
        if encoding is None:
            return None
        try:
            "text".encode(encoding)
        except (LookupError, ValueError):
            raise PaperclaimsError(f"--encoding: '{encoding}' is not an encoding. Try cp1252 or gb18030.") from None
        return codecs.lookup(encoding).name
