"""The chapter as pages for a rulebook. They speak to a game master, and hold no key, flag or rule code."""

import re
from collections.abc import Iterator, Sequence
from math import floor
from statistics import mean

from sim.arena.arena import Mix
from sim.arena.mixes import heads
from sim.arena.parties import FOES_A_HERO, Level
from sim.arena.pricing import Pricing
from sim.grouping import grouped
from sim.language import _, listing, number, percent
from sim.language.text import fold
from sim.output import mix_words, point_words, words
from sim.output.answer import Cell, Columns, Figured, Table
from sim.output.booklet import COLUMNS, Block, Booklet, Heading, Listing, Note, Page, Steps, grade_title
from sim.output.naming import side_name
from sim.output.point_words import DEADLY_ALONE, NO_FIGURE
from sim.questions.chapter import findings
from sim.questions.chapter.armour import Piece
from sim.questions.chapter.compute import Part
from sim.questions.chapter.ladders import Ladder
from sim.scenario import GRADES

_LEVELS_A_TABLE, _SHARES_A_TABLE = 5, 9
_EASY_SUM = 100
_LIMITED = GRADES[:-1]


def lay_out(parts: Sequence[Part], missing: Sequence[str]) -> Booklet:
    title, pages, names = _("Building encounters"), [], []
    for part in parts:
        arena = part.pricing.arena
        own = [_building(part), _heroes(part.pricing), _bestiary(part), *_by_ddm(part), *_armour(part)]
        pages += [
            page._replace(title=page.title + f" ({arena.system.upper()})" * (len(parts) > 1)) for page in own
        ]
        names += [*map(arena.label, (*arena.party, *arena.foes)), *(piece.name for piece in part.pieces)]
    return Booklet(title, pages or [Page(title, missing)], list(dict.fromkeys(names)))


def _level_title(level: Level, alone: str = "") -> str:
    """`alone` is for a game that has no levels."""
    return alone or _("Any level") if level is None else _("Level {level}", level=level)


def _figure(value: int | None) -> Cell:
    return NO_FIGURE if value is None else words.count(value)


def _factor(value: float) -> Figured:
    return Figured(f"×{number(value, 2).rstrip('0').rstrip('.,')}", value)


def _building(part: Part) -> Page:
    pricing = part.pricing
    costs = listing(
        _("{grade} under {cut}", grade=words.grade(grade).text, cut=percent(cut, 0))
        for grade, cut in zip(_LIMITED, pricing.arena.cuts, strict=True)
    )
    steps = [
        _("Add up each hero's allowance for the grade that you want."),
        _("Add up the foes' points, and multiply by the factor for that many foes against that many heroes."),
        _("The encounter has the first grade whose allowance is not exceeded. Past hard, it is deadly."),
    ]
    blocks: list[Block] = [
        _("A grade is the share of its life that a rested party can expect to lose: {costs}.", costs=costs),
        Steps(steps),
        Heading(_("A typical hero's allowance")),
        Listing(_typical(part)),
        Note(_("The next page has each hero's own, which is more accurate.") + _dash_note(pricing)),
        Heading(_("The factor for crowds")),
        Listing(crowds_table(pricing)),
        Note(
            _("The rule holds for heroes of one level, against up to {count} foes each.", count=FOES_A_HERO)
        ),
        *_example(pricing),
        *_accuracy(pricing),
    ]
    return Page(_("Building an encounter"), blocks, is_single=True)


def _dash_note(pricing: Pricing) -> str:
    is_whole = all(len(own) == len(_LIMITED) for own in pricing.scale.allowances.values())
    return "" if is_whole else " " + _("A dash marks a limit that these foes do not reach.")


def _typical(part: Part) -> Table:
    def cell(level: Level, grade: str) -> Cell:
        own = [
            part.pricing.scale.allowances[name].get(grade, 0) for name in part.pricing.parties.levels[level]
        ]
        return _figure(floor(mean(own) + 0.5) or None)

    columns: Columns = [(_("Heroes"), list(map(_level_title, part.typical)))]
    return Table(
        columns + [(grade_title(grade), [cell(level, grade) for level in part.typical]) for grade in _LIMITED]
    )


def crowds_table(pricing: Pricing) -> Table:
    factors = pricing.scale.factors
    bands = sorted({least for row in factors.values() for least in row})
    ends = [*(least - 1 for least in pricing.parties.bands[1:]), FOES_A_HERO * max(factors)]
    columns: Columns = [(_("Party"), [_("{count} heroes", count=size) for size in factors])]
    for least, most in zip(bands, ends, strict=False):
        cells = [_factor(row[least]) if least in row else NO_FIGURE for row in factors.values()]
        columns.append((_("{least}–{most} foes", least=least, most=most), cells))
    return Table(columns)


