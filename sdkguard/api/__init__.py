"""The public functions. `sdkguard/__init__.py` loads each one when it is first used."""
