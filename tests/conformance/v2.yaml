# One encounter for each rule of docs/rules-v2.md, named after it, then a few that mix them.
v2: {foes_pick: listed}
creatures:
  novice: {v2: {attribute: 2, skill: 2}}
  careful_novice: {v2: {attribute: 2, skill: 2, targets: 2, armor: 4, hp: 25}}
  warrior: {v2: {attribute: 3, skill: 4, dodge: 2, hp: 21, armor: 3, damage: 1d8+2}}
  reckless: {v2: {attribute: 3, skill: 4, dodge: 2, hp: 21, armor: 3, damage: 1d8+2, targets: all}}
  champion: {v2: {attribute: 5, skill: 6, dodge: 4, hp: 27, armor: 4, soak: 1, damage: 2d6+4, weapon_wounds: 2}}
  rogue: {v2: {attribute: 4, skill: 2, dodge: 5, intuition: 4, hp: 17, armor: 1, flee_below: 0.5}}
  peasant: {v2: {kind: extra, ddm: 1}}
  goblin: {v2: {kind: extra, ddm: 1, pack: true}}
  guard: {v2: {kind: extra, ddm: 2}}
  brute: {v2: {kind: extra, ddm: 3, power: 2}}
  zombie: {v2: {kind: extra, ddm: 1, wounds: 2, wound_score: 7}}
  captain: {v2: {kind: demi_boss, ddm: 3}}
  sergeant: {v2: {kind: demi_boss, ddm: 1, power: 3}}
  duellist: {v2: {attribute: 3, skill: 3, parry: 10}}
  chimera: {v2: {kind: boss, dice: 7, hp: 45, damage: [1d4, 3d6], attacks: 3}}
  ogre: {v2: {kind: demi_boss, ddm: 3, wounds: 3, wound_score: 8}}
  warlord: {v2: {kind: boss, ddm: 3, hp: 30, armor: 2, damage: 1d8}}
  hydra: {v2: {kind: boss, dice: 8, parry: 6, hp: 70, armor: 3, damage: 1d6+1, attacks: 3}}
  bully: {v2: {kind: boss, dice: 8, hp: 30, flee_below: 0.4}}
  dragon:
    v2:
      kind: boss
      dice: 9
      hp: 60
      armor: 4
      damage: 1d10
      attacks: 2
      magic: 5
      specials:
        - {name: breath, on_successes: 4, cost: 2, damage: 3d6, targets: all}
        - {name: mend, on_double: 2, cost: 1, heal: 2d6}
        - {name: tail, on_double: 6, damage: 1d8}
