"""The options that choose and change encounters: `--system`, `--encounter` and `--set`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sim.errors import Fault, Place, ScenarioError, warn
from sim.fields import values
from sim.fields.spellings import spelled
from sim.fields.tree import unwrapped
from sim.language import _
from sim.language.text import by_fold, clean_name, fold, shown, suggestion, unquoted
from sim.scenario.encounters.changes import (
    Change,
    Changes,
    Target,
    misfit_of,
    refuse_clash,
    refuse_undoing,
    refuse_unknown_row,
)
from sim.scenario.encounters.encounter import Template
from sim.scenario.encounters.known import UnknownName
from sim.scenario.encounters.outline import name_the_fight
from sim.scenario.encounters.paths import read_path
from sim.scenario.encounters.steps import UnknownStep
from sim.scenario.validating.schema import CAMPS
from sim.scenario.validating.validation import collecting, located
from sim.systems.registry import SYSTEMS

_LISTS = (*CAMPS, "abilities", "give")


@dataclass(frozen=True)
class Selection:
    """The options that every command which reads scenarios takes."""

    overrides: Mapping[str, object] | None = None
    encounter: str | Sequence[str] | None = None
    system: str | Sequence[str] | None = None
    sweeps: bool = True  # false leaves each encounter as written

    @property
    def systems(self) -> list[str]:
        """Those that `--system` names, or all."""
        with located(Place("--system")):
            named = [values.one_of(*SYSTEMS)(each) for each in several(self.system) if each]
        return list(dict.fromkeys(named or SYSTEMS))


def several(value: Any) -> list[Any]:
    """An option that takes one value, many or none."""
    value = value.tolist() if hasattr(value, "tolist") else value  # numpy and pandas
    is_many = isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)
    return list(value) if is_many else [] if value is None else [value]


def in_systems(templates: list[Template], selection: Selection, faults: list[Fault]) -> list[Template]:
    systems = list(SYSTEMS)
    with collecting(faults):
        systems = selection.systems
    kept = [template for template in templates if template.system in systems]
    if templates and not kept and not faults:
        faults.append(Fault(Place(), _("no encounter here runs in {system}", system=shown(systems[0]))))
    return kept


def named(templates: list[Template], wanted: object, faults: list[Fault]) -> list[Template]:
    if not (texts := several(wanted)) or not templates:
        return templates
    names, chosen = {template.name: None for template in templates}, set()
    # An encounter with a fault may have made no template, and is not unknown for that.
    unknown = [] if faults else faults
    for text in texts:
        text = text if isinstance(text, str) else unquoted(text)
        name = clean_name(text) if clean_name(text) in names else by_fold(names).get(fold(text))
        if name is None:
            hint = suggestion(text, by_fold(names))
            message = _("unknown encounter {name}: {hint}", name=shown(text), hint=hint)
            unknown.append(Fault(Place("--encounter"), message))
        chosen.add(name)
    return [template for template in templates if template.name in chosen]


def fit(
    overrides: object,
    templates: Sequence[Template],
    option: str,
    faults: list[Fault],
    *,
    joining: bool = False,
    before: Mapping[Template, Changes] | None = None,
) -> dict[Template, Changes]:
    """The changes that each template takes. A path that fits none of them is a fault.

    With `joining`, a creature that none lists joins its side, as in a sweep.
    `before` has the changes that were made already.
    """
    paths = {} if overrides is None else unwrapped(overrides)
    if not isinstance(paths, Mapping):
        raise ScenarioError([Fault(Place(option), values.not_a_block(paths))])
    fitted: dict[Template, Changes] = dict.fromkeys(templates, ())
    earlier: dict[Target, Place] = {}
    # Whole sides and lists of abilities come first, so that other paths reach what they bring.
    for path in (
        sorted(paths, key=lambda path: not spelled(str(path).rpartition(".")[2], _LISTS)) if templates else ()
    ):
        place = Place(f"{option} {path}")
        so_far = {each: before[each] + own for each, own in fitted.items()} if before else fitted
        with collecting(faults, place):
            changes = _fit_path(str(path), paths[path], place, so_far, joining)
            targets = {change.target: place for change in changes.values()}
            for target in targets:
                refuse_clash(target, place, str(path), earlier)
            earlier |= targets
            _warn_of_plus(str(path), paths[path], next(iter(targets)), place)
            for template, change in changes.items():
                refuse_undoing(change, fitted[template])
                fitted[template] += (change,)
    return fitted


def _warn_of_plus(path: str, value: object, target: Target, place: Place) -> None:
    if isinstance(value, str) and value.lstrip().startswith("+") and not target.operation:
        message = _(
            "this sets the value to {value}: to add that to it, write {line}",
            value=(number := value.strip()[1:]),
            line=f"{path}+={number}",
        )
        warn(Fault(place, message))


def _fit_path(
    path: str, value: object, place: Place, earlier: dict[Template, Changes], joining: bool
) -> dict[Template, Change]:
    read = _read_in_each(path, value, place, list(earlier))
    fitting = [
        template for template, change in read.items() if template.concerns(change.target, earlier[template])
    ]
    fitting = fitting or [
        template for template, change in read.items() if _joins(template, change.target, joining)
    ]
    misfit = misfit_of(next(iter(read.values())).target)
    if all(template.needs_step(change.target) for template, change in read.items()):
        misfit = name_the_fight()
    fitted = {}
    for template in fitting:
        target = read[template].target
        try:
            refuse_unknown_row(target, template.settings_in(target.step))
            fitted[template] = read[template]
        except ValueError as error:
            misfit = str(error)
    if not fitted:
        raise ValueError(misfit)
    return fitted


def _read_in_each(
    path: str, value: object, place: Place, templates: list[Template]
) -> dict[Template, Change]:
    """Each file has its own creatures, and each series its steps: it is enough that one knows the path's."""
    changes, unknown = {}, ValueError()
    kinds = dict.fromkeys((template.validator, template.steps) for template in templates)
    for validator, steps in sorted(kinds, key=lambda kind: bool(kind[1])):  # a series says best what it lacks
        try:
            changes[validator, steps] = Change.setting(read_path(path, validator, steps), value, place)
        except (UnknownName, UnknownStep) as error:
            unknown = error
    if not changes:
        raise unknown
    return {each: changes[kind] for each in templates if (kind := (each.validator, each.steps)) in changes}


def _joins(template: Template, target: Target, joining: bool) -> bool:
    """Whether a creature that no encounter lists is added. An ally is, and so is a foe of one named fight."""
    if target.part not in CAMPS or template.needs_step(target):
        return False
    if joining:
        return template.validator.creatures.creature(target.keys[0]).get(template.system) is not None
    return target.part == "allies" or target.step is not None