def _example(pricing: Pricing) -> Iterator[Block]:
    """A fresh encounter that bore the rule out, and that shows as much of it as any."""
    arena, scale, check = pricing.arena, pricing.scale, pricing.check
    right = check[(check["promised"] == check["grade"]) & (check["grade"] != GRADES[-1])]

    def dullness(row: words.Row) -> tuple[float, ...]:
        party, mix = row["party"], row["mix"]
        shows = (
            len(mix) == 2,
            scale.factor(mix, party) != 1,
            row["grade"] in GRADES[2:4],
            len(party) == heads(party) > 2,
        )
        return scale.total(mix) > _EASY_SUM, -sum(shows), scale.total(mix)

    for row in sorted(words.rows_of(right), key=dullness)[:1]:
        party, mix, grade = row["party"], row["mix"], row["grade"]
        limits, threat = scale.limits(party), scale.threat(mix, party)
        steps = [
            _(
                "The party is {party}. Its allowance for {grade} is {sums} = {limit}.",
                party=side_name(party, arena.label),
                grade=words.quoted(words.grade(grade).text),
                sums=_sums(party, {name: own.get(grade, 0) for name, own in scale.allowances.items()}),
                limit=number(limits[grade]),
            ),
            _(
                "It meets {foes}, worth {sums} = {total} points. With the factor, {total} {factor} = "
                "{threat}.",
                foes=listing(f"{count} × {arena.label(name)}" for name, count in mix),
                sums=_sums(mix, scale.points),
                total=number(scale.total(mix)),
                factor=_factor(scale.factor(mix, party)).text.replace("×", "× "),
                threat=_factor(threat).text[1:],
            ),
            _(
                "That is within {limit}, so the fight is {grade}.",
                limit=number(limits[grade]),
                grade=words.grade(grade).text,
            ),
        ]
        if (lower := GRADES[GRADES.index(grade) - 1]) in limits:
            steps[-1] = _(
                "That is past the {low} of {lower}, and within {limit}: the fight is {grade}.",
                low=number(limits[lower]),
                lower=words.quoted(words.grade(lower).text),
                limit=number(limits[grade]),
                grade=words.grade(grade).text,
            )
        yield from (Heading(_("An example")), Steps(list(map(_unbroken, steps))))


def _sums(side: Mix, worth: dict[str, int]) -> str:
    return " + ".join(f"{count} × " * (count > 1) + number(worth[name]) for name, count in side)


def _unbroken(sentence: str) -> str:
    """No line ends in the middle of a sum."""
    return re.sub(r" ([+×=]) ", "\u00a0\\1\u00a0", sentence)


def _accuracy(pricing: Pricing) -> Iterator[Block]:
    if not pricing.accuracy.is_known:
        return
    yield Heading(_("How far to trust it"))
    sentence = _(
        "On {count} simulated encounters that played no part in making these tables, the rule gave the exact "
        "grade {exact} of the time, and was within one grade {near} of the time.",
        **mix_words.shares(pricing.accuracy),
    )
    yield " ".join([sentence, *mix_words.where_it_fails(pricing.arena, pricing.scale.points, pricing.check)])
    shares = {_level_title(level): each for level, each in findings.by_level(pricing).items()}
    shares = shares if len(shares) > 1 else {}
    shares |= {_("{count} heroes", count=size): each for size, each in findings.by_size(pricing).items()}
    columns: Columns = [("", [_("Exact"), _("Within one")])]
    columns += [
        (title, [words.share(each.exact, 0), words.share(each.within_one, 0)])
        for title, each in shares.items()
    ]
    for first in range(1, len(columns), _SHARES_A_TABLE):
        yield Listing(Table([columns[0], *columns[first : first + _SHARES_A_TABLE]]))


def heroes_table(pricing: Pricing, names: Sequence[str]) -> Table:
    allowances = pricing.scale.allowances
    columns: Columns = [(_("Hero"), list(map(pricing.arena.label, names)))]
    return Table(
        columns
        + [
            (grade_title(grade), [_figure(allowances[name].get(grade)) for name in names])
            for grade in _LIMITED
        ]
    )


def _heroes(pricing: Pricing) -> Page:
    blocks: list[Block] = [
        _(
            "Each hero brings this many points to the party's allowance. For a hero who is not here, take "
            "the nearest."
        )
        + _dash_note(pricing)
    ]
    for level, names in pricing.parties.levels.items():
        if pricing.grades_at(level):
            blocks += [Heading(_level_title(level))] * (len(pricing.parties.levels) > 1)
            blocks.append(Listing(heroes_table(pricing, names)))
    return Page(_("The heroes"), blocks)


def _in_batches(levels: Sequence[Level]) -> Iterator[Sequence[Level]]:
    return (levels[first : first + _LEVELS_A_TABLE] for first in range(0, len(levels), _LEVELS_A_TABLE))


