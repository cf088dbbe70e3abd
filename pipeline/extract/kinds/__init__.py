"""Tells what kind of number a claim is, and which way a change goes."""
