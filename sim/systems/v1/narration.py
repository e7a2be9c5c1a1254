"""V1 events as a game master would tell them, with the arithmetic."""

from collections.abc import Mapping
from typing import Any

from sim.abilities.narration import tell_of_ability
from sim.engine.recorder import Event
from sim.language import _, later, number
from sim.systems.v1.schema import Creature

_MODIFIERS = {
    "skill": later("skill"),
    "aimed_skill": later("skill and aim"),
    "wounds": later("wounds"),
    "crowd": later("outnumbered"),
    "same_source": later("several dice faced"),
    "hampered": later("tripped or disarmed"),
    "initiative": later("initiative"),
    "abilities": later("abilities"),
}
_PLAIN = {
    "down": later("{fighter} is down."),
    "flight": later("{fighter} breaks off and flees."),
    "reload": later("{fighter} spends the round reloading."),
    "regeneration": later("{fighter} regenerates {gain} hp, and has {hp}."),
    "recovery": later("{fighter} holds the initiative, and is no longer tripped or disarmed."),
}
_PICKS = {
    ("party", "listed"): later("The party takes its foes as listed: {order}."),
    ("party", "weakest"): later("The party goes for the weakest first: {order}."),
    ("party", "strongest"): later("The party goes for the strongest first: {order}."),
    ("party", "random"): later("The party picks at random: {order}."),
    ("foes", "listed"): later("The foes take the party as listed: {order}."),
    ("foes", "weakest"): later("The foes go for the weakest first: {order}."),
    ("foes", "strongest"): later("The foes go for the strongest first: {order}."),
    ("foes", "random"): later("The foes pick at random: {order}."),
}
_CRITICALS = {
    "health": later(", a critical, straight to Santé"),
    "double": later(", a critical, doubled"),
    "max": later(", a critical, at its highest"),
}


def narrate(event: Event, creatures: Mapping[str, Creature]) -> list[str]:
    match event["kind"]:
        case "initiative":
            return _initiative(event)
        case "pass":
            return _pass(event, creatures)
        case "shot":
            return _shot(event)
        case "hit":
            return [_hit(event)]
        case "pick":
            return [_pick(event)]
        case "heal":
            return [_heal(event)]
        case "rest":
            return [_rest(event)]
        case "effect" if event["disarm"]:
            return [_("{fighter} disarms {target}: −4, and 1d3 damage.", **event)]
        case "effect":
            return [_("{fighter} trips {target}: −4.", **event)]
        case "unloaded" if event["aimed"]:
            return [_("{fighter} took aim, and must reload.", **event)]
        case "unloaded":
            return [_("{fighter} is under heavy fire, and must reload.", **event)]
        case kind if kind.startswith("ability_"):
            return [tell_of_ability(event)]
    return [_(_PLAIN[event["kind"]], **event)]


def _sums(roll: Mapping[str, Any]) -> str:
    """Each die, as `d20 12 + 6 (skill) − 1 (attack 1) = 17`."""
    sums = []
    for die, (natural, penalty, total) in enumerate(
        zip(roll["d20"], roll["penalties"], roll["totals"], strict=True)
    ):
        terms = [(value, _(_MODIFIERS[name])) for name, value in roll["modifiers"].items()]
        terms.append((-penalty, _("attack {number}", number=die + 1)))
        added = "".join(
            f" {'+' if value > 0 else '−'} {abs(value)} ({name})" for value, name in terms if value
        )
        sums.append(f"d20 {natural}{added} = {number(total)}")
    return "; ".join(sums)


def _initiative_roll(roll: Mapping[str, Any]) -> str:
    bonus = roll["total"] - roll["d20"]
    added = f"{'−' if bonus < 0 else '+'} {abs(bonus)}"
    text = f"{roll['fighter']} d20 {roll['d20']} {added} = {number(roll['total'])}"
    return text + (
        " " + _("(an ally's {best} counts instead)", **roll) if roll["best"] != roll["total"] else ""
    )


def _initiative(event: Event) -> list[str]:
    party, foe = event["party"], event["foe"]
    rolls = [_initiative_roll(each) for each in (party, foe)]
    winner, loser = (party, foe) if event["party_holds"] else (foe, party)
    if winner["best"] == loser["best"]:
        outcome = _("{fighter} has it on a coin toss.", **winner)
    else:
        outcome = _("{fighter} has it.", **winner)
    critical = (
        " " + _("It was a natural 20, so the first pass cannot change that.") if event["locked"] else ""
    )
    return [
        _("Initiative: {party}, {foe}. {outcome}", party=rolls[0], foe=rolls[1], outcome=outcome) + critical
    ]


def _special_name(hand: Mapping[str, Any], creatures: Mapping[str, Creature]) -> str:
    usable = [special for special in creatures[hand["fighter"]].specials if special.uses]
    return usable[hand["special"]].name or _("a special")


def _declares(hand: Mapping[str, Any], creatures: Mapping[str, Creature]) -> str:
    facts = {"fighter": hand["fighter"], "dice": _sums(hand)}
    if hand["action"] == "special":
        return _("{fighter} uses {special}: {dice}", special=_special_name(hand, creatures), **facts)
    if hand["action"] == "break_off":
        return _("{fighter} tries to break off: {dice}", **facts)
    if hand["action"] == "heal":
        return _("{fighter} heals, and only defends: {dice}", **facts)
    if hand["action"] in ("ability", "stunned"):
        return _("{fighter} only defends: {dice}", **facts)
    if hand["action"] == "reload":
        return _("{fighter} reloads: {dice}", **facts)
    if not hand["loaded"]:
        return _("{fighter} fights unloaded: {dice}", **facts)
    return _("{fighter} attacks: {dice}", **facts)


