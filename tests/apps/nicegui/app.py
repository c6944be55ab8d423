"""An equipment store, made of NiceGUI's stock components. It keeps its data in the working folder."""

import csv
import io
import json
import os
from pathlib import Path

from nicegui import app, ui

FILE = Path("data.json")
DATA = json.loads(FILE.read_text())
CATEGORIES = ["Audio", "Furniture", "Tools", "Video"]
FIELDS = ["name", "category", "stock", "price"]
PAGES = {"Inventory": "/", "Bookings": "/bookings", "Tasks": "/tasks", "Import": "/import", "Settings": "/settings"}


def save(message):
    FILE.write_text(json.dumps(DATA))
    ui.notify(message, type="positive")


def columns(names):
    return [{"name": n, "label": n.title(), "field": n, "sortable": True, "align": "left"} for n in names]


def sign_out():
    app.storage.user.clear()
    ui.navigate.to("/login")


def frame(title):
    if "email" not in app.storage.user:
        ui.navigate.to("/login")
        return False
    with ui.left_drawer(value=True, bordered=True).props("width=180") as drawer, ui.list().classes("w-full"):
        for name, path in PAGES.items():
            ui.item(name, on_click=lambda path=path: ui.navigate.to(path))
    with ui.header().classes("items-center py-2"):
        ui.button(icon="menu", on_click=drawer.toggle).props("flat color=white")
        ui.label(DATA["settings"]["name"]).classes("text-h6")
        ui.space()
        with ui.button(icon="account_circle").props("flat color=white"), ui.menu():
            ui.menu_item(app.storage.user["email"])
            ui.menu_item("Sign out", sign_out)
    ui.label(title).classes("text-h5")
    return True


@ui.page("/login")
def login():
    def submit():
        if DATA["accounts"].get(email.value) == password.value:
            app.storage.user["email"] = email.value
            ui.navigate.to("/")
        else:
            ui.notify("Wrong email or password", type="negative")

    with ui.card().classes("absolute-center"):
        ui.label("Equipment store").classes("text-h6")
        email = ui.input("Email")
        password = ui.input("Password", password=True, password_toggle_button=True).on("keydown.enter", submit)
        ui.button("Sign in", on_click=submit)


@ui.page("/")
def inventory():
    if not frame("Inventory"):
        return

    def add():
        if not name.validate():
            return
        DATA["items"].append(
            dict(zip(FIELDS, [name.value, category.value, int(stock.value), price.value or 0], strict=False))
        )
        table.rows = DATA["items"]
        form.close()
        save(f"Added {name.value}")

    async def delete():
        if await confirm:
            names = {row["name"] for row in table.selected}
            DATA["items"] = [row for row in DATA["items"] if row["name"] not in names]
            table.rows, table.selected = DATA["items"], []
            save(f"Deleted {len(names)} item(s)")

    with ui.dialog() as form, ui.card():
        ui.label("New item").classes("text-h6")
        name = ui.input("Name", validation={"A name is required": bool})
        category = ui.select(CATEGORIES, label="Category", value="Tools").classes("w-full")
        stock = ui.number("Stock", value=1, min=0)
        price = ui.number("Price", suffix=DATA["settings"]["currency"])
        with ui.row():
            ui.button("Cancel", on_click=form.close).props("flat")
            ui.button("Save", on_click=add)
    with ui.dialog() as confirm, ui.card():
        ui.label("Delete the selected items?")
        with ui.row():
            ui.button("Keep", on_click=confirm.close).props("flat")
            ui.button("Delete", color="negative", on_click=lambda: confirm.submit(True))
    with ui.row().classes("items-center"):
        search = ui.input(placeholder="Search").props("clearable")
        ui.button("New item", icon="add", on_click=form.open)
        ui.button(icon="delete", color="negative", on_click=delete).tooltip("Delete selected")
    table = ui.table(columns=columns(FIELDS), rows=DATA["items"], row_key="name", selection="multiple", pagination=5)
    table.classes("w-full").bind_filter_from(search, "value")


