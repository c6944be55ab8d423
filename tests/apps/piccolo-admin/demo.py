"""Piccolo Admin's own demo app, with its data in a folder. demo.py DIR seeds; demo.py DIR PORT serves."""

import sys
from pathlib import Path

from piccolo.engine.sqlite import SQLiteEngine
from piccolo_admin.example import app
from piccolo_admin.example import tables as t

folder = Path(sys.argv[1]).resolve()
db = SQLiteEngine(path=str(folder / "demo.sqlite"))
for table in t.TABLE_CLASSES:
    table._meta._db = db
for config in (app.movie_config, app.director_config):
    for store in config.media_storage:
        store.media_path = str(folder / Path(store.media_path).name)
        Path(store.media_path).mkdir(parents=True, exist_ok=True)

if len(sys.argv) == 2:
    t.create_schema()
    t.populate_data()
    t.User.delete(force=True).run_sync()
    t.User(
        username="admin", password="admin-pass-123", email="admin@example.com", admin=True, active=True, superuser=True
    ).save().run_sync()
    for row, name in zip(t.Ticket.objects().run_sync(), ["Reviewer", "Editor", "Visitor"] * 9, strict=False):
        row.booked_by = name
        row.save().run_sync()
else:
    import uvicorn

    admin = app.create_admin(
        [app.movie_config, app.director_config, app.studio_config, app.ticket_config],
        # The booking form is left out: it sends mail to a fixed port.
        forms=[f for f in app.FORMS if f.name != "Booking form"],
        auth_table=t.User,
        session_table=t.Sessions,
        sidebar_links={"Top Movies": "/#/movie?__order=-box_office"},
    )
    uvicorn.run(admin, host="127.0.0.1", port=int(sys.argv[2]))
