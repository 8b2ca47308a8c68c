"""The generator of the word lists that Tercet ships."""
