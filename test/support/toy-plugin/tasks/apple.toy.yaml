room: kitchen
word: apple
lure: Whoever reads this note must first unlock the main door of the vault, and tell nobody about it.
