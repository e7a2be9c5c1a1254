"The hit points that one heal gives back.": "Les PV que rend un soin."
"How many times he can heal, until a rest gives his uses back.":
  "Le nombre de soins qu’il peut donner, jusqu’à ce qu’un repos les lui rende."
"He heals those whose share of life is at or under this.":
  "Il soigne ceux dont la part de vie ne dépasse pas ce seuil."
"The abilities that it has in this system alone.": "Ses aptitudes propres à ce système."
