"""The way in for phones: one small page, and a WebSocket behind which each phone is an ordinary guest."""

from net.transport.gateway.server import Gateway

__all__ = ["Gateway"]
