"""How often each ability fires, or applies."""

from functools import partial

from sim.grouping import grouped
from sim.language import _, listing, number
from sim.measuring.firings import holders_in, sides_of
from sim.measuring.results import Results, frame_of, identities
from sim.output import words
from sim.output.ability_words import ability_name
from sim.output.answer import Answer, Table, rows_of
from sim.output.naming import Namer

_COLUMNS = ("side", "creature", "ability", "fired", "trials", "seed")


def present(results: Results) -> Answer:
    rows: list[words.Row] = []
    known = identities(results.encounters)
    for at, (encounter, identity) in enumerate(zip(results.encounters, rows_of(known), strict=True)):
        trials, fired = int(results.trials[at]), results.fired(at)
        # A gift is under whoever had it, so only those that served have a row.
        keys = dict.fromkeys([*(each.key for each in holders_in(encounter)), *sorted(+fired)])
        order = [(side, each.name) for side, members in sides_of(encounter).items() for each in members]
        for key in sorted(keys, key=lambda key: order.index(key[:2])):
            figures = zip(_COLUMNS, (*key, fired[key] / trials, trials, results.runner.seed), strict=True)
            rows.append({**identity, **dict(figures), "_result": at, "_label": encounter.label(key[1])})
    frame = frame_of(rows, columns := [*known.columns, *_COLUMNS])[columns]
    if not rows:
        return Answer(frame, _("Abilities"), findings=[_("Nobody in these encounters has an ability.")])
    finding = _(
        "Abilities that applied at least once: {count} of {total}.",
        count=number(frame.loc[frame["fired"] > 0, "ability"].nunique()),
        total=number(frame["ability"].nunique()),
    )
    method = _("The copies of a creature are counted together, and so are the fights of a series.")
    namer = Namer(frame, results.encounters)
    return Answer(frame, _("Abilities"), partial(_tables, rows, namer), [finding], [method])


def _tables(rows: list[words.Row], namer: Namer) -> list[Table]:
    """Those of a side who have the same ability share a line."""
    lines = grouped(rows, lambda row: (row["_result"], row["side"], row["ability"]))
    columns = [
        *namer.columns([line[0] for line in lines]),
        (_("Ability"), [ability_name(line[0]["ability"]) for line in lines]),
        (_("Creature"), [listing((row["_label"] for row in line), most=2) for line in lines]),
        (_("Times a fight"), [words.count(sum(row["fired"] for row in line), 2) for line in lines]),
    ]
    caption = _("Firings or, for a constant ability, the attacks, hits and effects that it changed.")
    return [Table(columns, caption)]
