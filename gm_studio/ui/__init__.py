"""The windows."""

import builtins

import PySide6  # noqa: F401

# PySide hooks every import and reads the module's source, for `__feature__`, which we never use.
# `python -m benchmarks hacks` shows what that costs.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
