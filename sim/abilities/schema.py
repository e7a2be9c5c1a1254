"""The keys of an ability, and those that cannot go together (D1, D2)."""

from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import create_model, model_validator

from sim import limits
from sim.dice.notation import Dice
from sim.fields import values
from sim.fields.blocks import (
    Block,
    Count,
    Name,
    Refusal,
    Share,
    Switch,
    choice,
    key,
    listed,
    or_none,
    reads,
    whole,
)
from sim.fields.spellings import spelled, term
from sim.language import _, later
from sim.language.text import clean_name, shown

ON_A_HIT = ("hit", "kill", "hurt")
TRIGGERS = ("start", "action", *ON_A_HIT, "end", "down")
REACHES = ("self", "allies", "side", "enemies", "other")
MODIFIERS = ("attack", "defence", "bonus_damage", "taken", "soak", "miss", "saves", "stunned")
EFFECTS = ("damage", "heal", "give", "flee")
DEALT, FIGHT = "dealt", "fight"
_PASSIVE = {"touché": ("hit", "hurt"), "tué": ("kill", "down")}

OF_A_CONSTANT = (*MODIFIERS, "grows")
OF_A_TRIGGER = ("chance", "uses", "recharge", "count", "type", "save", "half", "rounds", *EFFECTS)
# Each of these keys means nothing without one of each group.
_NEEDS: dict[str, list[tuple[str, ...]]] = {
    "grows": [("attack", "defence")],
    "half": [("save",), ("damage",)],
    "rounds": [("give",)],
}
# The triggers and modifiers that a condition goes with, where it does not go with all.
_GOES_WITH = {
    "took": ("end", "down"),
    "critical": ON_A_HIT,
    "ganged": ("attack", "bonus_damage", "hit", "kill"),
    "against": (*(name for name in MODIFIERS if name != "stunned"), *ON_A_HIT),
}


def _dice_or(word: str) -> tuple[Any, Any]:
    def read(value: object) -> Dice | str:
        return word if isinstance(value, str) and spelled(value, [word]) else values.dice(value)

    return reads(or_none(read), "string", "integer", examples=["1d6", word])


def _trigger(value: object) -> str:
    """Accents count for nothing elsewhere, but here they turn a French verb round."""
    if readings := _PASSIVE.get(clean_name(str(value)).lower()):
        message = later("{value} could be what he does, or what is done to him: write {names}")
        raise ValueError(_(message, value=shown(value), names=_either(readings)))
    return values.one_of(*TRIGGERS)(value)


def _between(least: int, most: int) -> tuple[Any, Any]:
    def read(value: object) -> float:
        if least <= (number := values.decimal(value)) <= most:
            return number
        message = later("{value} is out of range: write {least} to {most}")
        raise ValueError(_(message, value=shown(value), least=least, most=most))

    return reads(read, "number", "string", minimum=least, maximum=most)


Names = Annotated[tuple[Name, ...], listed(limits.ABILITIES)]
Round = Annotated[int | None, *whole(0, limits.ROUNDS)]
Bonus = Annotated[int | None, *whole(limit=limits.DICE)]
SomeDice = Annotated[Dice | None, *reads(or_none(values.dice), "string", "integer")]
Amount = Annotated[Dice | str | None, *_dice_or(DEALT)]


def given(block: Block) -> dict[str, Any]:
    """The keys that say something: 0 does, but no value, an empty list or a switch left off does not."""
    usual = type(block).model_fields
    return {name: value for name, value in vars(block).items() if value != usual[name].default}


class Conditions(Block):
    life_below: Share | None = key(None, later("His share of life is at or under this."))
    side_below: Share | None = key(None, later("The share of his side still standing is at or under this."))
    from_round: Round = key(None, later("It is this round, or a later one."))
    until_round: Round = key(None, later("It is this round, or an earlier one."))
    has: Names = key((), later("He has one of these tags or abilities."))
    took: Names = key((), later("This round he took damage of that type, or from someone with that name."))
    against: Names = key((), later("The other fighter has one of these names, or the effect has that type."))
    ganged: Switch | None = key(None, later("He is one of several who attack the same enemy."))
    critical: Switch | None = key(None, later("The hit is a natural 20 in V1, or a margin of 3 in V2."))


# Python keeps `if` and `except` for itself, so no class body can declare them.
_COMMON: dict[str, Any] = {
    "when": (
        Annotated[str | None, *reads(_trigger, enum=list(TRIGGERS))],
        key(None, later("What triggers it. With none, it is constant.")),
    ),
    "if": (Conditions | None, key(None, later("Conditions that must all hold."))),
    "unless": (Conditions | None, key(None, later("Conditions of which none may hold."))),
    "to": (Annotated[str, *choice(*REACHES)], key("self", later("Whom it reaches."))),
    "only": (Names, key((), later("It reaches only those who have one of these names."))),
    "except": (Names, key((), later("It spares those who have one of these names."))),
}
_Common: Any = create_model("Common", __base__=Block, **_COMMON)


