"{value} is out of range: write {least} to {most}": "{value} est hors limites : écrivez de {least} à {most}"
"His share of life is at or under this.": "Sa part de vie est inférieure ou égale à cette valeur."
"The share of his side still standing is at or under this.":
  "La part de son camp encore debout est inférieure ou égale à cette valeur."
"It is this round, or a later one.": "On en est à ce round, ou plus loin."
"It is this round, or an earlier one.": "On n’a pas dépassé ce round."
"He has one of these tags or abilities.": "Il a l’une de ces étiquettes ou aptitudes."
"This round he took damage of that type, or from someone with that name.":
  "Ce round, il a subi des dommages de ce type, ou de quelqu’un qui porte ce nom."
"The other fighter has one of these names, or the effect has that type.":
  "L’autre combattant porte l’un de ces noms, ou l’effet est de ce type."
"He is one of several who attack the same enemy.": "Ils sont plusieurs à attaquer le même ennemi."
"The hit is a natural 20 in V1, or a margin of 3 in V2.":
  "Le coup est un 20 naturel en V1, ou a une marge de 3 en V2."
"What triggers it. With none, it is constant.": "Ce qui la déclenche. Sans déclencheur, elle est permanente."
"Conditions that must all hold.": "Conditions qui doivent toutes être remplies."
"Conditions of which none may hold.": "Conditions dont aucune ne doit être remplie."
"Whom it reaches.": "Qui elle atteint."
"It reaches only those who have one of these names.": "Elle n’atteint que ceux qui portent l’un de ces noms."
"It spares those who have one of these names.": "Elle épargne ceux qui portent l’un de ces noms."
"Added to attack rolls in V1, and dice of attack in V2.": "S’ajoute aux jets d’attaque en V1 ; des dés d’attaque en V2."
"Added to CA in V1, and dice of defence in V2.": "S’ajoute à la CA en V1 ; des dés de défense en V2."
"Attack and defence count once for each round already played, up to this many.":
  "L’attaque et la défense comptent une fois par round déjà joué, jusqu’à ce nombre."
"Dice or a number, added to the damage of each hit.": "Des dés ou un nombre, ajoutés aux dommages de chaque coup."
"Multiplies the damage taken: 0 for immunity, 0.5 for resistance, 2 for weakness.":
  "Multiplie les dommages subis : 0 pour une immunité, 0,5 pour une résistance, 2 pour une vulnérabilité."
"Comes off the damage taken.": "Se retranche des dommages subis."
"The chance that a hit on him comes to nothing.": "La probabilité qu’un coup qui le touche reste sans effet."
"Added to his chance to save.": "S’ajoute à sa probabilité de réussir une sauvegarde."
"He neither attacks nor acts.": "Il n’attaque pas et n’agit pas."
"The chance that it fires when it can; always by default.":
  "La probabilité qu’elle se déclenche quand elle le peut ; à coup sûr par défaut."
"How many times it fires, until a rest gives its uses back.":
  "Combien de fois elle se déclenche, avant qu’un repos ne rende ses utilisations."
"The rounds that it waits after firing: a number, dice, or the whole fight.":
  "Les rounds d’attente après usage : un nombre, des dés, ou tout le combat."
"How many targets it draws at random; all by default.": "Le nombre de cibles tirées au hasard ; toutes par défaut."
"What sort of effect it is, such as fire or poison.": "La nature de l’effet, comme feu ou poison."
"Each target's chance to escape it.": "La probabilité que chaque cible y échappe."
"Whoever saves still takes half of the damage.": "Qui réussit sa sauvegarde subit quand même la moitié des dommages."
"Dice of damage, or what the hit dealt. Armour does not count.":
  "Des dés de dommages, ou ce que le coup a infligé. L’armure ne compte pas."
"Dice of hit points regained, or what the hit dealt.": "Des dés de points de vie regagnés, ou ce que le coup a infligé."
"The abilities that each target gets.": "Les aptitudes que reçoit chaque cible."
"How many more rounds he keeps them; the whole fight by default.":
  "Combien de rounds encore la cible les garde ; tout le combat par défaut."
