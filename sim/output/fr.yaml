"this ending names no format: use {endings}": "cette extension ne désigne aucun format : utilisez {endings}"
"{title} has no figure to draw": "{title} n’a pas de figure à dessiner"
"this ending does not go with --format {format}: drop one of the two":
  "cette extension ne va pas avec --format {format} : retirez l’un des deux"
"{count} rows are past Excel's limit of {limit}: write a .csv file":
  "{count} lignes dépassent la limite d’Excel, {limit} : écrivez un fichier .csv"
"Table": "Table"
"Notes": "Notes"
"its folder does not exist": "son dossier n’existe pas"
"{path} is not a folder": "{path} n’est pas un dossier"
"it is not an ordinary file": "ce n’est pas un fichier ordinaire"
"this cannot be written: {cause}": "écriture impossible : {cause}"
'plot=True shows the figure in a notebook: elsewhere, name a file, as in plot="figure.png"':
  'plot=True montre la figure dans un notebook : ailleurs, nommez un fichier, comme plot="figure.png"'
"this is a scenario, and is left as it is: write the result somewhere else":
  "ce fichier est un scénario, et reste tel quel : écrivez le résultat ailleurs"
