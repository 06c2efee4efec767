"""A small synthesiser that turns the recipes and scores in sound/ into sound files."""
