# One encounter for each rule of docs/rules-v1.md, named after it, then a few that mix them.
v1: {party_pick: listed, foes_pick: listed}
creatures:
  plain_a: {v1: {combat: 5, hp: 20, ca: 4, damage: 1d8+2}}
  plain_b: {v1: {combat: 3, hp: 20, ca: 2, damage: 1d6+1}}
  soldier: {v1: {combat: 4, hp: 12, health: 12, str_bonus: 1, dex_bonus: 1, weapon: longsword, armor: chain_shirt}}
  axeman: {v1: {combat: 4, hp: 12, health: 12, str_bonus: 1, dex_bonus: 1, weapon: battleaxe, armor: chain_shirt}}
  brigand: {v1: {combat: 2, hp: 6, weapon: shortsword, armor: leather, dex_bonus: 1}}
  knight: {v1: {combat: 3, hp: 10, dex_bonus: 4, weapon: dagger, armor: full_plate, shield: medium, ca_bonus: 1}}
  fencer: {v1: {combat: 5, hp: 14, dex_bonus: 3, weapon: rapier, armor: padded, shield: main_gauche}}
  beast: {v1: {combat: 4, hp: 12, natural_armor: ^2, damage: ^5}}
  weakling: {v1: {combat: 5, hp: 25, str_bonus: -2, ac: 8, weapon: dagger}}
  brawler: {v1: {combat: 2, hp: 4, health: 6}}
  warrior: {v1: {combat: 6, hp: 16, health: 13, str_bonus: 2, ca: 4, weapon: longsword}}
  stubborn_warrior: {v1: {combat: 6, hp: 16, health: 13, str_bonus: 2, ca: 4, weapon: longsword, trade_attacks: false}}
  champion: {v1: {combat: 11, hp: 28, health: 14, str_bonus: 3, ca: 6, weapon: greatsword}}
  ogre: {v1: {combat: 8, hp: 29, health: 15, ac: 16, damage: 2d8+7}}
  bear:
    v1:
      combat: 9
      hp: 30
      health: 15
      ca: 5
      str_bonus: 2
      attacks: [{damage: 1d8, penalty: 0}, {damage: 1d8, penalty: 0}, {damage: 2d6, penalty: -5}]
  hydra: {v1: {combat: 7, hp: 24, ca: 3, trade_attacks: false, attacks: [{damage: 1d10}, {damage: 1d10}, {damage: 1d10}, {damage: 1d10}]}}
  statue: {v1: {combat: 0, hp: 5, ca: 25, damage: 1d6}}
  glass: {v1: {combat: 3, hp: 1, health: 1, ca: 0, damage: 1d6, ranged: {weapon: shortbow}}}
  coward: {v1: {combat: 3, hp: 12, ca: 3, damage: 1d6, flee_below: 0.6}}
  dancer: {v1: {combat: 4, hp: 14, dex_bonus: 5, damage: 1d8}}
  hound: {v1: {combat: 4, hp: 12, ca: 3, pursuit: 8, damage: 1d8}}
  mage: {v1: {combat: 2, hp: 10, dex_bonus: 2, damage: 1d4, specials: [{name: bolt, damage: 4d6, uses: 2, ignore_ca: true}]}}
  wolf: {v1: {combat: 3, hp: 13, health: 12, ac: 14, damage: 1d6+1, specials: [{name: drag down, damage: 1d6+1, effect: trip, uses: 20}]}}
  trickster: {v1: {combat: 5, hp: 14, ca: 4, damage: 1d6, specials: [{name: flick, effect: disarm, uses: 2}]}}
  archer: {v1: {combat: 2, hp: 8, ca: 2, str_bonus: 2, weapon: dagger, position: back, ranged: {weapon: longbow, skill: 7, aim: 1}}}
  bowman: {v1: {combat: 1, hp: 14, ca: 3, ranged: {weapon: heavy_crossbow, skill: 6}}}
  skirmisher: {v1: {combat: 4, hp: 8, ca: 2, str_bonus: 3, weapon: club, ranged: javelin}}
  thrower: {v1: {combat: 4, hp: 14, ca: 3, str_bonus: 2, ranged: {weapon: javelin, aim: 3}}}
  quickshot: {v1: {combat: 4, hp: 10, ca: 3, weapon: dagger, ranged: {damage: 1d8, increment: 20, shots: 3}}}