def _bestiary(part: Part) -> Page:
    pricing, rising = part.pricing, point_words.rising([part.pricing])

    def group(name: str, level: Level) -> Cell:
        if not (own := part.groups.get((name, level))):
            return NO_FIGURE
        grade = words.grade(own.grade)
        return (
            Figured(number(own.size), own.size)
            if own.grade == "medium"
            else grade._replace(text=f"{own.size} ({grade.text})")
        )

    by_name = point_words.points_table(
        [pricing], sorted(rising, key=lambda name: fold(pricing.arena.label(name)))
    )
    blocks: list[Block] = [
        Heading(_("By name")),
        Listing(by_name, min(by_name.length, 2 if by_name.length <= 2 * COLUMNS[2][0] else 3)),
        *[Note(_("{sign} Deadly alone.", sign=DEADLY_ALONE))] * bool(pricing.deadly),
        Heading(_("By weight")),
        _(
            "Under each level: how many made a medium fight for four typical heroes when simulated, or "
            "else came nearest. A dash means that even one is too much."
        ),
    ]
    measured = [name for name in rising if name not in pricing.deadly]
    for levels in _in_batches(list(part.typical)):
        groups = [
            (
                _level_title(level, _("How many") * (len(part.typical) == 1)),
                [group(name, level) for name in measured],
            )
            for level in levels
        ]
        blocks.append(Listing(Table([*point_words.points_table([pricing], measured).columns, *groups])))
    return Page(_("The bestiary"), blocks)


def _by_ddm(part: Part) -> Iterator[Page]:
    def cell(ladder: Ladder, allowed: int) -> Cell:
        if not allowed:
            return NO_FIGURE
        if ladder.kind == "boss":
            return part.pricing.arena.label(ladder.rungs[allowed - 1][0][0])
        figure = f"{allowed}{'+' * (allowed == len(ladder.rungs))}"
        return Figured(figure if ladder.kind == "extra" else f"DdM {figure}", allowed)

    blocks: list[Block] = [
        _(
            "The most that a typical party can face within each grade. Take one column only: the number "
            "of plain extras under their DdM, a lone demi-boss of up to the DdM given, or a lone boss no "
            "stronger than the one named."
        ),
        Note(
            _(
                "A dash means none, and + at least that many. Each figure was simulated, and errs on the "
                "safe side."
            )
        ),
    ]
    sizes = part.pricing.parties.sizes
    for level in part.typical if part.ladders else ():
        columns: Columns = [
            (
                _("Party"),
                [
                    _("{count} heroes", count=size) * (grade == GRADES[0])
                    for size in sizes
                    for grade in _LIMITED
                ],
            ),
            (_("Grade"), [words.grade(grade) for _size in sizes for grade in _LIMITED]),
        ]
        for own in grouped(
            (each for each in part.ladders if each.level == level), lambda each: (each.kind, each.ddm)
        ):
            if len(own) == len(sizes) and any(any(each.allowed) for each in own):
                titles = {"extra": f"DdM {own[0].ddm}", "boss": _("Boss")}
                title = titles.get(own[0].kind, _("Demi-boss"))
                columns.append((title, [cell(each, allowed) for each in own for allowed in each.allowed]))
        blocks += [*[Heading(_level_title(level))] * (len(part.typical) > 1), Listing(Table(columns))]
    if part.ladders:
        yield Page(_("Foes by DdM"), blocks)


def _armour(part: Part) -> Iterator[Page]:
    def gain(piece: Piece, level: Level) -> Cell:
        if (share := piece.gains.get(level)) is None:
            return NO_FIGURE
        return Figured(("+" if round(share, 2) > 0 else "") + percent(round(share, 2), 0), share)

    blocks: list[Block] = [
        _(
            "How many more points of foes a party of four can face when all its heroes wear this, rather "
            "than none."
        ),
        Note(
            _(
                "The heroes' allowances already count what they wear. A dash marks what these foes cannot "
                "measure."
            )
        ),
    ]
    for table, title in (("armors", _("Armours")), ("shields", _("Shields"))):
        if pieces := [piece for piece in part.pieces if piece.table == table]:
            first: Columns = [
                (_("Name"), [piece.name for piece in pieces]),
                ("CA", [words.count(piece.ca) for piece in pieces]),
            ]
            blocks.append(Heading(title))
            for levels in _in_batches(list(part.typical)):
                gains = [
                    (
                        _level_title(level, _("Worth") * (len(part.typical) == 1)),
                        [gain(piece, level) for piece in pieces],
                    )
                    for level in levels
                ]
                blocks.append(Listing(Table([*first, *gains])))
    if any(piece.gains for piece in part.pieces):
        yield Page(_("Armour and shields"), blocks)
