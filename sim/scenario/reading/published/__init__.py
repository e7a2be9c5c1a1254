"""Published stat blocks of D&D 3, D&D 3.5 and Pathfinder 1, in English or French, read as V1 creatures.

`sheet`, `nested` and `pasted` cut a file into entries, whose fields `labels` names. `figures`, `attacks`,
`damage` and `traits` each consume a field as a `Line`, and report what is left. `block` makes a creature of
what they read, and `creatures` gathers them.
"""
