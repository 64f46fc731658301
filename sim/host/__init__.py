"""The desktop as a host: one loop joins a machine, which plays, to a front, which a person uses."""
