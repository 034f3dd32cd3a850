"""A server that answers from a thread for as long as its `with` block lasts."""

import threading
from http.server import ThreadingHTTPServer
from typing import Self


class BackgroundServer(ThreadingHTTPServer):
    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()
