# Proposé par sim convert : des fiches V2 qui coûtent autant de vie que les fiches V1 à 2 × Aube.
créatures:
  Aube:
    v1: {combat: 9, pv: 40, bonus_for: 2, ca: 5, dommages: 1d8}
    v2: {attribut: 3, compétence: 7, pv: 40, armure: 4}
  golem:
    v1: {combat: 2, pv: 12, bonus_for: 10, ca: 14, dommages: 1d4}
    v2: {type: figurant, DdM: 4}
  goblin:
    v1: {combat: 2, pv: 5, santé: 12, bonus_dex: 1, armure: armure de cuir, bouclier: petit, bonus_ca: 1, dommages: 1d6}
    v2: {type: figurant, DdM: 1, meute: true}
