"Win rate and life lost in each encounter, with 95% intervals":
  "Victoires et vie perdue dans chaque rencontre, avec intervalles à 95 %"
"{title}. Most life is lost in {first}, and least in {last}.":
  "{title}. La vie perdue est la plus haute dans {first}, et la plus basse dans {last}."
"{system}, averaged over the other paths": "{system}, en moyenne sur les autres chemins"
"Encounters of each grade": "Rencontres de chaque niveau"
"{title}. The most common is {grade}.": "{title}. Le plus fréquent est {grade}."
"{name} by {path}, with 95% intervals": "{name} selon {path}, avec intervalles à 95 %"
"{name} across its sweep; each win rate is within {margin} points (95%)":
  "{name} sur son balayage ; chaque taux de victoire est connu à {margin} points près (95 %)"
"{title}. The win rate runs from {low} to {high}.": "{title}. Le taux de victoire va de {low} à {high}."
"Grade": "Niveau"
"Results": "Résultats"
"Each encounter ran until its win rate was known within {precision}, with seed {seed}. Brackets hold 95% intervals.":
  "Chaque rencontre a été jouée jusqu’à connaître son taux de victoire à {precision} près, avec la graine {seed}. Les parenthèses donnent les intervalles à 95 %."
"Fights": "Combats"
"The cap of {cap} trials was hit before that precision for {names}: raise it with --trials.":
  "Le plafond de {cap} combats a été atteint avant cette précision pour {names} : relevez-le avec --trials."
