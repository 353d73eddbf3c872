"""A bot over HTTP that dies after some requests: mortal_bot.py PORT REQUESTS [REQUESTS...]

Each start takes the next count, and the last holds from then on. The file `lives` in the working
folder gains a line with the process id at each start.
"""

import json
import os
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

with Path("lives").open("a") as lives:
    print(os.getpid(), file=lives)
counts = sys.argv[2:]
left = int(counts[min(len(Path("lives").read_text().split()), len(counts)) - 1])
if left < 0:
    sys.exit("the weights are missing")


class Bot(BaseHTTPRequestHandler):
    def do_POST(self):
        global left
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if (left := left - 1) < 0:
            os._exit(1)
        steps = request["legalSteps"]
        ends = [step for step in steps if step["text"] == "end"]
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"steps": [ends[0] if ends else steps[0]]}).encode())

    def log_message(self, *_):
        pass


server = HTTPServer(("127.0.0.1", int(sys.argv[1])), Bot)
print(f"http://127.0.0.1:{server.server_port}", flush=True)
server.serve_forever()
