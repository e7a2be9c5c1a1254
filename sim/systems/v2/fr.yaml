"there is only one target to choose": "il n’y a qu’une cible possible"
"it takes both extras and a leader": "il y faut à la fois des figurants et un chef"
"no hero turns his back on extras, to reach a leader or to flee":
  "aucun héros ne tourne le dos à des figurants, pour atteindre un chef ou pour fuir"
"no foe is an extra": "aucun ennemi n’est un figurant"
"under kills: surplus, a hero always takes on a whole section":
  "avec éliminations: surplus, un héros s’en prend toujours à toute une section"
"there is no pack": "il n’y a pas de meute"
"no foe is a demi-boss": "aucun ennemi n’est un demi-boss"
"no foe is a boss": "aucun ennemi n’est un boss"
"it does not apply to a boss": "cela ne vaut pas face à un boss"
"under these rulings, a margin of 0 fells and wounds none of these foes":
  "avec ces arbitrages, une marge de 0 n’abat ni ne blesse aucun de ces ennemis"
"no hero has a dodge to add to his parry": "aucun héros n’a d’esquive à ajouter à sa parade"
"against these foes a blow counts by its damage, not by its wounds":
  "face à ces ennemis, un coup compte par ses dommages et non par ses blessures"
"a weapon's wounds count against extras only under kills: wounds":
  "les blessures d’une arme ne comptent face aux figurants qu’avec éliminations: blessures"
"the party's damage counts only against a boss, or a foe with a wound_score":
  "les dommages du groupe ne comptent que face à un boss, ou à un ennemi qui a un score_de_blessure"
"initiative is rolled only under first: roll": "l’initiative ne se lance qu’avec premier: jet"
"acrobatics are rolled only for movement in detailed mode":
  "l’acrobatie ne se lance que pour un déplacement, en mode détaillé"
"the parry does not use that dodge, which is never rolled alone":
  "la parade n’utilise pas cette esquive, qui n’est jamais lancée seule"
"power counts only under npc_damage: power": "la puissance ne compte qu’avec dommages_pnj: puissance"
"a boss parries only under boss_exchange: attack_parry":
  "un boss ne pare qu’avec échange_boss: attaque_parade"
"it has no special that costs magic": "aucune de ses capacités ne coûte de magie"
"{hero} faces {count} × {creature}.": "{hero} affronte {count} × {creature}."
"{fighter} rolls {dice} dice for its level: {level}.":
  "{fighter} lance {dice} dés pour son niveau : {level}."
"{fighter} rolls {dice} dice: {successes}.": "{fighter} lance {dice} dés : {successes}."
"{hero} rolls {dice} dice of acrobatics to reach the foe: {successes}, for {needed} needed.":
  "{hero} lance {dice} dés d’acrobatie pour atteindre l’ennemi : {successes}, pour {needed} requis."
"{fighter} attacks {hero} at level {level}.": "{fighter} attaque {hero} au niveau {level}."
"{fighter} flees.": "{fighter} s’enfuit."
"The foes are routed, and all flee.": "Les ennemis sont en déroute, et tous s’enfuient."
"Felled: {count} × {creature}.": "Hors de combat : {count} × {creature}."
"Wounds on {creature}: {dealt} dealt, {carried} carried from before, {carries} carried on.":
  "Blessures sur {creature} : {dealt} infligées, {carried} reportées d’avant, {carries} reportées pour la suite."
"{creature} is tough: {struck} struck, {wounding} wounded; its count is now {taken} of {wounds}.":
  "{creature} est coriace : {struck} frappé(s), {wounding} blessé(s) ; son compte passe à {taken} sur {wounds}."
"\"Yes, but\": {hero} has a setback of {setback} on the next defence.":
  "« Oui, mais » : {hero} subit un contrecoup de {setback} à sa prochaine défense."
"\"Yes, but\": the first of the fallen strikes a parting blow at {hero}.":
  "« Oui, mais » : le premier à tomber porte un dernier coup à {hero}."
"{target} loses {dealt} of its wounds: {wounds} left.":
  "{target} perd {dealt} de ses points de blessures : il en reste {wounds}."
