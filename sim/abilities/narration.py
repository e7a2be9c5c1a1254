"""What abilities did in a fight, as a game master would tell it."""

from sim.engine.recorder import Event
from sim.language import _, later, number, percent

_FIRES = {
    "start": later("As the fight opens, {fighter} sets off {ability}."),
    "action": later("{fighter} uses {ability}, in place of attacking."),
    "hit": later("{fighter} has hit, which sets off {ability}."),
    "kill": later("{fighter} has felled an enemy, which sets off {ability}."),
    "hurt": later("{fighter} was hurt, which sets off {ability}."),
    "end": later("As the round ends, {fighter} sets off {ability}."),
    "down": later("{fighter} went down, which sets off {ability}."),
}
_MODIFIERS = {
    "attack": later("{ability}: {fighter} has {value} to attack {other}."),
    "defence": later("{ability}: {fighter} has {value} to defence against {other}."),
    "bonus_damage": later("{ability}: {fighter} deals {value} damage to {other}."),
    "taken": later("{ability}: {fighter} takes {value} of the damage."),
    "soak": later("{ability}: {fighter} takes {value} damage."),
    "miss": later("{ability}: the hit of {other} on {fighter} comes to nothing."),
    "saves": later("{ability}: {fighter} has {value} to save."),
}
_ALL_ROUND = {
    "attack": later("{ability}: {fighter} has {value} to attack this round."),
    "defence": later("{ability}: {fighter} has {value} to defence this round."),
    "stunned": later("{ability}: {fighter} can neither attack nor act this round."),
}
_EFFECTS = {
    "ability_heal": later("{ability}: {target} regains {gain} hp. Life left: {life}/{full_life}."),
    "ability_rises": later("{ability}: {target} gets up again. Life left: {life}/{full_life}."),
    "ability_takes_out": later("{ability}: one {target} is out of the fight."),
    "ability_flight": later("{ability}: {target} flees."),
}


def tell_of_ability(event: Event, indent: str = "") -> str:
    """An event whose kind starts with `ability_`. A system may `indent` what modifies a hit."""
    match event["kind"]:
        case "ability_fires":
            return _(_FIRES[event["when"]], **event)
        case "ability_lands":
            return _("{fighter}'s {ability} takes effect.", **event)
        case "ability_modifier":
            return _modifier(event, indent)
    return f"  {_effect(event)}"


def _modifier(event: Event, indent: str) -> str:
    modifier, value, is_of_a_hit = event["modifier"], event["value"], event["other"] is not None
    if modifier in ("taken", "miss", "saves"):
        value = ("+" if modifier == "saves" and value > 0 else "") + percent(value, 0)
    else:
        value = number(-value if modifier == "soak" else value, signed=True)
    if modifier in _ALL_ROUND:
        return _((_MODIFIERS if is_of_a_hit else _ALL_ROUND)[modifier], **event | {"value": value})
    return (indent if is_of_a_hit else "  ") + _(_MODIFIERS[modifier], **event | {"value": value})


def _effect(event: Event) -> str:
    match event["kind"]:
        case "ability_save" if event["saved"]:
            return _("{ability}: {target} saves.", **event)
        case "ability_save":
            return _("{ability}: {target} fails to save.", **event)
        case "ability_damage":
            return _("{ability}: {target} takes {damage} damage.", **event) + " " + _state(event)
        case "ability_gift" if event["for_good"]:
            return _("{ability}: {target} gets {gift} for the rest of the fight.", **event)
        case "ability_gift":
            return _("{ability}: {target} gets {gift} until the end of round {until}.", **event)
    return _(_EFFECTS[event["kind"]], **event)


def _state(event: Event) -> str:
    if not event["life"]:
        return _("That is enough to go down.")
    if event["extra"]:
        return _("That is not enough to go down.")
    return _("Life left: {life}/{full_life}.", **event)
