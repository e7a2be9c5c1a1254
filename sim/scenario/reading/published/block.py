"""One published stat block as a V1 creature."""

from collections.abc import Callable
from typing import Any, NamedTuple

from sim import limits
from sim.fields import values
from sim.language import _
from sim.language.text import printable, shown
from sim.scenario.reading.cells import Lost, intact
from sim.scenario.reading.published import figures
from sim.scenario.reading.published.attacks import Attack, Blow, blows_of, options_of
from sim.scenario.reading.published.damage import Dropped, Drops
from sim.scenario.reading.published.labels import Entry, Field, plain_text, unmarked

# No published figure or attack line comes near this, and under it each takes a bounded time to read.
_LONGEST_FIELD = 1_000
_LONGEST_RATING = 60
_NOTHING = ("", "-", "--", "none", "null", "n/a", "aucun", "aucune")


class Published(NamedTuple):
    name: str
    v1: dict[str, Any]  # as a scenario would have it
    rating: str
    dropped: Drops


class BlockReader:
    """Reads one entry. What it cannot do without raises ValueError with the cause."""

    def __init__(self, entry: Entry) -> None:
        self._fields = entry.fields
        self._drops: Drops = []

    def published(self, name: str) -> Published:
        if self._fields.keys() <= {Field.NAME}:
            raise ValueError(_("it has no figures"))
        hp, ac = self._hit_points(), self._armour_class()
        dex, con = self._score(Field.DEX), self._score(Field.CON)
        dex_bonus = (dex - 10) // 2 if dex else 0
        initiative = self._optional(Field.INITIATIVE, figures.modifier)
        combat, attacks = self._attacks()
        optional = {
            "health": con,
            "dex_bonus": dex_bonus,
            "initiative": None if initiative is None else initiative - dex_bonus,
        }
        whole = {
            "combat": combat,
            "hp": hp,
            **{key: each for key, each in optional.items() if each},
            "ac": ac,
        }
        block = {key: values.whole(each) for key, each in (whole | self._defences()).items()}
        rating = self._rating()
        return Published(name, block | attacks, rating, list(dict.fromkeys(self._drops)))

    def _text(self, field: Field) -> str:
        """Empty where the field is missing, or holds only a dash."""
        written = str(intact((self._fields.get(field) or [""])[0]))
        if len(written) > _LONGEST_FIELD:
            raise ValueError(
                _(
                    "{value} is past the limit of {limit} characters",
                    value=shown(written),
                    limit=_LONGEST_FIELD,
                )
            )
        return "" if (text := plain_text(unmarked(written))) in _NOTHING else text

    def _written(self, field: Field) -> str:
        return str((self._fields.get(field) or [""])[0])[:_LONGEST_FIELD]

    def _optional(self, field: Field, read: Callable[[str], int | None]) -> int | None:
        figure = read(text) if (text := self._text(field)) else None
        if text and figure is None:
            self._drops.append((Dropped.UNREAD, f"{field.name.lower()} {text}"))
        return figure

    def _armour_class(self) -> int:
        if not (text := self._text(Field.AC)):
            raise ValueError(_("it has no armour class"))
        if (ac := figures.armour_class(text)) is None:
            raise ValueError(
                _("{value} cannot be read as its armour class", value=shown(self._written(Field.AC)))
            )
        return ac

    def _rating(self) -> str:
        """A spreadsheet takes `1/2` for a date, whose day and month no longer tell which came first."""
        rating = (self._fields.get(Field.RATING) or [""])[0]
        if isinstance(rating, Lost):
            self._drops.append((Dropped.UNREAD, str(rating)))
            return ""
        return (
            f"{rating:.3g}"
            if isinstance(rating, float)
            else printable(str(rating)[:_LONGEST_RATING].partition(";")[0])
        )

    def _hit_points(self) -> int:
        """A total before a mean. Beside hit points, a bare number of Hit Dice is only how many they are."""
        given = [field for field in (Field.HP, Field.HIT_DICE) if self._text(field)]
        if not given or (
            given == [Field.HIT_DICE] and Field.HP in self._fields and self._text(given[0]).isdigit()
        ):
            raise ValueError(_("it has no hit points"))
        text = self._text(given[0])
        if hp := figures.stated_hit_points(text) or figures.mean_roll(text):
            return hp
        raise ValueError(_("{value} cannot be read as its hit points", value=shown(self._written(given[0]))))

    def _score(self, field: Field) -> int | None:
        if field in self._fields:
            return self._optional(field, figures.score)
        score = figures.score_among(field.name.lower(), self._text(Field.ABILITIES))
        self._drops += [(Dropped.NO_SCORES, "")] * (score is None)
        return score

    def _defences(self) -> dict[str, int]:
        """They may be anywhere among the qualities, or follow the hit points."""
        anywhere = (Field.HP, Field.HIT_DICE, Field.AC, Field.QUALITIES, Field.SOAK, Field.REGENERATION)
        text = plain_text(
            unmarked("; ".join(str(each) for field in anywhere for each in self._fields.get(field, ())))
        )
        healing = [
            figures.modifier(plain_text(str(each)).lstrip("("))
            for each in self._fields.get(Field.REGENERATION, ())
        ]
        found = {
            "soak": figures.soak(f"dr {self._text(Field.SOAK)}; {text}"),
            "regeneration": sum(each for each in healing if each and each > 0) or figures.regeneration(text),
        }
        found = {key: amount for key, amount in found.items() if amount}
        self._drops += [(Dropped.BYPASS, "")] * bool(found)
        return found

    def _base_attack(self) -> int | None:
        """As published, or else that of an animal or vermin: three quarters of its Hit Dice."""
        published = figures.modifier(plain_text(self._written(Field.BASE_ATTACK)))
        dice = figures.hit_dice(plain_text(f"{self._written(Field.HP)} {self._written(Field.HIT_DICE)}"))
        return 3 * dice // 4 if published is None and dice else published

    def _options(self) -> list[list[Attack]]:
        lines = [self._text(field) for field in (Field.FULL_ATTACK, Field.MELEE, Field.ATTACK)]
        line = max(lines, key=lambda line: (any(map(str.isdigit, line)), bool(line)))  # not `as above`
        options = options_of(line, self._text(Field.DAMAGE)) + options_of(
            self._text(Field.RANGED), ranged=True
        )
        for field in (Field.FULL_ATTACK, Field.MELEE, Field.ATTACK, Field.RANGED):
            further = (plain_text(str(each)[:_LONGEST_FIELD]) for each in self._fields.get(field, ())[1:])
            self._drops += [(Dropped.OPTION, each) for each in further if each not in _NOTHING]
        if not options:
            raise ValueError(_("it has no attack"))
        return options

    def _attacks(self) -> tuple[int, dict[str, Any]]:
        """`combat`, and the keys of the first melee and the first ranged attacks that take hit points."""
        options, base_attack = self._options(), self._base_attack()
        chosen: dict[bool, list[Blow]] = {}  # by whether they are ranged
        for option in options:
            for is_ranged in (False, True):
                attacks = [attack for attack in option if attack.is_ranged == is_ranged]
                if is_ranged in chosen:
                    self._drops += [(Dropped.OPTION, attack.text) for attack in attacks]
                elif blows := blows_of(attacks, base_attack, self._drops, limits.ATTACKS):
                    chosen[is_ranged] = blows
        if not chosen:
            raise _no_blow([attack for option in options for attack in option])
        melee, shots = chosen.get(False, []), chosen.get(True, [])
        combat = max(blow.bonus for blow in melee or shots)
        keys: dict[str, Any] = {}
        if len(melee) == 1:
            keys["damage"] = str(melee[0].damage)
        elif melee:
            keys["attacks"] = [
                {"damage": str(blow.damage), "penalty": values.whole(combat - blow.bonus)} for blow in melee
            ]
        if shots:
            keys["ranged"] = {"damage": str(shots[0].damage), "skill": values.whole(shots[0].bonus)}
            keys["ranged"] |= {"shots": len(shots)} if len(shots) > 1 else {}
        return combat, keys


def _no_blow(attacks: list[Attack]) -> ValueError:
    value = shown(", ".join(attack.text for attack in attacks))
    if any(attack.is_swarm for attack in attacks):
        return ValueError(
            _("a swarm has no bonus to hit, and neither base attack nor Hit Dice to give it one")
        )
    if any(attack.bonuses and attack.damage for attack in attacks):
        return ValueError(_("its attacks take no hit points: {value}", value=value))
    return ValueError(_("no attack with a bonus to hit and damage can be read in {value}", value=value))
