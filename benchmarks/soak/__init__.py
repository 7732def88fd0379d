"""Many commands through the real service while things break, and an audit of what came of them."""
