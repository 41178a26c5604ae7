"""What the bundle's two programs run."""

import multiprocessing
import sys

from aiar_desktop.cli.main import main

if __name__ == "__main__":
    multiprocessing.freeze_support()  # for --jobs
    sys.exit(main())
