"nobody here does anything that needs the initiative, and it gives no bonus":
  "personne ici ne fait rien qui demande l’initiative, et elle ne donne aucun bonus"
"nobody is outnumbered": "personne n’affronte plusieurs adversaires"
"it takes shooters on both sides": "il y faut des tireurs dans les deux camps"
"nobody stands at the back": "personne ne se tient à l’arrière"
"nobody has several attacks": "personne n’a plusieurs attaques"
"its CA is given whole, and nobody here needs the initiative":
  "sa CA est donnée en entier, et personne ici n’a besoin de l’initiative"
"none of its enemies flees": "aucun de ses ennemis ne fuit"
"nobody can stand in front of it": "il n’y a personne pour se tenir devant"
"it stands in front, and there is no approach to shoot in":
  "ce combattant se tient devant, et il n’y a pas d’approche pour tirer"
"skill": "compétence"
"skill and aim": "compétence et visée"
"wounds": "blessures"
"outnumbered": "surnombre"
"several dice faced": "plusieurs dés en face"
"tripped or disarmed": "renversé ou désarmé"
"initiative": "initiative"
"{fighter} is down.": "{fighter} est à terre."
"{fighter} breaks off and flees.": "{fighter} rompt le combat et s’enfuit."
"{fighter} spends the round reloading.": "{fighter} passe le round à recharger."
"{fighter} holds the initiative, and is no longer tripped or disarmed.":
  "{fighter} a l’initiative, et n’est plus renversé ni désarmé."
"{fighter} attacks: {dice}": "{fighter} attaque : {dice}"
"{fighter} wins by {margin}, against CA {ca}: {hits}.":
  "{fighter} gagne de {margin}, contre CA {ca} : {hits}."
"{party} faces {foe}; {holder} has the initiative.": "{party} affronte {foe} ; {holder} a l’initiative."
"{fighter} hits {target} for {damage} ({dice})": "{fighter} inflige {damage} ({dice}) à {target}"
": {hp} hp and {health} Santé left.": " : il reste {hp} PV et {health} de Santé."
"{fighter} has it on a coin toss.": "{fighter} l’obtient à pile ou face."
"{fighter} has it.": "{fighter} l’obtient."
"a special": "une attaque spéciale"
"{fighter} uses {special}: {dice}": "{fighter} utilise {special} : {dice}"
"{fighter} tries to break off: {dice}": "{fighter} tente de rompre le combat : {dice}"
"{fighter} reloads: {dice}": "{fighter} recharge : {dice}"
"{fighter} fights unloaded: {dice}": "{fighter} se bat l’arme déchargée : {dice}"
"{fighter} wins by {margin}, against a pursuit of {pursuit}.":
  "{fighter} gagne de {margin}, contre une poursuite de {pursuit}."
"{fighter} wins by {margin}, and the special ignores CA.":
  "{fighter} gagne de {margin}, et l’attaque spéciale ignore la CA."
"{fighter} wins by {margin}, but deals no hit.": "{fighter} gagne de {margin}, mais ne porte aucun coup."
"{count} hits": "{count} touches"
"A tie: nothing happens.": "Égalité : il ne se passe rien."
"{fighter} shoots at {target}: {dice}": "{fighter} tire sur {target} : {dice}"
"It was a natural 20, so the first pass cannot change that.":
  "C’était un 20 naturel : la première passe n’y changera rien."
"Initiative: {party}, {foe}. {outcome}": "Initiative : {party}, {foe}. {outcome}"
"one hit": "une touche"
"no hit": "aucune touche"
"Not having won every pairing, {fighter} ends without the initiative.":
  "Faute d’avoir gagné tous ses face-à-face, {fighter} finit sans l’initiative."
"Must beat difficulty {difficulty} + CA {ca}: {hits}.":
  "Il faut dépasser la difficulté {difficulty} + CA {ca} : {hits}."
", a critical, doubled": ", un critique, doublé"
", a critical, straight to Santé": ", un critique, directement sur la Santé"
"{fighter} disarms {target}: −4, and 1d3 damage.": "{fighter} désarme {target} : −4, et 1d3 de dommages."
"{fighter} trips {target}: −4.": "{fighter} renverse {target} : −4."
"{fighter} took aim, and must reload.": "{fighter} a visé, et doit recharger."
"{fighter} is under heavy fire, and must reload.": "{fighter} est sous un feu nourri, et doit recharger."
"attack {number}": "attaque {number}"
"(an ally's {best} counts instead)": "(le {best} d’un allié compte à sa place)"
"{fighter} takes the initiative.": "{fighter} prend l’initiative."
"A wound: now at −{wounds}.": "Une blessure : désormais à −{wounds}."
"shooting at {distance} m needs the weapon's increment: give it one, or use a range band":
  "tirer à {distance} m demande l’incrément de l’arme : donnez-lui-en un, ou utilisez une portée nommée"
