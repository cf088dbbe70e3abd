"""Known benchmarks, metrics and model families: the built-in lists, and a user's additions to them."""

from pipeline.vocabulary.files import load_vocabulary
from pipeline.vocabulary.terms import Term, Vocabulary

__all__ = ["Term", "Vocabulary", "load_vocabulary"]
