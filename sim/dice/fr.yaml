"{value} is not a dice expression: write it like 1d8+2, 2d6 or 3":
  "{value} n’est pas une formule de dés : écrivez par exemple 1d8+2, 2d6 ou 3"
"{value} is past the limit of {limit} dice": "{value} dépasse la limite de {limit} dés"
"{value} is past the limit of {limit} faces": "{value} dépasse la limite de {limit} faces"
"{value} is past the limit of {limit}": "{value} dépasse la limite de {limit}"
"{value} has no dice or no faces: write dice like 1d8+2":
  "{value} n’a aucun dé ou aucune face : écrivez par exemple 1d8+2"
"{value} has two marks on the same dice: use one of !, kh and kl":
  "{value} porte deux marques sur les mêmes dés : gardez une seule parmi !, kh et kl"
"{value} would explode for ever: a die needs 2 faces or more":
  "{value} exploserait sans fin : il faut un dé d’au moins 2 faces"
"{value} keeps {kept} of {count} dice: keep from 1 to {count}":
  "{value} garde {kept} dés sur {count} : gardez-en de 1 à {count}"
