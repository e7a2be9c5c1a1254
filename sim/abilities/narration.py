"""What abilities did in a fight, as a game master would tell it."""

from sim.engine.recorder import Event
from sim.language import _, later, listing, number, percent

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
_EFFECTS = {
    "ability_heal": later("{ability}: {target} regains {gain} hp. Life left: {life}/{full_life}."),
    "ability_rises": later("{ability}: {target} gets up again. Life left: {life}/{full_life}."),
    "ability_takes_out": later("{ability}: one {target} is out of the fight."),
    "ability_flight": later("{ability}: {target} flees."),
}


def tell_of_ability(event: Event) -> str:
    """Events whose kind starts with `ability_`. What follows from another is indented under it."""
    match event["kind"]:
        case "ability_fires":
            return _(_FIRES[event["when"]], **event)
        case "ability_modifier" if event["modifier"] == "stunned":
            return _("{ability}: {fighter} can neither attack nor act this round.", **event)
        case "ability_modifier":
            told = _(_MODIFIERS[event["modifier"]], **event | {"value": _value(event)})
        case "ability_save" if event["saved"]:
            told = _("{ability}: {target} saves.", **event)
        case "ability_save":
            told = _("{ability}: {target} fails to save.", **event)
        case "ability_damage":
            told = _("{ability}: {target} takes {damage} damage.", **event) + " " + _state(event)
        case "ability_gift":
            told = _gift(event | {"gifts": listing(event["gifts"].split("\n"))})
        case kind:
            told = _(_EFFECTS[kind], **event)
    return f"  {told}"


def _value(event: Event) -> str:
    modifier, value = event["modifier"], event["value"]
    if modifier in ("taken", "miss", "saves"):
        return ("+" if modifier == "saves" and value > 0 else "") + percent(value, 0)
    return number(-value if modifier == "soak" else value, signed=True)


def _state(event: Event) -> str:
    if not event["life"]:
        return _("That is enough to go down.")
    return (
        _("That is not enough to go down.")
        if event["extra"]
        else _("Life left: {life}/{full_life}.", **event)
    )


def _gift(event: Event) -> str:
    if event["for_good"]:
        return _("{ability}: {target} gets {gifts} for the rest of the fight.", **event)
    return _("{ability}: {target} gets {gifts} until the end of round {until}.", **event)
