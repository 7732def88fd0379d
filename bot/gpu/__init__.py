"""The GPU validation suite.

It travels to GPU hosts as one file under another package name, so it uses relative imports,
Python 3.10's standard library and torch (JAX if it is there), and nothing else.
"""
