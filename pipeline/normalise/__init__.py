"""Parsed records in; clean text, typed fields and stable ids out."""

from pipeline.normalise.text import clean_text

__all__ = ["clean_text"]
