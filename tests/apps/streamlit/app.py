"""Expense desk: stock Streamlit widgets only."""

import datetime
import json
import os
from pathlib import Path

import pandas as pd
import streamlit as st

st.set_page_config(page_title="Expense desk", layout="wide")
FILE = Path(os.environ["DB_FILE"])
db = json.loads(FILE.read_text())
CATS = ["Travel", "Meals", "Equipment", "Software", "Training"]
S = st.session_state


def save():
    FILE.write_text(json.dumps(db))


def login():
    st.title("Expense desk")
    with st.form("login"):
        email = st.text_input("Email")
        password = st.text_input("Password", type="password")
        if st.form_submit_button("Sign in", type="primary"):
            if (email, password) == ("manager@example.com", "desk-pass-1"):
                S.user = "manager"
                st.rerun()
            st.error("Wrong email or password")


def expenses():
    st.header("Expenses")
    df = pd.DataFrame(db["expenses"])
    a, b, c = st.columns([2, 3, 1], vertical_alignment="bottom")
    q = a.text_input("Search", placeholder="Title contains")
    cats = b.multiselect("Categories", CATS)
    with c.popover("More filters"):
        pending = st.checkbox("Pending only")
        order = st.radio("Sort by", ["Date", "Amount", "Title"])
    df = df[df.Title.str.contains(q, case=False, regex=False)]
    if cats:
        df = df[df.Category.isin(cats)]
    if pending:
        df = df[df.Status == "Pending"]
    df = df.sort_values(order)
    a, b, c = st.columns(3, vertical_alignment="center")
    a.metric("Claims", len(df))
    b.metric("Total", f"{df.Amount.sum():,.2f}")
    c.download_button("Export CSV", df.to_csv(index=False), "expenses.csv", icon=":material/download:")
    t, g = st.tabs(["Table", "Chart"])
    t.table(df.assign(Amount=df.Amount.map("{:.2f}".format)).set_index("Title"))
    g.bar_chart(df, x="Category", y="Amount")


def new():
    st.header("New claim")
    with st.form("new"):
        a, b = st.columns(2)
        title = a.text_input("Title")
        cat = b.selectbox("Category", CATS, index=None)
        amount = a.number_input("Amount", min_value=0.0, step=1.0)
        date = b.date_input("Date", datetime.date(2026, 3, 20))
        paid = a.radio("Paid with", ["Company card", "Own money"], horizontal=True)
        a.text_area("Notes")
        receipt = b.file_uploader("Receipt", type=["txt", "pdf", "png"])
        ok = st.checkbox("I confirm this is a business expense")
        if st.form_submit_button("Submit claim", type="primary"):
            if not (title and cat and amount):
                st.error("Title, category and amount are required")
            elif not ok:
                st.error("Please confirm the claim")
            else:
                db["expenses"].append(
                    {
                        "Title": title,
                        "Category": cat,
                        "Amount": amount,
                        "Date": str(date),
                        "By": S.user,
                        "Status": "Pending",
                    }
                )
                save()
                st.success(
                    f"Submitted {title}, paid with {paid.lower()}, "
                    + (f"receipt {receipt.name}" if receipt else "no receipt")
                )


@st.dialog("Reject claim")
def reject(i):
    st.write(db["expenses"][i]["Title"])
    why = st.selectbox("Reason", ["No receipt", "Over budget", "Duplicate"])
    note = st.text_area("Message to the claimant")
    if st.button("Confirm rejection", type="primary"):
        db["expenses"][i]["Status"] = "Rejected"
        db.setdefault("log", []).append(f"Rejected {db['expenses'][i]['Title']} ({why}): {note}")
        save()
        st.rerun()


def approvals():
    st.header("Approvals")
    todo = [(i, e) for i, e in enumerate(db["expenses"]) if e["Status"] == "Pending"]
    st.caption(f"{len(todo)} waiting")
    for i, e in todo:
        a, b, c, d, x = st.container(border=True).columns([3, 2, 2, 2, 1], vertical_alignment="center")
        a.markdown(f"**{e['Title']}**")
        b.write(f"{e['Amount']:.2f}")
        if c.button("Approve", key=f"a{i}", icon=":material/check:"):
            e["Status"] = "Approved"
            db.setdefault("log", []).append(f"Approved {e['Title']}")
            save()
            st.rerun()
        if d.button("Reject", key=f"r{i}"):
            reject(i)
        if x.button(":material/delete:", key=f"d{i}", help="Delete claim"):
            db["expenses"].pop(i)
            db.setdefault("log", []).append(f"Deleted {e['Title']}")
            save()
            st.rerun()
    with st.expander("History"):
        for line in db.get("log", []):
            st.write(line)


def settings():
    st.header("Settings")
    s = db["settings"]
    g, n = st.tabs(["General", "Notifications"])
    team = g.text_input("Team name", s["team"])
    limit = g.slider("Claim limit", 100, 1000, s["limit"], 50)
    cur = g.segmented_control("Currency", ["USD", "EUR", "GBP"], default=s["currency"])
    digest = n.toggle("Email digest", s["digest"])
    days = n.pills(
        "Send on", ["Mon", "Tue", "Wed", "Thu", "Fri"], default=s["days"], selection_mode="multi", disabled=not digest
    )
    if st.button("Save settings", type="primary"):
        s.update(team=team, limit=limit, currency=cur, digest=digest, days=days)
        save()
        st.toast("Settings saved")
    st.info(
        f"{s['team']}: limit {s['limit']} {s['currency']}, digest " + (", ".join(s["days"]) if s["digest"] else "off")
    )


def assistant():
    st.header("Assistant")
    S.setdefault("chat", [])
    if q := st.chat_input("Ask about a category"):
        cat = next((c for c in CATS if c.lower() in q.lower()), None)
        total = sum(e["Amount"] for e in db["expenses"] if e["Category"] == cat)
        S.chat += [("user", q), ("assistant", f"{cat} comes to {total:.2f}" if cat else "Please name a category")]
    for who, text in S.chat:
        st.chat_message(who).write(text)
    if S.chat:
        st.write("Rate this conversation")
        stars = st.feedback("stars")
        if stars is not None:
            st.success(f"Thanks for the {stars + 1} stars")
        st.button("Clear chat", on_click=S.chat.clear)


if "user" not in S:
    st.navigation([st.Page(login)], position="hidden").run()
else:
    st.sidebar.caption(f"Signed in as {S.user}")
    st.sidebar.button("Sign out", on_click=S.clear)
    st.navigation(
        [
            st.Page(expenses, title="Expenses", icon=":material/table:"),
            st.Page(new, title="New claim", icon=":material/add:"),
            st.Page(approvals, title="Approvals", icon=":material/task_alt:"),
            st.Page(assistant, title="Assistant", icon=":material/chat:"),
            st.Page(settings, title="Settings", icon=":material/settings:"),
        ]
    ).run()
