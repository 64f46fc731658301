"""Installed as the package `quadromino`, with core, firmware and sim inside it."""
