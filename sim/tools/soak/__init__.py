"""`make soak`: random buttons, power cuts and display faults, for a long time."""
