from django.db import models as m


class Named(m.Model):
    name = m.CharField(max_length=80, unique=True)

    class Meta:
        abstract = True
        ordering = ["name"]

    def __str__(s):
        return s.name


class Supplier(Named):
    email = m.EmailField()


class Tag(Named):
    pass


class Product(Named):
    supplier = m.ForeignKey(Supplier, m.PROTECT)
    price = m.DecimalField(max_digits=8, decimal_places=2)
    active = m.BooleanField(default=True)
    tags = m.ManyToManyField(Tag, blank=True)
    description = m.TextField(blank=True)
    datasheet = m.FileField(blank=True)


class Order(m.Model):
    reference = m.CharField(max_length=20, unique=True)
    status = m.CharField(max_length=10, default="New", choices=[(x, x) for x in ["New", "Paid", "Shipped"]])
    delivery = m.CharField(max_length=10, default="Post", choices=[(x, x) for x in ["Post", "Courier", "Pickup"]])
    due_date = m.DateField()

    def __str__(s):
        return s.reference


class OrderLine(m.Model):
    order = m.ForeignKey(Order, m.CASCADE)
    product = m.ForeignKey(Product, m.PROTECT)
    quantity = m.PositiveIntegerField(default=1)

    def __str__(s):
        return f"{s.quantity} x {s.product}"
