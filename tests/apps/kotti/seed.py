# ruff: noqa: E402
# Kotti must be set up before its models are imported.
import transaction
from pyramid.paster import bootstrap

env = bootstrap(".installed/data/app.ini", options={"port": "0"})
from kotti import DBSession
from kotti.resources import Document, get_root
from kotti.security import get_principals
from kotti.workflow import get_workflow

root = get_root()
root.title = "Town Library"
root.description = "Books, events and study rooms."
root.body = "<p>Welcome to the library.</p>"


def doc(parent, name, title, text, public=True):
    d = parent[name] = Document(title=title, description="", body=f"<p>{text}</p>")
    DBSession.flush()
    if public:
        get_workflow(d).transition_to_state(d, None, "public")
    return d


ev = doc(root, "events", "Events", "What is on this season.")
doc(ev, "book-club", "Book club", "We meet on the first Monday to talk about a novel.")
doc(ev, "story-time", "Story time", "Picture books for children every Saturday.")
doc(ev, "winter-sale", "Winter sale", "Used books at low prices.", False)
doc(root, "archive", "Archive", "Past events.")
p = get_principals()
p["editor"] = {"name": "editor", "title": "Site Editor", "email": "editor@example.com", "password": "editor-pass"}
transaction.commit()