"Dice, or a Hero Wars level.": "Des dés, ou un niveau Hero Wars."
"Its own penalty, in place of the ladder's.": "Son propre malus, à la place de celui du barème."
"A row of ranged_weapons, which the other keys override.":
  "Une ligne des armes de tir, que les autres clés modifient."
"The range increment, in metres.": "L’incrément de portée, en mètres."
"Thrown: adds str_bonus, and needs no reloading.":
  "Arme de lancer : ajoute le bonus de FOR, et ne se recharge pas."
"The skill to shoot with; combat by default.": "La compétence de tir ; par défaut, celle de Combat."
"Dice a round, in place of those that the skill gives.":
  "Les dés par round, à la place de ceux que donne la compétence."
"Added to each shot; he then shoots every other round.":
  "S’ajoute à chaque tir ; il ne tire alors qu’un round sur deux."
"What replays call it.": "Son nom dans les récits de combat."
"What else it does.": "Son autre effet."
"How many times a fight it can be used.": "Le nombre d’utilisations par combat."
"It needs only to win the pass.": "Il suffit de gagner la passe."
"Combat skill, added to the d20.": "La compétence de Combat, ajoutée au d20."
"Hit points (PV).": "Les points de vie (PV)."
"Santé, the CON score: what is lost once hit points are gone.":
  "La Santé, ou score de CON : ce qu’on perd une fois les PV épuisés."
"Strength bonus, not the score.": "Le bonus de FOR, et non le score."
"Dexterity bonus, not the score.": "Le bonus de DEX, et non le score."
"The Strength score, in place of its bonus: 16 gives +3.": "Le score de FOR, à la place de son bonus : 16 donne +3."
"The Dexterity score, in place of its bonus: 16 gives +3.": "Le score de DEX, à la place de son bonus : 16 donne +3."
"{value} is a bonus, not a score: give it as str_bonus or dex_bonus":
  "{value} est un bonus, et non un score : donnez-le dans bonus_for ou bonus_dex"
"A further modifier to the initiative roll.": "Un modificateur de plus au jet d’initiative."
"The whole CA, in place of its parts.": "La CA globale, à la place de ses composantes."
"A DnD3 armour class: CA is 10 less.": "Une classe d’armure DnD3 : la CA vaut 10 de moins."
"A row of armors, or a number.": "Une ligne des armures, ou un nombre."
"A number, or a Hero Wars level from ^1 to ^6.": "Un nombre, ou un niveau Hero Wars de ^1 à ^6."
"A row of shields.": "Une ligne des boucliers."
"Any other CA: size, dodge, a class bonus.": "Tout autre bonus de CA : taille, esquive, classe."
"A row of weapons; unarmed by default.": "Une ligne des armes ; mains nues par défaut."
"Natural attacks, one die each.": "Les attaques naturelles, un dé chacune."
"A row of ranged_weapons, or a block.": "Une ligne des armes de tir, ou un bloc de clés."
"He gives up extra attacks to cancel the crowd penalty.":
  "Il renonce à des attaques pour annuler le malus de surnombre."
"The share of his life at or under which he flees.": "La part de sa vie à partir de laquelle il fuit."
"The margin needed to break off from him; dex_bonus by default.":
  "La marge qu’il faut pour rompre face à lui ; par défaut, son bonus de DEX."
"Spells and manoeuvres, used in order.": "Sorts et manœuvres, utilisés dans l’ordre."
"Its dice.": "Ses dés."
"Its dice under damage_table: runequest.": "Ses dés avec la table de dommages RuneQuest."
"A main gauche counts against it.": "Une main gauche compte contre elle."
"What it adds to CA.": "Ce qu’elle ajoute à la CA."
"The most dex_bonus that counts under it.": "Le plus grand bonus de DEX qu’elle permet."
"Rounds of shooting before contact: a band or metres for each.":
  "Les rounds de tir avant le contact : une portée ou des mètres pour chacun."
"How far back fighters shoot from: a band or metres.":
  "La distance à laquelle tire l’arrière : une portée ou des mètres."
"Added to the pass dice of whoever holds the initiative.": "S’ajoute aux dés de passe de qui a l’initiative."
"A fighter is down at 0 Santé, or already at 0 hit points.":
  "Un combattant est à terre à 0 de Santé, ou dès 0 PV."
"How many shooters it takes to make a shooter stop and reload.":
  "Le nombre de tireurs qu’il faut pour forcer un tireur à recharger."