@ui.page("/bookings")
def bookings():
    if not frame("Bookings"):
        return

    def book():
        row = {"items": ", ".join(items.value), "date": day.value, "length": length.value, "handover": handover.value}
        DATA["bookings"].append(row)
        table.rows = DATA["bookings"]
        tabs.value = "All bookings"
        save("Booking confirmed")

    with ui.tabs() as tabs:
        ui.tab("All bookings")
        ui.tab("New booking")
    with ui.tab_panels(tabs, value="All bookings").classes("w-full"):
        with ui.tab_panel("All bookings"):
            table = ui.table(columns=columns(["items", "date", "length", "handover"]), rows=DATA["bookings"])
        with ui.tab_panel("New booking"), ui.stepper().classes("w-full") as stepper:
            with ui.step("Equipment"):
                names = [row["name"] for row in DATA["items"]]
                items = ui.select(names, label="Items", multiple=True, with_input=True, value=[])
                items.props("use-chips").classes("w-96")
                ui.button("Next", on_click=stepper.next)
            with ui.step("When"):
                day = ui.date_input("Date", value="2030-05-06")
                length = ui.toggle(["Half day", "Full day", "Weekend"], value="Half day")
                handover = ui.radio(["Collect", "Deliver"], value="Collect").props("inline")
                with ui.stepper_navigation():
                    ui.button("Next", on_click=stepper.next)
                    ui.button("Back", on_click=stepper.previous).props("flat")
            with ui.step("Confirm"):
                terms = ui.checkbox("I accept the loan terms")
                ui.button("Book", on_click=book).bind_enabled_from(terms, "value")


@ui.page("/tasks")
def tasks():
    if not frame("Tasks"):
        return

    def change(task, **values):
        task.update(values)
        listing.refresh()

    def remove(task):
        DATA["tasks"].remove(task)
        save("Task removed")
        listing.refresh()

    def add():
        DATA["tasks"].append({"title": new.value, "done": False})
        new.value = ""
        listing.refresh()

    async def rename(task):
        title.value = task["title"]
        if await dialog:
            change(task, title=title.value)

    @ui.refreshable
    def listing():
        ui.label(f"{sum(task['done'] for task in DATA['tasks'])} of {len(DATA['tasks'])} done")
        for task in DATA["tasks"]:
            with ui.card().classes("w-full py-1"), ui.row().classes("w-full items-center"):
                ui.checkbox(task["title"], value=task["done"], on_change=lambda e, t=task: change(t, done=e.value))
                ui.space()
                ui.button(icon="edit", on_click=lambda t=task: rename(t)).props("flat round")
                with ui.button(icon="more_vert").props("flat round"), ui.menu():
                    ui.menu_item("Remove", lambda t=task: remove(t))

    with ui.dialog() as dialog, ui.card():
        title = ui.input("Title").classes("w-80")
        ui.button("Rename", on_click=lambda: dialog.submit(True))
    new = ui.input("New task").classes("w-96").on("keydown.enter", add)
    listing()


@ui.page("/import")
def importing():
    if not frame("Import and export"):
        return

    async def receive(event):
        rows = csv.DictReader(io.StringIO(await event.file.text()))
        grid.options["rowData"] = [{**row, "stock": int(row["stock"]), "price": int(row["price"])} for row in rows]
        grid.update()

    async def accept():
        rows = await grid.get_client_data()
        DATA["items"].extend(rows)
        save(f"Imported {len(rows)} items")

    def export():
        lines = [FIELDS, *([str(row[field]) for field in FIELDS] for row in DATA["items"])]
        ui.download.content("\n".join(",".join(line) for line in lines), "inventory.csv")

    ui.upload(label="Delivery note (CSV)", on_upload=receive)
    grid = ui.aggrid({"columnDefs": [{"field": f, "editable": True} for f in FIELDS], "rowData": []}).classes("h-48")
    with ui.row():
        ui.button("Add to inventory", on_click=accept)
        with ui.dropdown_button("Export", auto_close=True):
            ui.item("Inventory as CSV", on_click=export)


@ui.page("/settings")
def settings():
    if not frame("Settings"):
        return
    draft = dict(DATA["settings"])

    def apply():
        DATA["settings"] = dict(draft)
        save("Settings saved")

    with ui.row().classes("w-full no-wrap gap-12"):
        with ui.column().classes("w-96"):
            ui.input("Store name").bind_value(draft, "name")
            ui.switch("Send a weekly digest").bind_value(draft, "digest")
            ui.label("Longest loan in days")
            ui.slider(min=1, max=30).props("label-always switch-label-side").bind_value(draft, "days")
            ui.input_chips("Tags").classes("w-full").bind_value(draft, "tags")
            with ui.expansion("Advanced", icon="settings").classes("w-full"):
                ui.select(["EUR", "GBP", "USD"], label="Currency").classes("w-40").bind_value(draft, "currency")
        with ui.column():
            ui.label("Notice for borrowers")
            ui.editor().bind_value(draft, "notice")
    ui.button("Save settings", icon="save", on_click=apply)


ui.run(
    host="127.0.0.1",
    port=int(os.environ["PORT"]),
    title="Equipment store",
    reload=False,
    show=False,
    storage_secret="local-test-only",
)
