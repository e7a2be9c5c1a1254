"""Who fights in each encounter, and the appendix of their stat blocks."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import pandas as pd

from sim.language import _, number
from sim.measuring.results import as_written, without_sweeps
from sim.output import words
from sim.output.ability_words import ability_table
from sim.output.answer import Columns, Table, rows_of
from sim.output.method import whole_block
from sim.output.naming import Namer
from sim.output.steps import rest_in_words
from sim.output.words import Row
from sim.questions.report.section import Anchored, Link, Linked, Section
from sim.scenario import Encounter, Member, RestStep, counts_of
from sim.systems.registry import SYSTEMS

Parts = Iterator[str | Link]


@dataclass
class _Entry:
    label: str
    is_built_in: bool
    file: str
    anchor: str
    blocks: dict[str, str]  # by system


class Cast:
    """Two files' creatures of one name share an entry only if their stat blocks agree."""

    def __init__(self, encounters: Sequence[Encounter]) -> None:
        self._namesakes: dict[str, list[_Entry]] = {}
        self._entries: list[_Entry] = []
        self._of: dict[tuple[object, str], _Entry] = {}
        self._has_sweeps = any(each.point for each in encounters)
        firsts = without_sweeps(each for each in encounters if each.point)
        blocks: dict[tuple[object, str], tuple[Encounter, dict[str, Member]]] = {}
        for each in (*(each for each in encounters if not each.point), *firsts, *encounters):
            for member in each.members:
                by_system = blocks.setdefault((each.home, member.name), (each, {}))[1]
                by_system.setdefault(each.system, member)
        kits = (member.kit for _first, members in blocks.values() for member in members.values())
        self._abilities = {(each.name, each.ability): None for kit in kits for each in kit.own + kit.gifts}
        for key, (encounter, members) in blocks.items():
            texts = {system: whole_block(member) for system, member in members.items()}
            self._of[key] = self._entry(encounter, key[1], texts)

    def _entry(self, encounter: Encounter, name: str, blocks: dict[str, str]) -> _Entry:
        is_built_in, namesakes = encounter.is_built_in(name), self._namesakes.setdefault(name, [])
        for entry in namesakes:
            if entry.is_built_in == is_built_in and entry.blocks | blocks == blocks | entry.blocks:
                entry.blocks |= blocks
                return entry
        anchor = f"creature-{len(self._entries) + 1}"
        namesakes.append(_Entry(encounter.label(name), is_built_in, encounter.file, anchor, blocks))
        self._entries.append(namesakes[-1])
        return namesakes[-1]

    def _side(self, encounter: Encounter, sides: Iterable[Iterable[Member]]) -> Parts:
        """`sides` has it at each point of a sweep, so a count may be a range."""
        counts = list(map(counts_of, sides))
        for place, name in enumerate(dict.fromkeys(name for each in counts for name in each)):
            least, most = (end(each.get(name, 0) for each in counts) for end in (min, max))
            count = number(most) if least == most else f"{number(least)}–{number(most)}"
            entry = self._of[encounter.home, name]
            yield ", " * bool(place) + f"{count}\u00a0×\u00a0" * (count != "1")
            yield Link(entry.label, entry.anchor)

    def _foes(self, points: Sequence[Encounter]) -> Parts:
        for place, step in enumerate(points[0].steps):
            yield " → " * bool(place)
            if isinstance(step, RestStep):
                yield rest_in_words(step, points[0].system)
            else:
                yield _("{name}: ", name=step.name) if step.name else ""
                sides = (
                    fight.foes for each in points for fight in each.fights if fight.number == step.number
                )
                yield from self._side(points[0], sides)

    def roster(self, encounters: Sequence[Encounter], frame: pd.DataFrame) -> tuple[Table, pd.DataFrame]:
        """One line for each encounter as written. `frame` has their results, in the same order."""
        results: Mapping[Encounter, Row] = dict(zip(encounters, rows_of(frame), strict=True))
        written, namer = as_written(encounters), Namer(frame)
        party = [Linked(self._side(some[0], (each.party for each in some))) for some in written]
        allies = [Linked(self._side(some[0], (each.allies for each in some))) for some in written]
        foes = [Linked(self._foes(some)) for some in written]
        columns: Columns = [
            (_("Encounter"), [namer.encounter(results[some[0]]) for some in written]),
            (_("Party"), party),
            *([(_("Allies"), allies)] if any(allies) else []),
            (_("Foes"), foes),
        ]
        for system in frame["system"].unique() if not encounters[0].point else ():
            grades = ({each.system: results[each]["grade"] for each in some} for some in written)
            columns.append(
                (system.upper(), [words.grade(each[system]) if system in each else "" for each in grades])
            )
        data = {"file": [some[0].file for some in written], "encounter": [some[0].name for some in written]}
        data |= {
            "party": list(map(str, party)),
            "allies": list(map(str, allies)),
            "foes": list(map(str, foes)),
        }
        return Table(columns, _("Who fights. Each name leads to its stat block.")), pd.DataFrame(data)

    def appendix(self) -> Section:
        entries = sorted(self._entries, key=lambda each: each.is_built_in)
        columns: Columns = [
            (_("Creature"), [Anchored(each.label, each.anchor) for each in entries]),
            (_("From"), [_("built-in") if each.is_built_in else each.file for each in entries]),
        ]
        if len({each.file for each in entries}) == 1:
            columns[1] = (_("From"), [_("built-in") if each.is_built_in else _("yours") for each in entries])
        columns += [
            (_("{system} block", system=system.upper()), cells)
            for system in SYSTEMS
            if any(cells := [each.blocks.get(system, "") for each in entries])
        ]
        ours = sum(each.is_built_in for each in entries)
        finding = _("Every stat block in play is yours.")
        if ours:
            finding = _(
                "Built-in creatures: {ours} of {count}. Their stat blocks are Escarmouche's, not the rules' "
                "or yours: to replace one, define a creature of that name.",
                ours=number(ours),
                count=number(len(entries)),
            )
        notes = [_("A key that is not shown has its default: a V2 boss with no dice rolls 3 a point of DdM.")]
        notes += [_("Stats are as written, before any sweep.")] * self._has_sweeps
        tables = [Table(columns), *([ability_table(self._abilities)] if self._abilities else [])]
        return Section("creatures", _("Stat blocks"), [finding], tables, notes=notes, whole=True)
