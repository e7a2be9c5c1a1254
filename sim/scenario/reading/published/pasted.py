"""Stat blocks pasted as text: `Label: value` lines, or Pathfinder's, which have no colon."""

import re
from collections.abc import Iterator
from itertools import accumulate

from sim.errors import Place
from sim.fields.tree import Budget
from sim.language.text import clean_name
from sim.scenario.reading.published.labels import (
    ATTACK_LINES,
    DESCRIBED,
    LONGEST_LABEL,
    TRAITS,
    Entry,
    Field,
    field_meant,
    field_of,
)
from sim.scenario.reading.published.line import Line, plain, tidy, unmarked

_LONGEST_NAME = 100
_LONGEST_LINE = 5_000  # no field is near it; past it, a line is prose
_MOST_LABEL_WORDS = 5
_MOST_NAME_WORDS = 12
_MOST_WRAPS = 4  # within one bracket
_ATTACKS = {*ATTACK_LINES, Field.DAMAGE}
_SCORES = {Field.ABILITIES, Field.DEX, Field.CON}
_OPENING = {Field.NAME, Field.HP, Field.HIT_DICE, Field.AC, Field.INITIATIVE}
_WORDY = {*TRAITS, Field.SPELLS, Field.OTHER} - {Field.SOAK, Field.REGENERATION, Field.FAST_HEALING}

_TITLE = re.compile(
    r"(.*?)[ ,:(–—-]*(?:CR|FP) ?:? ?(\d+(?:/\d+)?|[½⅓¼⅙⅛]|[–—-])"
    r"(?:[ ,.()/:\d]|[A-Z]{2,3}(?![A-Za-z])|(?i:mythi\w+|rang|rank))*+"  # then its XP, or its mythic rank
)
_SCORES_LINE = re.compile(r"(str|for|force|dex)\.? ?:? ?(\d+|-+)[ ,;].{0,30}\b(dex|con)(?![a-z])|str \d+,$")
_ATTACK_LINE = re.compile(r"[^.:;]{0,100}?[+-] ?\d+[^.:;]{0,40}?\(.{0,20}?\d")
_FIGURE_OR_SOURCE = re.compile(r"[+-]\d+(,|$)|\bp(g|age)?\.? ?\d|^source |\b(xp|px)\b|^[\W\d]*$")
_GOES_ON = re.compile(r"^(\W|(and|or|et|ou|plus) )|\d")
_UNFINISHED = re.compile(r"(\b(and|or|et|ou|plus)|[,;(+/-])$")
_TYPES = (
    "aberration|animal|beast|construct|dragon|elemental|fey|giant|humanoid|magical beast|monstrous humanoid"
    "|ooze|outsider|plant|shapechanger|undead|vermin|creature (artificielle|magique|monstrueuse)|elementaire"
    "|exterieur|fee|geant|humanoide( monstrueux)?|metamorphe|mort-vivant|plante|vase|vermine"
)
_SIZES = r"fine|diminutive|tiny|small|medium(-sized?)?|large|huge|gargantuan|colossal"
_KIND_LINE = re.compile(rf"(.{{0,30}} )?({_SIZES}) ({_TYPES})( ?\(.*)?|({_TYPES})( ?\(.*\))?,? de taille .*")
_HEADING = re.compile(
    r"defen[cs]es?|offen[cs]e|attaques?|statisti(cs|ques)|caracteristiques|tacti(cs|ques?)|particularites"
    r"|(?P<prose>combat|description|ecolog(y|ie)|special abilities|(capacites|pouvoirs) specia\w+)"
)
# Pathfinder's tactics give the figures of a creature with its spells, or without its rage.
_TACTICS = re.compile(
    r"base statistics|(statistiques|caracteristiques) de base|(before|during|avant le|pendant le) combat"
    r"|starting statistics|when not raging|hors rage|.*following (changed )?statistics"
)


def pasted_entries(text: str, source: str) -> Iterator[Entry]:
    Budget().spend(text.count("\n"), 0, 0, Place(source))
    reader = _Reader(source)
    for number, line in _with_brackets_whole(list(map(_cleaned, text.split("\n")))):
        reader.read(number, line)
    for entry in reader.entries:
        yield from _side_by_side(entry)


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


def _side_by_side(entry: Entry) -> Iterator[Entry]:
    """A table may hold several creatures, one to a column."""
    rows = {field: [text.split("\t") for text in texts] for field, texts in entry.fields.items()}
    widths = {field: len(rows[field][0]) for field in _OPENING & rows.keys()}
    if (names := widths.pop(Field.NAME, 0)) < 2 or max(widths.values(), default=0) < 2:
        yield entry
        return
    for at in range(max(names, *widths.values())):
        fields = {field: [row[at] for row in each if at < len(row)] for field, each in rows.items()}
        yield Entry(entry.place, fields)


def _start_of(text: str) -> str:
    return plain(tidy(text[: 2 * _LONGEST_NAME]))


