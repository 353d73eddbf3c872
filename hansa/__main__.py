"""`python -m hansa` is the `hansa` command."""

import sys

from hansa.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
