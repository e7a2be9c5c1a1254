creatures:
  ranger:
    v1: {combat: 6, hp: 6, health: 8, ca: 3, weapon: longsword, ranged: shortbow}
    v2: {attribute: 3, skill: 3, hp: 18, armor: 2, damage: 1d8}
  goblin:
    v1: {combat: 2, hp: 2, health: 3, ca: 1, damage: 1d6}
    v2: {kind: extra, ddm: 1, pack: true}
encounters:
  - {name: short fight, party: {ranger: 1}, foes: {goblin: 2}, v1: {approach: [short]}}