class Ability(_Common):  # type: ignore[misc]
    attack: Bonus = key(None, later("Added to attack rolls in V1, and dice of attack in V2."))
    defence: Bonus = key(None, later("Added to CA in V1, and dice of defence in V2."))
    grows: Annotated[int | None, *whole(0, limits.DICE)] = key(
        None, later("Attack and defence count once for each round already played, up to this many.")
    )
    bonus_damage: SomeDice = key(None, later("Dice or a number, added to the damage of each hit."))
    taken: Annotated[float | None, *_between(0, limits.FACTOR)] = key(
        None, later("Multiplies the damage taken: 0 for immunity, 0.5 for resistance, 2 for weakness.")
    )
    soak: Count | None = key(None, later("Comes off the damage taken."))
    miss: Share | None = key(None, later("The chance that a hit on him comes to nothing."))
    saves: Annotated[float | None, *_between(-1, 1)] = key(None, later("Added to his chance to save."))
    stunned: Switch = key(False, later("He neither attacks nor acts."))

    chance: Share | None = key(None, later("The chance that it fires when it can; always by default."))
    uses: Count | None = key(None, later("How many times it fires, until a rest gives its uses back."))
    recharge: Annotated[Dice | str | None, *_dice_or(FIGHT)] = key(
        None, later("The rounds that it waits after firing: a number, dice, or the whole fight.")
    )
    count: Annotated[int | None, *whole(1, limits.SIDE)] = key(
        None, later("How many targets it draws at random; all by default.")
    )
    type: Name | None = key(None, later("What sort of effect it is, such as fire or poison."))
    save: Share | None = key(None, later("Each target's chance to escape it."))
    half: Switch = key(False, later("Whoever saves still takes half of the damage."))
    damage: Amount = key(None, later("Dice of damage, or what the hit dealt. Armour does not count."))
    heal: Amount = key(None, later("Dice of hit points regained, or what the hit dealt."))
    give: Names = key((), later("The abilities that each target gets."))
    rounds: SomeDice = key(None, later("How many more rounds he keeps them; the whole fight by default."))
    flee: Switch = key(False, later("Each target flees at once."))

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        for refusal in _refusals(given(self)):
            raise refusal
        return self

    def likely_mistakes(self) -> Iterator[tuple[str, str]]:
        harm = "damage" if self.damage is not None else "give" if self.give and self.save else ""
        if harm and self.when != "end" and "to" not in self.model_fields_set:
            yield harm, _("this harms its own holder: say whom it reaches, with to")


def _either(names: tuple[str, ...]) -> str:
    return " | ".join(map(term, names))


def _refusals(keys: dict[str, Any]) -> Iterator[Refusal]:
    when, to = keys.get("when"), keys.get("to")
    for name in keys:
        if when and name in OF_A_CONSTANT:
            message = later("a triggered ability has no modifier: put it in another, which this one gives")
            yield Refusal(_(message), name)
        if not when and name in OF_A_TRIGGER:
            yield Refusal(_("this needs a trigger: add when, with {names}", names=_either(TRIGGERS)), name)
        for group in _NEEDS.get(name, ()):
            if keys.keys().isdisjoint(group):
                yield Refusal(_("this means nothing without {names}", names=_either(group)), name)
        if when == "start" and name in EFFECTS and name != "give":
            yield Refusal(_("at the start of a fight, the only effect is give"), name)
        if name in ("to", "damage", "heal") and keys[name] in ("other", DEALT) and when not in ON_A_HIT:
            yield Refusal(_only_with(keys[name], ON_A_HIT), name)
    if when and keys.keys().isdisjoint(EFFECTS):
        yield Refusal(_("it has no effect: add {names}", names=_either(EFFECTS)), "when")
    if to and "stunned" in keys:
        yield Refusal(_("only its holder can be stunned: to stun others, give them this ability"), "to")
    yield from _misplaced_conditions(keys, [when] if when else [name for name in MODIFIERS if name in keys])


def _misplaced_conditions(keys: dict[str, Any], beside: list[str]) -> Iterator[Refusal]:
    for clause in ("if", "unless"):
        for name in given(keys[clause]) if clause in keys else ():
            if name in _GOES_WITH and not (beside and set(beside) <= set(_GOES_WITH[name])):
                yield Refusal(_only_with(name, _GOES_WITH[name]), clause, name)


def _only_with(name: str, others: tuple[str, ...]) -> str:
    return _("{name} goes only with {names}", name=term(name), names=_either(others))
