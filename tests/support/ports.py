import errno
import secrets
import socket


def free_port():
    """From below the range that the system hands out, so that it is still free a while later."""
    while True:
        port = 10_000 + secrets.randbelow(20_000)
        try:
            socket.create_server(("127.0.0.1", port)).close()
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
        else:
            return port
