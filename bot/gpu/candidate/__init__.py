"""From a checkout to packages that hold its code: `prepare` is the way in."""
