"""Every column, declared once. Checks, the codebook and the release's descriptors derive from here."""

from pipeline.schema.tables import FOREIGN_KEYS, SCHEMA_VERSION, TABLES, Claims, Links, Mentions, Papers, Rejects

__all__ = ["FOREIGN_KEYS", "SCHEMA_VERSION", "TABLES", "Claims", "Links", "Mentions", "Papers", "Rejects"]
