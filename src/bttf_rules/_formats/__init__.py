"""From files to values: the converter, and laying a rules file over a ruleset."""
