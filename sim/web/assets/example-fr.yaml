format: 1

créatures:
  Aldric:
    v1: {combat: 6, pv: 22, santé: 14, bonus_for: 2, arme: épée longue, armure: cotte de mailles, bouclier: moyen}
    v2: {attribut: 2, compétence: 6, pv: 36, armure: 7, dommages: 1d8+2}
  Pillard:
    v1: {combat: 3, pv: 6, bonus_for: 1, arme: hache d'armes, armure: cuir}
    v2: {type: figurant, DdM: 3, puissance: 2}
  Chef pillard:
    v1: {combat: 7, pv: 24, santé: 13, bonus_for: 2, arme: grande hache, armure: écailles}
    v2: {type: demi-boss, DdM: 4}

rencontres:
  - nom: Embuscade au gué
    groupe: {Aldric: 1, duelliste: 1, archer: 1, mage: 1}
    ennemis: {Chef pillard: 1, Pillard: 5}

  - nom: Le repaire des pillards
    groupe: {Aldric: 1, duelliste: 1, archer: 1, mage: 1}
    combats:
      - {nom: Portail, ennemis: {Pillard: 5}}
      - {nom: Chenil, ennemis: {loup: 3, Pillard: 1}}
      - repos: 0.5
      - {nom: Grande salle, ennemis: {Chef pillard: 1, Pillard: 4}}
