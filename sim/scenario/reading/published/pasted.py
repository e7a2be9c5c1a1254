"""Stat blocks pasted as text: `Label: value` lines, or Pathfinder's, which have no colon."""

import re
from collections.abc import Iterator

from sim.errors import Place
from sim.fields.tree import Budget
from sim.language.text import clean_name
from sim.scenario.reading.published.labels import (
    LONGEST_LABEL,
    Entry,
    Field,
    field_meant,
    field_of,
    plain_text,
    unmarked,
)

_LONGEST_NAME = 100
_LONGEST_LINE = 5_000  # no field is near it; past it, a line is prose
_MOST_LABEL_WORDS = 5
_MOST_NAME_WORDS = 12
_ATTACKS = {Field.FULL_ATTACK, Field.ATTACK, Field.MELEE, Field.RANGED, Field.DAMAGE}
_WRAPPING = {*_ATTACKS, Field.ABILITIES, Field.QUALITIES}
_DEFENCES = {Field.QUALITIES, Field.SOAK, Field.REGENERATION}
_OPENING = {Field.NAME, Field.HP, Field.HIT_DICE, Field.AC, Field.INITIATIVE}
_FIGURE_FIRST = {*_OPENING, Field.SOAK, Field.REGENERATION, Field.BASE_ATTACK, Field.RATING} - {Field.NAME}

_TITLE = re.compile(
    r"(.*?)[ ,:(–—-]*\b(?:CR|FP) ?:? ?(\d+(?:/\d)?|[½⅓¼⅙⅛]|[–—-])(?: ?/ ?(?:MR|RM) ?\d+)?\)?(.*)"
)
_AFTER_TITLE = re.compile(r"[ ,;.(]*((xp|px) ?:? ?[\d ,.]+|[\d ,.]+ (xp|px))?\)?")
_SCORES = re.compile(r"(str|for|force|dex)\.? ?:? ?(\d+|-)[ ,;].{0,30}\bcon\b")
_UNFINISHED = re.compile(r"(\b(and|or|et|ou|plus)|[,;(+/-])$|^$")
_TYPES = (
    "aberration|animal|beast|construct|dragon|elemental|fey|giant|humanoid|magical beast|monstrous humanoid"
    "|ooze|outsider|plant|shapechanger|undead|vermin|creature (artificielle|magique|monstrueuse)|elementaire"
    "|exterieur|fee|geant|humanoide( monstrueux)?|metamorphe|mort-vivant|plante|vase|vermine"
)
_SIZES = r"fine|diminutive|tiny|small|medium(-sized?)?|large|huge|gargantuan|colossal"
_KIND_LINE = re.compile(rf"(.{{0,30}} )?({_SIZES}) ({_TYPES})( ?\(.*)?|({_TYPES})( ?\(.*\))?,? de taille .*")
_HEADING = re.compile(
    r"(defen[cs]es?|offen[cs]e|attaques?|statisti(cs|ques)|caracteristiques|tacti(cs|ques?)|ecolog(y|ie)|combat"
    r"|special abilities|capacites speciales|pouvoirs speciaux|particularites|description)"
)
_PROSE_HEADING = re.compile(
    r"combat|description|ecolog(y|ie)|special abilities|(capacites|pouvoirs) specia.*"
)
_OTHER_LINE = re.compile(
    r"(xp|px|source|speed|vd|vitesse|fort|ref|vig|space|espace|senses|sens|aura|immun\w+|resist\w*|weaknesses"
    r"|faiblesses?|feats|dons|skills|competences|languages|langues|environ\w+|organi[sz]ation|treasure|tresor"
    r"|special attacks|attaques speciales)\b|[\d ,.]+ (xp|px)"
)
# Pathfinder's tactics give the figures of a creature without its spells or its rage.
_OTHER_FIGURES = re.compile(r"base statistics|(statistiques|caracteristiques) de base")


