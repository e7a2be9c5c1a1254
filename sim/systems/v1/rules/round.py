"""A V1 round (A5, A6): shots and passes are rolled together, then hits land, then healing."""

from collections.abc import Callable, Sequence

from sim.engine.fight import Rest
from sim.lanes.arrays import Array, anyone
from sim.systems.v1.fighters import Fighter
from sim.systems.v1.melee import Melee
from sim.systems.v1.rules.actions import act_out_of_contact, leave
from sim.systems.v1.rules.healing import find_patient, get_up, land_heals, regenerate, take_rest
from sim.systems.v1.rules.hits import Hits, fall, harm, land
from sim.systems.v1.rules.passes import fight_passes
from sim.systems.v1.rules.shooting import exchange_shots
from sim.systems.v1.tactics import line_of, pair_lines


class V1Fight(Melee):
    def play_round(self) -> None:
        self.fire_start_abilities()
        self.settle_abilities()
        sides = [side.everyone for side in self.sides]
        standing = [side.standing for side in sides]
        contested = anyone(standing[0]) & anyone(standing[1])
        for side in sides:
            find_patient(side)
        self.stun()
        if self.round <= self.rules.approach_rounds:
            hits = self._act_from_afar([up & contested for up in standing])
        else:
            lines, hits = [line_of(side) for side in sides], []
            if self.anyone_has("back"):
                hits += self._act_from_afar(
                    [up & ~line & contested for up, line in zip(standing, lines, strict=True)]
                )
            hits += fight_passes(self, pair_lines(self, lines, contested))
        for volley in hits:
            land(self, volley)
        self._for_each_side(fall, land_heals)
        for side in sides:
            self.land_actions(side.troop_number)
        self.fire_last_abilities()
        self._for_each_side(regenerate, leave)

    def _for_each_side(self, *rules: Callable[[Melee, Fighter], None]) -> None:
        for rule in rules:
            for side in self.sides:
                rule(self, side.everyone)

    def _act_from_afar(self, free: Sequence[Array]) -> list[Hits]:
        by_side = zip(self.sides, free, strict=True)
        return exchange_shots(self, [act_out_of_contact(self, side.everyone, each) for side, each in by_side])

    def rest(self, rest: Rest) -> None:
        take_rest(self, self.party.everyone, rest)

    def harm(self, fighter: Fighter, damage: Array) -> None:
        harm(self, fighter, damage)

    def get_up(self, fighter: Fighter, heal: Array) -> None:
        get_up(fighter, heal)

    def send_away(self, fighter: Fighter) -> None:
        fighter.standing, fighter.fled = False, True
