# The built-in abilities. Their figures are ours. Their help is in sim/abilities/library.py.
# None is named after a type of damage: `against: poison` would then hold against all its holder's hits.
abilities:
  # On a hit
  venom: {when: hit, to: other, except: undead, type: poison, save: 0.5, give: poisoned, rounds: 3}
  paralysis: {when: hit, to: other, except: undead, type: paralysis, save: 0.6, give: paralysed, rounds: 1d4}
  grab: {when: hit, to: other, save: 0.5, give: grabbed, rounds: 1}
  constrict: {when: hit, to: other, if: {against: grabbed}, damage: 1d6+2}
  trip: {when: hit, to: other, save: 0.5, give: prone, rounds: 1}
  bleed: {when: hit, to: other, except: undead, give: bleeding, rounds: 3}
  life_drain: {when: hit, heal: dealt}
  energy_drain: {when: hit, to: other, except: undead, give: drained}
  cleave: {when: kill, to: enemies, count: 1, save: 0.5, damage: dealt}
  # In place of attacking
  breath: {when: action, to: enemies, count: 3, type: fire, save: 0.5, half: true, damage: 4d6, recharge: 1d4}
  fireball: {when: action, to: enemies, count: 4, type: fire, save: 0.5, half: true, damage: 5d6, uses: 1}
  sleep: {when: action, to: enemies, except: undead, count: 2, type: sleep, save: 0.5, give: asleep, rounds: 1d4, uses: 1}
  bless: {when: action, to: side, give: blessed, uses: 1}
  turn_undead: {when: action, to: enemies, only: undead, save: 0.5, flee: true, uses: 1}
  # Ways to fight
  rage: {if: {life_below: 0.5}, attack: 1, bonus_damage: 2}
  sneak_attack: {if: {ganged: true}, bonus_damage: 1d6}
  pack_tactics: {if: {ganged: true}, attack: 1}
  power_attack: {attack: -1, bonus_damage: 2}
  leader_aura: {to: allies, attack: 1}
  fear: {when: start, to: enemies, except: undead, type: fear, save: 0.5, give: frightened, rounds: 3}
  # Hard to kill
  ferocity: {when: down, heal: 1, uses: 1}
  regeneration: {when: end, unless: {took: [fire, acid]}, heal: 5}
  death_burst: {when: down, to: enemies, count: 2, type: fire, save: 0.5, half: true, damage: 2d6}
  incorporeal: {miss: 0.5}
  damage_reduction: {unless: {against: magical}, soak: 5}
  fire_resistance: {if: {against: fire}, soak: 10}
  cold_resistance: {if: {against: cold}, soak: 10}
  acid_resistance: {if: {against: acid}, soak: 10}
  electricity_resistance: {if: {against: electricity}, soak: 10}
  fire_immunity: {if: {against: fire}, taken: 0}
  cold_immunity: {if: {against: cold}, taken: 0}
  acid_immunity: {if: {against: acid}, taken: 0}
  electricity_immunity: {if: {against: electricity}, taken: 0}
  poison_immunity: {if: {against: poison}, taken: 0, saves: 1}
  fire_vulnerability: {if: {against: fire}, taken: 1.5}
  cold_vulnerability: {if: {against: cold}, taken: 1.5}
  # House rules
  morale: {when: end, if: {side_below: 0.5}, save: 0.5, flee: true}
  escalation: {attack: 1, grows: 6}
  # States, which the others give
  poisoned: {when: end, type: poison, damage: 1d4}
  paralysed: {stunned: true}
  grabbed: {attack: -2, defence: -1}
  prone: {attack: -1, defence: -1}
  bleeding: {when: end, damage: 1d3}
  drained: {attack: -1, saves: -0.05}
  asleep: {stunned: true}
  blessed: {attack: 1, saves: 0.05}
  frightened: {attack: -1, saves: -0.1}
