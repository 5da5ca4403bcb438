"""Serves phones their page, and a WebSocket behind which each is an ordinary guest."""

from net.transport.gateway.server import Gateway

__all__ = ["Gateway"]
