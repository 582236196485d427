"""`blackjack` without the server's warm-up, which takes longer than most tests.

A soft and a hard limit on open files may come before the command.
"""

import sys

if __name__ == "__main__":  # The chart worker imports this module too.
    from blackjack.cli import main
    from blackjack.web.hosting import server

    arguments = sys.argv[1:]
    if arguments[0].isdecimal():
        import resource

        soft, hard, *arguments = arguments
        resource.setrlimit(resource.RLIMIT_NOFILE, (int(soft), int(hard)))
    server._warm_up = lambda *_: None
    main(arguments)
