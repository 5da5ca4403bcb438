"""The sockets: listening, connecting, the phones' gateway and finding tables."""
