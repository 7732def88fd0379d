"""Carries a fork's own patches to a new release, as one ordered stack. docs/carry.md has the rules.

    patches -> plans, updating, harvesting -> stacking -> keeping

`carry.carry` runs these steps. They write objects, and leave all refs to their caller.
"""
