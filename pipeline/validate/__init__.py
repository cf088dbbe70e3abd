"""The invariants that hold after each stage. A broken one stops the run before anything is published."""

from pipeline.validate.catalogue import CHECKS, check_all, run_checks

__all__ = ["CHECKS", "check_all", "run_checks"]
