"""The rules of Back in Time, one module for each subject of the rulebook."""
