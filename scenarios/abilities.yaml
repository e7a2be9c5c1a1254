# Abilities are rules written as data: from the library, changed with `like`, or your own. Try:
#   sim bestiary scenarios/abilities.yaml
#   sim run scenarios/abilities.yaml --show abilities
#   sim solve scenarios/abilities.yaml --encounter "the weaver's lair" --vary abilities.web.rounds=1..6 --target life_lost=0.4
format: 1

abilities:
  web: {when: action, to: enemies, count: 2, save: 0.5, give: stuck, rounds: 2, recharge: 1d4}
  stuck: {attack: -2, defence: -2} # with no `when`, it is constant

creatures:
  weaver: {like: giant_spider, abilities: [venom, web]}
  marsh_troll: {like: troll, abilities: [{like: regeneration, heal: 4}]} # fire stops it

encounters:
  - name: the weaver's lair
    party: {warrior: 1, rogue: 1, priest: 1}
    foes: {weaver: 2}

  - name: the restless barrow
    party: {veteran: 1, templar: 1, rogue: 1} # the templar turns whoever has the tag undead
    foes: {barrow_wraith: 1, crypt_ghoul: 2, skeleton: 3}

  - name: fire in the marsh
    party: {veteran: 1, rogue: 1, sorcerer: 1} # in V2, a sneak attack needs a boss to gang up on
    foes: {marsh_troll: 1}
    house_rules: {party: [escalation]} # for everyone on that side

  - name: the drake's hoard
    party: {champion: 1, veteran: 1, sorcerer: 1, priest: 1}
    foes: {fire_drake: 1}
