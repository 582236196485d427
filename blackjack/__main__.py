"""`python -m blackjack` is the command `blackjack`."""

from blackjack.cli import main

if __name__ == "__main__":
    main()
