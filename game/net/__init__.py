"""A seat over a socket: websockets over TLS. docs/protocol.md describes the messages."""
