"""Real play histories, which are not part of the project and may be absent."""

import os
from pathlib import Path

import pytest

SAMPLES = Path(os.environ.get("AMBERLOG_SAMPLES") or Path(__file__).parents[3] / "shared/samples")


def sample(name):
    path = SAMPLES / name
    if not path.exists():
        pytest.skip(f"the sample {name} is absent; set AMBERLOG_SAMPLES to its folder")
    return path
