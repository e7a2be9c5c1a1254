# yaml-language-server: $schema=scenario.schema.json
#
# Un premier scénario. Modifiez-le, puis essayez :
#   sim run scenario.yaml --lang fr                   victoires et létalité, dans les deux systèmes
#   sim compare scenario.yaml --lang fr               quel système est le plus mortel
#   sim report scenario.yaml --lang fr --out rapport  le tout, en une page à partager
# `sim bestiary` liste les créatures déjà définies, et `sim rules` les réglages.
format: 1

créatures:
  milicien:
    # V1 : d20 + combat contre celui de l'adversaire. L'armure et le bouclier font la CA.
    v1: {combat: 5, pv: 10, santé: 12, bonus_for: 1, arme: épée longue, armure: chemise de mailles}
    # V2 : attribut + compétence d6 ; chaque 5 ou 6 est un succès.
    v2: {attribut: 3, compétence: 4, pv: 22, armure: 4, dommages: 1d8+1}
  sergent:
    comme: milicien # part de lui ; les clés ci-dessous l'emportent
    v1: {combat: 7}
    v2: {compétence: 6}
  coupe-jarret:
    v1: {combat: 2, pv: 5, arme: épée courte, armure: cuir}
    v2: {type: figurant, DdM: 1} # DdM : les succès qu'il faut pour l'abattre
  gros-bras:
    v1: {combat: 4, pv: 12, bonus_for: 2, arme: gourdin, armure: cuir}
    v2: {type: figurant, DdM: 3}

rencontres:
  - nom: ruelle sombre
    groupe: {milicien: 1} # créature: nombre
    ennemis: {coupe-jarret: 2}
    attendu: # `sim verify` échoue si un changement de règle casse ceci
      taux_de_victoire: 50%..100%

  - nom: ronde de nuit
    groupe: {sergent: 1, milicien: 2}
    ennemis: {gros-bras: 1, coupe-jarret: 2}
    surpris: groupe
    v2: {mode: générique} # réglages de cette seule rencontre
    balayage: # une ligne de résultats par valeur
      ennemis.coupe-jarret: 2..7