"Opposed with {target}: {successes} against {against}.":
  "En opposition avec {target} : {successes} contre {against}."
"{target} parries with {dice} dice: {successes}. Margin {margin}.":
  "{target} pare avec {dice} dés : {successes}. Marge {margin}."
"{target} takes {damage} − {armor} (armour) = {loss}: {hp} hp left.":
  "{target} subit {damage} − {armor} (armure) = {loss} : il reste {hp} PV."
"{hero} tries a raw dodge with {dice} dice: {successes}, and must beat {to_beat}.":
  "{hero} tente une esquive brute à {dice} dés : {successes}, et doit dépasser {to_beat}."
"Damage: {dice} = {damage}.": "Dommages : {dice} = {damage}."
"{fighter} heals {healed} ({dice}): {hp} hp.": "{fighter} se soigne de {healed} ({dice}) : {hp} PV."
"Initiative: the party's best roll is {party_best}; the foes roll {foes_dice} dice: {foes_successes}.":
  "Initiative : le meilleur jet du groupe fait {party_best} ; les ennemis lancent {foes_dice} dés : {foes_successes}."
"{hero} attacks with {dice} dice. Successes: {total}.": "{hero} attaque avec {dice} dés. Succès : {total}."
"Takes on {taken} of the {size} facing {owner}: {threat}. Margin {signed}.":
  "S’en prend à {taken} des {size} qui font face à {owner} : {threat}. Marge {signed}."
"A section of {size} attacks {hero}: {threat}.": "Une section de {size} attaque {hero} : {threat}."
"Extra {place} of the section attacks {hero}: {threat}.":
  "Le figurant {place} de la section attaque {hero} : {threat}."
"Against {target}, at difficulty {needed}. Margin {signed}: {outcome}.":
  "Contre {target}, à la difficulté {needed}. Marge {signed} : {outcome}."
"{fighter} makes attack {number} on {hero}. Successes: {successes}.":
  "{fighter} porte son attaque {number} sur {hero}. Succès : {successes}."
"The first roll of {fighter} shows {shown}.": "Le premier jet de {fighter} montre {shown}."
"{hero} defends with {dice} dice: {successes} against {needed}, {outcome}.":
  "{hero} se défend avec {dice} dés : {successes} contre {needed}, {outcome}."
"{fighter} strikes with a margin of {margin}: {total}.":
  "{fighter} frappe avec une marge de {margin} : {total}."
"{damage} against the wound score of {target}, {score}: {outcome}.":
  "{damage} contre le score de blessure de {target}, {score} : {outcome}."
"{hero} takes {taken}: {hp} hp left.": "{hero} subit {taken} : il reste {hp} PV."
"movement and handicap": "déplacement et handicap"
"The hero's own attack stands as the defence: {defence}.":
  "L’attaque du héros lui tient lieu de défense : {defence}."
"{short} short": "il en manque {short}"
"parried": "paré"
"a wound": "une blessure"
"no wound": "pas de blessure"
"{fighter} uses {name}, for {cost} magic: {magic} left.":
  "{fighter} utilise {name}, pour {cost} de magie : il en reste {magic}."
"section": "section"
"from behind": "de dos"
"earlier attacks": "attaques précédentes"
"setback": "contrecoup"
"earlier defences": "défenses précédentes"
"armour and soak": "armure et encaissement"
"The foes go first.": "Les ennemis jouent en premier."
"The party goes first.": "Le groupe joue en premier."
"a hit": "touché"
"a miss": "manqué"
"\"No, and\": it is doubled.": "« Non, et » : ils sont doublés."
"a pool of {dice} dice is past the limit of {limit}":
  "une réserve de {dice} dés dépasse la limite de {limit}"
"a hero cannot be among the foes: give it kind: boss, or run it with system: v1":
  "un héros ne peut pas être parmi les ennemis : donnez-lui type: boss, ou jouez avec système: v1"
"What it is: a hero, an extra, a demi-boss or a boss.":
  "Ce que c’est : un héros, un figurant, un demi-boss ou un boss."
