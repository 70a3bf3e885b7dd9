"""`python -m underboss`: write, test and debug a bot."""

import sys

from ._kit.command_line import main

sys.exit(main())
