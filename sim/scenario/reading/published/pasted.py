"""Stat blocks pasted as text: `Label: value` lines, or Pathfinder's, which have no colon."""

import re
from collections.abc import Iterator

from sim.errors import Place
from sim.fields.tree import Budget
from sim.scenario.reading.published.labels import TRAITS, Entry, Field
from sim.scenario.reading.published.line import plain, tidy
from sim.scenario.reading.published.page import (
    ATTACK_LINE,
    ATTACKS,
    LONGEST_LINE,
    LONGEST_NAME,
    OPENING,
    could_be_a_name,
    goes_on,
    is_prose,
    labelled,
    lines_of,
    start_of,
)

_TITLE = re.compile(
    r"(.*?)[ ,:(–—-]*(?:CR|FP) ?:? ?(\d+(?:/\d+)?|[½⅓¼⅙⅛]|[–—-])"
    r"(?:[ ,.()/:\d]|[A-Z]{2,3}(?![A-Za-z])|(?i:mythi\w+|rang|rank))*+"  # then its XP, or its mythic rank
)
_FIGURE_OR_SOURCE = re.compile(r"[+-]\d+(,|$)|\bp(g|age)?\.? ?\d|^source |\b(xp|px)\b|^[\W\d]*$")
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
    for number, line in lines_of(text):
        reader.read(number, line)
    for entry in reader.entries:
        yield from _side_by_side(entry)


def _side_by_side(entry: Entry) -> Iterator[Entry]:
    """A table may hold several creatures, one to a column."""
    rows = {field: [text.split("\t") for text in texts] for field, texts in entry.fields.items()}
    widths = {field: len(rows[field][0]) for field in OPENING & rows.keys()}
    if (names := widths.pop(Field.NAME, 0)) < 2 or max(widths.values(), default=0) < 2:
        yield entry
        return
    for at in range(max(names, *widths.values())):
        fields = {field: [row[at] for row in each if at < len(row)] for field, each in rows.items()}
        yield Entry(entry.place, fields)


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
        start = start_of(line)
        after_name, self._after_name = self._after_name, False
        if not line:
            self._open = self._open if self._open and not self._fields[self._open][-1] else None
            self._after_name, self._skipping = after_name, False
        elif heading := _HEADING.fullmatch(start):
            self._open, self._skipping = None, False
            self._in_prose |= Field.ABILITIES in self._fields and bool(heading["prose"])
        elif not self._read_title(number, line, after_name):
            found = None if self._after_blank and could_be_a_name(line) else labelled(line)
            if self._after_sentence and found and found[0] is Field.ABILITIES:
                self._skipping = False
            if self._skipping or _TACTICS.match(start):
                self._open, self._skipping = None, True
            elif self._open and goes_on(
                self._open, self._fields[self._open][-1], line, found and found[0], self._fields
            ):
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
        head, semicolon, rest = line.partition(";")
        title = _TITLE.fullmatch(head.replace("\t", " ")) if len(head) < LONGEST_NAME else None
        if not title or (title[1] and (title[1][0].islower() or ":" in title[1]) and labelled(title[1])):
            return False
        is_late = Field.RATING not in self._fields and not self._titled and len(self._fields) > 0
        if not title[1] and (not after_name or (is_late and not self._name_is_apart)):
            return False
        self._start(number, title[1] or self._name)
        self._titled = True
        self._read_fields(number, Field.RATING, title[2] + semicolon + rest)
        return True

    def _read_fields(self, number: int, field: Field, text: str, *, again: bool = False) -> None:
        """Other fields may follow the first, each after a semicolon."""
        is_whole = len(text) > LONGEST_LINE or "\t" in text or field is Field.DESCRIPTIONS
        first, *others = [text] if is_whole else re.split(r";(?![^()]*\))", text)
        parts = [(field, [first])]
        for part in others:
            if found := labelled(part.strip()):
                parts.append((found[0], [found[1]]))
            else:
                parts[-1][1].append(part)
        for index, (field, pieces) in enumerate(parts):
            if not (again and index == 0) and self._starts_a_block(field):
                self._start(number, "" if field is Field.NAME else self._name)
            self._open = None
            if self.entries and (field is Field.DESCRIPTIONS or not self._in_prose):
                self._fields.setdefault(field, []).append(";".join(pieces).strip(" "))
                self._open = field
                self._name = self._name if field in (Field.OTHER, Field.KIND) else ""

    def _starts_a_block(self, field: Field) -> bool:
        fields = self._fields
        if field in (Field.OTHER, Field.SPELLS, Field.DESCRIPTIONS):
            return False
        if not self.entries or (field in OPENING and field in fields):
            return True
        is_complete = not fields.keys().isdisjoint({*ATTACKS, Field.ABILITIES})
        if field is Field.NAME or not self._name:
            return field is Field.NAME and is_complete
        if field in fields and field is not Field.KIND and not self._titled:
            return self._name_is_apart and field in (Field.RATING, *ATTACKS, Field.ABILITIES) and is_complete
        return field in (*OPENING, Field.KIND) and (is_complete or (self._name_is_apart and not self._titled))

    def _read_other(self, number: int, line: str) -> None:
        first = plain(tidy(line.partition("\t")[0][:LONGEST_LINE]))
        self._open = None
        if _KIND_LINE.fullmatch(first):
            if self._name:
                self._kind = line
            elif self.entries:
                self._fields.setdefault(Field.KIND, []).append(line)
        elif ":" in first or ";" in first:
            self._read_fields(number, Field.OTHER, line)  # `Peau de vase ; RD 5/argent`
        elif is_prose(first):
            self._in_prose |= {Field.ABILITIES, Field.RATING} <= self._fields.keys() and self._after_blank
        elif ATTACK_LINE.match(first) and not self._fields.keys().isdisjoint(ATTACKS):
            self._read_fields(number, Field.ATTACK, line)
        elif not _FIGURE_OR_SOURCE.search(first) and not (self._name and line[0].islower()):
            self._name, self._kind = line, ""
            self._name_is_apart, self._after_name = self._after_blank, True
