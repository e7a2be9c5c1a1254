"No fault found. Files: {files}; rows to run: {rows}.":
  "Aucune erreur. Fichiers : {files} ; lignes à simuler : {rows}."
"Check": "Contrôle"
"File": "Fichier"
"Sweep points": "Points de balayage"
