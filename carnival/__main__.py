"""`python -m carnival` is the `carnival` command."""

import sys

from carnival.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
