from pipeline.errors import PaperclaimsError


class FetchError(PaperclaimsError):
    """A fetch failed, and would fail again if it were repeated now."""


class TemporaryFetchError(FetchError):
    """A fetch failed for a cause that may have passed in a few minutes."""
