"""The abilities that never applied, and why, where the rules tell."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from sim.abilities.kits import Defined, name_key
from sim.abilities.schema import EFFECTS, MODIFIERS, Ability, given
from sim.language import _, clauses, later, listing
from sim.measuring.firings import Holder, Watch, sides_of
from sim.output.ability_words import ability_name
from sim.output.words import quoted
from sim.scenario import Encounter, Member

_ON_DAMAGE = {"bonus_damage", "taken", "soak"}
_NO_WOUND_SCORE = later("damage counts for nothing against a foe who has wounds, and no wound score")


def foreseen_idle(encounters: Iterable[Encounter]) -> list[str]:
    """Before any fight: those that the rules keep from applying."""
    watch = Watch()
    for encounter in encounters:
        watch.note(encounter, Counter())
    return idle_abilities(watch, played=False)


def idle_abilities(watch: Watch, *, played: bool = True) -> list[str]:
    """A sentence for each reason. One that served another creature is named only if it has a reason."""
    served = {(system, name) for system, _creature, name in watch.applied}
    idle: dict[tuple[str, str, str], list[str]] = {}
    for holder in watch.holders:
        system = holder.encounter.system
        creature = holder.encounter.label(holder.member.name)
        if (system, *holder.key[1:]) not in watch.applied:
            if not _is_a_mark_in_use(holder.ability, holder.encounter):
                idle.setdefault((system, creature, holder.ability.name), []).append(
                    next(_reasons(holder), "")
                )
            continue
        for gift in holder.member.kit.gifts:
            is_lost = gift.name in holder.ability.ability.give and (system, gift.name) not in served
            # A mark is never counted, and neither is a stun that takes an extra out.
            if is_lost and (gift.ability.when or _modifiers(gift.ability) - {"stunned"}):
                idle.setdefault((system, creature, gift.name), []).append(_why_lost(holder))
    groups: dict[str, dict[str, dict[str, dict[str, None]]]] = {}
    for (system, creature, name), reasons in idle.items():
        reason = clauses(dict.fromkeys(reasons)) if all(reasons) else ""
        if reason or (played and (system, name) not in served):
            groups.setdefault(reason, {}).setdefault(name, {}).setdefault(creature, {})[system.upper()] = None
    return [_sentence(reason, groups[reason]) for reason in sorted(groups, key=lambda reason: not reason)]


def _sentence(reason: str, abilities: dict[str, dict[str, dict[str, None]]]) -> str:
    names = []
    for name, holders in abilities.items():
        systems = sorted({system for each in holders.values() for system in each})
        names.append(f"{quoted(ability_name(name))} ({listing(holders, most=3)}, {listing(systems)})")
    text = later("Never applied, since {reason}: {names}.") if reason else later("Never applied: {names}.")
    return _(text, names=listing(names), reason=reason)


def _reasons(holder: Holder) -> Iterator[str]:
    """None, where it may be that its time never came."""
    ability, is_extra = holder.ability.ability, _is_extra(holder.member, holder.side)
    conditions, modifiers = getattr(ability, "if"), _modifiers(ability)
    enemies = [
        (each, side)
        for side, own in sides_of(holder.encounter).items()
        if side != holder.side
        for each in own
    ]
    if not ability.when and not modifiers:
        yield _("it has no modifier, and no condition names it")
    known = _names_in(holder.encounter)
    for names in (
        ability.only,
        *((conditions.has, conditions.took, conditions.against) if conditions else ()),
    ):
        if names and known.isdisjoint(map(name_key, names)):
            yield _(
                "nobody here has {names}", names=listing(map(quoted, map(ability_name, names)), either=True)
            )
    if is_extra and (ability.when == "action" or ability.uses is not None or ability.recharge is not None):
        yield _("an extra takes no action, and fires nothing that has uses or a recharge")
    if is_extra and ability.when == "down" and ability.to == "self":
        yield _("an extra never gets up")
    reached = {"self": is_extra, "other": all(_is_extra(*each) for each in enemies)}
    if ability.when in ("hit", "kill", "hurt") and reached.get(ability.to):
        yield _("what a hit triggers never reaches the extra who dealt it or took it")
    only_heals = given(ability).keys() & EFFECTS == {"heal"} and ability.when != "down"
    if ability.to == "self" and _counts_wounds(holder.member) and only_heals:
        yield _("whoever counts wounds is never healed")
    if is_extra and conditions and (conditions.life_below or 1) < 1:
        yield _("an extra has all its life for as long as it stands")
    if ability.to == "allies" and sum(each.copies for each in sides_of(holder.encounter)[holder.side]) == 1:
        yield _("he has no ally")
    if ability.to == "self" and modifiers and modifiers <= _ON_DAMAGE:
        struck = [each for each, _side in enemies] * ("bonus_damage" in modifiers)
        struck += [holder.member] * (modifiers != {"bonus_damage"})
        if all(_counts_wounds(each) and each.creature.wound_score is None for each in struck):
            yield _(_NO_WOUND_SCORE)


def _why_lost(giver: Holder) -> str:
    """Why a gift may never have applied, though it was given."""
    is_hostile = giver.ability.ability.to in ("enemies", "other")
    sides = (each for each in sides_of(giver.encounter).items() if (each[0] != giver.side) == is_hostile)
    is_to_extras = all(_is_extra(member, side) for side, members in sides for member in members)
    return _("an extra keeps nothing that it is given") if is_to_extras else ""


def _is_extra(member: Member, side: str) -> bool:
    return side == "foes" and getattr(member.creature, "kind", "") == "extra"


def _counts_wounds(member: Member) -> bool:
    return hasattr(member.creature, "wound_score")


def _modifiers(ability: Ability) -> set[str]:
    return given(ability).keys() & MODIFIERS


def _abilities_in(encounter: Encounter) -> Iterator[Defined]:
    return (each for member in encounter.members for each in (*member.kit.own, *member.kit.gifts))


def _names_in(encounter: Encounter) -> set[str]:
    names = [name for each in _abilities_in(encounter) for name in (each.name, each.ability.type or "")]
    return set(map(name_key, [*names, *(tag for member in encounter.members for tag in member.kit.tags)]))


def _is_a_mark_in_use(mark: Defined, encounter: Encounter) -> bool:
    """A mark never counts as applied."""
    if mark.ability.when or _modifiers(mark.ability):
        return False
    blocks: Iterable[Any] = (
        block
        for each in _abilities_in(encounter)
        for block in (each.ability, getattr(each.ability, "if"), each.ability.unless)
    )
    lists = (value for block in blocks if block for _key, value in block if type(value) is tuple)
    return any(name_key(name) == name_key(mark.name) for names in lists for name in names)
