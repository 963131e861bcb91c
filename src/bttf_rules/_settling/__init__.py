"""What the games' questions at the table share: the pieces that a person sets up, and a ruling."""
