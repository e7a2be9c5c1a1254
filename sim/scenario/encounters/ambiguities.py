"""Refusing files that can be read in two ways, of which the wrong one would give wrong figures."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from sim.errors import Fault, Place
from sim.fields.spellings import other_spellings, term
from sim.language import _
from sim.language.text import fold, shown
from sim.scenario.encounters.encounter import Encounter, Template
from sim.scenario.reading.documents import Document, built_in_bestiary, identity
from sim.scenario.validating.schema import CAMPS

# A singular's ending, and its plural's.
_ENDINGS = (("", "s"), ("", "es"), ("f", "ves"), ("man", "men"))


def idle_bestiaries(documents: Sequence[Document]) -> Iterator[Fault]:
    """Those that are named beside scenarios, of which none includes them."""
    if not (scenarios := [each for each in documents if each.encounters]):
        return
    included = {file for each in scenarios for file in each.included}
    for each in documents:
        if not each.encounters and Path(each.source).resolve() not in included:
            message = _(
                "this file would have no effect on {scenario}: to use it, add {line} there; "
                "otherwise leave it out of the command",
                scenario=shown(Path(scenarios[0].source).name),
                line=f"{term('include')}: [{Path(each.source).name}]",
            )
            yield Fault(Place(each.source), message)


def idle_plurals(
    documents: Sequence[Document], templates: Sequence[Template], encounters: Sequence[Encounter]
) -> Iterator[tuple[Fault, bool]]:
    """A designer's `orcs` who fight nowhere, while our `orc` does, and whether he typed them there."""
    for document in documents:
        own = document.creatures
        if not (suspects := [name for name in own if fold(name) in _plurals()]):
            continue
        used = {identity(str(each["like"])) for each in own.values() if each.get("like")}
        ours, changes = set[str](), {each.template: each.changes for each in encounters}
        for template in templates:
            for name in template.listed(changes.get(template, ()), *CAMPS):
                if not template.is_built_in(name):
                    used.add(identity(name))
                elif template.file == document.source:
                    ours.add(name)
        for name in suspects:
            if (built_in := _plurals()[fold(name)]) in ours and identity(name) not in used:
                message = _(
                    "{name} fights nowhere, and the built-in {ours} does: for yours to fight, "
                    "write {name} in the encounter; for the built-in one, rename or remove yours",
                    name=shown(name),
                    ours=shown(term(built_in)),
                )
                yield Fault(own.places[name], message), own.places[name].source == document.source


@cache
def _plurals() -> dict[str, str]:
    """Each built-in creature, under the plurals of its names. Any word of a name may take the ending."""
    plurals: dict[str, str] = {}
    for name in built_in_bestiary().creatures:
        for spelling in (name, *other_spellings().get(name, ())):
            forms = [""]
            for word in spelling.split("_"):
                endings = [word.removesuffix(one) + many for one, many in _ENDINGS if word.endswith(one)]
                forms = [start + each for start in forms for each in (word, *endings)]
            plurals |= {fold(form): name for form in forms[1:]}
    return plurals
