# What does it take to beat a troll alone: skill, or hit points? A sweep over two paths makes a map, and
# each system has its own pair here. A map needs few trials for each cell:
#   sim run scenarios/map.yaml --trials 1000 --plot map.png
# A sweep is cheap, as all its points are fought together.
format: 1

encounters:
  - name: troll slayer
    party: {barbarian: 1}
    foes: {troll: 1}
    sweep:
      barbarian.v1.combat: 2..21
      barbarian.v1.hp: 10..64
      # The same barbarians in V2: with his attribute of 3 he rolls Combat + 2 dice, and hp includes 16 health.
      barbarian.v2.skill: 1..20
      barbarian.v2.hp: 26..80
