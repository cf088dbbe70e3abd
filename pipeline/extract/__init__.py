"""Finds the claims, names and signals in normalised abstracts."""