"Dice from his attribute.": "Les dés de son attribut."
"Dice from his weapon skill.": "Les dés de sa compétence d’arme."
"Dice from his dodge skill.": "Les dés de son esquive."
"Dice added to skill for the initiative roll.": "Les dés ajoutés à la compétence pour le jet d’initiative."
"His pool to reach the foe; attribute + dodge by default.":
  "Sa réserve pour atteindre l’ennemi ; par défaut, attribut + esquive."
"Taken off the damage of each hit.": "Se retranche des dommages de chaque coup."
"Encaissement, also taken off each hit.": "L’encaissement, retranché lui aussi de chaque coup."
"His weapon's dice, against bosses and wound scores.":
  "Les dés de son arme, contre les boss et les scores de blessure."
"Wounds that his weapon deals, before the margin.": "Les blessures qu’inflige son arme, avant la marge."
"How many extras he takes on; the setting by default.":
  "Le nombre de figurants qu’il attaque ; par défaut, le réglage."
"His own parry pool, in place of the usual one.": "Sa propre réserve de parade, à la place de l’habituelle."
"Degré de menace: its threat.": "Son degré de menace."
"The d6 of damage that it deals; ddm by default.": "Les d6 de dommages qu’il inflige ; par défaut, son DdM."
"Wounds that it takes to fell it; ddm by default.": "Ses points de blessures ; par défaut, son DdM."
"The damage that a hit must exceed to wound it.": "Les dommages qu’un coup doit dépasser pour le blesser."
"It is more dangerous with others of a pack.": "Il est plus dangereux avec d’autres de sa meute."
"Triggered by at least this many successes.": "Se déclenche à partir de ce nombre de succès."
"Triggered by two dice that show this face.": "Se déclenche quand deux dés montrent cette face."
"The magic that it spends.": "La magie dépensée."
"Dealt with no defence roll.": "Infligés sans jet de défense."
"Its own hero, or every hero.": "Son propre héros, ou tous les héros."
"Hit points that it gives back to the boss.": "Les PV rendus au boss."
"Its attack pool; 3 × ddm by default.": "Sa réserve d’attaque ; par défaut, 3 × DdM."
"Its parry pool; dice by default.": "Sa réserve de parade ; par défaut, ses dés."
"Its dice, or a list that its attacks use in turn.":
  "Ses dés, ou une liste que ses attaques utilisent tour à tour."
"Attacks a round.": "Ses attaques par round."
"Points to pay for its specials.": "Les points qui paient ses attaques spéciales."
"It uses the first that is triggered.": "Il utilise la première qui se déclenche."
"One roll for the whole turn, or a roll for each action.": "Un jet pour tout le tour, ou un jet par action."
"Which side takes its turn first.": "Le camp qui joue en premier."
"Dice that the surroundings add to attacks and parries.":
  "Les dés que l’environnement ajoute aux attaques et aux parades."
"Successes that reaching the foe takes, in the first round.":
  "Les succès qu’il faut pour atteindre l’ennemi, au premier round."
"Further successes asked of every attack.": "Les succès supplémentaires demandés à chaque attaque."
"Extras in each section who strike from behind.": "Les figurants de chaque section qui frappent de dos."
"Added to the threat of a section; negative if untrained.":
  "S’ajoute à la menace d’une section ; négatif si elle manque d’entraînement."
"The share of foes down at which the rest flee.":
  "La part d’ennemis à terre à partir de laquelle les autres fuient."
"How an attack fells extras. By default declared, or surplus in detailed mode.":
  "Comment une attaque élimine des figurants. Par défaut déclarées, ou surplus en mode détaillé."
"How a boss is fought. By default opposed, or attack_parry in detailed mode.":
  "Comment on combat un boss. Par défaut en opposition, ou en attaque et parade en mode détaillé."
"How many extras a hero takes on: the safest number, all, or so many.":
  "Le nombre de figurants qu’attaque un héros : le plus sûr, tous, ou un nombre donné."
"Whether missing a demi-boss gets the hero hurt at once.":
  "Si manquer un demi-boss vaut aussitôt des dommages au héros."
