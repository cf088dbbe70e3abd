"""Finds the benchmarks, metrics and models that an abstract names, and ties them to its claims."""

from pipeline.extract.names.claim_benchmarks import add_benchmark
from pipeline.extract.names.claim_metrics import add_metric
from pipeline.extract.names.mentions import find_mentions

__all__ = ["add_benchmark", "add_metric", "find_mentions"]