"Facing several dice from one opponent costs 1 for each of them.":
  "Affronter plusieurs dés d’un même adversaire coûte 1 par dé."
"Whose weapon damage is used.": "La table dont viennent les dommages des armes."
"The penalty for each opponent beyond the first.": "Le malus par adversaire au-delà du premier."
"The skills at which a fighter rolls one more die.":
  "Les compétences à partir desquelles on lance un dé de plus."
"The penalty of each die, by number of dice.": "Le malus de chaque dé, selon le nombre de dés."
"Melee weapons and their damage.": "Les armes de mêlée et leurs dommages."
"Ranged weapons, their damage and range.": "Les armes de tir, leurs dommages et leur portée."
"Armours, their CA and their cap on dex_bonus.": "Les armures, leur CA et leur plafond de bonus de DEX."
"What each shield adds to CA.": "Ce que chaque bouclier ajoute à la CA."
"The difficulty of a shot at each band.": "La difficulté d’un tir à chaque portée."
"The damage of each Hero Wars level.": "Les dommages de chaque niveau Hero Wars."
"The CA of each Hero Wars level.": "La CA de chaque niveau Hero Wars."
"the row for {dice} dice has {count} penalties: give one for each die":
  "la ligne pour {dice} dés a {count} malus : donnez-en un par dé"
"a ranged attack needs a weapon or damage": "un tir demande une arme ou des dommages"
"{value} looks like a score, not a bonus: a score of {value} gives {bonus}":
  "{value} ressemble à un score, pas à un bonus : un score de {value} donne {bonus}"
"{value} looks like a DnD3 AC: if so, write ac: {value}":
  "{value} ressemble à une CA de DnD3 : si c’est le cas, écrivez ca_dnd: {value}"
"Damage comes off hit points, then Santé; each hit that lowers Santé is a lasting −1.":
  "Les dommages entament les PV, puis la Santé ; chaque coup qui baisse la Santé donne un −1 durable."
"A round is simultaneous: every die uses the state at its start.":
  "Un round est simultané : chaque dé part de l’état du début du round."
"A fourth natural attack, and each later one, takes the last penalty of the ladder.":
  "Une quatrième attaque naturelle, et chacune des suivantes, prend le dernier malus du barème."
"Initiative ties are a coin toss; later, the anchor's memory decides who holds it.":
  "Une initiative à égalité se joue à pile ou face ; ensuite, c’est le combattant en infériorité qui la garde ou non."
"A special strikes once for each pairing won; a trip or a disarm costs 4.":
  "Une attaque spéciale frappe une fois par face-à-face gagné ; être renversé ou désarmé coûte 4."
"Aiming or heavy fire costs a round of reloading.":
  "Viser ou subir un feu nourri coûte un round de rechargement."
"At the back he shoots or heals while anyone stands in front.":
  "À l’arrière, il tire ou soigne tant que quelqu’un tient l’avant."
"A natural 20's damage goes straight to Santé, or is double, highest or ordinary.":
  "Les dommages d’un 20 naturel vont droit à la Santé, ou sont doublés, maximaux ou ordinaires."
"a fighter at the back needs a ranged weapon, healing, or an ability that is an action":
  "un combattant à l’arrière a besoin d’une arme de tir, de soins, ou d’une aptitude qui soit une action"
"The lines are paired afresh each round, in the order of the picks.":
  "Les lignes sont réappariées à chaque round, dans l’ordre des choix de cibles."
"Shooters spread their shots in the order of their pick; each full increment adds 2.":
  "Les tireurs répartissent leurs tirs dans l’ordre de leur choix ; chaque incrément complet ajoute 2."
"With the initiative one flees, heals, reloads, uses a special or attacks, in that order.":
  "Qui a l’initiative fuit, soigne, recharge, utilise une attaque spéciale ou attaque, dans cet ordre."
"Back fighters shoot or heal until no front fighter stands.":
  "L’arrière tire ou soigne tant qu’un combattant tient l’avant."
"Comes off every hit that he takes.": "Se retranche de chaque coup qu’il reçoit."
"Hit points regained at the end of each round that he stands.":
  "Les PV qu’il regagne à la fin de chaque round, tant qu’il est debout."
"He heals the worst hurt of his side: dice, or a block.":
  "Il soigne le plus mal en point de son camp : des dés, ou un bloc de clés."
