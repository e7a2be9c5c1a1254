# One encounter for each rule on tactics, healing, house rules and series, named after it, then a few mixes.
v1: {party_pick: listed, foes_pick: listed}
v2: {foes_pick: listed}
creatures:
  knight:
    v1: {combat: 6, hp: 18, health: 12, str_bonus: 2, ca: 5, weapon: longsword}
    v2: {attribute: 3, skill: 5, hp: 28, armor: 4, damage: 1d8+2}
  squire:
    v1: {combat: 3, hp: 7, health: 8, ca: 2, damage: 1d6+1}
    v2: {attribute: 2, skill: 3, hp: 13, armor: 1}
  bowman:
    v1: {combat: 2, hp: 6, health: 8, ca: 1, weapon: dagger, ranged: {weapon: shortbow, skill: 4}, position: back}
    v2: {attribute: 2, skill: 3, hp: 13, armor: 1, position: back}
  priest:
    v1: {combat: 4, hp: 14, health: 8, ca: 4, damage: 1d6, heals: {dice: 2d6+2, uses: 3}}
    v2: {attribute: 2, skill: 4, hp: 20, armor: 2, heals: {dice: 2d6+4, uses: 3}}
  nurse:
    v1: {combat: 0, hp: 5, health: 8, position: back, heals: {dice: 1d8+2, uses: 4, below: 0.77}}
    v2: {attribute: 1, skill: 2, hp: 12, position: back, heals: {dice: 1d8+2, uses: 4, below: 0.77}}
  coward:
    v1: {combat: 5, hp: 12, health: 8, ca: 3, damage: 1d8, flee_below: 0.57}
    v2: {attribute: 3, skill: 3, hp: 20, armor: 1, flee_below: 0.57}
  gambler: {v2: {attribute: 2, skill: 3, hp: 13, armor: 1, luck: 6}}
  witch:
    v1: {combat: 5, hp: 12, health: 9, ca: 3, damage: 1d3, specials: [{name: bolt, damage: 4d6, uses: 2, ignore_ca: true}]}
  thug:
    v1: {combat: 3, hp: 5, health: 5, ca: 2, damage: 1d6+1}
    v2: {kind: extra, ddm: 1}
  soldier:
    v1: {combat: 5, hp: 12, health: 8, ca: 3, damage: 1d8+2}
    v2: {kind: extra, ddm: 2}
  slinger: {v1: {combat: 1, hp: 4, health: 4, ca: 1, damage: 1d3, ranged: {damage: 1d6, skill: 4}, position: back}}
  cat: {v1: {combat: 8, hp: 6, health: 8, ca: 6, damage: 1d2, str_bonus: -4}}
  golem: {v1: {combat: 3, hp: 10, health: 6, ca: 2, damage: 1d10, soak: 5}}
  troll:
    v1: {combat: 5, hp: 20, health: 8, ca: 2, damage: 1d8+2, regeneration: 3}
    v2: {kind: boss, dice: 7, hp: 35, armor: 2, damage: 1d6, regeneration: 5}
  giant: {v1: {combat: 4, hp: 14, health: 30, ca: 2, damage: 2d12}}
  berserker: {v1: {combat: 5, hp: 12, health: 8, ca: 3, damage: 2d4!}}
  fencer: {v1: {combat: 5, hp: 12, health: 8, ca: 3, damage: 3d8kh1+2d6kl1}}
  captain: {v2: {kind: demi_boss, ddm: 3, wounds: 4}}
  hydra: {v2: {kind: boss, dice: 7, hp: 45, armor: 2, damage: 1d6, attacks: 3}}
  wyrm: {v2: {kind: boss, dice: 7, hp: 40, armor: 2, damage: 1d6, specials: [{name: breath, on_double: 6, damage: 2d6, targets: all}]}}
