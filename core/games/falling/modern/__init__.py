"""Modern: SRS, hold and spins, alone or against a rival."""
