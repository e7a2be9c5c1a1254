"""D7 to D9: what an ability's effect does to each sort of fighter. Views are lists."""

import numpy as np

from sim.lanes.arrays import Array, choose, positive
from sim.lanes.ordering import places_in_groups
from sim.systems.v2.fighters import Boss, DemiBoss, Hero, Member
from sim.systems.v2.rules.melee import Melee
from sim.systems.v2.rules.members import creature_of, take_out

Target = Hero | DemiBoss | Boss | Member


def harm(fight: Melee, target: Target, damage: Array) -> None:
    if isinstance(target, Member):
        _strike(fight, target, damage)
        return
    if isinstance(target, DemiBoss):
        wounds = choose(target.has_score, damage > target.wound_score, damage // fight.rules.wound_size)
        target.wounds = positive(target.wounds - wounds)
    else:
        loss = choose(target.counts_wounds, 1, damage) if isinstance(target, Hero) else damage
        target.hp = positive(target.hp - loss)
    target.standing = target.life > 0


def _strike(fight: Melee, member: Member, damage: Array) -> None:
    extras = creature_of(fight, member)
    needed = choose(extras.has_score, extras.wound_score + 1, extras.ddm * np.int64(fight.rules.wound_size))
    member = member.where(damage >= needed)
    if fight.extras.has("tough"):  # B7: the one whose wound fills its creature's count falls
        extras, wounds = creature_of(fight, member), creature_of(fight, member).wounds_taken
        assert extras.lane is not None
        earlier = places_in_groups(extras.lane * fight.extras.size + extras.slot, np.asarray(member.slot))
        extras.wounds_taken = (wounds + extras.read(extras.times_listed())) % extras.wounds
        member = member.where((wounds + earlier + 1) % extras.wounds == 0)
    member.life = 0
    take_out(fight, member)


def get_up(target: Hero | DemiBoss | Boss, heal: Array) -> None:
    if isinstance(target, DemiBoss):
        target.wounds = 1
    else:  # one who counts wounds misses no hp
        target.hp = np.minimum(heal, target.missing_hp).clip(1)
    target.standing = True


def send_away(fight: Melee, target: Target) -> None:
    if isinstance(target, Member):
        extras = creature_of(fight, target)
        extras.fled += extras.read(extras.times_listed())
        take_out(fight, target)
        return
    target.standing = False
    if isinstance(target, Hero):
        target.fled = True
