"""Finds the numbers that are claims, and reads their values, units and bounds."""
