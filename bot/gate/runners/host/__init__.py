"""The part of a runner that runs on the validation's host.

It is sent there as a zip file, so it needs only Python 3.9 and git, and imports nothing of `bot`.
"""
