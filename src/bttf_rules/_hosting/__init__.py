"""Running a game for people, as the terminal and the site's player both do."""
