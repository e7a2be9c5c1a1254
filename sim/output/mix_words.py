"""What the printable tables say alike: of their party, their foes, their picks and their accuracy."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from sim.arena.arena import Arena, Mix
from sim.arena.grading import Accuracy
from sim.errors import ScenarioError
from sim.language import _, clauses, listing, number, percent
from sim.output.answer import Table
from sim.output.method import rulings_notes
from sim.running.runner import Runner
from sim.version import __version__


def mix_name(arena: Arena, mix: Mix) -> str:
    return " + ".join(f"{count} × {arena.label(name)}" for name, count in mix)


def names(arena: Arena, creatures: Iterable[str], most: int = 6) -> str:
    return listing(map(arena.label, creatures), most)


def party_name(arena: Arena) -> str:
    return listing(
        [(f"{count} × " if count > 1 else "") + arena.label(name) for name, count in arena.party.items()], 8
    )


def shares(accuracy: Accuracy) -> dict[str, str]:
    """For a sentence's fields."""
    low, high = accuracy.interval
    return {
        "count": number(accuracy.encounters),
        "exact": percent(accuracy.exact, 0),
        "interval": f"({number(100 * low)}–{number(100 * high)})",
        "near": percent(accuracy.within_one, 0),
    }


def party_note(arena: Arena) -> str:
    party = party_name(arena)
    if arena.origin:
        return _(
            "The party is that of “{encounter}”, fresh, with no allies and no surprise: {party}.",
            encounter=arena.origin.name,
            party=party,
        )
    if all(map(arena.is_built_in, arena.party)):
        return _("No encounter gives a party, so it is the built-in one: {party}.", party=party)
    return _("No encounter gives a party, so it is the file's heroes: {party}.", party=party)


def settings_notes(arenas: Sequence[Arena]) -> list[str]:
    """The rulings in force, and which of the creatures are built in."""
    ours = [
        arena.encounter(foes={name: 1}) for arena in arenas for name in arena.foes if arena.is_built_in(name)
    ]
    return rulings_notes([*ours, *(arena.sample for arena in arenas)])


def left_out(arena: Arena, unusable: Mapping[str, str], system: str) -> Iterator[str]:
    by_reason: dict[str, list[str]] = {}
    for name, reason in unusable.items():
        by_reason.setdefault(reason, []).append(name)
    if by_reason:
        groups = [f"{names(arena, group)} ({reason})" for reason, group in by_reason.items()]
        yield _("Left out of {system}: {foes}.", system=system.upper(), foes=clauses(groups))


def left_out_table(arenas: Sequence[Arena]) -> Table:
    """Where there are too many for a sentence to name them all."""
    rows = [
        (arena.system, *each)
        for arena in arenas
        if len(arena.unusable) > 6
        for each in arena.unusable.items()
    ]
    columns = [
        (_("Creature"), [arenas[0].label(name) for _system, name, _reason in rows]),
        (_("System"), [system.upper() for system, _name, _reason in rows]),
        (_("Reason"), [reason for _system, _name, reason in rows]),
    ]
    return Table(columns, _("Foes that cannot be used"))


def trials_note(runner: Runner) -> str:
    return _(
        "Up to {trials} fights an encounter, seed {seed}, version {version}. Brackets hold 95% intervals.",
        trials=number(runner.trials),
        seed=runner.seed,
        version=__version__,
    )


def no_usable_foe(arena: Arena) -> ScenarioError:
    return ScenarioError(
        " ".join([_("no foe is left to play."), *left_out(arena, arena.unusable, arena.system)])
    )
