"""The cable's protocol, over any stream of bytes. docs/formats.md has its packets."""
