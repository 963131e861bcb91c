"""The public calls that find a game by its name: loading, saving and describing."""
