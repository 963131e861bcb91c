"""Each clause of the spec restated as a check, apart from the engine.

The test suite runs the laws on the printed rules and on generated ones; `lab.verify` runs them
on house rules. They read the state's fields and the ruleset's data, and share no rule logic
with the engine: none of its modules, and none of the state's or ruleset's computed properties.
"""
