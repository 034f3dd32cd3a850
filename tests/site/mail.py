"""A mail server on loopback, which keeps what it is sent."""

import email
import email.policy
import threading
from contextlib import contextmanager
from socketserver import StreamRequestHandler, TCPServer


class _Conversation(StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 ready\r\n")
        for line in self.rfile:
            if line.upper().startswith(b"RCPT") and self.server.is_refusing:
                self.wfile.write(b"451 try later\r\n")
            elif line.upper().startswith(b"DATA"):
                self.wfile.write(b"354 go on\r\n")
                content = b"".join(iter(self.rfile.readline, b".\r\n")).replace(b"\r\n", b"\n")
                self.server.messages.append(email.message_from_bytes(content, policy=email.policy.default))
                self.wfile.write(b"250 kept\r\n")
            else:
                self.wfile.write(b"250 ok\r\n")


@contextmanager
def mail_server():
    with TCPServer(("127.0.0.1", 0), _Conversation) as server:
        server.messages, server.is_refusing = [], False
        server.url = f"smtp://127.0.0.1:{server.server_address[1]}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
