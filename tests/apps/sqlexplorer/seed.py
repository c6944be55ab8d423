# ruff: noqa: E402
# Django must be set up before its models are imported.
import sqlite3

import django

django.setup()
c = sqlite3.connect(".installed/data/shop.db")
c.executescript("""
create table products(id integer primary key, name text, category text, price real, stock integer);
insert into products values (1,'Desk lamp','Lighting',25,12),(2,'Floor lamp','Lighting',80,3),
  (3,'Office chair','Furniture',150,7),(4,'Bookshelf','Furniture',95,0),(5,'Notebook','Stationery',4,200);
create table orders(id integer primary key, email text, product_id integer, quantity integer, status text);
insert into orders values (1,'buyer@example.com',1,2,'shipped'),(2,'office@example.com',3,4,'open'),
  (3,'school@example.com',5,50,'shipped'),(4,'buyer@example.com',2,1,'cancelled');
""")
from django.contrib.auth.models import User
from explorer.ee.db_connections.models import DatabaseConnection
from explorer.models import Query

u = User.objects.create_superuser("analyst", "analyst@example.com", "analyst-pass")
db = DatabaseConnection.objects.default()
for t, d, s in [
    ("Product list", "Everything we sell", "select name, category, price, stock from products"),
    (
        "Orders by status",
        "Orders in one state",
        "select email, quantity, status from orders where status = '$$status:open$$'",
    ),
    ("Old stock report", "No longer used", "select name from products where stock = 0"),
]:
    Query.objects.create(title=t, description=d, sql=s, created_by_user=u, database_connection=db)
