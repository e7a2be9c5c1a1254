"{path} cannot be changed safely from here: change it in the file's text":
  "{path} ne peut pas être modifié d’ici sans risque : modifiez le texte du fichier"
