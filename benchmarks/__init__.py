"""Amberlog beside its Python peers. `python -m benchmarks` prints the table."""

import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]

# The tests' terminal and their generator of histories serve here too, as `support`.
sys.path.append(str(ROOT / "tests"))