"Which foes the party goes for first.": "Les ennemis que le groupe vise en premier."
"Which party members the foes go for first.": "Les membres du groupe que les ennemis visent en premier."
"The party gangs up on its first pick.": "Le groupe s’acharne sur sa première cible."
"The foes gang up on their first pick.": "Les ennemis s’acharnent sur leur première cible."
"The least that a plain hit or a shot deals.": "Les dommages minimaux d’un coup ordinaire ou d’un tir."
"A healer tends the worst hurt of his side; in contact he needs the initiative.":
  "Un soigneur s’occupe du plus mal en point de son camp ; au contact, il lui faut l’initiative."
"Regeneration gives back hit points, never Santé, to those who still stand.":
  "La régénération rend des PV, jamais de Santé, à ceux qui sont encore debout."
"alone in contact, a fighter faces all who come":
  "seul au contact, un combattant affronte tous ceux qui viennent"
"ganging up takes several fighters on each side":
  "pour s’acharner sur une cible, il faut plusieurs combattants dans chaque camp"
"{fighter} regenerates {gain} hp, and has {hp}.": "{fighter} régénère {gain} PV, et en a {hp}."
"The party takes its foes as listed: {order}.": "Le groupe prend ses ennemis dans l’ordre : {order}."
"The party goes for the weakest first: {order}.": "Le groupe vise d’abord les plus faibles : {order}."
"The party goes for the strongest first: {order}.": "Le groupe vise d’abord les plus forts : {order}."
"The party picks at random: {order}.": "Le groupe choisit ses cibles au hasard : {order}."
"The foes take the party as listed: {order}.": "Les ennemis prennent le groupe dans l’ordre : {order}."
"The foes go for the weakest first: {order}.": "Les ennemis visent d’abord les plus faibles : {order}."
"The foes go for the strongest first: {order}.": "Les ennemis visent d’abord les plus forts : {order}."
"The foes pick at random: {order}.": "Les ennemis choisissent leurs cibles au hasard : {order}."
", a critical, at its highest": ", un critique, au maximum"
"{fighter} heals, and only defends: {dice}": "{fighter} soigne, et ne fait que se défendre : {dice}"
"Outnumbered, {fighter} gives up {count} attacks to cancel −{penalty}.":
  "Face au nombre, {fighter} renonce à {count} attaques pour annuler −{penalty}."
"Outnumbered, {fighter} gives up an attack to cancel −{penalty}.":
  "Face au nombre, {fighter} renonce à une attaque pour annuler −{penalty}."
"Every shot goes at {first}.": "Tous les tirs vont sur {first}."
"Shooting.": "Tirs."
"Those to spare gang up on {first}.": "Les combattants en surnombre s’acharnent sur {first}."
"{dice}, at least {least}": "{dice}, au moins {least}"
", less {soaked} soaked": ", moins {soaked} d’encaissement"
"{fighter}'s healing comes too late for {target}.": "{fighter} soigne {target}, mais trop tard."
"{fighter} self-heals for {amount} ({dice}), and has {hp} hp.":
  "{fighter} se soigne de {amount} ({dice}), et remonte à {hp} PV."
"{fighter} heals {target} for {amount} ({dice}), up to {hp} hp.":
  "{fighter} soigne de {amount} ({dice}) {target}, qui remonte à {hp} PV."
"Heals left: {uses}.": "Soins restants : {uses}."
"{fighter} gets up, with {hp} hp and {health} Santé.":
  "{fighter} se relève, avec {hp} PV et {health} de Santé."
"{fighter} rests, and is back to {hp} hp and {health} Santé.":
  "{fighter} se repose, et remonte à {hp} PV et {health} de Santé."
"{fighter} rests.": "{fighter} se repose."
"The wounds are gone.": "Ses blessures sont guéries."
"Specials and heals are restored.": "Ses attaques spéciales et ses soins lui sont rendus."
"A side lines up from its best fighter down, however it is typed, unless a pick is listed.":
  "Un camp se range du meilleur combattant au moins bon, quel que soit l’ordre saisi, sauf si un choix de cibles suit la liste."
"The least that his hits deal; the setting by default.": "Les dégâts minimaux de ses coups ; par défaut, le réglage."
"everyone here has his own": "chacun a ici les siens"
"specials need contact, so at the back he uses none while anyone stands in front: for a spell cast from afar, give him an ability such as fireball":
  "les attaques spéciales demandent le contact : à l’arrière, il n’en utilise aucune tant que quelqu’un tient le premier rang. Pour un sort lancé de loin, donnez-lui une aptitude comme boule_de_feu"
"he stands in front, and so never shoots: put him at the back, or set an approach":
  "il est au premier rang, et ne tire donc jamais : placez-le à l’arrière, ou prévoyez une approche"
"abilities": "aptitudes"
"{fighter} only defends: {dice}": "{fighter} ne fait que se défendre : {dice}"
", which comes to {damage}": ", ce qui donne {damage}"
