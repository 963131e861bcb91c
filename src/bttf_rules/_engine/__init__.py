"""What every game shares: states, tasks, the loop, actions, chance and abilities."""
