"this file already exists, and is left as it is: choose another folder":
  "ce fichier existe déjà et reste tel quel : choisissez un autre dossier"
