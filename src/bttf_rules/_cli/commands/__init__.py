"""One module a command. Each is listed in `app`."""
