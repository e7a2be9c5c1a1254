"""The lines of a pasted page: what each starts with, and whether it goes on with the one above."""

import re
from collections.abc import Container, Iterator
from itertools import accumulate

from sim.language.text import clean_name
from sim.scenario.reading.published.labels import (
    ATTACK_LINES,
    DESCRIBED,
    LONGEST_LABEL,
    TRAITS,
    Field,
    field_meant,
    field_of,
)
from sim.scenario.reading.published.line import plain, tidy, unmarked

LONGEST_NAME = 100
LONGEST_LINE = 5_000  # no field is near it; past it, a line is prose
_MOST_LABEL_WORDS = 5
_MOST_NAME_WORDS = 12
_MOST_WRAPS = 4  # within one bracket
ATTACKS = {*ATTACK_LINES, Field.DAMAGE}
_SCORES = {Field.ABILITIES, Field.DEX, Field.CON}
OPENING = {Field.NAME, Field.HP, Field.HIT_DICE, Field.AC, Field.INITIATIVE}
_WORDY = {*TRAITS, Field.SPELLS, Field.OTHER} - {Field.SOAK, Field.REGENERATION, Field.FAST_HEALING}

_SCORES_LINE = re.compile(r"(str|for|force|dex)\.? ?:? ?(\d+|-+)[ ,;].{0,30}\b(dex|con)(?![a-z])|str \d+,$")
ATTACK_LINE = re.compile(r"[^.:;]{0,100}?[+-] ?\d+[^.:;]{0,40}?\(.{0,20}?\d")
_GOES_ON = re.compile(r"^(\W|(and|or|et|ou|plus) )|\d")
_UNFINISHED = re.compile(r"(\b(and|or|et|ou|plus)|[,;(+/-])$")
_GLUED_LABEL = re.compile(r"Melee(?=[a-z])|Ranged(?=[a-z])|[A-Za-z]{2,6}(?=[+\d–-])")


def lines_of(text: str) -> Iterator[tuple[int, str]]:
    """Each with its number."""
    return _with_brackets_whole(list(map(_cleaned, text.split("\n"))))


def _cleaned(line: str) -> str:
    """With a tab between cells. A table's rule is a blank line."""
    cells = map(clean_name, re.split(r"[\t|]", unmarked(line).strip(" |#=>")))
    line = "\t".join(cells).strip("\t")
    return line if set(line) - set("-_:\t") else ""


def _with_brackets_whole(lines: list[str]) -> Iterator[tuple[int, str]]:
    """A line that wraps before a bracket or within one is one line, whatever the next starts with."""
    depths = [line.count("(") - line.count(")") for line in lines]
    start = 0
    for end, following in enumerate([*lines[1:], ""], start=1):
        depth = sum(depths[start:end]) if end - start <= _MOST_WRAPS else 0
        closes = depth > 0 and min(accumulate(depths[end : end + _MOST_WRAPS]), default=0) < 0
        is_cut = following.startswith(("(", "de taille", "taille ")) or lines[end - 1].endswith("de taille")
        if not (closes or (lines[end - 1] and is_cut)):
            yield start + 1, " ".join(lines[start:end])
            start = end


def start_of(text: str) -> str:
    return plain(tidy(text[: 2 * LONGEST_NAME]))


def labelled(text: str) -> tuple[Field, str] | None:
    """The field that the text starts with. With no colon, it must go on as that field does."""
    start = start_of(text)
    if _SCORES_LINE.match(start):
        return Field.ABILITIES, text
    if re.fullmatch(r"(str|for)\W+dex\W+con\b\D*", start):  # the scores are on the line below
        return Field.ABILITIES, ""
    if re.match(DESCRIBED, start):
        return Field.DESCRIPTIONS, text
    label, colon, value = text[: LONGEST_LABEL + 1].replace("\t", ":", 1).partition(":")
    if colon and (field := field_meant(label)):
        return field, text[len(label) + 1 :].lstrip(" :").removeprefix("\t" * (text[len(label)] == ":"))
    if (glued := _GLUED_LABEL.match(text)) and field_of(glued[0]):
        text = f"{glued[0]} {text[glued.end() :]}"
    words = text.split(" ", _MOST_LABEL_WORDS)
    for count in range(min(len(words), _MOST_LABEL_WORDS), 0, -1):
        if field := field_of(" ".join(words[:count])):
            value = " ".join(words[count:])
            return (field, value) if _goes_on_as(field, value) else None
    return None


def _goes_on_as(field: Field, written: str) -> bool:
    value = start_of(written)
    if field in ATTACKS:
        is_cut = field in (Field.MELEE, Field.RANGED) and written[:1].islower() and not value.endswith(".")
        return is_cut or re.match(r".{0,100}?([+-] ?\d|\d ?d\d)|$", value) is not None
    if field in _WORDY:
        return len(value.split()) < _MOST_NAME_WORDS or not value.endswith(".") or "," in value
    return field is not Field.NAME and re.match(r"\(?[+-]? ?\d|-|$|(str|for)\b", value) is not None


def goes_on(field: Field, value: str, line: str, label: Field | None, seen: Container[Field | None]) -> bool:
    """Whether the line is the rest of the field's value, which a narrow page has wrapped."""
    is_lower = not line[0].isupper() and not line[0].isdigit()
    if len(value) > LONGEST_LINE or field is Field.NAME:
        return not value and label is None
    if field is Field.DESCRIPTIONS:
        return label is not field and (not value.endswith(".") or is_prose(line))
    if ":" in line[:LONGEST_LABEL] and (label or not is_lower):
        return False
    if not value or _UNFINISHED.search(value[-6:]):
        is_repeated = label in seen and label not in (Field.OTHER, *TRAITS)
        return label is None or is_repeated or {field, label} <= _SCORES or _is_word(line, label)
    awaits_damage = field in ATTACKS and not re.search(r"(\)|\dd\d\S*)$", value[-LONGEST_NAME:])
    is_open = not line[0].isupper() and (field in TRAITS or awaits_damage)
    if label:
        return is_open and _is_word(line, label)
    if field in ATTACKS and (ATTACK_LINE.match(start_of(line)) or (awaits_damage and "(" in line)):
        return True
    return is_open or (not line[0].isupper() and _GOES_ON.search(line) is not None)


def could_be_a_name(line: str) -> bool:
    """`Speed Demon`, though `Speed` is a label."""
    words = re.fullmatch(r"([A-Z][a-z]+)(?: (?!Attack|Qualit|Abilit)[A-Z][^\d,:;\t]*)?", line)
    return words is not None and field_of(words[1]) in _WORDY


def _is_word(line: str, label: Field) -> bool:
    """A label in lower case is a word of a sentence, but for Pathfinder's `hp`."""
    return line[0].islower() and label not in OPENING


def is_prose(line: str) -> bool:
    return len(line.split()) > _MOST_NAME_WORDS or line.endswith((".", ","))