"Each target flees at once.": "Chaque cible s’enfuit aussitôt."
"this harms its own holder: say whom it reaches, with to":
  "cela blesse son propre porteur : dites qui est atteint, avec cible"
"a triggered ability has no modifier: put it in another, which this one gives":
  "une aptitude déclenchée n’a pas de modificateur : mettez-le dans une autre, que celle-ci donne"
"this needs a trigger: add when, with {names}": "il faut ici un déclencheur : ajoutez quand, avec {names}"
"this means nothing without {names}": "cela n’a pas de sens sans {names}"
"at the start of a fight, the only effect is give": "au début d’un combat, le seul effet possible est donne"
"it has no effect: add {names}": "elle n’a aucun effet : ajoutez {names}"
"only its holder can be stunned: to stun others, give them this ability":
  "seul son porteur peut être étourdi : pour en étourdir d’autres, donnez-leur cette aptitude"
"{name} goes only with {names}": "{name} ne va qu’avec {names}"
"A poisoned bite, sting or blade.": "Une morsure, un dard ou une lame empoisonnés."
"A ghoul's touch.": "Le contact d’une goule."
"Jaws, claws or tentacles that hold on.": "Des mâchoires, des serres ou des tentacules qui ne lâchent pas."
"Crushes whoever is held. It goes after grab.": "Broie qui est agrippé. Se place après étreinte."
"A wolf drags its prey to the ground.": "Un loup jette sa proie au sol."
"Wounds that stay open.": "Des plaies qui ne se referment pas."
"A vampire feeds on the wounds that it deals.": "Un vampire se nourrit des blessures qu’il inflige."
"A wight's touch, which saps strength for the whole fight.": "Le contact d’un nécrophage, qui affaiblit pour tout le combat."
"A killing blow carries on into another enemy.": "Un coup fatal se prolonge sur un autre ennemi."
"A dragon's breath.": "Le souffle d’un dragon."
"A mage's great spell of the day.": "Le grand sort quotidien d’un mage."
"A spell that takes enemies out for a while.": "Un sort qui écarte des ennemis pour un temps."
"A priest spends a round to hearten his side.": "Un prêtre passe un round à galvaniser son camp."
"A priest drives off whoever has the tag undead.": "Un prêtre chasse qui porte l’étiquette mort-vivant."
"Wounds make him more dangerous.": "Les blessures le rendent plus dangereux."
"A rogue strikes while others hold the enemy's eye.": "Un roublard frappe pendant que d’autres occupent l’ennemi."
"Hunters who fight best together.": "Des chasseurs qui se battent mieux à plusieurs."
"Heavier blows, less well aimed.": "Des coups plus lourds, moins bien ajustés."
"A captain or a banner, for as long as he stands.": "Un capitaine ou une bannière, tant qu’il tient debout."
"A presence that shakes the enemy from the start.": "Une présence qui ébranle l’ennemi dès l’abord."
"An orc or a boar fights on past its death blow.": "Un orque ou un sanglier se bat encore après le coup fatal."
"A troll's flesh, which only fire and acid stop.": "La chair d’un troll, que seuls le feu et l’acide arrêtent."
"It blows up as it dies.": "Il explose en mourant."
"Blows pass through a ghost.": "Les coups traversent un fantôme."
"Only those with the tag magical get past it.": "Seuls ceux qui portent l’étiquette magique passent outre."
"A house rule: a side that is losing breaks.": "Une règle maison : un camp qui perd se débande."
"A house rule: the escalation die, which shortens long fights.": "Une règle maison : le dé d’escalade, qui abrège les longs combats."
"Against effects of that type, and the hits of whoever has that tag.":
  "Contre les effets de ce type, et les coups de qui porte cette étiquette."
"Effects of that type, and the hits of whoever has that tag, do him no harm.":
  "Les effets de ce type, et les coups de qui porte cette étiquette, ne lui font rien."
"Effects of that type, and the hits of whoever has that tag, hurt him more.":
  "Les effets de ce type, et les coups de qui porte cette étiquette, le blessent davantage."
"A state, which another ability gives.":
  "Un état, que donne une autre aptitude."
