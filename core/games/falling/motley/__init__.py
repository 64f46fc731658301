"""Motley: pick the next piece from the seven, and never let a colour touch itself."""
