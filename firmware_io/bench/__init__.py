"""Runs the compiled firmware in simavr, for the tests and the benchmark. Linux only."""
