"""`blackjack` without the server's warm-up, and quick to close an idle connection if asked."""

import os

if __name__ == "__main__":  # The analyst's process imports this module too.
    from blackjack.cli import main
    from blackjack.web.hosting import server

    server._warm_up = lambda *_: None
    server.IDLE_SECONDS = int(os.environ.get("BLACKJACK_TEST_IDLE", server.IDLE_SECONDS))
    main()
