"""A conversion as rows, tables and sentences."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from sim.arena.grading import TELLING
from sim.fields.spellings import term
from sim.language import _, listing, number, percent
from sim.measuring.results import frame_of
from sim.output import mix_words, words
from sim.output.answer import Answer, Cell, Chart, Columns, Figured, Table, rows_of
from sim.questions.convert.blocks import power_of, wounds_of
from sim.questions.convert.compute import STAGES, Conversion, kept_grades
from sim.running.runner import Runner
from sim.scenario import INTERVALS

_COLUMNS = ["creature", "kind", "ddm", "power", "wounds", "dice", "hp", "armor", "damage", "error"]
_COLUMNS += ["pack", "wound_score", "attacks", "matched"]
# A typical gap in life lost past which a foe's groups often change grade.
_UNMATCHED = 0.08
# Groups that cost less, or more, than this say nothing of how strong a foe is.
_TOO_MILD, _TOO_STRONG = 0.02, 0.97
_WIN_RATES_APART = 0.15

Rows = Sequence[dict[str, Any]]


def present(conversion: Conversion, runner: Runner, written_to: Sequence[Path]) -> Answer:
    game, errors = conversion.v1, conversion.errors
    rows = [_row(name, block, errors.get(name)) for name, block in conversion.blocks.items()]

    def tables() -> list[Table]:
        unusable = mix_words.left_out_table([conversion.v1])
        return [_others(conversion, rows), _bosses(conversion, rows), _own(conversion), unusable]

    def chart() -> Chart:
        from sim.questions.convert.chart import before_and_after

        return before_and_after(conversion)

    findings = [
        *_fresh_mixes(conversion),
        *_own_encounters(conversion),
        *_doubtful_foes(conversion, rows),
        *_first_blocks(conversion),
        *mix_words.left_out(game, conversion.v1.unusable, "v1"),
        _how_to_adopt(written_to),
    ]
    method = [
        mix_words.party_note(conversion.v1),
        _(
            "The typical gap is the mean gap in life lost between V1 and V2, over a foe's groups of the "
            "sizes that matter. Fresh mixes played no part in the search, and cost "
            "{low} to {high} of life in V1.",
            low=percent(TELLING[0], 0),
            high=percent(TELLING[1], 0),
        ),
        *mix_words.settings_notes([conversion.v1, conversion.v2]),
        mix_words.trials_note(runner),
    ]
    facts: dict[str, object] = {
        "accuracy": {stage: kept_grades(conversion.fresh, stage)._asdict() for stage in STAGES[1:]},
        "encounters": rows_of(conversion.own),
        "unusable": dict(conversion.v1.unusable),
    }
    title = _("V2 blocks that play as V1 does against {party}", party=mix_words.party_name(conversion.v1))
    return Answer(frame_of(rows, _COLUMNS), title, tables, findings, method, chart, facts=facts)


def comment(conversion: Conversion) -> str:
    return _(
        "Proposed by sim convert: V2 blocks that cost {party} as much life as the V1 blocks do.",
        party=mix_words.party_name(conversion.v1),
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


def _blocks_table(conversion: Conversion, rows: Rows, stats: Columns, caption: str) -> Table:
    names = [conversion.v1.label(row["creature"]) for row in rows]
    gaps: list[Cell] = ["–" if row["error"] is None else words.share(row["error"], 0) for row in rows]
    return Table([(_("Creature"), names), *stats, (_("Typical gap"), gaps)], caption)


def _stats(rows: Rows, *keys: str) -> Columns:
    return [
        ("DdM" if key == "ddm" else term(key), [words.value_cell(row[key]) for row in rows])
        for key in keys
        if any(row[key] is not None for row in rows)
    ]


def _others(conversion: Conversion, rows: Rows) -> Table:
    rows = [row for row in rows if row["kind"] != "boss"]
    kinds = [term(row["kind"]) + f", {term('pack')}" * row["pack"] for row in rows]
    stats: Columns = [(term("kind"), kinds), *_stats(rows, "ddm", "power", "wounds", "wound_score")]
    return _blocks_table(conversion, rows, stats, _("Extras and demi-bosses"))


def _bosses(conversion: Conversion, rows: Rows) -> Table:
    rows = [row for row in rows if row["kind"] == "boss"]
    return _blocks_table(
        conversion, rows, _stats(rows, "dice", "hp", "armor", "damage", "attacks"), _("Bosses")
    )


def _own(conversion: Conversion) -> Table:
    def cell(row: words.Row, stage: str) -> Figured:
        lost, low, high = (row[f"{name}_{stage}"] for name in ("life_lost", *INTERVALS["life_lost"]))
        text = f"{term(row[f'grade_{stage}'])} {percent(lost, 0)}"
        return Figured(text, lost, f"({number(100 * low)}–{number(100 * high)})")

    rows, headers = rows_of(conversion.own), ("V1", _("V2 before"), _("V2 after"))
    columns: Columns = [(_("Encounter"), [row["encounter"] for row in rows])]
    columns += [
        (header, [cell(row, stage) for row in rows]) for header, stage in zip(headers, STAGES, strict=True)
    ]
    return Table(columns, _("Your own encounters: their grade, and the life lost"))


def _fresh_mixes(conversion: Conversion) -> Iterator[str]:
    before, after = (kept_grades(conversion.fresh, stage) for stage in STAGES[1:])
    if not after.is_known:
        yield _(
            "These foes make too few fresh mixes ({count}) to tell how well the new blocks hold.",
            count=after.encounters,
        )
        return
    yield _(
        "Of {count} fresh mixes, {exact} {interval} keep their V1 grade with the new blocks, "
        "and {near} stay within one grade. Before, {exact_before} and {near_before} did.",
        **mix_words.shares(after),
        exact_before=percent(before.exact, 0),
        near_before=percent(before.within_one, 0),
    )
    if after.is_poor:
        yield _(
            "That is poor: take these blocks as a first draft, "
            "and try any fight that matters with sim compare."
        )


def _own_encounters(conversion: Conversion) -> Iterator[str]:
    if unplayed := listing(map(words.quoted, conversion.unplayed)):
        yield _(
            "Still not playable in V2, where another of their creatures cannot fight: {names}.",
            names=unplayed,
        )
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
            found=term(row["grade_after"]),
            promised=term(row["grade_v1"]),
        )
        for row in rows_of(own[~kept["after"]])
    ]
    yield f"{sentence} {_('The others: {encounters}.', encounters=listing(changed))}" if changed else sentence
    wins = own[["encounter", "win_rate_v1", "win_rate_after"]].itertuples(index=False)
    apart = [
        f"{words.quoted(name)} (V1 {percent(v1, 0)}, V2 {percent(v2, 0)})"
        for name, v1, v2 in wins
        if abs(v2 - v1) > _WIN_RATES_APART
    ]
    if apart:
        yield _(
            "The blocks match life lost, not wins. Win rates still differ in {encounters}.",
            encounters=listing(apart),
        )


def _doubtful_foes(conversion: Conversion, rows: Rows) -> Iterator[str]:
    game, groups = conversion.v1, conversion.groups
    lost = groups.groupby("creature")[["life_lost_v1", "life_lost_after"]]
    too_mild = lost.mean()["life_lost_after"] < lost.mean()["life_lost_v1"]
    unmatched = [
        f"{game.label(row['creature'])} ({percent(row['error'], 0)}, "
        + (_("too mild") if too_mild[row["creature"]] else _("too harsh"))
        + ")"
        for row in rows
        if row["error"] is not None and not row["matched"]
    ]
    if unmatched:
        yield _(
            "No plausible block of their kind matches these foes, so they get the nearest: {foes}.",
            foes=listing(unmatched, 12),
        )
    lost_in_v1 = groups.groupby("creature", sort=False)["life_lost_v1"]
    if strong := mix_words.names(game, lost_in_v1.min().loc[lambda least: least > _TOO_STRONG].index):
        yield _(
            "Too strong for this party to measure, so convert them with a stronger one: {foes}.", foes=strong
        )
    if mild := mix_words.names(game, lost_in_v1.max().loc[lambda most: most < _TOO_MILD].index):
        yield _("Too mild for this party to measure, so convert them with a weaker one: {foes}.", foes=mild)
    if unmeasured := [row["creature"] for row in rows if row["error"] is None]:
        yield _(
            "Not matched, since their fights could not be measured: {foes}.",
            foes=mix_words.names(game, unmeasured),
        )


def _first_blocks(conversion: Conversion) -> Iterator[str]:
    game = conversion.v1
    if heroes := [name for name in conversion.mapped if name in game.party]:
        yield _(
            "These heroes had no V2 block, and get one by the bestiary's mapping: {heroes}. "
            "The foes are matched to it, so convert again if you change it.",
            heroes=mix_words.names(game, heroes),
        )
    if foes := [name for name in conversion.mapped if name not in game.party]:
        yield _(
            "These foes had no V2 block, so their kind follows from their life and Combat, "
            "and “before” plays them by the bestiary's mapping: {foes}.",
            foes=mix_words.names(game, foes),
        )


def _how_to_adopt(written_to: Sequence[Path]) -> str:
    if not written_to:
        return _("To keep these blocks, run it again with --propose FILE.yaml, .csv or .xlsx.")
    return _(
        "To adopt them, put {file} last under include. A scenario's own creatures win over included ones, "
        "so take those out of it.",
        file=written_to[0].name,
    )