def _labelled(text: str) -> tuple[Field, str] | None:
    """The field that the text starts with. With no colon, it must go on as that field does."""
    start = _start_of(text)
    if _SCORES_LINE.match(start):
        return Field.ABILITIES, text
    if re.fullmatch(r"(str|for)\W+dex\W+con\b\D*", start):  # the scores are on the line below
        return Field.ABILITIES, ""
    if re.match(DESCRIBED, start):
        return Field.DESCRIPTIONS, text
    label, colon, value = text[: LONGEST_LABEL + 1].replace("\t", ":", 1).partition(":")
    if colon and (field := field_meant(label)):
        return field, text[len(label) + 1 :].lstrip(" :").removeprefix("\t" * (text[len(label)] == ":"))
    if (glued := re.match(r"Melee(?=[a-z])|Ranged(?=[a-z])|[A-Za-z]{2,6}(?=[+\d–-])", text)) and field_of(
        glued[0]
    ):
        text = f"{glued[0]} {text[glued.end() :]}"
    words = text.split(" ", _MOST_LABEL_WORDS)
    for count in range(min(len(words), _MOST_LABEL_WORDS), 0, -1):
        if field := field_of(" ".join(words[:count])):
            value = " ".join(words[count:])
            return (field, value) if _goes_on_as(field, value) else None
    return None


def _goes_on_as(field: Field, written: str) -> bool:
    value = _start_of(written)
    if field in _ATTACKS:
        is_cut = field in (Field.MELEE, Field.RANGED) and written[:1].islower() and not value.endswith(".")
        return is_cut or re.match(r".{0,100}?([+-] ?\d|\d ?d\d)|$", value) is not None
    if field in _WORDY:
        return len(value.split()) < _MOST_NAME_WORDS or not value.endswith(".") or "," in value
    return field is not Field.NAME and re.match(r"\(?[+-]? ?\d|-|$|(str|for)\b", value) is not None