"Where a pack's +1 for outnumbering counts: its attack, its defence too, or nowhere.":
  "Où compte le +1 d’une meute en surnombre : à son attaque, aussi à sa défense, ou nulle part."
"Whether a margin of exactly 0 has a price.": "Si une marge d’exactement 0 a un prix."
"Whether a defence with no success at all doubles the damage.":
  "Si une défense sans aucun succès double les dommages."
"The foes' damage: d6 by power, by threat or by margin, or one stepped die.":
  "Les dommages des ennemis : des d6 selon la puissance, la menace ou la marge, ou un seul dé par crans."
"A section attacks once, or member by member.": "Une section attaque une fois, ou membre par membre."
"Each further defence in a round is harder, or loses a die.":
  "Chaque défense de plus dans un round est plus difficile, ou perd un dé."
"A parry uses the better of skill and dodge, or both.":
  "Une parade prend le meilleur de la compétence et de l’esquive, ou les deux."
"Dice that a demi-boss rolls for its level, per point of DdM; 0 for a fixed level.":
  "Les dés qu’un demi-boss lance pour son niveau, par point de DdM ; 0 pour un niveau fixe."
"A hero may still dodge a boss's blow.": "Un héros peut encore esquiver le coup d’un boss."
"The lowest face of a d6 that is a success.": "La plus basse face d’un d6 qui soit un succès."
"The most extras who can face one hero.": "Le plus grand nombre de figurants face à un héros."
"Added to the threat of a section with two or more of a pack.":
  "S’ajoute à la menace d’une section qui compte au moins deux membres d’une meute."
"{value} gives a pool of {dice} dice, past the limit of {limit}":
  "{value} donne une réserve de {dice} dés, au-delà de la limite de {limit}"
"{value} is not a face of a d6: write 1 to 6": "{value} n’est pas une face d’un d6 : écrivez de 1 à 6"
"a special needs a trigger: give it on_successes or on_double":
  "une attaque spéciale demande un déclencheur : donnez-lui sur_succès ou sur_double"
"a boss needs dice or ddm": "un boss a besoin de dés ou d’un DdM"
"with {value}, every die gives the same result": "avec {value}, tous les dés donnent le même résultat"
"Turns follow one another and take effect at once; a surprised side loses its first attacks.":
  "Les tours se suivent et prennent effet aussitôt ; un camp surpris perd ses premières attaques."
"Foes are dealt round the heroes each round, the most threatening extras first.":
  "Les ennemis sont répartis entre les héros à chaque round, les figurants les plus menaçants d’abord."
"A hero attacks his own section before the others, and demi-bosses before bosses.":
  "Un héros attaque sa propre section avant les autres, et les demi-boss avant les boss."
"Movement and handicap come off the successes of an attack.":
  "Le déplacement et le handicap se retranchent des succès d’une attaque."
"A tough extra's wounds are counted for the creature, not for the individual.":
  "Les blessures d’un figurant coriace se comptent pour la créature, et non pour l’individu."
"A demi-boss is easier to hit by 1 for each attack already made on it in the round.":
  "Un demi-boss est plus facile à toucher de 1 par attaque déjà subie dans le round."
"A blow deals the weapon's dice and a d6 for each point of margin.":
  "Un coup inflige les dés de l’arme, et un d6 par point de marge."
"A boss spreads its attacks round the heroes, unless the foes focus.":
  "Un boss répartit ses attaques entre les héros, sauf si les ennemis se concentrent sur un seul."
"A boss uses one special a round at most, and it cannot be parried.":
  "Un boss utilise au plus une attaque spéciale par round, et elle ne se pare pas."
"Flight happens at the end of a round, and always succeeds.":
  "La fuite a lieu à la fin d’un round, et réussit toujours."
"Allies act as heroes; extras and demi-bosses then roll 3 dice for each point of DdM.":
  "Les alliés agissent en héros ; figurants et demi-boss lancent alors 3 dés par point de DdM."
"a section could deal {dice} dice, past the limit of {limit}":
  "une section pourrait infliger {dice} dés, au-delà de la limite de {limit}"
