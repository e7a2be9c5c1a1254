"""One folder a question: `ask` is its function, `compute` its figures, `tell` its words, `chart` its plot."""
