# ruff: noqa: E402
# Django must be set up before its models are imported.
import django

django.setup()
from django.contrib.auth.models import Group, User
from shop.models import Order, OrderLine, Product, Supplier, Tag

User.objects.create_superuser("manager", "manager@example.com", "shop-pass-1")
for n in ["Sales", "Warehouse"]:
    Group.objects.create(name=n)
s = [
    Supplier.objects.create(name=n, email=n.split()[0].lower() + "@example.com")
    for n in ["Paper Mill", "Office Works", "Lamp House"]
]
for n in ["Eco", "Sale", "Premium"]:
    Tag.objects.create(name=n)
p = [
    Product.objects.create(name=n, supplier=s[i], price=x)
    for n, i, x in [
        ("Notebook", 0, 4.5),
        ("Envelopes", 0, 2),
        ("Stapler", 1, 12),
        ("Desk chair", 1, 140),
        ("Monitor stand", 1, 35),
        ("Desk lamp", 2, 29),
    ]
]
for i, x in enumerate(["New", "Paid", "Paid", "Shipped"]):
    o = Order.objects.create(reference=f"SO-100{i + 1}", status=x, due_date=f"2030-03-1{i}")
    OrderLine.objects.create(order=o, product=p[i], quantity=i + 2)
