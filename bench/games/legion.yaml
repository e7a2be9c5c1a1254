# Four classes of near-equal strength who all fight in the line, at three close levels, against ten foes.
creatures:
  Legionary 1:
    level: 1
    v1: {combat: 3, hp: 12, str_bonus: 1, weapon: shortsword, armor: scale_mail, shield: medium}
    v2: {attribute: 3, skill: 2, hp: 20, armor: 4, damage: 1d6+1}
  Gladiator 1:
    level: 1
    v1: {combat: 4, hp: 12, str_bonus: 2, weapon: longsword, armor: leather}
    v2: {attribute: 3, skill: 3, hp: 20, armor: 2, damage: 1d8+2}
  Auxiliary 1:
    level: 1
    v1: {combat: 3, hp: 16, str_bonus: 3, weapon: greataxe, armor: hide}
    v2: {attribute: 4, skill: 1, hp: 26, armor: 2, damage: 1d12+1}
  Scout 1:
    level: 1
    v1: {combat: 4, hp: 10, dex_bonus: 3, weapon: shortsword, armor: leather}
    v2: {attribute: 3, skill: 3, dodge: 3, hp: 18, armor: 2, damage: 1d6+1}
  Legionary 2:
    level: 2
    v1: {combat: 4, hp: 18, str_bonus: 1, weapon: shortsword, armor: scale_mail, shield: medium}
    v2: {attribute: 3, skill: 3, hp: 25, armor: 4, damage: 1d6+1}
  Gladiator 2:
    level: 2
    v1: {combat: 5, hp: 18, str_bonus: 2, weapon: longsword, armor: leather}
    v2: {attribute: 3, skill: 4, hp: 25, armor: 2, damage: 1d8+2}
  Auxiliary 2:
    level: 2
    v1: {combat: 4, hp: 23, str_bonus: 3, weapon: greataxe, armor: hide}
    v2: {attribute: 4, skill: 2, hp: 32, armor: 2, damage: 1d12+1}
  Scout 2:
    level: 2
    v1: {combat: 5, hp: 15, dex_bonus: 3, weapon: shortsword, armor: leather}
    v2: {attribute: 3, skill: 4, dodge: 3, hp: 22, armor: 2, damage: 1d6+1}
  Legionary 3:
    level: 3
    v1: {combat: 5, hp: 24, str_bonus: 1, weapon: shortsword, armor: scale_mail, shield: medium}
    v2: {attribute: 3, skill: 4, hp: 30, armor: 4, damage: 1d6+1}
  Gladiator 3:
    level: 3
    v1: {combat: 6, hp: 24, str_bonus: 2, weapon: longsword, armor: leather}
    v2: {attribute: 3, skill: 5, hp: 30, armor: 2, damage: 1d8+2}
  Auxiliary 3:
    level: 3
    v1: {combat: 5, hp: 30, str_bonus: 3, weapon: greataxe, armor: hide}
    v2: {attribute: 4, skill: 3, hp: 38, armor: 2, damage: 1d12+1}
  Scout 3:
    level: 3
    v1: {combat: 6, hp: 20, dex_bonus: 3, weapon: shortsword, armor: leather}
    v2: {attribute: 3, skill: 5, dodge: 3, hp: 26, armor: 2, damage: 1d6+1}
  Looter:
    v1: {combat: 0, hp: 4, ca: 0, damage: 1d6}
    v2: {kind: extra, ddm: 1}
  War dog:
    v1: {combat: 2, hp: 5, ca: 2, damage: 1d6}
    v2: {kind: extra, ddm: 1, pack: true}
  Tribesman:
    v1: {combat: 2, hp: 8, ca: 2, damage: 1d8}
    v2: {kind: extra, ddm: 1, power: 2}
  Deserter:
    v1: {combat: 3, hp: 10, ca: 4, damage: 1d6+1}
    v2: {kind: extra, ddm: 2}
  Berserker:
    v1: {combat: 4, hp: 14, ca: 1, damage: 1d12+2}
    v2: {kind: extra, ddm: 2, power: 3}
  Noble rider:
    v1: {combat: 5, hp: 16, ca: 5, damage: 1d8+2}
    v2: {kind: demi_boss, ddm: 2}
  Boar:
    v1: {combat: 4, hp: 26, ca: 3, damage: 2d6}
    v2: {kind: demi_boss, ddm: 2, wounds: 4}
  Chieftain:
    v1: {combat: 6, hp: 26, ca: 5, damage: 1d8+3}
    v2: {kind: demi_boss, ddm: 3}
  Lion:
    v1: {combat: 7, hp: 30, ca: 3, damage: 2d6+2}
    v2: {kind: boss, dice: 7, hp: 35, armor: 1, damage: 2d6}
  War elephant:
    v1: {combat: 8, hp: 60, ca: 5, damage: 2d8+4}
    v2: {kind: boss, dice: 9, hp: 60, armor: 3, damage: 2d8}
