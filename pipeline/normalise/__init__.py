"""Parsed records in; clean text, typed fields and stable ids out."""

from pipeline.normalise.records import normalise_records
from pipeline.normalise.repeats import repeat_keys, resolve_repeats
from pipeline.normalise.text import clean_text

__all__ = ["clean_text", "normalise_records", "repeat_keys", "resolve_repeats"]
