"""Tables, sentences, figures and files, from the analyses' DataFrames."""
