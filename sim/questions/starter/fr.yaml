"this file already exists, and is left as it is: choose another folder":
  "ce fichier existe déjà et reste tel quel : choisissez un autre dossier"
"this file is not a schema, and is left as it is: name a new .json file":
  "ce fichier n’est pas un schéma, et reste tel quel : nommez un nouveau fichier .json"
