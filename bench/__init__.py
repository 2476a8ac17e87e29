"""Measures gpusetup beside the other ways to the same result. docs/speed.md has the method."""
