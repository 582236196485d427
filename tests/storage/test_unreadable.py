"""A stored table that cannot be read never locks its player out, or costs them chips."""

import pytest

from blackjack.casino.errors import NotFound
from blackjack.storage.schema.play import tables
from tests.house.matching import Entrant, make, timid
from tests.house.playing import Guest, shared
from tests.storage.books import audit

# What version 1.0 stores for a newcomer's first roll.
FIRST_ROLL = (
    '{"format":1,"game":"dice21","host":"ID","shared":false,"deadline":null,"closes":null,'
    '"closed":false,"rules":{},'
    '"secret":"9a5c693a0844af71dde4e38035693ccb4fa76a83b6fb78b6c1706e4c15aaf222","phrases":[],'
    '"seats":{"0":{"player":"ID","chips":100000,"bet":0,"last_bet":100,"rebuys":0,"wins":0,'
    '"losses":0,"draws":0,"moves":2,"missed":0,"last_missed":0,"leaving":false}},"vacated":[],'
    '"rounds":0,"voided":false,"position":0,'
    '"live":{"entries":[[0,100,100000]],"actions":[[0,"roll",false]],"draws":["4"]}}'
)


def overwrite(guest, state="{"):
    with guest.house.database.write() as connection:
        connection.execute(tables.update().filter_by(code=guest.code).values(state=state))


def test_a_newcomer_who_rolled_on_an_old_server_after_the_migration_plays_on(house):
    ada = Guest(house, "dice21")
    spent = ada.play("roll").commitment
    overwrite(ada, FIRST_ROLL.replace("ID", ada.player.id))
    assert ada.scene.commitment == ada.scene.commitment != spent
    ada.play("roll", "stay")
    assert audit(house.database) == 1


@pytest.mark.parametrize("state", ["", "[]", '{"game": "blackjack", "seats": 1}'])
def test_an_own_table_keeps_its_chips_and_its_rules(house, state):
    ada = Guest(house)
    ada.do("change_rules", house.games["blackjack"].rules.changed({"decks": 2}))
    Guest(house, "dice21", player=ada.player).play("roll", "stay")
    before = ada.play_rounds(3, bet=7)
    overwrite(ada, state)
    assert (ada.scene.mine.chips, ada.scene.view.rules) == (before.mine.chips, before.view.rules)
    assert ada.play_rounds(1).rounds == 4


def test_an_entry_goes_on_with_the_same_deals(house):
    match = make(house, 4)
    ada = Entrant(house, match).decide(timid, 2)
    overwrite(ada)
    whole = Entrant(house, match).decide(timid).scene
    assert ada.decide(timid).scene.mine.chips == whole.mine.chips
    assert ada.scene.view.hands == whole.view.hands


def test_a_shared_table_is_gone_and_stops_no_other_page(house, clock):
    ada, bo = shared(house, 2)
    overwrite(ada)
    house.players.delete(bo.player)
    clock.now += 10**6
    assert (ada.history, house.tables.seated_at(ada.player)) == ([], [])
    with pytest.raises(NotFound):
        ada.do("look")


def test_the_way_back_leaves_out_a_shared_table_that_cannot_be_read(house):
    ada, _bo = shared(house, 2)
    overwrite(ada)
    assert house.tables.seated_at(ada.player) == []