def pasted_entries(text: str, source: str) -> Iterator[Entry]:
    reader, budget = _Reader(source), Budget()
    for number, line in enumerate(text.split("\n"), start=1):
        budget.spend(1, 0, 0, Place(source, number))
        cells = [clean_name(cell) for cell in re.split(r"[\t|]", unmarked(line).strip(" |#=>"))]
        reader.read(number, cells if set("".join(cells)) - set("-_:") or not cells[0] else [""])
    for entry in reader.entries:
        yield from _side_by_side(entry)


def _side_by_side(entry: Entry) -> Iterator[Entry]:
    """A table may hold several creatures, one to a column."""
    fields = {field: texts[0].split("\t") for field, texts in entry.fields.items()}
    names = fields.get(Field.NAME, [])
    if len(names) < 2 or all(len(fields.get(field, ())) < 2 for field in _OPENING - {Field.NAME}):
        yield entry
        return
    for index in range(max(len(fields.get(field, ())) for field in _OPENING)):
        yield Entry(entry.place, {field: cells[index : index + 1] for field, cells in fields.items()})


def _labelled(text: str) -> tuple[Field, str] | None:
    """The field that the text starts with. With no colon, it must go on as that field does."""
    label, colon, value = text[: LONGEST_LABEL + 1].replace("\t", ":", 1).partition(":")
    if _SCORES.match(plain_text(text[:_LONGEST_NAME])):
        return Field.ABILITIES, text
    if colon and (field := field_meant(label)):
        return field, text[len(label) + 1 :].lstrip(" :").removeprefix("\t")
    words = text.split(" ", _MOST_LABEL_WORDS)
    for count in range(min(len(words), _MOST_LABEL_WORDS), 0, -1):
        if field := field_of(" ".join(words[:count])):
            value = " ".join(words[count:])
            return (field, value) if _goes_on_as(field, plain_text(value)) else None
    return None


def _is_mid_sentence(line: str) -> bool:
    return line[0].islower() and ":" not in line[:LONGEST_LABEL]


def _goes_on_as(field: Field, value: str) -> bool:
    if field in _FIGURE_FIRST:
        return not value or re.match(r"\(?[+-]? ?\d", value) is not None
    if field in _ATTACKS:
        is_special = value.startswith(("special", "de base", "options"))
        return not is_special and re.match(r".{0,100}?([+-] ?\d|\d ?d\d)|$", value) is not None
    return field is not Field.NAME and not value.endswith(".")


