# Les Marches de Brume : les dons et les capacités que le classeur ne fait que nommer.
inclure: [../../tests/inputs/sheets/brume.xlsx]

aptitudes:
  # Enchaînement, attaque sournoise, bénédiction, croc-en-jambe, paralysie, poison, aura, rage, drain de vie
  # et souffle (4d6) viennent tels quels de la bibliothèque.
  tir précis: {attaque: 1, aide: "Vaut aussi au contact : un don ne se limite pas au tir."}
  morsure infecte: {quand: touche, cible: autre, type: maladie, sauvegarde: 80 %, donne: fiévreux}
  fiévreux: {attaque: -1, aide: "La maladie ne dure que le temps du combat."}
  chair gonflée: {si: {contre: flèches}, subis: 0.5}
  toile: {quand: action, cible: ennemis, nombre: 1, sauvegarde: 50 %, donne: englué, durée: 2, recharge: 1d4}
  englué: {attaque: -2, défense: -2}
  régénération 3: {comme: régénération, soin: 3}

créatures:
  Aubin 1: {comme: Aubin 1, dons: [enchaînement]}
  Aubin 4: {comme: Aubin 4, dons: [enchaînement]}
  Aubin 8: {comme: Aubin 8, dons: [enchaînement]}
  Maëlle 1: {comme: Maëlle 1, dons: [attaque sournoise]}
  Maëlle 4: {comme: Maëlle 4, dons: [attaque sournoise]}
  Maëlle 8: {comme: Maëlle 8, dons: [attaque sournoise]}
  Frère Odon 1: {comme: Frère Odon 1, dons: [bénédiction]}
  Frère Odon 4: {comme: Frère Odon 4, dons: [bénédiction]}
  Frère Odon 8: {comme: Frère Odon 8, dons: [bénédiction]}
  Ysolde 1: {comme: Ysolde 1, dons: [tir précis], étiquettes: [flèches]}
  Ysolde 4: {comme: Ysolde 4, dons: [tir précis], étiquettes: [flèches]}
  Ysolde 8: {comme: Ysolde 8, dons: [tir précis], étiquettes: [flèches]}
  Rat des tourbières: {comme: Rat des tourbières, aptitudes: [morsure infecte]}
  Loup des brumes: {comme: Loup des brumes, aptitudes: [croc-en-jambe]}
  Noyé: {comme: Noyé, aptitudes: [chair gonflée], étiquettes: [mort-vivant]}
  Goule: {comme: Goule, aptitudes: [paralysie], étiquettes: [mort-vivant]}
  Tisseuse: {comme: Tisseuse, aptitudes: [poison, toile]}
  Capitaine reître: {comme: Capitaine reître, aptitudes: [aura]}
  Ogre des marais: {comme: Ogre des marais, aptitudes: [rage]}
  Dame blanche: {comme: Dame blanche, aptitudes: [drain de vie], étiquettes: [mort-vivant]}
  Troll de tourbe: {comme: Troll de tourbe, aptitudes: [régénération 3]}
  Vouivre: {comme: Vouivre, aptitudes: [souffle]}

rencontres:
  - {nom: la tourbière, groupe: [Aubin 1, Maëlle 1, Frère Odon 1, Ysolde 1], ennemis: {Rat des tourbières: 4, Loup des brumes: 2}}
  - {nom: le gué des noyés, groupe: &quatre [Aubin 4, Maëlle 4, Frère Odon 4, Ysolde 4], ennemis: {Noyé: 3, Goule: 2}}
  - {nom: la toile, groupe: *quatre, ennemis: {Tisseuse: 2}}
  - {nom: les reîtres, groupe: *quatre, ennemis: {Capitaine reître: 1, Reître: 3}}
  - {nom: l'ogre et la dame, groupe: *quatre, ennemis: [Ogre des marais, Dame blanche]}
  - {nom: le troll, groupe: *quatre, ennemis: Troll de tourbe}
  - {nom: la vouivre, groupe: [Aubin 8, Maëlle 8, Frère Odon 8, Ysolde 8], ennemis: Vouivre}
