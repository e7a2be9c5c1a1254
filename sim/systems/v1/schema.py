"""The keys of a V1 creature, and V1's settings."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, ClassVar, NamedTuple

from pydantic import AfterValidator, BeforeValidator, ValidationInfo

from sim import limits
from sim.abilities.schema import Names
from sim.dice.notation import Dice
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
    Penalty,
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
from sim.fields.spellings import spelled
from sim.language import _, later
from sim.language.text import plain_signs, shown
from sim.systems.shared import OWN_ABILITIES, Heals, Pick, or_nothing

# From these values up, a bonus looks like an ability score, and a CA like a DnD3 AC.
AVERAGE_SCORE = 10
LOOKS_LIKE_AN_AC = 14


class Level(NamedTuple):
    """A Hero Wars level, written `^3`."""

    row: str

    def __str__(self) -> str:
        return f"^{self.row}"


def _table(info: ValidationInfo, name: str) -> Any:
    """Values are checked against the settings as written, so that all faults show at once."""
    table = (info.context or {}).get(name)
    return table if isinstance(table, dict) else {}


def _row(table: str, number: Any = None, *, optional: bool = True) -> tuple[Any, Any]:
    """A row of the table or, given a reader for it, a number."""

    def read(value: object, info: ValidationInfo) -> Any:
        if optional and values.is_none(value):
            return None
        rows = _table(info, table)
        if number and values.looks_numeric(value) and not (isinstance(value, str) and spelled(value, rows)):
            return number(value)
        return values.row_of(rows, value)

    return reads(read, "string", "number" if number else "null", table=table)


def _or_level(table: str, otherwise: Any) -> tuple[Any, Any]:
    def read(value: object, info: ValidationInfo) -> Any:
        if isinstance(value, str) and (text := plain_signs(value)).startswith("^"):
            return Level(values.row_of(_table(info, table), str(values.whole(text[1:]))))
        return otherwise(value)

    return reads(read, "string", "integer")


def _increment(value: object) -> float:
    if distance := values.metres(value):
        return distance
    raise ValueError(_("{value} is too low: write more than 0", value=shown(value)))


Damage = Annotated[Dice | Level, *_or_level("hero_wars_damage", values.dice)]
Increment = Annotated[float | None, *reads(or_none(_increment), "number", "string")]
Distance = Annotated[str | float, *_row("range_bands", values.metres, optional=False)]


class Attack(Block):
    shorthand = "damage"
    damage: Damage = key(REQUIRED, later("Dice, or a Hero Wars level."))
    penalty: Penalty | None = key(None, later("Its own penalty, in place of the ladder's."))


class Ranged(Block):
    shorthand = "weapon"
    displaces: ClassVar = {"weapon": ("damage", "increment", "thrown")}

    weapon: Annotated[str | None, *_row("ranged_weapons")] = key(
        None, later("A row of ranged_weapons, which the other keys override.")
    )
    damage: Damage | None = key(None, later("Dice, or a Hero Wars level."))
    increment: Increment = key(None, later("The range increment, in metres."))
    thrown: Switch | None = key(None, later("Thrown: adds str_bonus, and needs no reloading."))
    skill: Whole | None = key(None, later("The skill to shoot with; combat by default."))
    shots: Annotated[int | None, *whole(1, limits.ATTACKS)] = key(
        None, later("Dice a round, in place of those that the skill gives.")
    )
    aim: Whole = key(0, later("Added to each shot; he then shoots every other round."))

    @classmethod
    def lacks(cls, given: Mapping[str, Any]) -> Refusal | None:
        if values.is_none(given.get("weapon")) and "damage" not in given and or_nothing(given) is not None:
            return Refusal(_("a ranged attack needs a weapon or damage"))
        return None


class Special(Block):
    name: Name = key("", later("What replays call it."))
    damage: Damage = key(Dice(), later("Dice, or a Hero Wars level."))
    effect: Annotated[str, *choice("none", "trip", "disarm")] = key("none", later("What else it does."))
    uses: Count = key(1, later("How many times a fight it can be used."))
    ignore_ca: Switch = key(False, later("It needs only to win the pass."))


def bonus_of(score: int) -> int:
    return (score - AVERAGE_SCORE) // 2


def _score(value: object) -> int:
    score = values.whole(value)
    if score < 0 or plain_signs(str(value)).startswith("+"):
        message = _("{value} is a bonus, not a score: give it as str_bonus or dex_bonus", value=shown(value))
        raise ValueError(message)
    return score


Score = Annotated[int | None, *reads(_score, "integer", "string", minimum=0)]


class _Body(Block):
    """Apart from the other keys, whose annotations need the name `str`."""

    combat: Whole = key(REQUIRED, later("Combat skill, added to the d20."))
    hp: Positive = key(REQUIRED, later("Hit points (PV)."))
    health: Positive = key(10, later("Santé, the CON score: what is lost once hit points are gone."))
    str_bonus: Whole = key(0, later("Strength bonus, not the score."))
    dex_bonus: Whole = key(0, later("Dexterity bonus, not the score."))
    str: Score = key(None, later("The Strength score, in place of its bonus: 16 gives +3."))
    dex: Score = key(None, later("The Dexterity score, in place of its bonus: 16 gives +3."))

    def model_post_init(self, _context: Any, /) -> None:
        """Rules read the bonuses alone. One that comes from a score does not count as written."""
        for name, score in (("str_bonus", self.str), ("dex_bonus", self.dex)):
            if score is not None:
                object.__setattr__(self, name, bonus_of(score))


class Creature(_Body):
    exclusive: ClassVar = (
        (("ca",), ("ac",), ("armor", "natural_armor", "shield", "ca_bonus")),
        (("weapon",), ("damage",), ("attacks",)),
        (("str_bonus",), ("str",)),
        (("dex_bonus",), ("dex",)),
    )

    initiative: Whole = key(0, later("A further modifier to the initiative roll."))
    ca: Whole | None = key(None, later("The whole CA, in place of its parts."))
    ac: Whole | None = key(None, later("A DnD3 armour class: CA is 10 less."))
    armor: Annotated[str | int | None, *_row("armors", values.whole)] = key(
        None, later("A row of armors, or a number.")
    )
    natural_armor: Annotated[int | Level, *_or_level("hero_wars_ca", values.whole)] = key(
        0, later("A number, or a Hero Wars level from ^1 to ^6.")
    )
    shield: Annotated[str | None, *_row("shields")] = key(None, later("A row of shields."))
    ca_bonus: Whole = key(0, later("Any other CA: size, dodge, a class bonus."))
    weapon: Annotated[str | None, *_row("weapons")] = key(
        None, later("A row of weapons; unarmed by default.")
    )
    damage: Damage | None = key(None, later("Dice, or a Hero Wars level."))
    attacks: Annotated[tuple[Attack, ...], listed()] = key((), later("Natural attacks, one die each."))
    ranged: Annotated[Ranged | None, BeforeValidator(or_nothing)] = key(
        None, later("A row of ranged_weapons, or a block.")
    )
    position: Annotated[str, *choice("front", "back")] = key(
        "front", later("At the back he shoots or heals while anyone stands in front.")
    )
    trade_attacks: Switch = key(True, later("He gives up extra attacks to cancel the crowd penalty."))
    flee_below: Share = key(0.0, later("The share of his life at or under which he flees."))
    pursuit: Whole | None = key(None, later("The margin needed to break off from him; dex_bonus by default."))
    specials: Annotated[tuple[Special, ...], listed()] = key(
        (), later("Spells and manoeuvres, used in order.")
    )
    min_damage: Whole | None = key(None, later("The least that his hits deal; the setting by default."))
    soak: Count = key(0, later("Comes off every hit that he takes."))
    regeneration: Count = key(0, later("Hit points regained at the end of each round that he stands."))
    heals: Annotated[Heals | None, BeforeValidator(or_nothing)] = key(
        None, later("He heals the worst hurt of his side: dice, or a block.")
    )
    abilities: Names = key((), OWN_ABILITIES)

    def likely_mistakes(self) -> Iterator[tuple[str, str]]:
        for name, bonus in (("str_bonus", self.str_bonus), ("dex_bonus", self.dex_bonus)):
            if bonus >= AVERAGE_SCORE and name in self.model_fields_set and self.ac is None:
                message = _(
                    "{value} looks like a score, not a bonus: a score of {value} gives {bonus}",
                    value=bonus,
                    bonus=bonus_of(bonus),
                )
                yield name, message
        if self.ca is not None and self.ca >= LOOKS_LIKE_AN_AC:
            yield "ca", _("{value} looks like a DnD3 AC: if so, write ac: {value}", value=self.ca)

    def held_back(self, friends: Sequence[Any], settings: Any) -> Iterator[tuple[str, str]]:
        is_covered = self.position == "back" and any(each.position != "back" for each in friends)
        if self.specials and is_covered:
            message = later(
                "specials need contact, so at the back he uses none while anyone stands in front: "
                "for a spell cast from afar, give him an ability such as fireball"
            )
            yield "specials", _(message)
        is_armed = self.weapon or self.damage is not None or self.attacks
        is_a_shooter = self.ranged and (self.ranged.skill or self.combat) > self.combat
        if is_a_shooter and is_armed and self.position != "back" and not settings.approach:
            yield (
                "ranged",
                _("he stands in front, and so never shoots: put him at the back, or set an approach"),
            )


class _WeaponRow(Block):
    shorthand = "damage"
    damage: DiceValue = key(REQUIRED, later("Its dice."))
    runequest: DiceValue | None = key(None, later("Its dice under damage_table: runequest."))


class Weapon(_WeaponRow):
    one_handed_sword: Switch = key(False, later("A main gauche counts against it."))


class RangedWeapon(_WeaponRow):
    increment: Increment = key(None, later("The range increment, in metres."))
    thrown: Switch = key(False, later("Thrown: adds str_bonus, and needs no reloading."))


class Armor(Block):
    shorthand = "bonus"
    bonus: Whole = key(REQUIRED, later("What it adds to CA."))
    max_dex: Annotated[int | None, *reads(or_none(values.whole), "integer", "string")] = key(
        None, later("The most dex_bonus that counts under it.")
    )


def _one_penalty_a_die(ladder: dict[int, tuple[int, ...]]) -> dict[int, tuple[int, ...]]:
    for dice, penalties in ladder.items():
        if len(penalties) != dice:
            message = _(
                "the row for {dice} dice has {count} penalties: give one for each die",
                dice=dice,
                count=len(penalties),
            )
            raise Refusal(message, str(dice))
    return ladder


Ladder = Annotated[
    dict[Annotated[int, *whole(1, limits.ATTACKS)], Annotated[tuple[Penalty, ...], listed()]],
    AfterValidator(_one_penalty_a_die),
]


class Settings(Block):
    approach: Annotated[tuple[Distance, ...], listed(limits.ROUNDS)] = key(
        (), later("Rounds of shooting before contact: a band or metres for each."), SITUATION
    )
    range: Distance = key("short", later("How far back fighters shoot from: a band or metres."), SITUATION)
    initiative_bonus: Whole = key(
        0, later("Added to the pass dice of whoever holds the initiative."), SITUATION
    )
    critical: Annotated[str, *choice("health", "double", "max", "none")] = key(
        "health",
        later("A natural 20's damage goes straight to Santé, or is double, highest or ordinary."),
        RULING,
    )
    down_at: Annotated[str, *choice("health", "hp")] = key(
        "health", later("A fighter is down at 0 Santé, or already at 0 hit points."), RULING
    )
    heavy_fire: Positive = key(
        2, later("How many shooters it takes to make a shooter stop and reload."), RULING, (1, 2, 3)
    )
    same_source_penalty: Switch = key(
        False, later("Facing several dice from one opponent costs 1 for each of them."), OPTION
    )
    damage_table: Annotated[str, *choice("dnd3", "runequest")] = key(
        "dnd3", later("Whose weapon damage is used."), OPTION
    )
    party_pick: Pick = key("random", later("Which foes the party goes for first."), TACTIC)
    foes_pick: Pick = key("random", later("Which party members the foes go for first."), TACTIC)
    party_focus: Switch = key(False, later("The party gangs up on its first pick."), TACTIC)
    foes_focus: Switch = key(False, later("The foes gang up on their first pick."), TACTIC)
    min_damage: Whole = key(0, later("The least that a plain hit or a shot deals."), HOUSE_RULE, (0, 1))
    crowd_penalty: Penalty = key(3, later("The penalty for each opponent beyond the first."), TABLE)
    extra_attacks_at: Annotated[tuple[Whole, ...], listed(limits.ATTACKS - 1)] = key(
        (6, 11), later("The skills at which a fighter rolls one more die."), TABLE
    )
    attack_penalties: Ladder = key({}, later("The penalty of each die, by number of dice."), TABLE)
    weapons: dict[str, Weapon] = key({}, later("Melee weapons and their damage."), TABLE)
    ranged_weapons: dict[str, RangedWeapon] = key({}, later("Ranged weapons, their damage and range."), TABLE)
    armors: dict[str, Armor] = key({}, later("Armours, their CA and their cap on dex_bonus."), TABLE)
    shields: dict[str, Whole] = key({}, later("What each shield adds to CA."), TABLE)
    range_bands: dict[str, Whole] = key({}, later("The difficulty of a shot at each band."), TABLE)
    hero_wars_damage: dict[str, DiceValue] = key({}, later("The damage of each Hero Wars level."), TABLE)
    hero_wars_ca: dict[str, Whole] = key({}, later("The CA of each Hero Wars level."), TABLE)
