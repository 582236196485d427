from blackjack.school.ledger import BATCH as BATCH
