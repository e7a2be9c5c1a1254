"pass": "tenue"
"FAIL": "ÉCHEC"
"undecided": "indécise"
"{trials} fights each, doubled up to {cap} while in doubt; seed {seed}. Brackets hold 95% intervals, widened for the repeated looks. A grade's figure is the life lost.":
  "{trials} combats par résultat, doublés jusqu’à {cap} en cas de doute ; graine {seed}. Les parenthèses donnent les intervalles à 95 %, élargis pour tenir compte des examens répétés. Le chiffre d’un niveau est la vie perdue."
"grade": "niveau"
"Expectations met: {passed}; failed: {failed}; undecided: {undecided}.":
  "Attentes tenues : {passed} ; en échec : {failed} ; indécises : {undecided}."
"Expectations": "Attentes"
"Expected": "Attendu"
"Found": "Obtenu"
"Status": "État"
"No encounter here has an expect block, so nothing was checked.":
  "Aucune rencontre n’a ici de bloc attendu : rien n’a été vérifié."
"No number of fights can prove an exact value, so these can fail but never pass: {names}. Write a range, such as 99.9%..100%.":
  "Aucun nombre de combats ne prouve une valeur exacte. Ces attentes peuvent échouer, mais jamais être tenues : {names}. Écrivez une plage, comme 99,9%..100%."
"Outside what was expected, in {name}: {figure} at {found}, not {expected}.":
  "{name} échoue ({figure}) : {found}, alors qu’on attendait {expected}."
"Too near an end of the range to call, and so not failed: {names}.":
  "Trop près d’une borne pour trancher, donc pas en échec : {names}."
"{figure} at {value} in {name}": "{figure} à {value} dans {name}"
