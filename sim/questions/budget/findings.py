"""What to know before trusting a system's threat points."""

from collections.abc import Callable, Iterator, Mapping
from statistics import median

import numpy as np

from sim.arena.arena import Arena, Mix
from sim.arena.grading import Accuracy, grade_gaps
from sim.arena.mixes import heads
from sim.fields.spellings import term
from sim.language import _, clauses, listing, number, percent
from sim.output import mix_words
from sim.questions.budget.scale import Budget
from sim.scenario import GRADES, STALEMATE

_FEWEST_OF_A_SORT = 8
# A sort of encounter is worth a remark if it is graded right this much less often, or leans this far.
_WORSE_BY, _LEANS_BY = 0.1, 0.2
_ROUGH = 0.8  # of grades exact
_FAR_FROM_DDM = 1.6
_LEADER_TIMES = 2.5
_NOISE = 0.02  # in the life that a foe alone was seen to cost


def accuracy(budget: Budget) -> Iterator[str]:
    system, ours = budget.arena.system.upper(), budget.accuracy
    if not ours.is_known:
        yield _(
            "{system}: these foes make too few fresh encounters ({count}) to tell how well the points hold.",
            system=system,
            count=ours.encounters,
        )
        return
    sentence = _(
        "{system}: of {count} fresh encounters, the points grade {exact} {interval} exactly, "
        "and {near} within one grade.",
        system=system,
        **mix_words.shares(ours),
    )
    if (ddm := budget.ddm_accuracy) is None:
        baseline = _("Some foes have no DdM, so there is no sum of DdM to compare with.")
    else:
        baseline = _(
            "The plain sum of DdM, with its best limits, gets {exact} and {near}.",
            exact=percent(ddm.exact, 0),
            near=percent(ddm.within_one, 0),
        )
    yield f"{sentence} {baseline}"
    if ours.is_poor:
        yield _(
            "{system}: that is poor. These foes do not add up well, so take a total as a first guess, "
            "and try any fight that matters with sim run.",
            system=system,
        )
    elif ours.exact < _ROUGH:
        yield _(
            "{system}: that is rough. A total near a limit may well play as the grade on its other side.",
            system=system,
        )


def cautions(game: Arena, budget: Budget, ddms: Mapping[str, float]) -> Iterator[str]:
    sentences = (
        *_where_sums_fail(budget),
        *_stalemates(budget),
        *_lone_foes(game, budget),
        *_unlike_their_ddm(game, budget, ddms),
        *_unreached(budget),
        *ganging_up(budget),
    )
    for sentence in sentences:
        yield _("{system}: {sentence}", system=budget.arena.system.upper(), sentence=sentence)


def _sorts(budget: Budget) -> dict[str, Callable[[Mix], bool]]:
    foes, points, crowd = budget.arena.blocks, budget.scale.points, 2 * budget.arena.heroes

    def has_pack(mix: Mix) -> bool:
        return sum(count for name, count in mix if getattr(foes[name], "pack", False)) > 1

    def has_leader(mix: Mix) -> bool:
        (leader, count), *others = sorted(mix, key=lambda entry: -points[entry[0]])
        return count == 1 and bool(others) and points[leader] >= _LEADER_TIMES * points[others[0][0]]

    return {
        _("packs"): has_pack,
        _("a leader with followers"): has_leader,
        _("crowds of more than {count}", count=crowd): lambda mix: heads(mix) > crowd,
        _("groups of one kind"): lambda mix: len(mix) == 1,
    }


def _where_sums_fail(budget: Budget) -> Iterator[str]:
    gaps, failing, holding = grade_gaps(budget.check["promised"], budget.check["grade"]), [], []
    for sort, belongs in _sorts(budget).items():
        ours = gaps[[belongs(mix) for mix in budget.check["mix"]]]
        if not _FEWEST_OF_A_SORT <= len(ours) < len(gaps):
            continue
        exact, lean = Accuracy.of(ours).exact, np.sign(ours).mean()
        if exact > budget.accuracy.exact - _WORSE_BY and abs(lean) < _LEANS_BY:
            holding.append(sort)
            continue
        failing.append(
            _(
                "{sort} (of {count}, {harder} harder than promised and {easier} easier)",
                sort=sort,
                count=len(ours),
                harder=np.count_nonzero(ours > 0),
                easier=np.count_nonzero(ours < 0),
            )
        )
    if failing:
        yield _("the sum fails most for {sorts}.", sorts=clauses(failing))
    elif holding:
        yield _("the sum does about as well for {sorts} as overall.", sorts=listing(holding))


