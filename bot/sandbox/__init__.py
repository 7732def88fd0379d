"""A stateful local GitHub on loopback, for the demo and the tests."""

from bot.sandbox.sandbox import Sandbox

__all__ = ["Sandbox"]
