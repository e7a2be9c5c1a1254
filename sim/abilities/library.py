"""What each built-in ability stands for. Their definitions are in `sim/data/abilities.yaml`."""

from sim.language import later

_RESISTANCE = later("Against effects of that type, and the hits of whoever has that tag.")
_IMMUNITY = later("Effects of that type, and the hits of whoever has that tag, do him no harm.")
_VULNERABILITY = later("Effects of that type, and the hits of whoever has that tag, hurt him more.")
_STATE = later("A state, which another ability gives.")

HELP = {
    "venom": later("A poisoned bite, sting or blade."),
    "paralysis": later("A ghoul's touch."),
    "grab": later("Jaws, claws or tentacles that hold on."),
    "constrict": later("Crushes whoever is held. It goes after grab."),
    "trip": later("A wolf drags its prey to the ground."),
    "bleed": later("Wounds that stay open."),
    "life_drain": later("A vampire feeds on the wounds that it deals."),
    "energy_drain": later("A wight's touch, which saps strength for the whole fight."),
    "cleave": later("A killing blow carries on into another enemy."),
    "breath": later("A dragon's breath."),
    "fireball": later("A mage's great spell of the day."),
    "sleep": later("A spell that takes enemies out for a while."),
    "bless": later("A priest spends a round to hearten his side."),
    "turn_undead": later("A priest drives off whoever has the tag undead."),
    "rage": later("Wounds make him more dangerous."),
    "sneak_attack": later("A rogue strikes while others hold the enemy's eye."),
    "pack_tactics": later("Hunters who fight best together."),
    "power_attack": later("Heavier blows, less well aimed."),
    "leader_aura": later("A captain or a banner, for as long as he stands."),
    "fear": later("A presence that shakes the enemy from the start."),
    "ferocity": later("An orc or a boar fights on past its death blow."),
    "regeneration": later("A troll's flesh, which only fire and acid stop."),
    "death_burst": later("It blows up as it dies."),
    "incorporeal": later("Blows pass through a ghost."),
    "damage_reduction": later("Only those with the tag magical get past it."),
    "fire_resistance": _RESISTANCE,
    "cold_resistance": _RESISTANCE,
    "acid_resistance": _RESISTANCE,
    "electricity_resistance": _RESISTANCE,
    "fire_immunity": _IMMUNITY,
    "cold_immunity": _IMMUNITY,
    "acid_immunity": _IMMUNITY,
    "electricity_immunity": _IMMUNITY,
    "poison_immunity": _IMMUNITY,
    "fire_vulnerability": _VULNERABILITY,
    "cold_vulnerability": _VULNERABILITY,
    "morale": later("A house rule: a side that is losing breaks."),
    "escalation": later("A house rule: the escalation die, which shortens long fights."),
    "poisoned": _STATE,
    "paralysed": _STATE,
    "grabbed": _STATE,
    "prone": _STATE,
    "bleeding": _STATE,
    "drained": _STATE,
    "asleep": _STATE,
    "blessed": _STATE,
    "frightened": _STATE,
}
