"""Wippen in words."""

from kaarten.games.wippen.moves import Action, Move, Why
from kaarten.games.wippen.rules import Rules
from kaarten.games.wippen.view import View
from kaarten.ui.game_ui import OptionWords
from kaarten.ui.setup_screen import RuleChoice, RuleRow
from kaarten.ui.wippen.selection import Selection
from kaarten.ui.words import card_name, listed, rank_name, tr

_MOST_CARDS_NAMED = 4
_LONGEST_SUM = 5


def option_words() -> dict[str, OptionWords]:
    return {
        "players": OptionWords(tr("Players"), tr("You and the computer players together.")),
        "packs": OptionWords(tr("Packs"), tr("Four players may use two packs; five and six need them.")),
        "teams": OptionWords(
            tr("Play in teams"), tr("With four players: partners sit opposite and share a pile.")
        ),
        "deal_in_twos": OptionWords(
            tr("Deal in twos"), tr("The dealer gives two cards at a time instead of one.")
        ),
        "last_round_wip": OptionWords(
            tr("Wips count in the last round"), tr("Off: a wip counts only while cards remain to be dealt.")
        ),
        "builder_may_trail": OptionWords(
            tr("A builder may trail"), tr("Off: as long as you own a build, you must take or build.")
        ),
        "target": OptionWords(
            tr("Play to"),
            tr("The match ends when one side leads alone with this score."),
            {1: tr("One deal")},
        ),
    }


def rule_rows(rules: Rules) -> list[RuleRow]:
    words = option_words()

    def row(name: str, label: str, named: dict[object, str]) -> RuleRow:
        values = Rules.choices()[name]
        return RuleRow(label, [RuleChoice(named.get(v, str(v)), rules.with_option(name, v)) for v in values])

    return [
        row("players", words["players"].label, {}),
        row("teams", tr("Sides"), {False: tr("Each for themselves"), True: tr("Two teams of two")}),
        row("packs", words["packs"].label, {1: tr("One pack"), 2: tr("Two packs")}),
        row("target", words["target"].label, dict(words["target"].values)),
    ]


def refusal_words(why: Why) -> str:
    return {
        Why.DEAL_OVER: tr("This deal is over."),
        Why.NOT_YOUR_TURN: tr("Wait a moment: it is not your turn yet."),
        Why.NOT_IN_HAND: tr("You do not hold that card."),
        Why.NOT_ON_TABLE: tr("That is not on the table."),
        Why.NOTHING_CHOSEN: tr("Choose cards on the table to take or to build on."),
        Why.BUILDER_MAY_NOT_TRAIL: tr("You own a build, so you must take or build."),
        Why.KEEP_THE_CARD: tr("You must keep that card to take your build with."),
        Why.PICTURES_BY_RANK: tr("Pictures have no number: they go only with the same picture."),
        Why.WRONG_SUM: tr("These cards do not add up to your card, nor to a build that you could take."),
        Why.BUILD_IN_SUM: tr("A build is taken only with a card of its value."),
        Why.NO_CARD_FOR_BUILD: tr("To build, you must hold another card of the build's value."),
        Why.DOUBLE_IS_FIXED: tr("A double build can't be raised."),
        Why.RAISE_BY_ONE_CARD: tr("A build is raised with the card from your hand alone."),
        Why.ONE_BUILD_PER_VALUE: tr("There is a build of that value already: yours must join it."),
    }[why]


def action_words(move: Move) -> str:
    """As a button says it."""
    if move.action is Action.BUILD:
        return tr("Build {value}").format(value=rank_name(move.value))
    return tr("Take") if move.action is Action.TAKE else tr("Trail")


def sum_words(view: View, chosen: Selection) -> str:
    """The running sum of what is picked on the table, and of that with the picked card."""
    ranks, card = chosen.ranks(view), chosen.card(view)
    if not ranks or any(rank.is_picture for rank in ranks):
        return ""
    values = {move.action: move.value for move in chosen.plays(view)}

    def in_groups(total: int, action: Action) -> str:
        value = values.get(action, total)
        return f"{total} = {total // value} × {value:d}" if value < total else str(total)

    total = in_groups(sum(ranks), Action.TAKE)
    terms = " + ".join(f"{rank:d}" for rank in ranks)
    text = f"{terms} = {total}" if 1 < len(ranks) <= _LONGEST_SUM else tr("Table: {sum}").format(sum=total)
    if card is None or card.rank.is_picture or (Action.TAKE in values and Action.BUILD not in values):
        return text
    together = in_groups(sum(ranks) + card.rank, Action.BUILD)
    return text + "\n" + tr("with your {rank}: {sum}").format(rank=rank_name(card.rank), sum=together)


def move_words(move: Move) -> str:
    text = {
        Action.TRAIL: tr("Trail the {card}"),
        Action.TAKE: tr("Take {items} with the {card}"),
        Action.BUILD: tr("Build {value} with the {card} on {items}"),
    }[move.action]
    return text.format(**_parts(move))


def told(move: Move, name: str) -> str:
    """Another player's move."""
    text = {
        Action.TRAIL: tr("{name} trails the {card}."),
        Action.TAKE: tr("{name} takes {items} with the {card}."),
        Action.BUILD: tr("{name} builds {value} with the {card} on {items}."),
    }[move.action]
    return text.format(name=name, **_parts(move))


def keys() -> list[tuple[str, str]]:
    return [
        ("1 – 4", tr("Pick that card of your hand, counted from the left")),
        (tr("Enter"), tr("On a picked card: make the play, if there is only one")),
    ]


def _parts(move: Move) -> dict[str, str]:
    many = len(move.loose) > _MOST_CARDS_NAMED
    items = [tr("%n card(s)", None, len(move.loose))] if many else [card_name(card) for card in move.loose]
    items += [tr("the build of {value}").format(value=rank_name(value)) for value in move.builds]
    return {"card": card_name(move.card), "value": rank_name(move.value), "items": listed(items)}
