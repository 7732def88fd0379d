"""A stateful property test of the gate: people do anything, and an oracle checks each merge."""
