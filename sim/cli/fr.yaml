"Wrote {path}. Try: {command}": "{path} est écrit. Essayez : {command} --lang fr"
"The report is at {path}": "Le rapport est ici : {path}"
"Wrote {path}": "Fichier écrit : {path}"
"warning: {message}": "attention : {message}"
"error: {message}": "erreur : {message}"
"Interrupted.": "Interrompu."
"{count} more": "{count} autres"
"standard output cannot be written: {cause}": "impossible d’écrire sur la sortie standard : {cause}"
"write en or fr": "écrivez en ou fr"
"{name} must be given": "il manque {name}"
"a command must be given": "il manque une commande"
"there is no option {name}": "l’option {name} n’existe pas"
"there is no command {name}": "la commande {name} n’existe pas"
"{name} needs a value": "{name} attend une valeur"
"{name} takes no value": "{name} ne prend pas de valeur"
"{name} is one word too many: put quotes around a name with spaces":
  "{name} est de trop : mettez entre guillemets un nom qui a des espaces"
"For help: {command} --help": "Pour l’aide : {command} --help --lang fr"
"Usage: {command}": "Utilisation : {command}"
"Show this help.": "Afficher cette aide."
"Commands": "Commandes"
"Arguments": "Arguments"
"Options": "Options"
"Running": "Simulation"
"Choosing": "Sélection"
"Output": "Sortie"
"ADDRESS": "ADRESSE"
"COMMAND": "COMMANDE"
"DIR": "DOSSIER"
"FILE": "FICHIER"
"FORMAT": "FORMAT"
"METRIC": "MESURE"
"NAME": "NOM"
"NAMES": "NOMS"
"OUTCOME": "ISSUE"
"PATH": "CHEMIN"
"RANGE": "PLAGE"
"RATE": "TAUX"
"ROW": "LIGNE"
"TABLE": "TABLEAU"
"VALUE": "VALEUR"
"Escarmouche: a balance simulator for the V1 and V2 combat systems. Start with: sim init my-game":
  "Escarmouche : un simulateur d’équilibrage pour les systèmes de combat V1 et V2. Pour commencer : sim init mon-jeu --lang fr"
"Write a commented starter scenario. Nothing is overwritten.":
  "Écrire un premier scénario, commenté. Rien n’est écrasé."
"Fight each encounter many times, and give win rates and lethality.":
  "Jouer chaque rencontre de nombreuses fois, et donner ses taux de victoire et sa létalité."
"Validate scenarios without running them.": "Contrôler des scénarios sans les jouer."
"Check each expect block. Exits with 1 if one fails. --trials is doubled while in doubt.":
  "Vérifier chaque bloc attendu. Le code de sortie est 1 si l’un échoue. --trials double tant qu’il y a un doute."
"Find the value that brings a figure closest to a target. --trials is doubled for close calls.":
  "Trouver la valeur qui rapproche le plus une mesure de sa cible. --trials double dans les cas serrés."
"Give each foe's effective DdM, in both systems.":
  "Donner le DdM effectif de chaque ennemi, dans les deux systèmes."
"Rank the stats and rulings by how much they matter.":
  "Classer les caractéristiques et les arbitrages selon leur effet."
"Tell one fight round by round, with the arithmetic.":
  "Raconter un combat round par round, avec ses calculs."
"List every setting, with its default, its kind and what it does.":
  "Lister les réglages, avec leur valeur par défaut, leur nature et leur effet."
"List the built-in creatures. With --out, write a sheet that scenarios can include.":
  "Lister les créatures fournies. Avec --out, écrire une feuille qu’un scénario peut inclure."
"Print the JSON Schema of scenario files, for an editor to complete and check keys.":
  "Afficher le schéma JSON des scénarios, pour qu’un éditeur complète et vérifie les clés."
"Exact odds, with no simulation.": "Probabilités exactes, sans simulation."
"Measure and tune the DdM and CA tables.": "Mesurer et régler les tables de DdM et de CA."
"Print the version.": "Afficher la version."
"The language of the output. Default: ESCARMOUCHE_LANG, or en.":
  "La langue des résultats. Par défaut : ESCARMOUCHE_LANG, sinon en."
"Where to write it. Default: here.": "Où l’écrire. Par défaut : ici."
"Scenario files, or folders of them.": "Des fichiers de scénario, ou leurs dossiers."
"Run until each win rate is known this well; --trials is then the cap.":
  "Jouer jusqu’à connaître chaque taux de victoire avec cette précision ; --trials est alors un plafond."
"Fights for each encounter: 10,000 unless said above.":
  "Combats par rencontre : 10 000, sauf mention plus haut."
"The same seed gives the same fights. Default: 0.": "La même graine donne les mêmes combats. Par défaut : 0."
"Run on the Dask cluster at this address.": "Calculer sur le cluster Dask qui a cette adresse."
"Change a value, such as foes.goblin=5. Repeatable.":
  "Changer une valeur, comme ennemis.gobelin=5. Peut se répéter."
