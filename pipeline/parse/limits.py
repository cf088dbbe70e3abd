"""What the readers take at most. docs/inputs.md states each limit."""

MIB = 1 << 20

ABSTRACT_CHARS = 50_000
LINE_BYTES = 16 * MIB
# JSON documents, XML, BibTeX, tagged and plain text, and unpacked workbooks are held whole.
WHOLE_FILE_BYTES = 256 * MIB
NESTING = 200
# Text packs about fourfold. The ratio applies only past the allowance, so small repetitive files pass.
EXPANSION_RATIO = 200
EXPANSION_ALLOWANCE = 64 * MIB
COLUMNS = 2_000
TEXT_LINES = 3_000_000
SHEET_CELLS = 20_000_000


def max_expansion(packed_bytes: int) -> int:
    return max(EXPANSION_ALLOWANCE, EXPANSION_RATIO * packed_bytes)