encounters:
  - {name: A10 plain duel, party: {plain_a: 1}, foes: {plain_b: 1}, v1: {critical: none, down_at: hp}}
  - {name: A10 mirror, party: {soldier: 1}, foes: {soldier: 1}}
  - {name: A1 armour caps DEX, party: {knight: 1}, foes: {soldier: 1}}
  - {name: A1 main gauche against a sword, party: {fencer: 1}, foes: {soldier: 1}}
  - {name: A1 main gauche against an axe, party: {fencer: 1}, foes: {axeman: 1}}
  - {name: A1 Hero Wars levels, party: {soldier: 1}, foes: {beast: 1}}
  - {name: A1 tuned tables, party: {soldier: 1}, foes: {beast: 1}, v1: {armors: {chain_shirt: {bonus: 7}}, hero_wars_ca: {2: 1}}}
  - {name: A2 damage floor and negative CA, party: {weakling: 1}, foes: {brawler: 1}}
  - {name: A2 RuneQuest damage, party: {knight: 1}, foes: {soldier: 1}, v1: {damage_table: runequest}}
  - {name: A3 down at 0 hp, party: {warrior: 1}, foes: {soldier: 1}, v1: {down_at: hp}}
  - {name: A4 critical to health, party: {champion: 1}, foes: {ogre: 1}}
  - {name: A4 critical doubles, party: {champion: 1}, foes: {ogre: 1}, v1: {critical: double}}
  - {name: A4 no criticals, party: {champion: 1}, foes: {ogre: 1}, v1: {critical: none}}
  - {name: A7 three against two, party: {brigand: 3}, foes: {soldier: 1, brawler: 1}}
  - {name: A7 mixed lines, party: {warrior: 1, soldier: 2, fencer: 1}, foes: {beast: 1, brigand: 5}}
  - {name: A8 natural attacks, party: {champion: 1}, foes: {bear: 1}}
  - {name: A8 four attacks, party: {soldier: 2}, foes: {hydra: 1}}
  - {name: A8 tuned ladder, party: {soldier: 1}, foes: {brigand: 2, brawler: 1}, v1: {extra_attacks_at: [2, 3, 4], attack_penalties: {2: [4, 8], 3: [0, 1, 2]}}}
  - {name: A9 trades an attack, party: {warrior: 1}, foes: {soldier: 2}}
  - {name: A9 keeps both attacks, party: {stubborn_warrior: 1}, foes: {soldier: 2}}
  - {name: A9 champion in a crowd, party: {champion: 1}, foes: {soldier: 6}}
  - {name: A9 lighter crowd penalty, party: {warrior: 1}, foes: {brigand: 3}, v1: {crowd_penalty: 1}}
  - {name: A9 same source, party: {champion: 1, soldier: 1}, foes: {warrior: 2, hydra: 1}, v1: {same_source_penalty: true}}
  - {name: A11 initiative rolled, party: {mage: 1}, foes: {soldier: 1}}
  - {name: A11 foes surprised, party: {mage: 1}, foes: {soldier: 1}, surprised: foes, max_rounds: 2}
  - {name: A11 party surprised, party: {mage: 1}, foes: {soldier: 1}, surprised: party, max_rounds: 2}
  - {name: A11 the holder's bonus, party: {soldier: 1}, foes: {axeman: 1}, surprised: foes, v1: {initiative_bonus: 4, approach: [long]}}
  - {name: A12 pursuit, party: {coward: 1}, foes: {hound: 1}}
  - {name: A12 breaking off, party: {coward: 1}, foes: {soldier: 1}}
  - {name: A12 breaking off from the nimble, party: {coward: 3}, foes: {dancer: 2}}
  - {name: A12 foes break off, party: {soldier: 1}, foes: {coward: 2}}
  - {name: A13 trip, party: {warrior: 1}, foes: {wolf: 2}}
  - {name: A13 disarm, party: {trickster: 1}, foes: {soldier: 1}}
  - {name: A14 approach by bands, party: {archer: 1}, foes: {soldier: 1}, v1: {approach: [long, medium, short, point_blank]}}
  - {name: A14 approach in metres, party: {skirmisher: 1}, foes: {quickshot: 1}, v1: {approach: [90, 45, 20, 8]}}
  - {name: A14 back rank, party: {soldier: 1, archer: 2}, foes: {brigand: 3, axeman: 1}}
  - {name: A15 heavy fire, party: {bowman: 1, quickshot: 1}, foes: {glass: 5}, v1: {approach: [medium, medium, medium, medium]}}
  - {name: A15 crossbow in contact, party: {bowman: 1}, foes: {soldier: 1}}
  - {name: A15 disarmed crossbow, party: {bowman: 1}, foes: {trickster: 1}}
  - {name: A15 aimed javelin, party: {thrower: 1}, foes: {soldier: 1}, surprised: party, v1: {approach: [short, short, short]}}
  - {name: end draw, party: {glass: 1}, foes: {glass: 1}, v1: {approach: [short, short]}}
  - {name: end stalemate, party: {statue: 1}, foes: {statue: 1}, max_rounds: 12}
  - name: mixed battle
    party: {champion: 1, fencer: 1, mage: 1, archer: 1}
    foes: {bear: 1, wolf: 2, skirmisher: 2, coward: 1}
    v1: {approach: [40, 12], range: medium}