encounters:
  - {name: C2 listed, party: {knight: 1, squire: 1}, foes: {soldier: 1, thug: 2}}
  - {name: C2 weakest, party: {knight: 1, squire: 1}, foes: {soldier: 1, thug: 2}, v1: {foes_pick: weakest}, v2: {foes_pick: weakest}}
  - {name: C2 strongest, party: {squire: 1, knight: 1}, foes: {soldier: 1, thug: 2}, v1: {foes_pick: strongest}, v2: {foes_pick: strongest}}
  - {name: C2 random, party: {knight: 1, squire: 1}, foes: {soldier: 1, thug: 2}, v1: {foes_pick: random}, v2: {foes_pick: random}}
  - {name: C2 focus, party: {squire: 1, knight: 2}, foes: {thug: 6}, v1: {foes_focus: true}, v2: {foes_focus: true}}
  - {name: C2 focus past six, party: {knight: 1, squire: 1}, foes: {thug: 13}, max_rounds: 1, v1: {foes_focus: true}, v2: {foes_focus: true}}
  - {name: C2 party picks, party: {squire: 4}, foes: {knight: 1, witch: 1}, v1: {party_pick: weakest, party_focus: true}}
  - {name: C3 focused shots, party: {knight: 1, bowman: 1}, foes: {thug: 1, slinger: 3}, v1: {foes_pick: weakest, foes_focus: true}}
  - {name: C3 random shots, party: {squire: 1, bowman: 2}, foes: {soldier: 1, slinger: 2}, v1: {party_pick: random, foes_pick: random, approach: [medium]}}
  - {name: C4 back rank, party: {bowman: 1, knight: 1}, foes: {soldier: 3}}
  - {name: C4 back rank and a boss, party: {bowman: 2, knight: 1}, foes: {wyrm: 1}}
  - {name: C4 back rank and an opposed demi-boss, party: {bowman: 1, squire: 1}, foes: {captain: 1}, v2: {demi_boss_exchange: opposed}}
  - {name: C4 focused boss, party: {knight: 2, squire: 1}, foes: {hydra: 1}, v2: {foes_pick: weakest, foes_focus: true, mode: detailed}}
  - {name: C5 leaders first, party: {knight: 2}, foes: {soldier: 4, captain: 1}, v2: {leaders_first: true}}
  - {name: C6 past the guards, party: {knight: 2}, foes: {soldier: 2, captain: 1}, v2: {leaders_first: true, opportunity: true}}
  - {name: C6 flight, party: {coward: 1}, foes: {soldier: 2}, system: v2, v2: {opportunity: true}}
  - {name: C7 healer in the line, party: {knight: 1, priest: 1}, foes: {soldier: 3}}
  - {name: C7 healer at the back, party: {knight: 1, nurse: 1}, foes: {soldier: 3}}
  - {name: C7 healer among the foes, party: {knight: 1, squire: 1}, foes: {soldier: 2, nurse: 1}, system: v1}
  - {name: C8 regeneration, party: {knight: 1, squire: 1}, foes: {troll: 1}}
  - {name: C9 luck, party: {gambler: 1}, foes: {soldier: 2}}
  - {name: C9 luck against a boss, party: {gambler: 3}, foes: {wyrm: 1}, v2: {mode: detailed}}
  - {name: C10 minimum damage, party: {squire: 1}, foes: {cat: 1}, v1: {min_damage: 1}}
  - {name: C10 soak, party: {knight: 1}, foes: {golem: 1}, v1: {critical: double}}
  - {name: C10 highest critical, party: {knight: 1}, foes: {giant: 1}, v1: {critical: max}}
  - {name: C11 exploding pools, party: {knight: 1}, foes: {thug: 5, soldier: 1}, system: v2, v2: {explode: true}}
  - {name: C11 exploding boss, party: {knight: 2}, foes: {wyrm: 1}, v2: {explode: true}}
  - {name: C12 exploding dice, party: {berserker: 1}, foes: {soldier: 1}}
  - {name: C12 kept dice, party: {fencer: 1}, foes: {soldier: 1}}
  - {name: C13 allies, party: {knight: 1}, allies: {thug: 2}, foes: {soldier: 3}}
  - {name: C14 no rest, party: {knight: 1, squire: 1}, fights: [{foes: {thug: 3}}, {foes: {soldier: 1}, surprised: party}, {foes: {soldier: 2}}]}
  - {name: C14 rest, party: {knight: 1, squire: 1}, fights: [{foes: {soldier: 2}}, {rest: 0.5}, {foes: {soldier: 2}}]}
  - name: C14 revived
    party: {squire: 1, knight: 1}
    fights: [{foes: {soldier: 2}}, {rest: {revive: true, hp: 0.5, health: 1}}, {foes: {soldier: 2}}]
  - {name: C14 spells run out, party: {witch: 1}, fights: [{foes: {thug: 1}}, {foes: {thug: 1}}, {foes: {soldier: 1}}]}
  - {name: C14 spells come back, party: {witch: 1}, fights: [{foes: {thug: 1}}, {foes: {thug: 1}}, {rest: {uses: true}}, {foes: {soldier: 1}}]}
  - {name: C14 luck runs out, party: {gambler: 1}, fights: [{foes: {soldier: 1}}, {foes: {thug: 3}}, {rest: 0.25}, {foes: {soldier: 1}}]}
  - name: C14 back from flight
    party: {coward: 1, knight: 1}
    fights: [{foes: {soldier: 2}}, {foes: {soldier: 2}, v1: {critical: none}, v2: {first: roll, mode: detailed}}]
  - name: mixed dungeon
    party: {knight: 1, priest: 1, bowman: 1}
    allies: {thug: 1}
    v1: {foes_pick: random, party_pick: weakest, party_focus: true, min_damage: 1}
    v2: {foes_pick: random, leaders_first: true, opportunity: true, explode: true}
    fights:
      - {foes: {thug: 4}, surprised: foes}
      - {rest: {hp: 0.25, uses: true}}
      - {foes: {troll: 1, soldier: 2}}