class _Reader:
    """Reads line by line. A name has no label, so it is known only when a block starts below it."""

    def __init__(self, source: str) -> None:
        self.entries: list[Entry] = []
        self._source = source
        self._name = ""  # the last line since a field that could be a name
        self._name_is_apart = False  # a blank line came before it
        self._after_name = self._after_blank = False
        self._titled = False  # the block started with its name and rating, as Pathfinder's do
        self._skipping = False  # these are not the creature's usual figures
        self._in_prose = False  # the figures are over, and a defence that is mentioned may be another's
        self._open: Field | None = None  # the field that the next line may go on with

    @property
    def _fields(self) -> dict[Field, list[str]]:
        return self.entries[-1].fields if self.entries else {}

    def read(self, number: int, cells: list[str]) -> None:
        line = "\t".join(cells).strip("\t")
        plain = plain_text(line[:_LONGEST_LINE])
        after_name, self._after_name = self._after_name, False
        if not line:
            self._open = self._open if self._open and not self._fields[self._open][-1] else None
            self._after_name, self._skipping = after_name, False
        elif _HEADING.fullmatch(plain):
            self._open, self._skipping = None, False
            self._in_prose |= Field.ABILITIES in self._fields and bool(_PROSE_HEADING.fullmatch(plain))
        elif self._skipping or _OTHER_FIGURES.match(plain):
            self._open, self._skipping = None, True
        elif not self._read_title(number, line, after_name):
            if (found := _labelled(line)) and not (found[0] in _DEFENCES and _is_mid_sentence(line)):
                self._read_fields(number, *found)
            elif self._open and self._goes_on(self._fields[self._open][-1], line):
                self._read_fields(number, self._open, f"{self._fields[self._open].pop()} {line}", again=True)
            else:
                self._read_other(line, plain)
        self._after_blank = not line

    def _start(self, number: int, name: str) -> None:
        self.entries.append(Entry(Place(self._source, number), {Field.NAME: [name]} if name else {}))
        self._name, self._open, self._titled, self._in_prose = "", None, False, False

    def _read_title(self, number: int, line: str, after_name: bool) -> bool:
        """`Ogre CR 3`, on one line or two. A whole block may follow it, between semicolons."""
        head, _semicolon, rest = line.partition(";")
        title = _TITLE.fullmatch(head.replace("\t", " ")) if len(head) < _LONGEST_NAME else None
        if (
            not title
            or not _AFTER_TITLE.fullmatch(plain_text(title[3]))
            or (title[1] and _labelled(title[1]))
        ):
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
        parts = [(field, [""])]
        for index, part in enumerate(text.split(";")):
            if index and (found := _labelled(part.strip())):
                parts.append((found[0], [found[1]]))
            else:
                parts[-1][1].append(part)
        for index, (field, pieces) in enumerate(parts):
            if not (again and index == 0) and self._starts_a_block(field):
                self._start(number, "" if field is Field.NAME else self._name)
            if not (self._in_prose and field in _DEFENCES):
                self._fields.setdefault(field, []).append(";".join(pieces).strip("; "))
                self._name, self._open = "", field

    def _starts_a_block(self, field: Field) -> bool:
        fields = self._fields
        if not self.entries or (field in _OPENING and field in fields):
            return True
        is_complete = not fields.keys().isdisjoint({*_ATTACKS, Field.ABILITIES})
        if field is Field.NAME or not self._name:
            return field is Field.NAME and is_complete
        if field in fields and not self._titled:
            return self._name_is_apart and field in (Field.RATING, *_ATTACKS, Field.ABILITIES) and is_complete
        return field in _OPENING and (is_complete or (self._name_is_apart and not self._titled))

    def _goes_on(self, value: str, line: str) -> bool:
        """Whether the line is the rest of a field that a narrow page has wrapped."""
        if not value or len(value) > _LONGEST_LINE or ":" in line[:LONGEST_LABEL]:
            return not value and ":" not in line[:LONGEST_LABEL]
        if _OTHER_LINE.match(plain_text(line[:LONGEST_LABEL])):
            return False
        if value.count("(") > value.count(")") or _UNFINISHED.search(value[-6:]):
            return True
        has_figures = self._open is Field.QUALITIES or any(map(str.isdigit, line))
        return not line[0].isupper() and (has_figures if self._open in _WRAPPING else not line[0].isalnum())

    def _read_other(self, line: str, plain: str) -> None:
        self._open = None
        first = plain_text(line.partition("\t")[0][:_LONGEST_LINE])
        if (_OTHER_LINE.match(plain) and not plain.startswith(("fort ", "source ", "aura "))) or ":" in first:
            if self.entries and not self._in_prose and ";" in line:  # `Immune fire; DR 5/magic`
                self._fields.setdefault(Field.QUALITIES, []).append(line)
            return
        is_prose = len(first.split()) > _MOST_NAME_WORDS or first.endswith((".", ",")) or ";" in first
        is_figure = re.search(r"[+-]\d+(,|$)|\bp(g|age)?\.? ?\d|^source ", first) or not any(
            map(str.isalpha, first)
        )
        self._in_prose |= (
            is_prose and {Field.ABILITIES, Field.RATING} <= self._fields.keys() and self._after_blank
        )
        if is_prose or is_figure or (self._name and (_KIND_LINE.fullmatch(first) or line[0].islower())):
            return
        self._name, self._name_is_apart, self._after_name = line, self._after_blank, True
