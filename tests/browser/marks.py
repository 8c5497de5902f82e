"""Marks for the browser tests."""

import pytest

optimising = pytest.mark.parametrize("browser", [()], indirect=True, ids=["optimising"])
"""Runs a test with WebAssembly's optimiser on, as people have it.

It is for tests that compute for long, and for those about how the browser runs compiled code.
"""
