"""Blackjack as a subject: what there is to learn at a table, and hands to learn it on."""
