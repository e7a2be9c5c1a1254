# Creatures imported: 2; skipped: 0.
# Critical ranges and multipliers are dropped: “Bog Stalker” and “Reed Cutter”.
# Effects beside damage are dropped: “Bog Stalker”.
# No weapon gets past damage reduction, or stops regeneration: “Bog Stalker”.
v1: {min_damage: 1}
creatures:
  # CR 4; dropped grab, disease, x3
  Bog Stalker:
    v1: {combat: 8, hp: 37, health: 16, dex_bonus: 2, initiative: 4, ac: 17, soak: 5, regeneration: 3, attacks: [{damage: 1d6+4, penalty: 0}, {damage: 1d6+4, penalty: 0}, {damage: 1d8+2, penalty: 5}], ranged: {damage: 1d10+4, skill: 6}}
  # CR 1/3; dropped 19-20
  Reed Cutter:
    v1: {combat: -1, hp: 2, dex_bonus: 3, ac: 14, damage: 1d4-1}
