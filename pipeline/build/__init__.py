"""Runs the stages over files in batches, through a cache. Each step takes a `Build` and returns a fuller one."""
