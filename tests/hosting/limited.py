"""Runs `blackjack` with a soft and a hard limit on open files, given before its own arguments."""

import resource
import sys

from blackjack.cli import main

if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_NOFILE, (int(sys.argv[1]), int(sys.argv[2])))
    main(sys.argv[3:])
