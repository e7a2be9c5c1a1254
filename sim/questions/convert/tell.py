"""A conversion as rows, tables and sentences."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from sim.fields.spellings import term
from sim.language import _, later, listing, number, percent
from sim.measuring.results import frame_of
from sim.output import mix_words, path_words, words
from sim.output.answer import Answer, Chart, Columns, Figured, Table, rows_of
from sim.output.naming import side_name
from sim.questions.convert.blocks import power_of, wounds_of
from sim.questions.convert.compute import STAGES, Conversion, kept_grades
from sim.running.runner import Runner
from sim.scenario import INTERVALS

_COLUMNS = ["creature", "kind", "ddm", "power", "wounds", "dice", "hp", "armor", "damage", "error"]
_COLUMNS += ["pack", "wound_score", "attacks", "matched"]
_STATS = ("ddm", "power", "wounds", "wound_score", "dice", "hp", "armor", "damage", "attacks")
# A typical gap in life lost past which a foe's groups often change grade.
_UNMATCHED = 0.08
# Groups that cost less, or more, than this say nothing of how strong a foe is.
_TOO_MILD, _TOO_STRONG = 0.02, 0.97
_WIN_RATES_APART = 0.15

Rows = Sequence[dict[str, Any]]


def present(conversion: Conversion, runner: Runner, written_to: Sequence[Path]) -> Answer:
    v1, errors = conversion.v1, conversion.errors
    rows = [_row(name, block, errors.get(name)) for name, block in conversion.blocks.items()]

    def chart() -> Chart:
        from sim.questions.convert.chart import before_and_after

        return before_and_after(conversion)

    typical_gap = _(
        "The typical gap is that in life lost between V1 and V2, over a foe's groups of several sizes."
    )
    return Answer(
        frame_of(rows, _COLUMNS),
        _("V2 blocks that play as V1 does against {party}", party=side_name(v1.party, v1.label)),
        lambda: [_blocks(conversion, rows)],
        [*_fresh_mixes(conversion), *_own_encounters(conversion)],
        [mix_words.party_note(v1), typical_gap, mix_words.fresh_note()],
        chart,
        cautions=[*_doubts(conversion, rows), *mix_words.left_out(v1, v1.unusable, "v1")],
        basis=mix_words.basis([v1, conversion.v2], runner),
        more=list(_more(conversion)),
        more_tables=lambda: [_own(conversion), mix_words.left_out_table([v1])],
        lines=[_how_to_adopt(written_to)],
        facts={
            "accuracy": {stage: kept_grades(conversion.fresh, stage)._asdict() for stage in STAGES[1:]},
            "encounters": rows_of(conversion.own),
            "unusable": dict(v1.unusable),
        },
    )


def comment(conversion: Conversion) -> str:
    return _(
        "Proposed by sim convert: V2 blocks that cost {party} as much life as the V1 blocks do.",
        party=side_name(conversion.v1.party, conversion.v1.label),
    )


def _row(name: str, block: dict[str, Any], error: float | None) -> dict[str, Any]:
    row = {"creature": name, "error": error, "matched": error is not None and error <= _UNMATCHED}
    if block["kind"] != "boss":
        stats = {"power": power_of(block), "wounds": wounds_of(block), "pack": block.get("pack", False)}
    else:
        blows = block["damage"]
        stats = {
            "damage": ", ".join(blows if len(set(blows)) > 1 else blows[:1]),
            "armor": block.get("armor", 0),
        }
        stats["attacks"] = block.get("attacks", 1)
    return {column: (block | stats | row).get(column) for column in _COLUMNS}


def _blocks(conversion: Conversion, rows: Rows) -> Table:
    def stats(row: dict[str, Any]) -> str:
        keys = (key for key in _STATS if row[key] is not None)
        return ", ".join(f"{path_words.path_in_words(key)} {row[key]}" for key in keys)

    columns: Columns = [
        (_("Creature"), [conversion.v1.label(row["creature"]) for row in rows]),
        (
            words.capitalised(term("kind")),
            [path_words.path_in_words(row["kind"]) + f", {term('pack')}" * bool(row["pack"]) for row in rows],
        ),
        (_("V2 block"), list(map(stats, rows))),
        (_("Typical gap"), ["–" if row["error"] is None else words.share(row["error"], 0) for row in rows]),
    ]
    return Table(columns)


def _own(conversion: Conversion) -> Table:
    def cell(row: words.Row, stage: str) -> Figured:
        lost, low, high = (row[f"{name}_{stage}"] for name in ("life_lost", *INTERVALS["life_lost"]))
        text = f"{words.grade(row[f'grade_{stage}']).text} {percent(lost, 0)}"
        return Figured(text, lost, f"({number(100 * low)}–{number(100 * high)})")

    rows, headers = rows_of(conversion.own), ("V1", _("V2 before"), _("V2 after"))
    columns: Columns = [(_("Encounter"), [row["encounter"] for row in rows])]
    columns += [
        (header, [cell(row, stage) for row in rows]) for header, stage in zip(headers, STAGES, strict=True)
    ]
    return Table(columns, _("Your own encounters: their grade, and the life lost"))


def _fresh_mixes(conversion: Conversion) -> Iterator[str]:
    before, after = (kept_grades(conversion.fresh, stage) for stage in STAGES[1:])
    if after.is_known:
        yield _(
            "With these blocks, {exact} {interval} of {count} fresh encounters keep their V1 grade, "
            "and {near} stay within one. Before, {exact_before} and {near_before} did.",
            **mix_words.shares(after),
            exact_before=percent(before.exact, 0),
            near_before=percent(before.within_one, 0),
        )
    else:
        yield _("These blocks come nearest to V1, but the foes make too few fresh encounters to check them.")


def _own_encounters(conversion: Conversion) -> Iterator[str]:
    if not len(own := conversion.own):
        return
    kept = {stage: own[f"grade_{stage}"] == own["grade_v1"] for stage in STAGES[1:]}
    sentence = _(
        "Your own encounters that keep their V1 grade: {after} of {count}, against {before} before.",
        count=number(len(own)),
        **{stage: number(each.sum()) for stage, each in kept.items()},
    )
    changed = [
        _(
            "{name} ({found}, not {promised})",
            name=words.quoted(row["encounter"]),
            found=words.grade(row["grade_after"]).text,
            promised=words.grade(row["grade_v1"]).text,
        )
        for row in rows_of(own[~kept["after"]])
    ]
    yield f"{sentence} {_('The others: {encounters}.', encounters=listing(changed))}" if changed else sentence


def _doubts(conversion: Conversion, rows: Rows) -> Iterator[str]:
    v1, lost = conversion.v1, conversion.groups.groupby("creature", sort=False)["life_lost_v1"]
    if kept_grades(conversion.fresh, "after").is_poor:
        yield _("That is poor: take these blocks as a first draft.")
    named = {
        later("These heroes had no V2 block, and get one by the bestiary's mapping: {names}."): [
            name for name in conversion.mapped if name in v1.party
        ],
        later(
            "These foes keep their block, or your encounters would be further from V1: {names}."
        ): conversion.kept,
        later("No plausible block of their kind matches these foes, so they get the nearest: {names}."): [
            row["creature"] for row in rows if not row["matched"] and row["creature"] not in conversion.kept
        ],
        later(
            "Too strong or too mild for this party to measure, so convert them with another: {names}."
        ): list(lost.min().index[(lost.min() > _TOO_STRONG) | (lost.max() < _TOO_MILD)]),
    }
    yield from (
        _(sentence, names=mix_words.names(v1, names, 12)) for sentence, names in named.items() if names
    )
    if unplayed := listing(map(words.quoted, conversion.unplayed)):
        yield _(
            "Still not playable in V2, where another of their creatures cannot fight: {names}.",
            names=unplayed,
        )


def _more(conversion: Conversion) -> Iterator[str]:
    apart = [
        f"{words.quoted(row['encounter'])} (V1 {percent(row['win_rate_v1'], 0)}, "
        f"V2 {percent(row['win_rate_after'], 0)})"
        for row in rows_of(conversion.own)
        if abs(row["win_rate_after"] - row["win_rate_v1"]) > _WIN_RATES_APART
    ]
    if apart:
        yield _(
            "The blocks match life lost, not wins. Win rates still differ in {encounters}.",
            encounters=listing(apart),
        )
    if foes := [name for name in conversion.mapped if name not in conversion.v1.party]:
        yield _(
            "These foes had no V2 block, so their kind follows from their life and Combat, "
            "and “before” plays them by the bestiary's mapping: {foes}.",
            foes=mix_words.names(conversion.v1, foes),
        )


def _how_to_adopt(written_to: Sequence[Path]) -> str:
    if not written_to:
        return _("To keep these blocks, run it again with --propose FILE.yaml, .csv or .xlsx.")
    return _(
        "To adopt them, put {file} last under include. A scenario's own creatures win over included ones, "
        "so take those out of it.",
        file=written_to[0].name,
    )
