# Ces fiches sont les nôtres, pas celles des règles. Chaque fiche V2 découle de la fiche V1 par une même
# conversion.
créatures:
  novice:
    v1: {combat: 2, pv: 8, santé: 11, bonus_for: 1, armure: armure de cuir, arme: épée courte}
    v2: {attribut: 1, compétence: 3, pv: 19, armure: 2, dommages: 1d6+1}
  militiaman:
    v1: {combat: 4, pv: 14, santé: 12, bonus_for: 1, armure: cuir clouté, arme: pique}
    v2: {attribut: 2, compétence: 4, pv: 26, armure: 3, dommages: 1d8+1}
  warrior:
    v1: {combat: 6, pv: 24, santé: 14, bonus_for: 2, armure: cotte de mailles, bouclier: moyen, arme: épée longue}
    v2: {attribut: 2, compétence: 6, pv: 38, armure: 7, dommages: 1d8+2}
  veteran:
    v1: {combat: 10, pv: 42, santé: 14, bonus_for: 3, armure: crevice, bouclier: moyen, arme: épée longue}
    v2: {attribut: 4, compétence: 8, pv: 56, armure: 8, dommages: 1d8+3}
  champion:
    v1: {combat: 14, pv: 68, santé: 16, bonus_for: 4, armure: harnois, bouclier: moyen, arme: épée bâtarde}
    v2: {attribut: 5, compétence: 11, pv: 84, armure: 10, dommages: 1d10+4}
  barbarian:
    v1: {combat: 7, pv: 34, santé: 16, bonus_for: 4, bonus_dex: 1, armure: armure de peau, arme: grande hache}
    v2: {attribut: 3, compétence: 6, esquive: 1, pv: 50, armure: 3, dommages: 1d12+4}
  duelist:
    v1: {combat: 7, pv: 18, santé: 12, bonus_for: 1, bonus_dex: 3, armure: armure de cuir, bouclier: main gauche, arme: rapière}
    v2: {attribut: 3, compétence: 6, esquive: 3, pv: 30, armure: 3, dommages: 1d6+1}
  archer:
    v1: {combat: 4, pv: 18, santé: 12, bonus_dex: 3, armure: cuir clouté, arme: épée courte, tir: {arme: arc long, compétence: 7}, position: arrière}
    v2: {attribut: 3, compétence: 6, esquive: 3, pv: 30, armure: 3, dommages: 1d8}
  mage:
    v1: {combat: 2, pv: 12, santé: 11, bonus_dex: 1, arme: bâton, tir: {dommages: 3d6, incrément: 12, compétence: 6, tirs: 1}, position: arrière, spéciales: [{nom: shock, dommages: 3d6, utilisations: 2, ignore_ca: true}]}
    v2: {attribut: 2, compétence: 6, esquive: 1, pv: 23, dommages: 3d6}
  priest:
    v1: {combat: 4, pv: 20, santé: 13, bonus_for: 1, armure: armure d'écailles, bouclier: petit, arme: masse d'armes lourde, soins: {dés: 1d8+3, utilisations: 3}}
    v2: {attribut: 2, compétence: 4, pv: 33, armure: 5, dommages: 1d8+1, soins: {dés: 1d8+3, utilisations: 3}}
  peasant:
    v1: {combat: 0, pv: 3, santé: 10, arme: gourdin}
    v2: {type: figurant, DdM: 1}
  goblin:
    v1: {combat: 2, pv: 5, santé: 12, bonus_dex: 1, armure: armure de cuir, bouclier: petit, bonus_ca: 1, dommages: 1d6}
    v2: {type: figurant, DdM: 1, meute: true}
  wolf:
    v1: {combat: 3, pv: 13, santé: 15, bonus_for: 1, bonus_dex: 2, armure_naturelle: 2, dommages: 1d6, poursuite: 6}
    v2: {type: figurant, DdM: 1, meute: true}
  skeleton:
    v1: {combat: 1, pv: 6, santé: 6, bonus_for: 1, bonus_dex: 1, armure_naturelle: 2, bouclier: moyen, arme: cimeterre}
    v2: {type: figurant, DdM: 1}
  bandit:
    v1: {combat: 3, pv: 6, santé: 11, bonus_for: 1, bonus_dex: 1, armure: armure de cuir, arme: épée courte}
    v2: {type: figurant, DdM: 1}
  bandit_archer:
    v1: {combat: 1, pv: 6, santé: 11, bonus_dex: 1, armure: armure matelassée, arme: dague, tir: {arme: arc court, compétence: 3}, position: arrière}
    v2: {type: figurant, DdM: 1}
  orc:
    v1: {combat: 4, pv: 5, santé: 12, bonus_for: 4, armure: cuir clouté, arme: cimeterre à deux mains}
    v2: {type: figurant, DdM: 2}
  guard:
    v1: {combat: 4, pv: 11, santé: 12, bonus_for: 1, armure: armure d'écailles, arme: hallebarde}
    v2: {type: figurant, DdM: 2}
  bandit_chief:
    v1: {combat: 6, pv: 22, santé: 12, bonus_for: 2, bonus_dex: 2, armure: cuir clouté, arme: épée longue}
    v2: {type: demi-boss, DdM: 2, puissance: 2, blessures: 3}
  orc_chief:
    v1: {combat: 8, pv: 28, santé: 14, bonus_for: 5, armure: cuirasse, arme: grande hache}
    v2: {type: demi-boss, DdM: 3, puissance: 3, blessures: 4}
  ogre:
    v1: {combat: 8, pv: 29, santé: 15, bonus_for: 7, bonus_dex: -1, armure: armure de peau, armure_naturelle: 5, bonus_ca: -1, dommages: 2d8}
    v2: {type: demi-boss, DdM: 3, puissance: 5, blessures: 4}
  brown_bear:
    v1: {combat: 11, pv: 51, santé: 19, bonus_dex: 1, armure_naturelle: 5, bonus_ca: -1, attaques: [{dommages: 1d8+8, malus: 0}, {dommages: 1d8+8, malus: 0}, {dommages: 2d6+4, malus: 5}]}
    v2: {type: boss, dés: 13, pv: 70, armure: 5, dommages: [1d8+8, 1d8+8, 2d6+4], attaques: 3}
  troll:
    v1: {combat: 9, pv: 63, santé: 23, bonus_dex: 2, armure_naturelle: 5, bonus_ca: -1, attaques: [{dommages: 1d6+6, malus: 0}, {dommages: 1d6+6, malus: 0}, {dommages: 1d6+3, malus: 5}]}
    v2: {type: boss, dés: 11, pv: 86, armure: 5, dommages: [1d6+6, 1d6+6, 1d6+3], attaques: 3}
  black_knight:
    v1: {combat: 12, pv: 55, santé: 15, bonus_for: 4, armure: harnois, arme: épée à deux mains}
    v2: {type: boss, dés: 14, pv: 70, armure: 8, dommages: 2d6+4, attaques: 3}
  necromancer:
    v1: {combat: 7, pv: 30, santé: 12, bonus_dex: 2, arme: bâton, spéciales: [{nom: blight, dommages: 4d6, utilisations: 3, ignore_ca: true}]}
    v2: {type: boss, dés: 9, pv: 42, dommages: 1d6, attaques: 2, magie: 3, spéciales: [{nom: blight, sur_succès: 3, coût: 1, dommages: 4d6, cibles: toutes}]}
  dragon:
    v1: {combat: 18, pv: 120, santé: 19, armure_naturelle: 12, bonus_ca: -1, attaques: [{dommages: 2d6+7, malus: 0}, {dommages: 1d8+3, malus: 5}, {dommages: 1d8+3, malus: 5}], poursuite: 10, spéciales: [{nom: breath, dommages: 6d10, utilisations: 2, ignore_ca: true}]}
    v2: {type: boss, dés: 20, pv: 139, armure: 12, dommages: [2d6+7, 1d8+3, 1d8+3], attaques: 3, magie: 2, spéciales: [{nom: breath, sur_succès: 6, coût: 1, dommages: 6d10, cibles: toutes}]}
