"""Plain functions from frame to frame, a folder per stage. Internal, and free of Dagster."""
