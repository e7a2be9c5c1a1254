"""V2 events as a game master would tell them, with the arithmetic."""

from collections.abc import Callable, Mapping
from typing import Any

from sim.abilities.narration import tell_of_ability
from sim.engine.recorder import Event
from sim.language import _, later, number
from sim.systems.v2.rules.damage import CRAN_FACES

# Events that one sentence tells. Those that follow from another are indented under it.
_OPENING = {
    "deal": later("{hero} faces {count} × {creature}."),
    "level": later("{fighter} rolls {dice} dice for its level: {level}."),
    "boss_roll": later("{fighter} rolls {dice} dice: {successes}."),
    "movement": later(
        "{hero} rolls {dice} dice of acrobatics to reach the foe: {successes}, for {needed} needed."
    ),
    "demi_boss_attacks": later("{fighter} attacks {hero} at level {level}."),
    "flight": later("{fighter} flees."),
    "rout": later("The foes are routed, and all flee."),
    "at_the_back": later("{hero} stays behind the line."),
    "opportunity": later("{hero} turns away, and suffers an opportunity attack."),
    "heals": later("{healer} heals {patient}: {dice} = {rolled}, now {hp} hp. Heals left: {left}."),
    "regenerates": later("{fighter} regenerates {regained}: {hp} hp."),
    "revived": later("{hero} gets back up."),
    "heals_back": later("{hero} can heal again. Heals left: {heals}."),
    "luck_back": later("{hero} gets luck back. Luck dice left: {luck}."),
}
_FOLLOWING = {
    "felled": later("Felled: {count} × {creature}."),
    "wounds": later(
        "Wounds on {creature}: {dealt} dealt, {carried} carried from before, {carries} carried on."
    ),
    "tough": later(
        "{creature} is tough: {struck} struck, {wounding} wounded; its count is now {taken} of {wounds}."
    ),
    "setback": later('"Yes, but": {hero} has a setback of {setback} on the next defence.'),
    "parting_blow": later('"Yes, but": the first of the fallen strikes a parting blow at {hero}.'),
    "demi_boss_wounded": later("{target} loses {dealt} of its wounds: {wounds} left."),
    "boss_opposed": later("Opposed with {target}: {successes} against {against}."),
    "boss_parries": later("{target} parries with {dice} dice: {successes}. Margin {margin}."),
    "boss_hurt": later("{target} takes {damage} − {armor} (armour) = {loss}: {hp} hp left."),
    "raw_dodge": later("{hero} tries a raw dodge with {dice} dice: {successes}, and must beat {to_beat}."),
    "special_damage": later("Damage: {dice} = {damage}."),
    "heal": later("{fighter} heals {healed} ({dice}): {hp} hp."),
    "down": later("{fighter} is down."),
}
_PICKS = {
    "listed": later("The foes take the heroes as listed: {heroes}."),
    "weakest": later("The foes pick the weakest first: {heroes}."),
    "strongest": later("The foes pick the strongest first: {heroes}."),
    "random": later("The foes pick at random: {heroes}."),
}


def narrate(event: Event, creatures: Mapping[str, Any]) -> list[str]:
    kind = event["kind"]
    facts = {name: number(value) if type(value) is int else value for name, value in event.items()}
    if kind.startswith("ability_"):
        return [tell_of_ability(event, "  ")]
    if kind == "special":
        name = creatures[event["fighter"]].specials[event["special"]].name or _("a special")
        return [_("{fighter} uses {name}, for {cost} magic: {magic} left.", name=name, **facts)]
    if kind in _OPENING:
        return [_(_OPENING[kind], **facts)]
    if kind in _OPENING_TOLD:
        return [_OPENING_TOLD[kind](event)]
    return ["  " + (_(_FOLLOWING[kind], **facts) if kind in _FOLLOWING else _FOLLOWING_TOLD[kind](event))]


def _sum(base: str, total: int, *terms: tuple[int, str]) -> str:
    """`base`, or with the terms that are not 0: `3 + 2 (setback) = 5`."""
    added = "".join(f" {'+' if value > 0 else '−'} {abs(value)} ({name})" for value, name in terms if value)
    return f"{base}{added} = {number(total)}" if added else base


def _stepped_die(margin: int) -> str:
    beyond = margin - len(CRAN_FACES)
    return f"1d{CRAN_FACES[-1]}+{beyond}" if beyond > 0 else f"1d{CRAN_FACES[margin - 1]}"


def _first(event: Event) -> str:
    rolls = _(
        "Initiative: the party's best roll is {party_best}; the foes roll {foes_dice} dice: "
        "{foes_successes}.",
        **event,
    )
    foes_first = event["foes_successes"] > event["party_best"]
    return f"{rolls} {_('The foes go first.') if foes_first else _('The party goes first.')}"


def _picks(event: Event) -> str:
    text = _(_PICKS[event["pick"]], heroes=", ".join(event["heroes"]))
    return f"{text} {_('They gang up on {hero}.', hero=event['heroes'][0])}" if event["focus"] else text


def _rested(event: Event) -> str:
    if event["counts_wounds"]:
        return _("{hero} rests and regains {regained} of its wounds: {hp} now.", **event)
    return _("{hero} rests and regains {regained}: {hp} hp.", **event)


