"""Blackjack's table rules in words: on the felt, above a chart and in a form."""

from math import ceil

from blackjack.casino.rules import share_of
from blackjack.casino.words import RuleField, percent
from blackjack.games.blackjack.cards import DECK
from blackjack.games.blackjack.rules import PAYOUTS, BlackjackRules
from blackjack.language import _, figure, ngettext


def on_the_felt(rules: BlackjackRules) -> tuple[str, ...]:
    won, per = PAYOUTS[rules.payout]
    phrases = [
        _("Blackjack pays %(won)s to %(per)s", won=won, per=per),
        _("Dealer hits soft 17") if rules.soft17 == "hit" else _("Dealer stands on all 17s"),
    ]
    if rules.lost_ties:
        phrases.append(_dealer_wins_ties(rules))
    if not rules.hole_card:
        phrases.append(_("No hole card"))
    phrases.append(ngettext("%(num)s deck", "%(num)s decks", rules.decks))
    if rules.insurance:
        phrases.append(_("Insurance pays 2 to 1"))
    if rules.surrender:
        phrases.append(_("Surrender"))
    if rules.double == "any":
        phrases.append(_("Double on any two"))
    else:
        phrases.append(_("Double on %(totals)s", totals=rules.double.replace("-", "–")))
    return (*phrases, *_splitting(rules))


def _dealer_wins_ties(rules: BlackjackRules) -> str:
    lowest, *_between, highest = rules.lost_ties
    return _("Dealer wins ties on %(lowest)s–%(highest)s", lowest=lowest, highest=highest)


def _splitting(rules: BlackjackRules) -> list[str]:
    if rules.max_hands == 1:
        return [_("No splits")]
    phrases = [ngettext("Split to %(num)s hand", "Split to %(num)s hands", rules.max_hands)]
    if not rules.das:
        phrases.append(_("No double after split"))
    if rules.resplit_aces:
        phrases.append(_("Resplit aces"))
    return phrases


def in_full(rules: BlackjackRules) -> tuple[str, ...]:
    """The felt's phrases, and what it leaves unsaid because most tables have it so."""
    unsaid = {
        _("Double after split"): rules.max_hands > 1 and rules.das,
        _("No resplitting of aces"): rules.max_hands > 2 and not rules.resplit_aces,
        _("No surrender"): not rules.surrender,
        _("Dealer peeks for blackjack"): rules.hole_card,
        _("Ties push"): not rules.lost_ties,
    }
    return (*on_the_felt(rules), *(phrase for phrase, holds in unsaid.items() if holds))


def fields(rules: BlackjackRules) -> dict[str, RuleField]:
    options = BlackjackRules.options()
    yes_or_no = {True: _("Yes"), False: _("No")}
    payouts = {
        payout: _("%(won)s to %(per)s", won=won, per=per) for payout, (won, per) in PAYOUTS.items()
    }
    doubles = {"any": _("Any two cards"), "9-11": _("Hard 9–11"), "10-11": _("Hard 10–11")}
    hands = {
        count: ngettext("%(num)s hand", "%(num)s hands", count) if count > 1 else _("No splits")
        for count in options["max_hands"].choices
    }
    ties = {"push": _("Push"), "17-18": _("Lose on 17–18"), "17-19": _("Lose on 17–19")}
    return {
        "decks": RuleField(_("Decks"), {count: str(count) for count in options["decks"].choices}),
        "soft17": RuleField(_("Dealer on soft 17"), {"stand": _("Stands"), "hit": _("Hits")}),
        "payout": RuleField(_("Blackjack pays"), payouts),
        "double": RuleField(_("Double on"), doubles),
        "das": RuleField(_("Double after split"), yes_or_no),
        "max_hands": RuleField(_("Split up to"), hands),
        "resplit_aces": RuleField(_("Resplit aces"), yes_or_no),
        "surrender": RuleField(_("Surrender"), yes_or_no),
        "insurance": RuleField(_("Insurance"), yes_or_no),
        "hole_card": RuleField(_("Hole card"), yes_or_no),
        "ties": RuleField(_("Ties"), ties),
        "penetration": RuleField(_("Shuffle after"), _shuffles(rules)),
    }


def _shuffles(rules: BlackjackRules) -> dict[float, str]:
    """The cut card can go at every half deck past the middle, or more finely in a small shoe."""
    usual = rules.options()["penetration"].choices
    parts = rules.decks * max(2, 8 // rules.decks)
    cuts = (share_of(part, parts) for part in range(parts // 2, parts))
    shares = {*usual, rules.penetration, *(cut for cut in cuts if cut < usual[-1])}
    return {share: _dealt(rules.decks, share) for share in sorted(shares)}


def _dealt(decks: int, share: float) -> str:
    if not share:
        return _("Every round")
    if decks == 1:
        return _("%(dealt)s cards (%(share)s)", dealt=ceil(len(DECK) * share), share=percent(share))
    return _(
        "%(dealt)s of %(decks)s decks (%(share)s)",
        dealt=figure(round(decks * share, 2), "g"),
        decks=decks,
        share=percent(share),
    )
