"""What the command line and the site's tools both show."""
