"""Saying that a better stat gives a worse result."""

from collections.abc import Callable, Iterable, Iterator

from sim.language import _, listing, percent
from sim.measuring.inversions import ONE_ATTACK, Inversion, differences
from sim.output.path_words import value_in_words
from sim.output.words import quoted, several_of
from sim.scenario import Encounter, plain


def inversion_notes(
    found: Iterable[Inversion], where: Callable[[Encounter], str] = lambda each: quoted(each.name)
) -> list[str]:
    return [
        _(
            "An inversion in {system}, for {where}: the party loses {more} of its life with {easier}, "
            "but only {less} with {harder}, which is harder on paper.",
            system=each.easier.system.upper(),
            where=listing(dict.fromkeys(map(where, each[:2]))),
            more=percent(each.life_lost[0], 0),
            less=percent(each.life_lost[1], 0),
            easier=listing(_own(each.easier, each.harder)),
            harder=listing(_own(each.harder, each.easier)),
        )
        + f" {_cause(each)}"
        for each in found
    ]


def _own(encounter: Encounter, other: Encounter) -> Iterator[str]:
    """What it has that the other has not."""
    for ours, theirs in zip(encounter.members, other.members, strict=True):
        if ours[:2] != theirs[:2]:
            yield several_of(ours.copies, encounter.label(ours.name))
        if ours.name == theirs.name:
            for key, (value, _other) in differences(ours.creature, theirs.creature).items():
                yield value_in_words(f"{ours.name}.{encounter.system}.{key}", plain(value), encounter.label)


def _cause(inversion: Inversion) -> str:
    easier, cause = inversion.easier, inversion.cause
    if cause == ONE_ATTACK:
        return _("The rule at work: a further attack brings a penalty on every die.")
    if cause is None:
        return _("No single ruling or tactic accounts for it.")
    name, other = cause
    usual, cure = (
        value_in_words(f"{easier.system}.{name}", value) for value in (getattr(easier.settings, name), other)
    )
    return _("The rule or tactic at work: {usual}. With {cure}, the order is right.", usual=usual, cure=cure)
