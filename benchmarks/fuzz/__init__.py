"""Mutation fuzzers for the readers. Run one as `python -m benchmarks.fuzz.yaml --seconds 600`."""
