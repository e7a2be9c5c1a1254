# Créatures importées : 2 ; ignorées : 0.
# La Dex ou la Con n’est pas donnée, et prend sa valeur par défaut : « Fen Hound » et « Midge ».
v1: {dommages_min: 1}
créatures:
  Fen Hound:
    v1: {combat: 12, pv: 42, ca_dnd: 15, dommages: 1d8+9}
  Midge:
    v1: {combat: 1, pv: 2, ca_dnd: 14, dommages: 1d3-3}