def _stalemates(budget: Budget) -> Iterator[str]:
    if count := int((budget.check["grade"] == STALEMATE).sum()):
        yield _("fresh encounters that stalled, and count as misgraded: {count}.", count=count)


def _lone_foes(game: Arena, budget: Budget) -> Iterator[str]:
    wrong = []
    for name, lost in budget.alone.items():
        promised = budget.scale.promise(((name, 1),))
        low, found, high = np.searchsorted(budget.arena.cuts, [lost - _NOISE, lost, lost + _NOISE], "right")
        if not low <= GRADES.index(promised) <= high:
            fields = {"name": game.label(name), "found": term(GRADES[found]), "promised": term(promised)}
            wrong.append(_("{name} ({found}, not {promised})", **fields))
    if wrong:
        yield _("the points misjudge these foes when they fight alone: {foes}.", foes=listing(wrong))
    elif any(budget.scale.promise(((name, 1),)) in GRADES[1:-1] for name in budget.alone):
        yield _("a lone foe, boss or not, plays as its points say.")


def _unlike_their_ddm(game: Arena, budget: Budget, ddms: Mapping[str, float]) -> Iterator[str]:
    points = budget.scale.points
    rates = {
        name: points[name] / ddms[name]
        for name in points
        if ddms.get(name) and name not in budget.deadly_alone
    }
    if len(rates) < 3:
        return
    usual = median(rates.values())

    def named(chosen: list[str]) -> str:
        return listing(
            (
                _(
                    "{name} ({points} for DdM {ddm})",
                    name=game.label(name),
                    points=points[name],
                    ddm=number(ddms[name], 0 if ddms[name] % 1 == 0 else 1),
                )
                for name in chosen
            ),
            most=4,
        )

    rising = sorted(rates, key=rates.__getitem__)
    parts = [
        _(
            "a point of DdM is usually worth {points} threat points.",
            points=number(usual, 0 if usual > 3 else 1),
        )
    ]
    if dear := [name for name in reversed(rising) if rates[name] >= _FAR_FROM_DDM * usual]:
        parts.append(_("Far more dangerous than their DdM suggests: {foes}.", foes=named(dear)))
    if cheap := [name for name in rising if rates[name] <= usual / _FAR_FROM_DDM]:
        parts.append(_("Far less dangerous than their DdM suggests: {foes}.", foes=named(cheap)))
    if not dear and not cheap:
        parts.append(_("No foe is far from that."))
    yield " ".join(parts)


def _unreached(budget: Budget) -> Iterator[str]:
    lost = budget.fitted["life_lost"]
    if unseen := [
        grade
        for grade, cut in zip(GRADES, budget.arena.cuts, strict=False)
        if not lost.min() < cut <= lost.max()
    ]:
        yield _(
            "no mix of 1 to {most} of these foes crosses these limits, which are only a guess: {grades}.",
            most=budget.arena.most_foes,
            grades=listing(map(term, unseen)),
        )


def ganging_up(budget: Budget) -> Iterator[str]:
    if budget.ganged_up is None:
        return
    before, after = (list(each.values()) for each in (budget.scale.limits, budget.ganged_up))
    change = sum(after) / sum(before) - 1
    fields = {"before": listing(before), "after": listing(after), "share": percent(abs(change), 0)}
    if abs(change) < _NOISE:
        yield _("if the foes gang up on the weakest, the limits hardly move: {after}.", after=fields["after"])
    elif change < 0:
        yield _(
            "if the foes gang up on the weakest, the limits fall by {share}: {before} become {after}.",
            **fields,
        )
    else:
        yield _(
            "if the foes gang up on the weakest, the party as a whole loses less life, "
            "and the limits rise by {share}: {before} become {after}.",
            **fields,
        )
