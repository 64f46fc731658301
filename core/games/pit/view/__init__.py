"""The pit in one bit: a plan to steer by, a picture from a corner, and a gauge of the layers."""
