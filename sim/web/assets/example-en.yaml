format: 1

creatures:
  Aldric:
    v1: {combat: 6, hp: 22, health: 14, str_bonus: 2, weapon: longsword, armor: chainmail, shield: medium}
    v2: {attribute: 2, skill: 6, hp: 36, armor: 7, damage: 1d8+2}
  Raider:
    v1: {combat: 3, hp: 6, str_bonus: 1, weapon: battleaxe, armor: leather}
    v2: {kind: extra, ddm: 3, power: 2}
  Raider chief:
    v1: {combat: 7, hp: 24, health: 13, str_bonus: 2, weapon: greataxe, armor: scale_mail}
    v2: {kind: demi_boss, ddm: 4}

encounters:
  - name: Ambush at the ford
    party: {Aldric: 1, duelist: 1, archer: 1, mage: 1}
    foes: {Raider chief: 1, Raider: 5}

  - name: The raiders' den
    party: {Aldric: 1, duelist: 1, archer: 1, mage: 1}
    fights:
      - {name: Gate, foes: {Raider: 5}}
      - {name: Kennels, foes: {wolf: 3, Raider: 1}}
      - rest: 0.5
      - {name: Hall, foes: {Raider chief: 1, Raider: 4}}
