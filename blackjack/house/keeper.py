from blackjack.house.codes import solo_code as solo_code
