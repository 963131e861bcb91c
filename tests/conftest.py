pytest_plugins = ["pytester", "tests.laws.claims"]
