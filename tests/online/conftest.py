import os
from random import Random

import pytest


@pytest.fixture(autouse=True)
def seeded_secrets(monkeypatch, request):
    """Tokens decide ties, so each test gets the same ones on every run."""
    monkeypatch.setattr(os, "urandom", Random(request.node.name).randbytes)