def _result(hand: Mapping[str, Any], other: Mapping[str, Any], margin: int) -> str:
    facts = {"fighter": hand["fighter"], "margin": margin, "ca": hand["opponent_ca"]}
    if hand["action"] == "break_off":
        return _(
            "{fighter} wins by {margin}, against a pursuit of {pursuit}.",
            pursuit=hand["opponent_pursuit"],
            **facts,
        )
    if hand["action"] == "special" and hand["special_ignores_ca"]:
        return _("{fighter} wins by {margin}, and the special ignores CA.", **facts)
    if hand["action"] in ("heal", "ability", "reload", "stunned") or (
        hand["action"] == "attack" and not hand["loaded"]
    ):
        return _("{fighter} wins by {margin}, but deals no hit.", **facts)
    totals = hand["totals"] if hand["action"] == "attack" else [max(hand["totals"])]
    hits = sum(total - max(other["totals"]) > hand["opponent_ca"] for total in totals)
    return _("{fighter} wins by {margin}, against CA {ca}: {hits}.", hits=_hits(hits), **facts)


def _hits(count: int) -> str:
    return _("{count} hits", count=count) if count > 1 else _("one hit") if count else _("no hit")


def _pass(event: Event, creatures: Mapping[str, Creature]) -> list[str]:
    party, foe, margin = event["party"], event["foe"], event["margin"]
    holder, next_holder = ((party if event[key] else foe)["fighter"] for key in ("party_held", "party_holds"))
    if margin == 0:
        result = _("A tie: nothing happens.")
    else:
        result = _result(party, foe, margin) if margin > 0 else _result(foe, party, -margin)
    winner = (party if margin > 0 else foe)["fighter"]
    if margin and next_holder != winner and not event["locked"]:
        result += " " + _(
            "Not having won every pairing, {fighter} ends without the initiative.", fighter=winner
        )
    elif next_holder != holder:
        result += " " + _("{fighter} takes the initiative.", fighter=next_holder)
    heading = _(
        "{party} faces {foe}; {holder} has the initiative.",
        party=party["fighter"],
        foe=foe["fighter"],
        holder=holder,
    )
    declared = [line for hand in (party, foe) for line in (*_trade(hand), _declares(hand, creatures))]
    return [heading, *(f"  {line}" for line in (*declared, result))]


def _trade(hand: Mapping[str, Any]) -> list[str]:
    facts = {"fighter": hand["fighter"], "penalty": hand["traded"] * hand["crowd_penalty"]}
    if hand["traded"] > 1:
        told = later("Outnumbered, {fighter} gives up {count} attacks to cancel −{penalty}.")
        return [_(told, count=hand["traded"], **facts)]
    return [_("Outnumbered, {fighter} gives up an attack to cancel −{penalty}.", **facts)] * hand["traded"]


def _pick(event: Event) -> str:
    text = _(_PICKS[event["side"], event["pick"]], order=", ".join(event["order"]))
    if event["purpose"] == "shots":
        aim = " " + _("Every shot goes at {first}.", first=event["order"][0]) if event["focus"] else ""
        return _("Shooting.") + " " + text + aim
    crowd = _("Those to spare gang up on {first}.", first=event["order"][0])
    return f"{text} {crowd}" if event["focus"] else text


def _shot(event: Event) -> list[str]:
    hits = sum(total > event["difficulty"] + event["ca"] for total in event["totals"])
    if event["aimed"]:
        renamed = {name.replace("skill", "aimed_skill"): value for name, value in event["modifiers"].items()}
        event = event | {"modifiers": renamed}
    return [
        _("{fighter} shoots at {target}: {dice}", dice=_sums(event), **event),
        "  " + _("Must beat difficulty {difficulty} + CA {ca}: {hits}.", hits=_hits(hits), **event),
    ]


def _hit(event: Event) -> str:
    dealt = event["damage"] + event["soaked"]
    doubled = event["critical"] and event["critical_rule"] == "double"
    at_least = 0 < dealt == event["least"] * (2 if doubled else 1)
    dice = _("{dice}, at least {least}", **event) if at_least else event["dice"]
    text = _("{fighter} hits {target} for {damage} ({dice})", **event | {"damage": dealt, "dice": dice})
    text += _(_CRITICALS[event["critical_rule"]]) if event["critical"] else ""
    text += _(", less {soaked} soaked", **event) if event["soaked"] > 0 else ""
    text += _(", which comes to {damage}", **event) if event["soaked"] < 0 else ""
    text += _(": {hp} hp and {health} Santé left.", **event)
    return text + (" " + _("A wound: now at −{wounds}.", **event) if event["wounded"] else "")


def _heal(event: Event) -> str:
    if not event["in_time"]:
        text = _("{fighter}'s healing comes too late for {target}.", **event)
    elif event["fighter"] == event["target"]:
        text = _("{fighter} self-heals for {amount} ({dice}), and has {hp} hp.", **event)
    else:
        text = _("{fighter} heals {target} for {amount} ({dice}), up to {hp} hp.", **event)
    return text + " " + _("Heals left: {uses}.", **event)


def _rest(event: Event) -> str:
    if event["revived"]:
        told = [_("{fighter} gets up, with {hp} hp and {health} Santé.", **event)]
    elif event["gain"] or event["health_gain"]:
        told = [_("{fighter} rests, and is back to {hp} hp and {health} Santé.", **event)]
    else:
        told = [_("{fighter} rests.", **event)]
    told += [_("The wounds are gone.")] * event["mended"]
    told += [_("Specials and heals are restored.")] * event["renewed"]
    return " ".join(told)
