"""A book club, for journeys with several people, mail and a second factor: `club.py PORT [MAIL_PORT]`."""

import base64
import hmac
import json
import smtplib
import sys
import time
from email.message import EmailMessage
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

KEY = "KRUG KIDC N5XW WIDD NR2W EIDL MV4S CIJB"
ORIGIN = f"http://127.0.0.1:{sys.argv[1]}"
messages, tasks = [], ["Order the books"]

TASKS = """
<label>Title <input id=title></label><button id=add>Add</button><ul id=list>%s</ul>
<script>
  add.onclick = async () => {
    const [text, params] = [title.value, new URLSearchParams(location.search)];
    const show = () => (list.appendChild(document.createElement("li")).textContent = text);
    navigator.sendBeacon("/api/visits");
    if (params.has("log")) fetch(params.get("log"), { method: "POST", mode: "no-cors" });
    if (params.has("hopeful")) show();
    const answer = await fetch("/api/tasks/" + Date.now(), { method: "PUT", body: text });
    await answer.json();
    if (answer.ok && !params.has("hopeful")) show();
  };
</script>"""
SHOP = """
<button onclick="said.textContent = 'Delivery on ' + nextWeek()">Order</button><p id=said></p>
<script>
  const nextWeek = () => new Date(Date.now() + 7 * 864e5).toLocaleDateString("de-DE", { dateStyle: "medium" });
</script>"""


def form(action, button, *labels):
    fields = "".join(f'<label>{label} <input name="{label}"></label>' for label in labels)
    return f'<form method=post action="{action}">{fields}<button>{button}</button></form>'


def items(texts):
    return "".join(f"<li>{escape(text)}</li>" for text in texts)


def current_codes():
    """Worked out here, and not by the library that the product uses."""
    for counter in (int(time.time() // 30), int(time.time() // 30) - 1):
        digest = hmac.digest(base64.b32decode(KEY.replace(" ", "")), counter.to_bytes(8), "sha1")
        yield f"{(int.from_bytes(digest[digest[-1] & 15 :][:4]) & 0x7FFFFFFF) % 10**6:06}"


def send_mail(to, subject, text, html=None):
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Subject"] = "club@example.test", to, subject
    mail.set_content(text)
    if html:
        mail.add_alternative(html, subtype="html")
    with smtplib.SMTP("127.0.0.1", int(sys.argv[2])) as client:
        client.login("club", "anything")
        client.send_message(mail)


class Club(BaseHTTPRequestHandler):
    @property
    def user(self):
        return self.headers.get("Cookie", "user=nobody").removeprefix("user=")

    def do_GET(self):
        pages = {
            "/login": form("/login", "Sign in", "Name"),
            "/board": form("/board", "Send", "Message") + f"<ul>{items(messages)}</ul>",
            "/signup": form("/signup", "Sign up", "Email"),
            "/confirmed": "Your address is confirmed",
            "/security": f"<p>Key: {KEY}</p>" + form("/security", "Turn on", "Code"),
            "/tasks": TASKS % items(tasks),
            "/shop": SHOP,
        }
        self.page(pages.get(urlsplit(self.path).path, ""))

    def do_POST(self):
        body = self.body()
        given = dict(parse_qsl(body))
        if self.path == "/login":
            self.answer(303, "", {"Set-Cookie": f"user={given['Name']}", "Location": "/"})
        elif self.path == "/board":
            messages.append(f"{self.user}: {given['Message']}")
            self.answer(303, "", {"Location": "/board"})
        elif self.path == "/signup":
            link = f'<a target=_blank href="{ORIGIN}/confirmed">Confirm my address</a>'
            send_mail(given["Email"], "Welcome to the club", "This mail needs HTML.", f"<p>Nearly there!</p>{link}")
            self.page("Look in your inbox")
        elif self.path == "/security":
            self.page("Two-step sign-in is on" if given["Code"] in current_codes() else "Wrong code")
        elif self.path == "/api/mail":
            send_mail(**json.loads(body))
            self.answer(200, "{}")
        else:
            self.answer(200, "{}")

    def do_PUT(self):
        title = self.body()
        is_new = title not in tasks
        tasks.extend([title] if is_new else [])
        self.answer(201 if is_new else 409, "{}")

    def do_DELETE(self):
        del tasks[1:]
        self.answer(200, "{}")

    def body(self):
        return self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()

    def page(self, html):
        head = '<!doctype html><meta charset=utf-8><title>Club</title><link rel=icon href="data:,">'
        self.answer(200, f"{head}<p>You are {escape(self.user)}</p>{html}", {"Content-Type": "text/html"})

    def answer(self, status, body, headers=None):
        self.send_response(status)
        for name, value in (headers or {}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode())


ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Club).serve_forever()