"No foe faces the back rank while someone stands in front.":
  "Aucun ennemi n’affronte le rang arrière tant que quelqu’un tient l’avant."
"A healer treats whoever has the lowest share of life, in place of attacking.":
  "Au lieu d’attaquer, un soigneur soigne celui à qui il reste la plus faible part de vie."
"A hero spends luck on any failed defence, until it succeeds or his luck runs out.":
  "Un héros dépense sa chance sur toute défense manquée, jusqu’à la réussir ou ne plus en avoir."
"Hit points regained at the end of each round.":
  "Les PV regagnés à la fin de chaque round."
"At the back he shoots or casts, and no foe faces him while the front holds.":
  "À l’arrière, il tire ou lance des sorts, et aucun ennemi ne l’affronte tant que l’avant tient."
"Dice that he spends, one by one, to save a failed defence.":
  "Les dés qu’il dépense, un à un, pour sauver une défense manquée."
"He heals the worst hurt of the party, in place of his attack.":
  "Il soigne le plus mal en point du groupe, au lieu d’attaquer."
"The order in which the foes are dealt to the heroes.":
  "L’ordre dans lequel les héros reçoivent leurs adversaires."
"The foes gang up on the first hero that they pick.":
  "Les ennemis s’acharnent sur le premier héros qu’ils choisissent."
"Heroes go for demi-bosses and bosses before extras.":
  "Les héros visent les demi-boss et les boss avant les figurants."
"A hero who turns his back on his section is attacked by it.":
  "Un héros qui tourne le dos à sa section est attaqué par elle."
"Each 6 in a pool adds one more die.":
  "Chaque 6 d’une réserve ajoute un dé."
"{hero} stays behind the line.":
  "{hero} reste derrière la ligne."
"{hero} turns away, and suffers an opportunity attack.":
  "{hero} tourne le dos, et subit une attaque d’opportunité."
"{healer} heals {patient}: {dice} = {rolled}, now {hp} hp. Heals left: {left}.":
  "{healer} soigne {patient} : {dice} = {rolled}, ce qui lui fait {hp} PV. Soins restants : {left}."
"{fighter} regenerates {regained}: {hp} hp.":
  "{fighter} se régénère de {regained} : {hp} PV."
"{hero} gets back up.":
  "{hero} se relève."
"{hero} can heal again. Heals left: {heals}.":
  "{hero} peut de nouveau soigner. Soins restants : {heals}."
"{hero} gets luck back. Luck dice left: {luck}.":
  "{hero} retrouve sa chance. Dés de chance restants : {luck}."
"The foes take the heroes as listed: {heroes}.":
  "Les ennemis prennent les héros dans l’ordre de la liste : {heroes}."
"The foes pick the weakest first: {heroes}.":
  "Les ennemis visent d’abord les plus faibles : {heroes}."
"The foes pick the strongest first: {heroes}.":
  "Les ennemis visent d’abord les plus forts : {heroes}."
"The foes pick at random: {heroes}.":
  "Les ennemis choisissent au hasard : {heroes}."
"They gang up on {hero}.":
  "Ils s’acharnent sur {hero}."
"{hero} rests and regains {regained} of its wounds: {hp} now.":
  "{hero} se repose et regagne {regained} de ses points de blessures : il en a {hp}."
"{hero} rests and regains {regained}: {hp} hp.":
  "{hero} se repose et regagne {regained} : {hp} PV."
"Luck dice spent: {spent}, leaving {left}. Successes: {saved}, {outcome}.":
  "Dés de chance dépensés : {spent}, il en reste {left}. Succès : {saved}, {outcome}."
"The best hero strikes last and the frailest foe falls first, unless the pick is listed.":
  "Le meilleur héros frappe en dernier et l’adversaire le plus fragile tombe en premier, sauf si le choix de cibles suit la liste."
"it never uses one that costs {cost}: give it that much magic":
  "il n’utilise jamais celle qui coûte {cost} : donnez-lui autant de magie"
"For abilities: the damage that is worth one wound.": "Pour les aptitudes : les dommages qui valent une blessure."
"no ability is in play": "aucune aptitude n’est en jeu"
