"""The rules of Dice Through Time, one module for each subject of the rulebook."""