"Only this encounter. Repeatable.": "Seulement cette rencontre. Peut se répéter."
"Only this system.": "Seulement ce système."
"table (the default), json, csv or markdown.": "table (par défaut), json, csv ou markdown."
"Write to a .csv, .json, .md or .xlsx file instead.":
  "Écrire plutôt dans un fichier .csv, .json, .md ou .xlsx."
"Also draw a figure, as .png, .svg or .pdf.": "Tracer aussi une figure, en .png, .svg ou .pdf."
"What to vary, such as foes.goblin=1..30.": "Ce qui varie, comme ennemis.gobelin=1..30."
"What to aim for, such as win_rate=0.7.": "Ce qui est visé, comme taux_de_victoire=70%."
"Rate against this creature, not the reference hero.":
  "Évaluer face à cette créature plutôt qu’au héros de référence."
"Compare with this change instead. Repeatable.": "Comparer plutôt avec ce changement. Peut se répéter."
"Take the change from a file.": "Lire le changement dans un fichier."
"The figure to watch. Default: win_rate.": "La mesure à suivre. Par défaut : taux_de_victoire."
"Which fight, from 0. Default: 0.": "Le numéro du combat, à partir de 0. Par défaut : 0."
"The first with that outcome, or longest, or shortest.":
  "Le premier combat qui a cette issue, ou longest (le plus long), ou shortest (le plus court)."
"The folder to write. Default: report.": "Le dossier à écrire. Par défaut : report."
"Some of: encounters, sweeps, series, compare, matched, budget, ddm, ca, sensitivity.":
  "Au choix : encounters, sweeps, series, compare, matched, budget, ddm, ca, sensitivity."
"List this file's creatures instead.": "Lister plutôt les créatures de ce fichier."
"Write it to this file instead.": "L’écrire plutôt dans ce fichier."
"V1: the chances to win a pass, to tie, and to hit.":
  "V1 : les chances de gagner une passe, de faire égalité et de toucher."
"V2: the chances that a pool meets a difficulty, and meets it exactly.":
  "V2 : les chances qu’un jet atteigne une difficulté, et qu’il l’atteigne tout juste."
"A scenario whose party and settings to use.": "Un scénario dont prendre le groupe et les réglages."
"Skill gaps, one die each. Default: -10..10.": "Écarts de compétence, à un dé chacun. Par défaut : -10..10."
"The opponent's CA. Default: 0..12.": "La CA de l’adversaire. Par défaut : 0..12."
"His Combat, with its multiple attacks.": "Son Combat, avec ses attaques multiples."
"The opponent's Combat.": "Le Combat de l’adversaire."
"How many he faces. Default: 1.": "Combien d’adversaires il affronte. Par défaut : 1."
"Pool sizes. Default: 1..15.": "Nombres de dés. Par défaut : 1..15."
"Successes needed. Default: 1..8.": "Succès requis. Par défaut : 1..8."
"V2: the most threat that stays within each grade. 1,000 trials by default.":
  "V2 : la plus forte menace qui reste dans chaque difficulté. 1 000 combats par défaut."
"V1: what CA is worth, and how each armour and shield measures up.":
  "V1 : ce que vaut la CA, et ce que vaut chaque armure et chaque bouclier."
"The reference heroes' pools. Default: 3..12.": "Les dés des héros de référence. Par défaut : 3..12."
"Default: 1..6.": "Par défaut : 1..6."
"Default: both.": "Par défaut : les deux."
"Export the DdM table, not every fight's row.": "Exporter la table de DdM plutôt qu’une ligne par combat."
"A win rate for a row, such as armors.leather=0.55. Repeatable.":
  "Un taux de victoire pour une ligne, comme armures.cuir=55%. Peut se répéter."
"Write the proposed values, to include.": "Écrire les valeurs proposées, à inclure dans un scénario."
"A scenario or a bestiary.": "Un scénario ou un bestiaire."
"Only these foes. Default: all that the file brings.": "Seulement ces ennemis. Par défaut : tous ceux du fichier."
"points (the default), limits, check or suggestions.": "points (par défaut), limits, check ou suggestions."
"Find a few encounters of this grade, such as hard.": "Trouver quelques rencontres de cette difficulté, comme difficile."
"Threat points that add up. --out screen.html or .pdf is a page to print. 1,000 trials by default.":
  "Des points de menace qui s’additionnent. --out ecran.html ou .pdf donne une page à imprimer. 1 000 essais par défaut."
"Write the creatures to a .yaml, .csv or .xlsx file.": "Écrire les créatures dans un fichier .yaml, .csv ou .xlsx."
"Find V2 blocks with which V1 foes play the same. 1,000 trials by default.":
  "Trouver les fiches V2 avec lesquelles les ennemis de la V1 se jouent de même. 1 000 essais par défaut."
