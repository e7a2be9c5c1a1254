# Three lightly armoured classes, one of them a shooter, at four levels far apart, against eleven foes.
creatures:
  Swashbuckler 1:
    level: 1
    v1: {combat: 3, hp: 9, dex_bonus: 3, weapon: rapier, shield: main_gauche}
    v2: {attribute: 3, skill: 2, dodge: 3, hp: 16, damage: 1d6+1}
  Bosun 1:
    level: 1
    v1: {combat: 2, hp: 14, str_bonus: 3, weapon: greatclub, armor: padded}
    v2: {attribute: 4, skill: 0, hp: 24, armor: 1, damage: 1d10+2}
  Marksman 1:
    level: 1
    v1: {combat: 3, hp: 8, dex_bonus: 2, ranged: light_crossbow, position: back}
    v2: {attribute: 3, skill: 2, hp: 15, damage: 1d8+0, position: back}
  Swashbuckler 3:
    level: 3
    v1: {combat: 5, hp: 17, dex_bonus: 3, weapon: rapier, shield: main_gauche}
    v2: {attribute: 3, skill: 4, dodge: 3, hp: 22, damage: 1d6+2}
  Bosun 3:
    level: 3
    v1: {combat: 4, hp: 26, str_bonus: 4, weapon: greatclub, armor: padded}
    v2: {attribute: 4, skill: 1, hp: 34, armor: 1, damage: 1d10+3}
  Marksman 3:
    level: 3
    v1: {combat: 5, hp: 15, dex_bonus: 2, ranged: light_crossbow, position: back}
    v2: {attribute: 3, skill: 3, hp: 20, damage: 1d8+1, position: back}
  Swashbuckler 6:
    level: 6
    v1: {combat: 8, hp: 28, dex_bonus: 3, weapon: rapier, shield: main_gauche}
    v2: {attribute: 3, skill: 6, dodge: 3, hp: 28, damage: 1d6+3}
  Bosun 6:
    level: 6
    v1: {combat: 6, hp: 44, str_bonus: 5, weapon: greatclub, armor: padded}
    v2: {attribute: 4, skill: 3, hp: 46, armor: 1, damage: 1d10+4}
  Marksman 6:
    level: 6
    v1: {combat: 7, hp: 24, dex_bonus: 2, ranged: light_crossbow, position: back}
    v2: {attribute: 3, skill: 5, hp: 26, damage: 1d8+2, position: back}
  Swashbuckler 10:
    level: 10
    v1: {combat: 11, hp: 42, dex_bonus: 3, weapon: rapier, shield: main_gauche}
    v2: {attribute: 3, skill: 8, dodge: 3, hp: 36, damage: 1d6+4}
  Bosun 10:
    level: 10
    v1: {combat: 9, hp: 66, str_bonus: 6, weapon: greatclub, armor: padded}
    v2: {attribute: 4, skill: 5, hp: 60, armor: 1, damage: 1d10+5}
  Marksman 10:
    level: 10
    v1: {combat: 10, hp: 36, dex_bonus: 2, ranged: light_crossbow, position: back}
    v2: {attribute: 3, skill: 7, hp: 32, damage: 1d8+3, position: back}
  Deckhand:
    v1: {combat: 0, hp: 4, ca: 0, damage: 1d4}
    v2: {kind: extra, ddm: 1}
  Ship rat swarm:
    v1: {combat: 1, hp: 6, ca: 2, damage: 1d3}
    v2: {kind: extra, ddm: 1, pack: true}
  Pirate:
    v1: {combat: 2, hp: 8, ca: 1, damage: 1d6+1}
    v2: {kind: extra, ddm: 1, power: 2}
  Marine:
    v1: {combat: 4, hp: 12, ca: 3, damage: 1d8+1}
    v2: {kind: extra, ddm: 2}
  Sharpshooter:
    v1: {combat: 4, hp: 9, ca: 1, ranged: heavy_crossbow, position: back}
    v2: {kind: extra, ddm: 2, power: 3}
  Drowned sailor:
    v1: {combat: 3, hp: 26, ca: 0, damage: 1d10}
    v2: {kind: extra, ddm: 2, wounds: 2}
  Shark:
    v1: {combat: 6, hp: 24, ca: 3, damage: 2d6}
    v2: {kind: extra, ddm: 3}
  Lieutenant:
    v1: {combat: 7, hp: 26, ca: 4, damage: 1d8+2}
    v2: {kind: demi_boss, ddm: 3}
  Sea hag:
    v1: {combat: 9, hp: 36, ca: 3, damage: 2d6+1}
    v2: {kind: demi_boss, ddm: 4}
  Dread captain:
    v1: {combat: 11, hp: 55, ca: 5, damage: 1d10+4}
    v2: {kind: boss, dice: 10, hp: 50, armor: 2, damage: 1d10+3}
  Kraken:
    v1: {combat: 13, hp: 130, ca: 6, damage: 2d8+6}
    v2: {kind: boss, dice: 14, hp: 110, armor: 4, damage: 2d8+4}
