# Whom calibrations measure with, when a file brings nobody of its own. They are ours, and follow the
# bestiary's mapping from V1 to V2. A file may redefine them, and --set reaches them by these names.
creatures:
  # Faces the DdM scale. `sim calibrate ddm` varies his skill to give each pool.
  reference_hero:
    v1: {combat: 7, hp: 12, health: 12, str_bonus: 2, weapon: longsword, armor: 4}
    v2: {attribute: 3, skill: 6, hp: 24, armor: 4, damage: 1d8+2}
  # Tries on each armour and shield, so he starts with none.
  reference_fighter:
    v1: {combat: 4, hp: 12, health: 12, str_bonus: 1, weapon: longsword}
    v2: {attribute: 2, skill: 4, hp: 24, damage: 1d8+1}
  # His armour is a number, so that tuning a table never changes him. In V2 he is every extra and demi-boss.
  reference_opponent:
    v1: {combat: 4, hp: 12, health: 12, str_bonus: 1, weapon: longsword, armor: 4}
    v2: {kind: extra, ddm: 2}
  # `sim calibrate ddm` gives it each DdM in turn, and nothing else about it changes.
  reference_boss:
    v1: {combat: 4, hp: 28, health: 12, str_bonus: 2, weapon: longsword, armor: 2}
    v2: {kind: boss, dice: 6, hp: 40, armor: 2, damage: 1d8+2}
