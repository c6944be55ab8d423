"""Sends the sample mail to the Mailpit that listens on ./smtp.sock."""

import datetime as dt
import email.utils
import smtplib
import socket
from email.message import EmailMessage

s = smtplib.SMTP(local_hostname="localhost")
s.sock = socket.socket(socket.AF_UNIX)
s.sock.connect("smtp.sock")
s.getreply()
when = dt.datetime(2025, 3, 3, 9, tzinfo=dt.UTC)


def send(frm, to, subject, text, tags="", html=False, attach=None):
    global when
    when += dt.timedelta(hours=3)
    m = EmailMessage()
    m["From"] = f"{frm} <{frm.lower()}@example.com>"
    m["To"] = f"{to}@example.com"
    m["Subject"] = subject
    m["Date"] = email.utils.format_datetime(when)
    if tags:
        m["X-Tags"] = tags
    m.set_content(text)
    if html:
        m.add_alternative(
            f'<html><body style="font-family:sans-serif"><h1>{html}</h1>'
            f'<p style="padding:8px;border-radius:4px;background:#eef">{text}</p></body></html>',
            subtype="html",
        )
    if attach:
        m.add_attachment(attach[1], subtype="csv", filename=attach[0])
    s.send_message(m)


for i in range(1, 25):
    send("Monitor", "operations", f"Nightly backup {i} finished", f"Backup {i} finished without errors.", "Backups")
send("Newsletter", "subscriber", "Spring offers", "All lamps are reduced until Friday.", "Marketing", "Spring is here")
send("Support", "customer", "Ticket 482 was answered", "A replacement bulb is on its way.", "Support")
send(
    "Billing",
    "accounts",
    "Invoice 1001",
    "The invoice for February is attached.",
    "Billing",
    attach=("invoice-1001.csv", "item,total\nDesk lamp,34.50\n"),
)
send("Billing", "customer", "Payment reminder", "Please pay within seven days.", "Billing")
send("Security", "editor", "Reset your password", "Your reset code is 739204.", html="Password reset")
send("Shop", "customer", "Welcome to the shop", "Your account is ready to use.", html="Thanks for joining")
s.quit()
