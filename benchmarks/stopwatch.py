"""Run a command, then print its seconds and peak bytes as a last line.

A child's peak memory starts from its parent's, so this small process stands between the two.
"""

import os
import sys
import time

if __name__ == "__main__":
    began = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
    seconds = time.perf_counter() - began
    print(f"\n{seconds} {usage.ru_maxrss * (1 if sys.platform == 'darwin' else 1024)}")
    sys.exit(os.waitstatus_to_exitcode(status))
