"""What the printable tables say alike: of their party, their foes, their picks and their accuracy."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from sim.errors import ScenarioError
from sim.language import _, clauses, listing, number, percent
from sim.output.answer import Table
from sim.output.method import rulings_notes
from sim.output.words import assignment
from sim.questions.shared.arena import PICKS, Arena, Mix
from sim.questions.shared.game import Game
from sim.questions.shared.grading import Accuracy
from sim.running.runner import Runner
from sim.version import __version__


def mix_name(game: Game, mix: Mix) -> str:
    return " + ".join(f"{count} × {game.label(name)}" for name, count in mix)


def names(game: Game, creatures: Iterable[str], most: int = 6) -> str:
    return listing(map(game.label, creatures), most)


def party_name(game: Game, arena: Arena) -> str:
    return listing(
        [(f"{each.copies} × " if each.copies > 1 else "") + game.label(each.name) for each in arena.party], 8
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


def party_note(game: Game, arena: Arena) -> str:
    party = party_name(game, arena)
    if game.first:
        return _(
            "The party is that of “{encounter}”, fresh, with no allies and no surprise: {party}.",
            encounter=game.first[0].name,
            party=party,
        )
    if all(map(game.is_built_in, game.party)):
        return _("No encounter gives a party, so it is the built-in one: {party}.", party=party)
    return _("No encounter gives a party, so it is the file's heroes: {party}.", party=party)


def settings_notes(game: Game, arenas: Sequence[Arena]) -> list[str]:
    """The rulings in force, and which of the creatures are built in."""
    ours = [
        arena.encounter(((name, 1),)) for arena in arenas for name in arena.foes if game.is_built_in(name)
    ]
    return rulings_notes([*ours, *(arena.sample for arena in arenas)])


def picks_note(arenas: Sequence[Arena]) -> str:
    picks = [
        (f"{arena.system}.{name}", value)
        for arena in arenas
        for name in PICKS
        if (value := getattr(arena.sample.settings, name, None))
    ]
    if chosen := [assignment(path, value) for path, value in picks if value != "random"]:
        return _("Targets are picked at random, except as you chose: {picks}.", picks=", ".join(chosen))
    return _(
        "Targets are picked at random, so that the order in which the party was typed does not decide who "
        "is attacked."
    )


def left_out(game: Game, unusable: Mapping[str, str], system: str) -> Iterator[str]:
    by_reason: dict[str, list[str]] = {}
    for name, reason in unusable.items():
        by_reason.setdefault(reason, []).append(name)
    if by_reason:
        groups = [f"{names(game, group)} ({reason})" for reason, group in by_reason.items()]
        yield _("Left out of {system}: {foes}.", system=system.upper(), foes=clauses(groups))


def left_out_table(game: Game, arenas: Sequence[Arena]) -> Table:
    """Where there are too many for a sentence to name them all."""
    rows = [
        (arena.system, *each)
        for arena in arenas
        if len(arena.unusable) > 6
        for each in arena.unusable.items()
    ]
    columns = [
        (_("Creature"), [game.label(name) for _system, name, _reason in rows]),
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


def no_usable_foe(game: Game, arena: Arena) -> ScenarioError:
    return ScenarioError(
        " ".join([_("no foe is left to play."), *left_out(game, arena.unusable, arena.system)])
    )
