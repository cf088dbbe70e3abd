"""What each flag and reject reason means. Codes are added, never renamed or removed."""

FLAGS = {
    "garbled_text": "The abstract holds damage that could not be repaired, so numbers may be missing or wrong.",
    "truncated_text": "The abstract stops in mid-sentence, so claims may be missing.",
    "unreadable_year": "The input gave a year that could not be read, so `year` is null.",
    "unreadable_date": "The input gave a time of change that could not be read, so `updated_at` is null.",
    "unreadable_status": "The words in `status_raw` name no known outcome, so `decision` and `tier` are null.",
    "unreadable_rating": "The input gave a rating that could not be read, so `rating` is null.",
    "unreadable_url": "The input gave an address that is no web link, so it was left out of `url`.",
    "doubtful_split": "The input is plain text, and it is unclear where this abstract starts or ends.",
    "short_row": "The row has fewer cells than the header, so a value may be cut off or in the wrong column.",
    "guessed_encoding": "The file's encoding was a guess, so signs and accents may be wrong. `--encoding` settles it.",
}

REJECT_REASONS = {
    "unreadable_file": "The whole file could not be read, and the run was told to go on without it.",
    "malformed_record": "The record could not be parsed.",
    "too_long": "The record is over a stated size limit.",
    "no_abstract": "The record has no abstract.",
    "placeholder": "The abstract is a placeholder, such as 'No abstract available'.",
    "front_matter": "The text describes a volume or an event, not a paper.",
    "deleted": "The source marks the paper as deleted, or later replaced its abstract with a placeholder.",
    "repeat": "The same paper stands elsewhere in the input; `detail` names the row kept.",
    "conflict": "A record with the same id is kept, but this may be another paper or submission; `detail` says why.",
}
