"""One published stat block as a V1 creature."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from sim.fields import values
from sim.fields.tree import Map
from sim.language import _
from sim.language.text import printable, shown
from sim.scenario.reading.cells import Lost, intact
from sim.scenario.reading.published import figures
from sim.scenario.reading.published.abilities import AbilityReader, Outfit
from sim.scenario.reading.published.attacks import Attack, options_of
from sim.scenario.reading.published.labels import DESCRIBED, TRAITS, Entry, Field
from sim.scenario.reading.published.line import Changed, Dropped, Drops, Line, plain, tidy, unmarked
from sim.scenario.reading.published.swings import Swing, attack_keys, swings_of
from sim.scenario.reading.published.traits import first_defences, plain_defences, traits_of

# No published figure or attack line comes near this, and under it each takes a bounded time to read.
_LONGEST_FIELD, _LONGEST_PROSE = 1_000, 50_000
_LONGEST_RATING = 60
_HP_A_LEVEL = 12
_NOTHING = ("", "-", "--", "none", "null", "n/a", "aucun", "aucune")
_RANGED_BY_LINE = {Field.FULL_ATTACK: None, Field.MELEE: False, Field.ATTACK: None}


class Published(NamedTuple):
    name: str
    v1: dict[str, Any]  # as a scenario would have it
    rating: str
    dropped: Drops
    outfit: Outfit


def is_from_another_edition(entry: Entry) -> bool:
    """An older one has `HD 4+1` and an armour class that goes down; the fifth has `+4 to hit, reach`."""
    hit_dice, hp, ac, attack, other = (
        plain(
            tidy(" ".join(str(each)[:_LONGEST_FIELD] for at in fields for each in entry.fields.get(at, ())))
        )
        for fields in ([Field.HIT_DICE], [Field.HP], [Field.AC], _RANGED_BY_LINE, [Field.OTHER])
    )
    is_low = re.fullmatch(r"-?\d( ?\[\d+\])?", ac) and not re.search(r"\dd\d", hit_dice + hp)
    return bool(
        any(entry.fields.get(Field.OLDER_EDITION, ()))
        or re.match(r"\d+ ?[+-] ?\d+\b(?! ?d)", hit_dice)
        or (is_low and attack and not re.search(r"(?<!\d)[+-]\d", attack))
        or re.search(r"to hit, r|(weapon|spell) attack:|-actions?\]", attack or other)
    )


def other_edition() -> str:
    return _("these figures are another edition's: only D&D 3, D&D 3.5 and Pathfinder 1 can be imported")


class BlockReader:
    """Reads one entry. What it cannot do without raises ValueError with the cause."""

    def __init__(self, entry: Entry) -> None:
        self._entry, self._fields = entry, entry.fields
        self._drops: Drops = [(Dropped.UNREAD, each) for each in entry.untitled]
        self._traits: list[str] = []  # those that follow a figure

    def published(self, name: str, library: Map | None) -> Published:
        self._refuse_the_unreadable()
        hp, ac = self._hit_points(), self._required(Field.AC, figures.armour_class)
        initiative = self._figure(Field.INITIATIVE, figures.modifier)
        dex, con = self._scores()
        dex_bonus = (dex - 10) // 2 if dex else 0
        melee, shots = swings_of(self._options(), self._base_attack(), self._drops)
        attacks, rating, traits = attack_keys(melee, shots), self._rating(), self._all_traits()
        outfit, traits = (
            self._outfit(library, melee, traits, rating, hp) if library else (Outfit({}, {}), traits)
        )
        optional = {
            "health": con,
            "dex_bonus": dex_bonus,
            "initiative": 0 if initiative is None else initiative - dex_bonus,
        }
        whole = {"combat": attacks["combat"], "hp": hp} | {
            key: each for key, each in optional.items() if each
        }
        whole |= {"ac": ac, **plain_defences(traits, self._drops)}
        # In D&D a hit always deals 1 point.
        block = {key: values.whole(each) for key, each in whole.items()} | attacks | {"min_damage": 1}
        return Published(name, block, rating, list(dict.fromkeys(self._drops)), outfit)

    def _outfit(
        self, library: Map, swings: list[Swing], traits: list[str], rating: str, hp: int
    ) -> tuple[Outfit, list[str]]:
        """And the traits that are not in it. With no Challenge Rating, its hit points suggest one."""
        level = re.match(r"\d{1,2}", tidy(rating))
        descriptions = " ".join(f"{each.rstrip('.')}." for each in self._texts(Field.DESCRIPTIONS))
        reader = AbilityReader(library, descriptions, int(level[0]) if level else hp // _HP_A_LEVEL)
        played = reader.take_effects([each.effects for each in swings])
        self._drops = [(kind, text) for kind, text in self._drops if text not in played]
        mentioned = plain(" ".join([*traits, *(text for _kind, text in self._drops)]))
        titles = [title for title in reader.described if plain(title) not in mentioned]
        left = [rest for trait in (*traits, *titles) for rest in reader.take(trait)]
        reader.take_kind(" ".join(self._texts(Field.KIND)))
        self._drops += [(Dropped.DETAIL, each) for each in reader.unplayed]
        return reader.outfit(), left

    def _refuse_the_unreadable(self) -> None:
        if not any(each for field, each in self._fields.items() if field is not Field.NAME):
            raise ValueError(_("it has no figures"))
        if self._entry.is_shifted:
            message = _(
                "its row goes past the last title, with {value}: put quotes around a cell that holds a comma",
                value=shown(self._entry.untitled[-1]),
            )
            raise ValueError(message)
        if is_from_another_edition(self._entry):
            raise ValueError(other_edition())

    def _texts(self, field: Field) -> list[str]:
        """Those that hold more than a dash."""
        written = [str(intact(each)) for each in self._fields.get(field, ())]
        limit = _LONGEST_PROSE if field in (*TRAITS, Field.DESCRIPTIONS) else _LONGEST_FIELD
        if sum(map(len, written)) > limit:
            message = _(
                "{value} is past the limit of {limit} characters", value=shown(written[0]), limit=limit
            )
            raise ValueError(message)
        return [text for each in written if (text := tidy(unmarked(each))).lower() not in _NOTHING]

    def _figure(self, field: Field, read: Callable[[Line], int | None]) -> int | None:
        """From the field's first value. Any other figure in it is reported."""
        found = []
        for text in self._texts(field):
            found.append(read(line := Line(text)))
            if found[-1] is None or found[-1] != found[0]:
                self._drops.append((Dropped.UNREAD, f"{field.name.lower().replace('_', ' ')} {text}"))
            else:
                self._traits.append(line.rest())
        return found[0] if found else None

    def _required(self, field: Field, read: Callable[[Line], int | None]) -> int:
        is_armour = field is Field.AC
        if not (texts := self._texts(field)):
            raise ValueError(_("it has no armour class") if is_armour else _("it has no hit points"))
        if (figure := self._figure(field, read)) is None or (figure < 1 and not is_armour):
            if is_armour:
                raise ValueError(_("{value} cannot be read as its armour class", value=shown(texts[0])))
            raise ValueError(_("{value} cannot be read as its hit points", value=shown(texts[0])))
        return figure

    def _hit_points(self) -> int:
        """Beside hit points, a bare number of Hit Dice is only how many they are."""
        dice = self._texts(Field.HIT_DICE)
        if self._texts(Field.HP) or not dice or (Field.HP in self._fields and dice[0].isdigit()):
            self._traits += [_after_hit_points(each) for each in dice]
            return self._required(Field.HP, figures.hit_points)
        return self._required(Field.HIT_DICE, figures.hit_points)

    def _scores(self) -> tuple[int | None, int | None]:
        """Dex and Con."""
        listed, left = figures.scores(Line(", ".join(self._texts(Field.ABILITIES))))
        self._drops += [(Dropped.UNREAD, each) for each in left if each]
        for field in (Field.DEX, Field.CON):
            if any(self._fields.get(field, ())) or self._texts(field):
                listed.setdefault(field.name.lower(), self._figure(field, figures.score) or 0)
        self._drops += [(Changed.NO_SCORES, "")] * (not {"dex", "con"} <= listed.keys())
        return listed.get("dex"), listed.get("con")

    def _rating(self) -> str:
        """A spreadsheet takes `1/2` for a date, whose day and month no longer tell which came first."""
        rating = (self._fields.get(Field.RATING) or [""])[0]
        if isinstance(rating, Lost):
            self._drops.append((Dropped.UNREAD, str(rating)))
            return ""
        text = f"{rating:.3g}" if isinstance(rating, float) else str(rating)
        return printable(text[:_LONGEST_RATING].partition(";")[0])

    def _all_traits(self) -> list[str]:
        listed = [
            f"{word and _(word)} {text}" for field, word in TRAITS.items() for text in self._texts(field)
        ]
        listed += [each for each in self._texts(Field.DESCRIPTIONS) if not re.search(DESCRIBED, plain(each))]
        listed += [_("spells")] * any(
            str(each).lower() not in _NOTHING for each in self._fields.get(Field.SPELLS, ())
        )
        traits = (trait for text in (*self._traits, *listed) for trait in traits_of(text))
        return list(first_defences(traits, self._drops))

    def _base_attack(self) -> int | None:
        """As published, or else that of an animal or vermin: three quarters of its Hit Dice."""
        written = str((self._fields.get(Field.BASE_ATTACK) or [""])[0])
        published = figures.modifier(Line(tidy(written[:_LONGEST_FIELD])))
        dice = max(figures.hit_dice(" ".join(self._texts(at)).lower()) for at in (Field.HP, Field.HIT_DICE))
        return 3 * dice // 4 if published is None and dice else published

    def _line(self, field: Field) -> str:
        """A second line is another option, unless the first is unfinished, or it is that one's bonus."""
        line = ""
        for text in self._texts(field):
            goes_on = re.search(r"^\D*$|(\b(and|et)|,)$", line) or re.fullmatch(r"[-+/\d]+", text)
            line += f" {text}" if goes_on else f" or {text}"
        return line

    def _options(self) -> list[list[Attack]]:
        """Those of the full attack, and then any weapon that only the other lines have."""
        damage = "; ".join(self._texts(Field.DAMAGE))
        lines = {field: line for field in _RANGED_BY_LINE if (line := self._line(field))}
        figured = {
            field: line for field, line in lines.items() if any(map(str.isdigit, line))
        }  # not `as above`
        options: list[list[Attack]] = []
        for field, line in (figured or lines).items():
            known = {stem for option in options for attack in option for stem in attack.stems}
            further = options_of(line, "" if options else damage, ranged=_RANGED_BY_LINE[field])
            options += [each for each in further if not options or any(one.stems - known for one in each)]
        return options + options_of(self._line(Field.RANGED), ranged=True)


def _after_hit_points(text: str) -> str:
    figures.hit_points(line := Line(text))
    return line.rest()
