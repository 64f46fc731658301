"""Runs on the desktop: builds the firmware and installs it."""
