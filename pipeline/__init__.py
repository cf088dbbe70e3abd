"""The stages, as ordinary functions on Polars frames. Internal, and free of Dagster."""
