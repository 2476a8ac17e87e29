"""Brings the catalog up to date from its public sources. Run it with `./dev catalog`."""