class _Reader:
    """Reads line by line. A name has no label, so it is known only when a block starts below it."""

    def __init__(self, source: str) -> None:
        self.entries: list[Entry] = []
        self._source = source
        self._name = ""  # the last line since a field that could be a name
        self._kind = ""  # the line of its size and type, below that name
        self._name_is_apart = False  # a blank line came before it
        self._after_name = self._after_sentence = False
        self._after_blank = True
        self._titled = False  # the block started with its name and rating, as Pathfinder's do
        self._skipping = False  # these are not the creature's usual figures
        self._in_prose = False  # the figures are over, and any that are mentioned may be another's
        self._open: Field | None = None  # the field that the next line may go on with

    @property
    def _fields(self) -> dict[Field, list[str]]:
        return self.entries[-1].fields if self.entries else {}

    def read(self, number: int, line: str) -> None:
        start = _start_of(line)
        after_name, self._after_name = self._after_name, False
        if not line:
            self._open = self._open if self._open and not self._fields[self._open][-1] else None
            self._after_name, self._skipping = after_name, False
        elif heading := _HEADING.fullmatch(start):
            self._open, self._skipping = None, False
            self._in_prose |= Field.ABILITIES in self._fields and bool(heading["prose"])
        elif not self._read_title(number, line, after_name):
            found = None if self._after_blank and _could_be_a_name(line) else _labelled(line)
            if self._after_sentence and found and found[0] is Field.ABILITIES:
                self._skipping = False
            if self._skipping or _TACTICS.match(start):
                self._open, self._skipping = None, True
            elif self._open and self._goes_on(self._open, line, found and found[0]):
                above = self._fields[self._open].pop()
                space = "" if above.endswith("-") and above[-2:-1].isalpha() else " "
                self._read_fields(number, self._open, f"{above}{space}{line}", again=True)
            elif found and not (found[0] in TRAITS and not self._open and line[0].islower()):  # mid-sentence
                self._read_fields(number, *found)
            else:
                self._read_other(number, line)
        self._after_blank, self._after_sentence = not line, line.endswith(".")

    def _start(self, number: int, name: str) -> None:
        fields = {Field.NAME: [name], Field.KIND: [self._kind]}
        self.entries.append(Entry(Place(self._source, number), {k: v for k, v in fields.items() if v[0]}))
        self._name = self._kind = ""
        self._open, self._titled, self._in_prose, self._skipping = None, False, False, False

    def _read_title(self, number: int, line: str, after_name: bool) -> bool:
        """`Ogre CR 3`, on one line or two. A whole block may follow it, between semicolons."""
        head, _semicolon, rest = line.partition(";")
        title = _TITLE.fullmatch(head.replace("\t", " ")) if len(head) < _LONGEST_NAME else None
        if not title or (title[1] and (title[1][0].islower() or ":" in title[1]) and _labelled(title[1])):
            return False
        is_late = Field.RATING not in self._fields and not self._titled and len(self._fields) > 0
        if not title[1] and (not after_name or (is_late and not self._name_is_apart)):
            return False
        self._start(number, title[1] or self._name)
        self._titled = True
        self._read_fields(number, Field.RATING, f"{title[2]};{rest}")
        return True

    def _read_fields(self, number: int, field: Field, text: str, *, again: bool = False) -> None:
        """Other fields may follow the first, each after a semicolon."""
        parts = [(field, [text])]
        if ";" in text and len(text) < _LONGEST_LINE and "\t" not in text and field is not Field.DESCRIPTIONS:
            parts = [(field, [])]
            for index, part in enumerate(Line(f"_{text}").pieces(";")):
                if index and (found := _labelled(part)):
                    parts.append((found[0], [found[1]]))
                else:
                    parts[-1][1].append(part if index else part[1:])
        for index, (field, pieces) in enumerate(parts):
            if not (again and index == 0) and self._starts_a_block(field):
                self._start(number, "" if field is Field.NAME else self._name)
            self._open = None
            if self.entries and (field is Field.DESCRIPTIONS or not self._in_prose):
                self._fields.setdefault(field, []).append("; ".join(pieces).strip(" "))
                self._open = field
                self._name = self._name if field in (Field.OTHER, Field.KIND) else ""

    def _starts_a_block(self, field: Field) -> bool:
        fields = self._fields
        if field in (Field.OTHER, Field.SPELLS, Field.DESCRIPTIONS):
            return False
        if not self.entries or (field in _OPENING and field in fields):
            return True
        is_complete = not fields.keys().isdisjoint({*_ATTACKS, Field.ABILITIES})
        if field is Field.NAME or not self._name:
            return field is Field.NAME and is_complete
        if field in fields and field is not Field.KIND and not self._titled:
            return self._name_is_apart and field in (Field.RATING, *_ATTACKS, Field.ABILITIES) and is_complete
        return field in (*_OPENING, Field.KIND) and (
            is_complete or (self._name_is_apart and not self._titled)
        )

    def _goes_on(self, field: Field, line: str, label: Field | None) -> bool:
        """Whether the line is the rest of the field, which a narrow page has wrapped."""
        value = self._fields[field][-1]
        is_lower = not line[0].isupper() and not line[0].isdigit()
        if len(value) > _LONGEST_LINE or field is Field.NAME:
            return not value and label is None
        if field is Field.DESCRIPTIONS:
            return label is not field and (not value.endswith(".") or _is_prose(line))
        if ":" in line[:LONGEST_LABEL] and (label or not is_lower):
            return False
        if not value or _UNFINISHED.search(value[-6:]):
            is_repeated = label in self._fields and label not in (Field.OTHER, *TRAITS)
            return label is None or is_repeated or {field, label} <= _SCORES or _is_word(line, label)
        awaits_damage = field in _ATTACKS and not re.search(r"(\)|\dd\d\S*)$", value[-_LONGEST_NAME:])
        goes_on = not line[0].isupper() and (field in TRAITS or awaits_damage)
        if label:
            return goes_on and _is_word(line, label)
        if field in _ATTACKS and (_ATTACK_LINE.match(_start_of(line)) or (awaits_damage and "(" in line)):
            return True
        return goes_on or (not line[0].isupper() and _GOES_ON.search(line) is not None)

    def _read_other(self, number: int, line: str) -> None:
        first = plain(tidy(line.partition("\t")[0][:_LONGEST_LINE]))
        self._open = None
        if _KIND_LINE.fullmatch(first):
            if self._name:
                self._kind = line
            elif self.entries:
                self._fields.setdefault(Field.KIND, []).append(line)
        elif ":" in first or ";" in first:
            self._read_fields(number, Field.OTHER, line)  # `Peau de vase ; RD 5/argent`
        elif _is_prose(first):
            self._in_prose |= {Field.ABILITIES, Field.RATING} <= self._fields.keys() and self._after_blank
        elif _ATTACK_LINE.match(first) and not self._fields.keys().isdisjoint(_ATTACKS):
            self._read_fields(number, Field.ATTACK, line)
        elif not _FIGURE_OR_SOURCE.search(first) and not (self._name and line[0].islower()):
            self._name, self._kind = line, ""
            self._name_is_apart, self._after_name = self._after_blank, True


def _could_be_a_name(line: str) -> bool:
    """`Speed Demon`, though `Speed` is a label."""
    words = re.fullmatch(r"([A-Z][a-z]+)(?: (?!Attack|Qualit|Abilit)[A-Z][^\d,:;\t]*)?", line)
    return words is not None and field_of(words[1]) in _WORDY


def _is_word(line: str, label: Field) -> bool:
    """A label in lower case is a word of a sentence, but for Pathfinder's `hp`."""
    return line[0].islower() and label not in _OPENING


def _is_prose(line: str) -> bool:
    return len(line.split()) > _MOST_NAME_WORDS or line.endswith((".", ","))
