"""Dagster definitions and the command line. Only `assets.definitions.defs` is public."""
