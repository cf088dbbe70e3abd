"""What each flag and reject reason means. Codes are added, never renamed or removed."""

FLAGS = {
    "garbled_text": "The abstract holds damage that could not be repaired, so numbers may be missing or wrong.",
}

REJECT_REASONS = {
    "unreadable_file": "The whole file could not be read, and the run was told to go on without it.",
    "malformed_record": "The record could not be parsed.",
    "too_long": "The record is over a stated size limit.",
    "no_abstract": "The record has no abstract.",
    "placeholder": "The abstract is a placeholder, such as 'No abstract available'.",
    "front_matter": "The text describes a volume or an event, not a paper.",
    "deleted": "The source marks the paper as deleted.",
    "repeat": "The same paper stands elsewhere in the input; `detail` names the row kept.",
}
