"""Whole-process time and memory, beside a floor and the peers. Run with `make bench CORPUS=...`."""