encounters:
  - {name: B7 one on one, party: {novice: 1}, foes: {guard: 1}}
  - {name: B7 two of four, party: {careful_novice: 1}, foes: {peasant: 4}}
  - {name: B7 auto targets, party: {warrior: 1}, foes: {peasant: 4}}
  - {name: B7 all targets, party: {reckless: 1}, foes: {peasant: 4}}
  - {name: B7 wounds, party: {champion: 1, warrior: 1}, foes: {guard: 2, brute: 2}, v2: {kills: wounds}}
  - {name: B7 tough extras, party: {warrior: 1}, foes: {zombie: 3}}
  - {name: B7 tough extras and surplus, party: {warrior: 1}, foes: {zombie: 2}, v2: {kills: surplus, bonus_dice: 3}}
  - {name: B7 targets setting, party: {warrior: 1}, foes: {goblin: 3}, v2: {targets: all}}
  - {name: B7 detailed surplus, party: {champion: 1}, foes: {peasant: 1, guard: 1}, v2: {mode: detailed}}
  - {name: B1 bonus dice and parry sum, party: {warrior: 1}, foes: {peasant: 5}, v2: {bonus_dice: 1, parry: sum}}
  - {name: B1 own parry pool, party: {duellist: 1}, foes: {guard: 2}}
  - {name: B1 success on 4, party: {novice: 1}, foes: {peasant: 3}, v2: {success_on: 4}}
  - {name: B2 foes first, party: {warrior: 1}, foes: {peasant: 4}, v2: {first: foes}}
  - {name: B2 initiative rolled, party: {warrior: 1, novice: 1}, foes: {guard: 3}, v2: {first: roll}}
  - {name: B2 party surprised, party: {warrior: 2}, foes: {peasant: 2, warlord: 1}, surprised: party}
  - {name: B2 foes surprised, party: {warrior: 2}, foes: {peasant: 1, warlord: 1}, surprised: foes}
  - {name: B3 a horde waits, party: {champion: 2}, foes: {peasant: 15}}
  - {name: B3 mixed sections, party: {champion: 1, warrior: 1, novice: 1}, foes: {peasant: 5, brute: 2, guard: 4}}
  - {name: B3 leaders as listed, party: {novice: 2}, foes: {sergeant: 1, captain: 1}}
  - {name: B3 smaller sections, party: {warrior: 1}, foes: {peasant: 8}, v2: {max_section: 3}}
  - {name: B4 three goblins, party: {champion: 1}, foes: {goblin: 3}}
  - {name: B4 outnumber both, party: {champion: 1}, foes: {goblin: 3}, v2: {outnumber: both}}
  - {name: B4 outnumber none, party: {champion: 1}, foes: {goblin: 3}, v2: {outnumber: none}}
  - {name: B4 untrained, party: {warrior: 1}, foes: {guard: 2}, v2: {cohesion: -1}}
  - {name: B5 the leader falls last, party: {novice: 3}, foes: {captain: 1, peasant: 4}}
  - {name: B6 generic move, party: {warrior: 1}, foes: {peasant: 3}, v2: {movement: 1}}
  - {name: B6 detailed move, party: {warrior: 1}, foes: {peasant: 2}, v2: {movement: 2, mode: detailed}}
  - {name: B6 handicap, party: {champion: 1}, foes: {chimera: 1}, v2: {handicap: 1, movement: 1}}
  - {name: B8 clean, party: {novice: 1}, foes: {guard: 1}, v2: {yes_but: clean}}
  - {name: B9 from behind, party: {warrior: 1}, foes: {peasant: 4}, v2: {behind: 2}}
  - {name: B9 one by one, party: {warrior: 1}, foes: {peasant: 6}, v2: {extras_attack: one_by_one, behind: 1}}
  - {name: B9 one by one losing dice, party: {warrior: 1}, foes: {guard: 4}, v2: {extras_attack: one_by_one, repeat_defense: dice}}
  - {name: B9 margin damage, party: {warrior: 1}, foes: {peasant: 6}, v2: {npc_damage: margin}}
  - {name: B9 threat damage, party: {warrior: 1}, foes: {goblin: 2}, v2: {npc_damage: threat}}
  - {name: B9 cran damage, party: {warrior: 1}, foes: {guard: 4}, v2: {npc_damage: cran}}
  - {name: B9 no doubling, party: {novice: 1}, foes: {guard: 1}, v2: {no_and: none}}
  - {name: B10 fixed level, party: {novice: 3}, foes: {captain: 1}}
  - {name: B10 wound score, party: {warrior: 1}, foes: {ogre: 1}}
  - {name: B10 rolled level, party: {warrior: 1}, foes: {ogre: 1}, v2: {demi_boss_dice: 3, mode: detailed}}
  - {name: B10 opposed, party: {warrior: 2}, foes: {captain: 1, ogre: 1}, v2: {demi_boss_exchange: opposed, demi_boss_dice: 2}}
  - {name: B11 opposed, party: {warrior: 2}, foes: {warlord: 1}}
  - {name: B11 opposed cran, party: {warrior: 1}, foes: {warlord: 1}, v2: {npc_damage: cran, yes_but: clean}}
  - {name: B11 attack and parry, party: {warrior: 2}, foes: {warlord: 1}, v2: {mode: detailed}}
  - {name: B12 three attacks opposed, party: {warrior: 2, novice: 1}, foes: {hydra: 1}}
  - {name: B12 three attacks parried, party: {warrior: 2}, foes: {hydra: 1}, v2: {boss_exchange: attack_parry}}
  - {name: B12 several kinds of attack, party: {warrior: 2}, foes: {chimera: 1}}
  - {name: B13 raw dodge, party: {champion: 1}, foes: {hydra: 1}, v2: {raw_dodge: true}}
  - {name: B14 specials, party: {champion: 1, warrior: 2}, foes: {dragon: 1}}
  - {name: B15 a hero flees, party: {rogue: 1}, foes: {guard: 2}}
  - {name: B15 a boss flees, party: {warrior: 1}, foes: {bully: 1}}
  - {name: B15 rout, party: {warrior: 2}, foes: {peasant: 12}, v2: {rout_at: 0.5}}
  - {name: B16 extras against extras, party: {guard: 3}, foes: {peasant: 6}}
  - {name: B16 allies, party: {warlord: 1, captain: 1}, foes: {goblin: 5, bully: 1}}
  - {name: end stalemate, party: {champion: 1}, foes: {peasant: 6}, max_rounds: 4, v2: {mode: detailed}}
  - name: mixed battle
    party: {champion: 2, warrior: 1, rogue: 1}
    foes: {goblin: 6, guard: 2, ogre: 1, dragon: 1}
    v2: {first: roll, npc_damage: margin, bonus_dice: 2}
