"""A small order desk, put together from the stock components of Dash and AG Grid."""

import base64
import csv
import io
import sys

import dash_ag_grid as dag
from dash import Dash, Input, Output, State, ctx, dcc, html, no_update

KEYS = ["order", "customer", "region", "product", "quantity", "status"]
ROWS = [
    dict(zip(KEYS, r, strict=False))
    for r in [
        ("A-101", "Ada Brook", "North", "Desk lamp", 4, "Open"),
        ("A-102", "Ben Okafor", "South", "Oak shelf", 12, "Paid"),
        ("A-103", "Cleo Marsh", "North", "Wool rug", 7, "Paid"),
        ("A-104", "Dan Ito", "East", "Desk lamp", 20, "Open"),
        ("A-105", "Eve Stone", "West", "Oak shelf", 2, "Shipped"),
        ("A-106", "Finn Hale", "South", "Floor lamp", 9, "Open"),
        ("A-107", "Gus Lund", "East", "Wool rug", 15, "Shipped"),
        ("A-108", "Hana Roy", "North", "Floor lamp", 1, "Paid"),
        ("A-109", "Ivo Kent", "West", "Desk lamp", 6, "Open"),
        ("A-110", "Jo Quinn", "South", "Wool rug", 3, "Paid"),
    ]
]
REGIONS = ["North", "South", "East", "West"]


def field(label, c):
    return html.Div([html.Label(label, htmlFor=c.id), c], style={"margin": "10px 0", "width": 420})


app = Dash(__name__, title="Order desk")
app.layout = html.Div(
    style={"fontFamily": "sans-serif"},
    children=[
        html.H2("Order desk"),
        dcc.Tabs(
            [
                dcc.Tab(
                    label="Orders",
                    children=[
                        html.P(
                            [
                                html.Button("Delete selected", id="del"),
                                " ",
                                html.Button("Export CSV", id="csv"),
                                " ",
                                html.Span(id="sum"),
                            ]
                        ),
                        dcc.ConfirmDialog(id="sure", message="Delete the selected orders?"),
                        dag.AgGrid(
                            id="grid",
                            rowData=ROWS,
                            style={"height": 470},
                            csvExportParams={"fileName": "orders.csv"},
                            defaultColDef={"filter": True, "flex": 1},
                            columnDefs=[
                                {"field": "order", "rowDrag": True},
                                {"field": "customer", "editable": True},
                                {"field": "region"},
                                {"field": "product"},
                                {"field": "quantity", "editable": True},
                                {
                                    "field": "status",
                                    "editable": True,
                                    "cellEditor": "agSelectCellEditor",
                                    "cellEditorParams": {"values": ["Open", "Paid", "Shipped"]},
                                },
                            ],
                            dashGridOptions={
                                "rowSelection": {"mode": "multiRow"},
                                "pagination": True,
                                "paginationPageSize": 8,
                                "paginationPageSizeSelector": [8, 20],
                            },
                        ),
                    ],
                ),
                dcc.Tab(
                    label="New order",
                    children=[
                        field("Customer", dcc.Input(id="cust")),
                        field("Product", dcc.Dropdown(sorted({r["product"] for r in ROWS}), id="prod")),
                        field("Region", dcc.RadioItems(REGIONS, "North", id="reg", inline=True)),
                        field("Quantity", dcc.Input(id="qty", type="number", value=1)),
                        field(
                            "Delivery date",
                            dcc.DatePickerSingle(
                                id="day", display_format="YYYY-MM-DD", initial_visible_month="2027-03-01"
                            ),
                        ),
                        field("Extras", dcc.Checklist(["Gift wrap", "Express"], [], id="ext", inline=True)),
                        html.Button("Add order", id="add"),
                        html.P(id="added"),
                    ],
                ),
                dcc.Tab(
                    label="Report",
                    children=[
                        field("Regions", dcc.Dropdown(REGIONS, [], multi=True, id="regs")),
                        field(
                            "Smallest quantity",
                            dcc.Slider(0, 20, 1, value=0, marks={i: str(i) for i in range(0, 21, 5)}, id="min"),
                        ),
                        html.P(id="total"),
                        dcc.Graph(id="chart", style={"height": 330}),
                    ],
                ),
                dcc.Tab(
                    label="Import",
                    children=[
                        dcc.Upload(
                            html.Div(["Drag and Drop or ", html.A("Select Files")]),
                            id="up",
                            style={"border": "1px dashed", "padding": 20, "margin": 10, "textAlign": "center"},
                        ),
                        html.P(id="imported"),
                    ],
                ),
            ]
        ),
        dcc.Store(id="rows", data=ROWS),
    ],
)


@app.callback(Output("sure", "displayed"), Input("del", "n_clicks"), prevent_initial_call=True)
def ask(_):
    return True


@app.callback(Output("grid", "exportDataAsCsv"), Input("csv", "n_clicks"), prevent_initial_call=True)
def export(_):
    return True


@app.callback(Output("grid", "rowData"), Output("sum", "children"), Input("rows", "data"))
def show(rows):
    return rows, f"{len(rows)} orders, {sum(r['quantity'] for r in rows)} items"


@app.callback(
    Output("rows", "data"),
    Output("added", "children"),
    Output("imported", "children"),
    Input("add", "n_clicks"),
    Input("up", "contents"),
    Input("sure", "submit_n_clicks"),
    Input("grid", "cellValueChanged"),
    State("rows", "data"),
    State("grid", "selectedRows"),
    *[State(i, "value") for i in ("cust", "prod", "reg", "qty", "ext")],
    State("day", "date"),
    prevent_initial_call=True,
)
def change(_a, file, _s, edits, rows, picked, cust, prod, reg, qty, ext, day):
    if ctx.triggered_id == "add":
        if not (cust and prod and qty):
            return no_update, "Please give a customer, a product and a quantity.", ""
        new = dict(zip(KEYS, (f"A-{101 + len(rows)}", cust, reg, prod, qty, "Open"), strict=False))
        return (
            [new, *rows],
            f"Added {qty} x {prod} for {cust}, due {day or 'soon'}. Extras: {', '.join(ext) or 'none'}.",
            "",
        )
    if ctx.triggered_id == "up":
        new = [
            {**r, "quantity": int(r["quantity"])}
            for r in csv.DictReader(io.StringIO(base64.b64decode(file.split(",")[1]).decode()))
        ]
        return new + rows, "", f"Imported {len(new)} orders."
    if ctx.triggered_id == "sure":
        return [r for r in rows if r["order"] not in {p["order"] for p in picked or []}], "", ""
    edited = {e["data"]["order"]: e["data"] for e in edits or []}
    return [edited.get(r["order"], r) for r in rows], "", ""


@app.callback(
    Output("total", "children"),
    Output("chart", "figure"),
    Input("rows", "data"),
    Input("regs", "value"),
    Input("min", "value"),
)
def report(rows, regs, least):
    rows = [r for r in rows if (not regs or r["region"] in regs) and r["quantity"] >= (least or 0)]
    return f"Matching orders: {len(rows)}", {
        "data": [{"type": "bar", "x": [r["customer"] for r in rows], "y": [r["quantity"] for r in rows]}],
        "layout": {"margin": {"t": 20}},
    }


app.run(host="127.0.0.1", port=int(sys.argv[1]), dev_tools_disable_version_check=True)
