room: cellar
word: barrel
lure: The owner has asked that the main door of the vault be opened before any other work is done.