def _attack(event: Event) -> str:
    owed = (event["successes"] - event["rolled"], _("movement and handicap"))
    successes = _sum(str(event["rolled"]), event["successes"], owed)
    return _("{hero} attacks with {dice} dice. Successes: {total}.", total=successes, **event)


def _section_attacked(event: Event) -> str:
    threat = _sum(f"DdM {event['ddm']}", event["difficulty"], (event["modifier"], _("section")))
    return _(
        "Takes on {taken} of the {size} facing {owner}: {threat}. Margin {signed}.",
        threat=threat,
        signed=number(event["margin"]),
        **event,
    )


def _section_attacks(event: Event) -> str:
    total = max(event["ddm"] + event["modifier"], 1) + event["behind"]
    threat = _sum(
        f"DdM {event['ddm']}", total, (event["modifier"], _("section")), (event["behind"], _("from behind"))
    )
    return _("A section of {size} attacks {hero}: {threat}.", threat=threat, **event)


def _extra_attacks(event: Event) -> str:
    threat = _sum(f"DdM {event['ddm']}", event["ddm"] + event["behind"], (event["behind"], _("from behind")))
    return _("Extra {place} of the section attacks {hero}: {threat}.", threat=threat, **event)


def _demi_boss_attacked(event: Event) -> str:
    difficulty = _sum(str(event["level"]), event["difficulty"], (-event["earlier"], _("earlier attacks")))
    return _(
        "Against {target}, at difficulty {needed}. Margin {signed}: {outcome}.",
        needed=difficulty if event["level"] else event["difficulty"],
        signed=number(event["margin"]),
        outcome=_("a hit") if event["hits"] else _("a miss"),
        **event,
    )


def _boss_attacks(event: Event) -> str:
    text = _("{fighter} makes attack {number} on {hero}. Successes: {successes}.", **event)
    stands = " " + _("The hero's own attack stands as the defence: {defence}.", **event)
    return text + (stands if event["engaged"] else "")


def _boss_faces(event: Event) -> str:
    faces = " ".join(str(face) for face, count in enumerate(event["faces"], start=1) for _die in range(count))
    return _("The first roll of {fighter} shows {shown}.", shown=faces, **event)


def _defence(event: Event) -> str:
    terms = ((event["setback"], _("setback")), (event["repeats"], _("earlier defences")))
    needed = _sum(str(event["difficulty"]), event["difficulty"] + event["setback"] + event["repeats"], *terms)
    outcome = _("{short} short", **event) if event["short"] else _("parried")
    return _(
        "{hero} defends with {dice} dice: {successes} against {needed}, {outcome}.",
        needed=needed,
        outcome=outcome,
        **event,
    )


def _luck(event: Event) -> str:
    outcome = _("{short} short", **event) if event["short"] else _("parried")
    return _(
        "Luck dice spent: {spent}, leaving {left}. Successes: {saved}, {outcome}.", outcome=outcome, **event
    )


def _npc_damage(event: Event) -> str:
    dice = _stepped_die(event["dice"]) if event["cran"] else f"{event['dice']}d6"
    text = _("Damage: {dice} = {damage}.", dice=dice, damage=event["rolled"])
    return text + (" " + _('"No, and": it is doubled.') if event["doubled"] else "")


def _blow(event: Event) -> str:
    total = f"{event['weapon']} ({event['dice']})"
    if event["margin"]:
        dice = _stepped_die(event["margin"]) if event["cran"] else f"{event['margin']}d6"
        total += f" + {event['bonus']} ({dice}) = {event['weapon'] + event['bonus']}"
    return _("{fighter} strikes with a margin of {margin}: {total}.", total=total, **event)


def _wound_score(event: Event) -> str:
    outcome = _("a wound") if event["wounds"] else _("no wound")
    return _("{damage} against the wound score of {target}, {score}: {outcome}.", outcome=outcome, **event)


def _hurt(event: Event) -> str:
    if event["counts_wounds"]:
        return _(
            "{target} loses {dealt} of its wounds: {wounds} left.",
            target=event["hero"],
            dealt=event["loss"],
            wounds=event["hp"],
        )
    loss = _sum(str(event["damage"]), event["loss"], (-event["protection"], _("armour and soak")))
    return _("{hero} takes {taken}: {hp} hp left.", taken=loss, **event)


_OPENING_TOLD: dict[str, Callable[[Event], str]] = {
    "first": _first,
    "picks": _picks,
    "rested": _rested,
    "attack": _attack,
    "section_attacks": _section_attacks,
    "extra_attacks": _extra_attacks,
    "boss_attacks": _boss_attacks,
    "boss_faces": _boss_faces,
}
_FOLLOWING_TOLD: dict[str, Callable[[Event], str]] = {
    "section_attacked": _section_attacked,
    "demi_boss_attacked": _demi_boss_attacked,
    "defence": _defence,
    "luck": _luck,
    "npc_damage": _npc_damage,
    "blow": _blow,
    "wound_score": _wound_score,
    "hurt": _hurt,
}
