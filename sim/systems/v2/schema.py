"""The keys of each kind of V2 creature, and V2's settings."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BeforeValidator, model_validator

from sim import limits
from sim.abilities.schema import Names
from sim.dice.notation import Dice, d6
from sim.fields import values
from sim.fields.blocks import (
    HOUSE_RULE,
    OPTION,
    REQUIRED,
    RULING,
    SITUATION,
    TABLE,
    TACTIC,
    Block,
    Count,
    DiceValue,
    Name,
    Positive,
    Refusal,
    Share,
    Switch,
    Whole,
    choice,
    key,
    listed,
    or_none,
    reads,
    whole,
)
from sim.language import _, later
from sim.language.text import shown
from sim.systems.shared import OWN_ABILITIES, Heals, Pick, or_nothing
from sim.systems.v2.fighters import DICE_PER_DDM, FACES

KINDS = ("hero", "extra", "demi_boss", "boss")


def _targets(value: object) -> str | int:
    return values.whole(value, 1) if values.looks_numeric(value) else values.one_of("auto", "all")(value)


def _ddm(value: object) -> int:
    ddm = values.whole(value, 1)
    if DICE_PER_DDM * ddm > limits.DICE:
        message = later("{value} gives a pool of {dice} dice, past the limit of {limit}")
        raise ValueError(_(message, value=shown(value), dice=DICE_PER_DDM * ddm, limit=limits.DICE))
    return ddm


def _face(value: object) -> int:
    face = values.whole(value)
    if not 1 <= face <= FACES:
        raise ValueError(_("{value} is not a face of a d6: write 1 to 6", value=shown(value)))
    return face


def _level_dice(value: object) -> int:
    return int(values.one_of("0", "2", "3")(str(values.whole(value))))


def _not_empty(damage: tuple[Dice, ...]) -> tuple[Dice, ...]:
    if not damage:
        raise ValueError(values.empty_list())
    return damage


Kind = Annotated[str, *choice(*KINDS)]
Pool = Annotated[int, *whole(0, limits.DICE)]
Ddm = Annotated[int, *reads(_ddm, "integer", "string", minimum=1, maximum=limits.DICE // DICE_PER_DDM)]
Targets = Annotated[str | int, *reads(_targets, "string", "integer", minimum=1, examples=["auto", "all", 2])]
WoundScore = Annotated[
    int | None, *reads(or_none(lambda value: values.whole(value, 0)), "integer", "string", minimum=0)
]

_KIND = later("What it is: a hero, an extra, a demi-boss or a boss.")
_FLEE_BELOW = later("The share of his life at or under which he flees.")
_REGENERATION = later("Hit points regained at the end of each round.")


class Hero(Block):
    kind: Kind = key("hero", _KIND)
    attribute: Whole = key(REQUIRED, later("Dice from his attribute."))
    skill: Whole = key(REQUIRED, later("Dice from his weapon skill."))
    dodge: Whole = key(0, later("Dice from his dodge skill."))
    intuition: Whole = key(2, later("Dice added to skill for the initiative roll."))
    acrobatics: Pool | None = key(None, later("His pool to reach the foe; attribute + dodge by default."))
    hp: Positive = key(15, later("Hit points (PV)."))
    armor: Count = key(0, later("Taken off the damage of each hit."))
    soak: Count = key(0, later("Encaissement, also taken off each hit."))
    damage: DiceValue = key(d6(1), later("His weapon's dice, against bosses and wound scores."))
    weapon_wounds: Count = key(1, later("Wounds that his weapon deals, before the margin."))
    targets: Targets | None = key(None, later("How many extras he takes on; the setting by default."))
    parry: Pool | None = key(None, later("His own parry pool, in place of the usual one."))
    flee_below: Share = key(0.0, _FLEE_BELOW)
    position: Annotated[str, *choice("front", "back")] = key(
        "front", later("At the back he shoots or casts, and no foe faces him while the front holds.")
    )
    luck: Pool = key(0, later("Dice that he spends, one by one, to save a failed defence."))
    regeneration: Count = key(0, _REGENERATION)
    heals: Annotated[Heals | None, BeforeValidator(or_nothing)] = key(
        None, later("He heals the worst hurt of the party, in place of his attack.")
    )
    abilities: Names = key((), OWN_ABILITIES)


class DemiBoss(Block):
    kind: Kind = key("demi_boss", _KIND)
    ddm: Ddm = key(REQUIRED, later("Degré de menace: its threat."))
    power: Pool | None = key(None, later("The d6 of damage that it deals; ddm by default."))
    wounds: Positive | None = key(None, later("Wounds that it takes to fell it; ddm by default."))
    wound_score: WoundScore = key(None, later("The damage that a hit must exceed to wound it."))
    abilities: Names = key((), OWN_ABILITIES)


class Extra(DemiBoss):
    kind: Kind = key("extra", _KIND)
    pack: Switch = key(False, later("It is more dangerous with others of a pack."))


class Special(Block):
    exclusive: ClassVar = ((("on_successes",), ("on_double",)),)

    name: Name = key("", later("What replays call it."))
    on_successes: Count | None = key(None, later("Triggered by at least this many successes."))
    on_double: Annotated[int | None, *reads(_face, "integer", "string", minimum=1, maximum=FACES)] = key(
        None, later("Triggered by two dice that show this face.")
    )
    cost: Count = key(0, later("The magic that it spends."))
    damage: DiceValue | None = key(None, later("Dealt with no defence roll."))
    targets: Annotated[str, *choice("one", "all")] = key("one", later("Its own hero, or every hero."))
    heal: DiceValue = key(Dice(), later("Hit points that it gives back to the boss."))

    @classmethod
    def lacks(cls, given: Mapping[str, Any]) -> Refusal | None:
        if "on_successes" not in given and "on_double" not in given:
            return Refusal(_("a special needs a trigger: give it on_successes or on_double"))
        return None


class Boss(Block):
    displaces: ClassVar = {"ddm": ("dice",)}

    kind: Kind = key("boss", _KIND)
    ddm: Ddm | None = key(None, later("Degré de menace: its threat."))
    dice: Pool | None = key(None, later("Its attack pool; 3 × ddm by default."))
    hp: Positive = key(REQUIRED, later("Hit points (PV)."))
    parry: Pool | None = key(None, later("Its parry pool; dice by default."))
    armor: Count = key(0, later("Taken off the damage of each hit."))
    damage: Annotated[tuple[DiceValue, ...], listed(), AfterValidator(_not_empty)] = key(
        (d6(1),), later("Its dice, or a list that its attacks use in turn.")
    )
    attacks: Annotated[int, *whole(1, limits.ATTACKS)] = key(1, later("Attacks a round."))
    magic: Count = key(0, later("Points to pay for its specials."))
    specials: Annotated[tuple[Special, ...], listed()] = key(
        (), later("It uses the first that is triggered.")
    )
    flee_below: Share = key(0.0, _FLEE_BELOW)
    regeneration: Count = key(0, _REGENERATION)
    abilities: Names = key((), OWN_ABILITIES)

    @classmethod
    def lacks(cls, given: Mapping[str, Any]) -> Refusal | None:
        if "dice" not in given and "ddm" not in given:
            return Refusal(_("a boss needs dice or ddm"))
        return None

    def likely_mistakes(self) -> Iterator[tuple[str, str]]:
        if (cost := max((each.cost for each in self.specials), default=0)) > self.magic:
            yield "specials", _("it never uses one that costs {cost}: give it that much magic", cost=cost)

    @property
    def pool(self) -> int:
        return DICE_PER_DDM * (self.ddm or 0) if self.dice is None else self.dice


class Settings(Block):
    mode: Annotated[str, *choice("generic", "detailed")] = key(
        "generic", later("One roll for the whole turn, or a roll for each action."), SITUATION
    )
    first: Annotated[str, *choice("party", "foes", "roll")] = key(
        "party", later("Which side takes its turn first."), SITUATION
    )
    bonus_dice: Whole = key(0, later("Dice that the surroundings add to attacks and parries."), SITUATION)
    movement: Count = key(0, later("Successes that reaching the foe takes, in the first round."), SITUATION)
    handicap: Count = key(0, later("Further successes asked of every attack."), SITUATION)
    behind: Count = key(0, later("Extras in each section who strike from behind."), SITUATION)
    cohesion: Whole = key(0, later("Added to the threat of a section; negative if untrained."), SITUATION)
    rout_at: Annotated[
        float | None, *reads(or_none(values.positive_share), "number", "string", maximum=1)
    ] = key(None, later("The share of foes down at which the rest flee."), SITUATION)
    kills: Annotated[str, *choice("declared", "wounds", "surplus")] = key(
        "declared",
        later("How an attack fells extras. By default declared, or surplus in detailed mode."),
        RULING,
    )
    boss_exchange: Annotated[str, *choice("opposed", "attack_parry")] = key(
        "opposed",
        later("How a boss is fought. By default opposed, or attack_parry in detailed mode."),
        RULING,
    )
    targets: Targets = key(
        "auto",
        later("How many extras a hero takes on: the safest number, all, or so many."),
        RULING,
        ("auto", "all", 1, 2),
    )
    demi_boss_exchange: Annotated[str, *choice("separate", "opposed")] = key(
        "separate", later("Whether missing a demi-boss gets the hero hurt at once."), RULING
    )
    outnumber: Annotated[str, *choice("attack", "both", "none")] = key(
        "attack",
        later("Where a pack's +1 for outnumbering counts: its attack, its defence too, or nowhere."),
        RULING,
    )
    yes_but: Annotated[str, *choice("setback", "clean")] = key(
        "setback", later("Whether a margin of exactly 0 has a price."), RULING
    )
    no_and: Annotated[str, *choice("double", "none")] = key(
        "double", later("Whether a defence with no success at all doubles the damage."), RULING
    )
    npc_damage: Annotated[str, *choice("power", "threat", "margin", "cran")] = key(
        "power", later("The foes' damage: d6 by power, by threat or by margin, or one stepped die."), RULING
    )
    extras_attack: Annotated[str, *choice("section", "one_by_one")] = key(
        "section", later("A section attacks once, or member by member."), RULING
    )
    repeat_defense: Annotated[str, *choice("difficulty", "dice")] = key(
        "difficulty", later("Each further defence in a round is harder, or loses a die."), OPTION
    )
    parry: Annotated[str, *choice("max", "sum")] = key(
        "max", later("A parry uses the better of skill and dodge, or both."), OPTION
    )
    demi_boss_dice: Annotated[int, *reads(_level_dice, enum=[0, 2, 3])] = key(
        0, later("Dice that a demi-boss rolls for its level, per point of DdM; 0 for a fixed level."), OPTION
    )
    raw_dodge: Switch = key(False, later("A hero may still dodge a boss's blow."), OPTION)
    foes_pick: Pick = key("random", later("The order in which the foes are dealt to the heroes."), TACTIC)
    foes_focus: Switch = key(False, later("The foes gang up on the first hero that they pick."), TACTIC)
    leaders_first: Switch = key(False, later("Heroes go for demi-bosses and bosses before extras."), TACTIC)
    opportunity: Switch = key(
        False, later("A hero who turns his back on his section is attacked by it."), HOUSE_RULE
    )
    explode: Switch = key(False, later("Each 6 in a pool adds one more die."), HOUSE_RULE)
    success_on: Whole = key(5, later("The lowest face of a d6 that is a success."), TABLE)
    max_section: Positive = key(6, later("The most extras who can face one hero."), TABLE)
    pack_bonus: Whole = key(2, later("Added to the threat of a section with two or more of a pack."), TABLE)
    wound_size: Positive = key(5, later("For abilities: the damage that is worth one wound."), TABLE)

    @model_validator(mode="before")
    @classmethod
    def _defaults_by_mode(cls, given: dict[str, object]) -> dict[str, object]:
        try:
            detailed = values.one_of("generic", "detailed")(given.get("mode", "generic")) == "detailed"
        except ValueError:
            return given
        return {"kills": "surplus", "boss_exchange": "attack_parry", **given} if detailed else given

    def likely_mistakes(self) -> Iterator[tuple[str, str]]:
        if not 1 < self.success_on <= FACES:
            yield "success_on", _("with {value}, every die gives the same result", value=self.success_on)
