"""Published stat blocks of D&D 3, D&D 3.5 and Pathfinder 1, in English or French, read as V1 creatures.

`sheet`, `nested` and `pasted` (with `page`) cut a file into entries, whose fields `labels` names. `figures`,
`attacks`, `damage` and `traits` each consume a field as a `Line`, and report what is left. `swings` and
`abilities` (with `powers`) turn that into our keys, and `block` makes a creature.
"""
