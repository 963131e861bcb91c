import gc

pytest_plugins = ["pytester", "tests.laws.claims"]

gc.set_threshold(100_000)  # The library's caches grow and hold no garbage.
