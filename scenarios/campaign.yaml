# A campaign that keeps its creatures in a spreadsheet, and tries a few house rules.
format: 1

# Paths are relative to this file. A sheet, CSV or Excel, has a `name` column and one column for each key;
# an empty cell keeps the default. An included YAML file brings its creatures and its settings.
include: [includes/marsh.csv]

encounters:
  - name: smugglers' landing
    party: {warrior: 1, duelist: 1}
    foes: {smuggler: 4}

  - name: marsh throne
    party: {warrior: 2, barbarian: 1}
    foes: {lizardman: 4, lizard_king: 1}

  # The same fight under house rules. Its `v1` and `v2` are laid over those of the file.
  - name: marsh throne with house rules
    party: {warrior: 2, barbarian: 1}
    foes: {lizardman: 4, lizard_king: 1}
    v1:
      critical: double # a ruling, read another way
      armors: {chainmail: {bonus: 6}} # one cell of a table; the rest of the row is kept
    v2: {npc_damage: threat, demi_boss_dice: 3}
