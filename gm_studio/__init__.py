"""GM Studio. docs/development.md says which of its modules are public."""

__version__ = "0.1.0"
