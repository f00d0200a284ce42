"""Serves a folder on the loopback address, with the faults of real hosts."""

from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread


class Handler(SimpleHTTPRequestHandler):
    # Firefox holds only such a server to the length that it announces.
    protocol_version = "HTTP/1.1"

    def __init__(self, request, address, server):
        super().__init__(request, address, server, directory=str(server.folder))

    def has(self, fault):
        return self.server.faults.get(Path(self.translate_path(self.path)).name) == fault

    def end_headers(self):
        self.send_header("Connection", "close")
        if self.server.lets_cache:
            self.send_header("Cache-Control", "public, max-age=31536000, immutable")
        super().end_headers()

    def guess_type(self, path):
        return "text/plain" if self.has("plain text") else super().guess_type(path)

    def copyfile(self, source, outputfile):
        content = source.read()
        outputfile.write(content[:len(content) // 2] if self.has("cut") else content)

    def log_message(self, *arguments):
        pass


class Server(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.lets_cache = False
        self.faults = {}  # "cut" or "plain text", by the name of a file.
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *failure):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, address):
        """A page that has failed drops its other downloads."""
