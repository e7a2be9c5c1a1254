creatures:
  Aube: {v1: {combat: 9, hp: 40, ca: 5, str_bonus: 2, damage: 1d8}, v2: {attribute: 3, skill: 7, hp: 40, armor: 4}}
  golem: {v1: {combat: 2, hp: 12, ca: 14, str_bonus: 10, damage: 1d4}}
encounters:
  - {name: vault, party: {Aube: 2}, foes: {golem: 1}}
  - {name: road, party: {Aube: 2}, foes: {goblin: 3}}