"ROWS": "LIGNES"
"GRADE": "DIFFICULTÉ"
"Give plain blocks, with no poison, breath or other ability.":
  "Donner des fiches nues, sans poison, souffle ni autre aptitude."
"A sheet of stat blocks, or a text file of them.": "Un tableau de fiches, ou un fichier texte qui en contient."
"Turn D&D 3, 3.5 or Pathfinder stat blocks into V1 creatures. With --out, write them as a bestiary.":
  "Faire de fiches D&D 3, 3.5 ou Pathfinder des créatures V1. Avec --out, les écrire en bestiaire."
"Give the verdict alone, without explaining or testing it.":
  "Donner le seul verdict, sans l’expliquer ni l’éprouver."
"With --matched: the foes to mix. Default: the file's.":
  "Avec --matched : les ennemis à mélanger. Par défaut : ceux du fichier."
"Open the workbench: build fights and see their figures in the browser.":
  "Ouvrir l’atelier : composer des combats et voir leurs chiffres dans le navigateur."
"A scenario to open, or the folder to work in.": "Un scénario à ouvrir, ou le dossier où travailler."
"The port to listen on. Default: any free one.": "Le port à écouter. Par défaut : un port libre."
"Find the few changes to foes that make every expect block hold, in both systems.":
  "Trouver les quelques retouches aux ennemis qui satisfont toutes les attentes, dans les deux systèmes."
"Change only this, such as orc.v1.hp=4..12. Repeatable.": "Ne changer que ceci, comme orque.v1.pv=4..12. Répétable."
"For encounters that expect nothing, such as grade=medium.":
  "Pour les rencontres sans attente, comme difficulté=moyen."
"Write the scenario again, with the changes.": "Réécrire le scénario, avec les changements."
"changes (the default) or expectations.": "changes (par défaut) ou expectations."
"Only print the address.": "Afficher seulement l’adresse."
"Also give the further tables and the method.": "Donner aussi les autres tableaux et la méthode."
"Say which of V1 and V2 is deadlier, or what a change does. For other rulings, --trials is a cap.":
  "Dire qui de la V1 ou de la V2 est la plus mortelle, ou ce que fait un changement. Pour les autres arbitrages, --trials est un plafond."
"Write a balance report: a web page, Markdown, figures and tables.":
  "Écrire un rapport d’équilibrage : page web, Markdown, figures et tableaux."
"Compare made-up fights of equal difficulty, of 200 trials at most.":
  "Comparer des combats composés à difficulté égale, de 200 essais au plus."
"Give this table in full instead: verdict, survival, lengths, members, rulings or tactics.":
  "Donner plutôt ce tableau en entier : verdict, survival, lengths, members, rulings ou tactics."
"Your own title.": "Votre propre titre."
"TEXT": "TEXTE"
"Your own words, to put first.": "Votre propre texte, à placer en tête."
"Replace a file, whatever it holds.": "Remplacer un fichier, quel que soit son contenu."
"Say whether the fights that your table played fit the simulation.":
  "Dire si les combats joués à votre table s’accordent avec la simulation."
"A row for each of the fights of a series, the members of the party, the grades in the spread of single fights, the abilities, or the trials.":
  "Une ligne par combat d’une série (fights), par membre du groupe (members), par difficulté des combats pris un à un (spread), par aptitude (abilities) ou par essai (trials)."
"Your notes: a row for each fight played.": "Vos notes : une ligne par combat joué."
"SHEET": "FEUILLE"
"Write a .xlsx or .csv log to fill in.": "Écrire un journal .xlsx ou .csv à remplir."
"summary (the default), fights or explanations.": "summary (par défaut), fights ou explanations."
"Points for any party, at any level. --out chapter.pdf gives the pages. Up to 1,000 trials a fight.":
  "Des points pour tout groupe, à tout niveau. --out chapitre.pdf donne les pages. Jusqu’à 1 000 essais par combat."
"Only these heroes. Default: the file's, and its parties'.":
  "Seulement ces héros. Par défaut : ceux du fichier et de ses groupes."
"points (the default), heroes, crowds, check or builds.":
  "points (par défaut), heroes, crowds, check ou builds."
"abilities: list those in words, in place of the creatures.":
  "aptitudes : les lister en toutes lettres, au lieu des créatures."
"Say what a revision changed, what it did to each encounter, and which change did it.":
  "Dire ce qu’une révision a changé, ce qu’elle fait à chaque rencontre, et par quel changement."
"The earlier file or folder.": "Le fichier ou le dossier d’avant."
"OLD": "ANCIEN"
"The revised one.": "Celui qui a été révisé."
"NEW": "NOUVEAU"
"effects (the default), changes or causes.": "effects (par défaut), changes ou causes."
"Open with what changed since that version.": "Ouvrir sur ce qui a changé depuis cette version."
"The most cores to use. Default: all, where that gains time.":
  "Le nombre maximal de cœurs. Par défaut : tous, si cela fait gagner du temps."
