"""Where the frozen program starts."""

import multiprocessing
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()  # a background job is this same program, started again
    from caravan_planner.cli import main

    sys.exit(main())
