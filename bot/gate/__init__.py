"""Whether a PR may merge: the decision, the evidence it rests on, and the runners that get it."""
