# The built-in creatures. These stat blocks are ours, not the rules'.
#
# The V1 figures of the goblin, orc, wolf, skeleton, ogre, brown bear and troll are taken from the D&D 3.5
# System Reference Document, by Wizards of the Coast; the others are set on the same scale.
# `str_bonus` is the whole bonus to damage, and the dice of natural `attacks` already hold it.
#
# Each V2 block follows from the V1 block and the creature's role by the mapping in docs/bestiary.md,
# which tests/library/test_mapping.py recomputes. Never adjust one to make the two systems agree.
creatures:
  # Heroes: for the party only, in V2.
  novice:
    v1: {combat: 2, hp: 8, health: 11, str_bonus: 1, weapon: shortsword, armor: leather}
    v2: {attribute: 1, skill: 3, hp: 19, armor: 2, damage: 1d6+1}
  militiaman:
    v1: {combat: 4, hp: 14, health: 12, str_bonus: 1, weapon: longspear, armor: studded_leather}
    v2: {attribute: 2, skill: 4, hp: 26, armor: 3, damage: 1d8+1}
  warrior:
    v1: {combat: 6, hp: 24, health: 14, str_bonus: 2, weapon: longsword, armor: chainmail, shield: medium}
    v2: {attribute: 2, skill: 6, hp: 38, armor: 7, damage: 1d8+2}
  veteran:
    v1: {combat: 10, hp: 42, health: 14, str_bonus: 3, weapon: longsword, armor: banded_mail, shield: medium}
    v2: {attribute: 4, skill: 8, hp: 56, armor: 8, damage: 1d8+3}
  champion:
    v1: {combat: 14, hp: 68, health: 16, str_bonus: 4, weapon: bastard_sword, armor: full_plate, shield: medium}
    v2: {attribute: 5, skill: 11, hp: 84, armor: 10, damage: 1d10+4}
  barbarian:
    v1: {combat: 7, hp: 34, health: 16, str_bonus: 4, dex_bonus: 1, weapon: greataxe, armor: hide}
    v2: {attribute: 3, skill: 6, dodge: 1, hp: 50, armor: 3, damage: 1d12+4}
  duelist:
    v1: {combat: 7, hp: 18, health: 12, str_bonus: 1, dex_bonus: 3, weapon: rapier, armor: leather, shield: main_gauche}
    v2: {attribute: 3, skill: 6, dodge: 3, hp: 30, armor: 3, damage: 1d6+1}
  archer:
    v1:
      combat: 4
      hp: 18
      health: 12
      dex_bonus: 3
      weapon: shortsword
      armor: studded_leather
      ranged: {weapon: longbow, skill: 7}
      position: back
    v2: {attribute: 3, skill: 6, dodge: 3, hp: 30, armor: 3, damage: 1d8}
  mage:
    v1:
      combat: 2
      hp: 12
      health: 11
      dex_bonus: 1
      weapon: quarterstaff
      ranged: {damage: 3d6, increment: 12, skill: 6, shots: 1} # a bolt of fire
      position: back
      specials: [{name: shock, damage: 3d6, uses: 2, ignore_ca: true}]
    v2: {attribute: 2, skill: 6, dodge: 1, hp: 23, damage: 3d6}
  priest:
    v1:
      combat: 4
      hp: 20
      health: 13
      str_bonus: 1
      weapon: heavy_mace
      armor: scale_mail
      shield: small
      heals: {dice: 1d8+3, uses: 3}
    v2: {attribute: 2, skill: 4, hp: 33, armor: 5, damage: 1d8+1, heals: {dice: 1d8+3, uses: 3}}

  # Rank and file: extras in V2.
  peasant:
    v1: {combat: 0, hp: 3, health: 10, weapon: club}
    v2: {kind: extra, ddm: 1}
  goblin:
    v1: {combat: 2, hp: 5, health: 12, dex_bonus: 1, damage: 1d6, armor: leather, shield: small, ca_bonus: 1}
    v2: {kind: extra, ddm: 1, pack: true}
  wolf:
    v1: {combat: 3, hp: 13, health: 15, str_bonus: 1, dex_bonus: 2, damage: 1d6, natural_armor: 2, pursuit: 6}
    v2: {kind: extra, ddm: 1, pack: true}
  skeleton:
    tags: [undead]
    v1: {combat: 1, hp: 6, health: 6, str_bonus: 1, dex_bonus: 1, weapon: scimitar, natural_armor: 2, shield: medium}
    v2: {kind: extra, ddm: 1}
  bandit:
    v1: {combat: 3, hp: 6, health: 11, str_bonus: 1, dex_bonus: 1, weapon: shortsword, armor: leather}
    v2: {kind: extra, ddm: 1}
  bandit_archer:
    v1: {combat: 1, hp: 6, health: 11, dex_bonus: 1, weapon: dagger, armor: padded, ranged: {weapon: shortbow, skill: 3}, position: back}
    v2: {kind: extra, ddm: 1}
  orc:
    v1: {combat: 4, hp: 5, health: 12, str_bonus: 4, weapon: falchion, armor: studded_leather}
    v2: {kind: extra, ddm: 2}
  guard:
    v1: {combat: 4, hp: 11, health: 12, str_bonus: 1, weapon: halberd, armor: scale_mail}
    v2: {kind: extra, ddm: 2}

  # Leaders and brutes: demi-bosses in V2.
  bandit_chief:
    v1: {combat: 6, hp: 22, health: 12, str_bonus: 2, dex_bonus: 2, weapon: longsword, armor: studded_leather}
    v2: {kind: demi_boss, ddm: 2, power: 2, wounds: 3}
  orc_chief:
    v1: {combat: 8, hp: 28, health: 14, str_bonus: 5, weapon: greataxe, armor: breastplate}
    v2: {kind: demi_boss, ddm: 3, power: 3, wounds: 4}
  ogre:
    v1: {combat: 8, hp: 29, health: 15, str_bonus: 7, dex_bonus: -1, damage: 2d8, armor: hide, natural_armor: 5, ca_bonus: -1}
    v2: {kind: demi_boss, ddm: 3, power: 5, wounds: 4}

  # Foes who are a fight by themselves: bosses in V2.
  brown_bear:
    v1:
      combat: 11
      hp: 51
      health: 19
      dex_bonus: 1
      natural_armor: 5
      ca_bonus: -1
      attacks: [{damage: 1d8+8, penalty: 0}, {damage: 1d8+8, penalty: 0}, {damage: 2d6+4, penalty: 5}]
    v2: {kind: boss, dice: 13, hp: 70, armor: 5, damage: [1d8+8, 1d8+8, 2d6+4], attacks: 3}
  troll:
    v1:
      combat: 9
      hp: 63
      health: 23
      dex_bonus: 2
      natural_armor: 5
      ca_bonus: -1
      attacks: [{damage: 1d6+6, penalty: 0}, {damage: 1d6+6, penalty: 0}, {damage: 1d6+3, penalty: 5}]
    v2: {kind: boss, dice: 11, hp: 86, armor: 5, damage: [1d6+6, 1d6+6, 1d6+3], attacks: 3}
  black_knight:
    v1: {combat: 12, hp: 55, health: 15, str_bonus: 4, weapon: greatsword, armor: full_plate}
    v2: {kind: boss, dice: 14, hp: 70, armor: 8, damage: 2d6+4, attacks: 3}
  necromancer:
    v1:
      combat: 7
      hp: 30
      health: 12
      dex_bonus: 2
      weapon: quarterstaff
      specials: [{name: blight, damage: 4d6, uses: 3, ignore_ca: true}]
    v2:
      kind: boss
      dice: 9
      hp: 42
      damage: 1d6
      attacks: 2
      magic: 3
      specials: [{name: blight, on_successes: 3, cost: 1, damage: 4d6, targets: all}]
  dragon:
    v1:
      combat: 18
      hp: 120
      health: 19
      natural_armor: 12
      ca_bonus: -1
      attacks: [{damage: 2d6+7, penalty: 0}, {damage: 1d8+3, penalty: 5}, {damage: 1d8+3, penalty: 5}]
      pursuit: 10
      specials: [{name: breath, damage: 6d10, uses: 2, ignore_ca: true}]
    v2:
      kind: boss
      dice: 20
      hp: 139
      armor: 12
      damage: [2d6+7, 1d8+3, 1d8+3]
      attacks: 3
      magic: 2
      specials: [{name: breath, on_successes: 6, cost: 1, damage: 6d10, targets: all}]

  # Those who have abilities, from sim/data/abilities.yaml. They are priced and converted only on request.
  rogue:
    abilities: [sneak_attack]
    v1: {combat: 5, hp: 16, health: 12, dex_bonus: 3, weapon: shortsword, armor: leather}
    v2: {attribute: 2, skill: 5, dodge: 3, hp: 28, armor: 2, damage: 1d6}
  sorcerer:
    abilities: [fireball, sleep]
    v1: {combat: 2, hp: 12, health: 11, dex_bonus: 1, weapon: dagger, ranged: {weapon: light_crossbow, skill: 4}, position: back}
    v2: {attribute: 2, skill: 4, dodge: 1, hp: 23, damage: 1d8}
  templar:
    tags: [magical]
    abilities: [turn_undead, bless]
    v1: {combat: 5, hp: 22, health: 13, str_bonus: 2, weapon: warhammer, armor: chainmail, shield: small}
    v2: {attribute: 2, skill: 5, hp: 35, armor: 6, damage: 1d8+2}
  crypt_ghoul:
    tags: [undead]
    abilities: [paralysis]
    v1: {combat: 4, hp: 13, health: 10, str_bonus: 1, dex_bonus: 2, damage: 1d6, natural_armor: 2}
    v2: {kind: extra, ddm: 2}
  giant_spider:
    abilities: [venom]
    v1: {combat: 5, hp: 22, health: 12, str_bonus: 3, dex_bonus: 3, damage: 1d8, natural_armor: 2}
    v2: {kind: demi_boss, ddm: 2, power: 2, wounds: 3}
  barrow_wraith:
    tags: [undead]
    abilities: [incorporeal, life_drain, fear]
    v1: {combat: 7, hp: 32, health: 10, dex_bonus: 3, damage: 2d6}
    v2: {kind: boss, dice: 9, hp: 42, damage: 2d6, attacks: 2}
  fire_drake:
    abilities: [breath, fire_immunity]
    v1: {combat: 10, hp: 60, health: 16, str_bonus: 4, damage: 2d6, natural_armor: 6}
    v2: {kind: boss, dice: 12, hp: 76, armor: 6, damage: 2d6+4, attacks: 2}
