from sim.handset import Handset  # noqa: F401
