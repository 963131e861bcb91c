"""What both games share: chance, clauses, errors, strict loading and the task loop."""
