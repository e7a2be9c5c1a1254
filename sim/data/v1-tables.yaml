# Default V1 tables. Weapon damage, range increments, armour bonuses and their caps on Dexterity are
# the figures for Medium gear in the D&D 3.5 System Reference Document (published by Wizards of the Coast
# under the Open Game License), with 10 ft taken as 3 m.
# `runequest` dice: RuneQuest 3 figures from fan references, not from the rulebook.
# Shields, range bands, the Hero Wars levels and the attack penalties are V1's own.
weapons:
  unarmed: {damage: 1d3}
  dagger: {damage: 1d4, runequest: 1d4+2}
  club: {damage: 1d6}
  quarterstaff: {damage: 1d6}
  handaxe: {damage: 1d6}
  shortsword: {damage: 1d6, one_handed_sword: true}
  scimitar: {damage: 1d6, one_handed_sword: true}
  rapier: {damage: 1d6, one_handed_sword: true}
  longsword: {damage: 1d8, runequest: 1d8+1, one_handed_sword: true}
  bastard_sword: {damage: 1d10, one_handed_sword: true}
  battleaxe: {damage: 1d8, runequest: 1d8+2}
  warhammer: {damage: 1d8, runequest: 1d8+2}
  heavy_mace: {damage: 1d8}
  morningstar: {damage: 1d8}
  flail: {damage: 1d8}
  longspear: {damage: 1d8, runequest: 1d10+1}
  falchion: {damage: 2d4}
  halberd: {damage: 1d10}
  greatclub: {damage: 1d10}
  greataxe: {damage: 1d12}
  greatsword: {damage: 2d6, runequest: 2d8}
ranged_weapons:
  shortbow: {damage: 1d6, increment: 18}
  longbow: {damage: 1d8, runequest: 1d8+1, increment: 30}
  light_crossbow: {damage: 1d8, increment: 24}
  heavy_crossbow: {damage: 1d10, increment: 36}
  sling: {damage: 1d4, increment: 15}
  javelin: {damage: 1d6, increment: 9, thrown: true}
  throwing_axe: {damage: 1d6, increment: 3, thrown: true}
armors:
  padded: {bonus: 1, max_dex: 8}
  leather: {bonus: 2, max_dex: 6}
  studded_leather: {bonus: 3, max_dex: 5}
  hide: {bonus: 3, max_dex: 4}
  chain_shirt: {bonus: 4, max_dex: 4}
  scale_mail: {bonus: 4, max_dex: 3}
  chainmail: {bonus: 5, max_dex: 2}
  breastplate: {bonus: 5, max_dex: 3}
  splint_mail: {bonus: 6, max_dex: 0}
  banded_mail: {bonus: 6, max_dex: 1}
  half_plate: {bonus: 7, max_dex: 0}
  full_plate: {bonus: 8, max_dex: 1}
shields: {main_gauche: 1, small: 1, medium: 2, large: 3}
range_bands: {point_blank: 5, short: 10, medium: 15, long: 20, very_long: 25, extreme: 30}
hero_wars_damage: {1: 1d3, 2: 1d6, 3: 1d6+2, 4: 2d6, 5: 2d6+2, 6: 3d6}
hero_wars_ca: {1: 2, 2: 4, 3: 6, 4: 8, 5: 10, 6: 12}
attack_penalties: {1: [0], 2: [1, 5], 3: [2, 5, 10]}
