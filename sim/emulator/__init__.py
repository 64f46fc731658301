"""An emulated handheld: stock firmware on an emulated RP2040, wired to models of its parts."""
