"""Stock Starlette-Admin views over a small shop. Usage: app.py seed|PORT DATABASE"""

import datetime as dt
import enum
import sys

import uvicorn
from sqlalchemy import Column, Float, ForeignKey, String, Table, Text, create_engine
from sqlalchemy.orm import DeclarativeBase, Mapped, Session, mapped_column, relationship
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.sessions import SessionMiddleware
from starlette.responses import RedirectResponse
from starlette.routing import Route
from starlette_admin.auth import AdminUser, AuthProvider, LoginFailed
from starlette_admin.contrib.sqla import Admin, ModelView

engine = create_engine(f"sqlite:///{sys.argv[2]}", connect_args={"check_same_thread": False})


class Base(DeclarativeBase):
    id: Mapped[int] = mapped_column(primary_key=True, sort_order=-1)

    def __admin_repr__(self, request):
        return getattr(self, "name", None) or getattr(self, "reference", "")


links = Table(
    "product_tag",
    Base.metadata,
    Column("product_id", ForeignKey("product.id"), primary_key=True),
    Column("tag_id", ForeignKey("tag.id"), primary_key=True),
)


class Status(enum.StrEnum):
    PENDING = "pending"
    PAID = "paid"
    SHIPPED = "shipped"


class Category(Base):
    __tablename__ = "category"
    name: Mapped[str] = mapped_column(String(60))
    description: Mapped[str | None] = mapped_column(Text)
    products: Mapped[list["Product"]] = relationship(back_populates="category")


class Tag(Base):
    __tablename__ = "tag"
    name: Mapped[str] = mapped_column(String(40))


class Product(Base):
    __tablename__ = "product"
    name: Mapped[str] = mapped_column(String(80))
    price: Mapped[float] = mapped_column(Float)
    stock: Mapped[int]
    active: Mapped[bool] = mapped_column(default=True)
    category_id: Mapped[int | None] = mapped_column(ForeignKey("category.id"))
    category: Mapped[Category | None] = relationship(back_populates="products")
    tags: Mapped[list[Tag]] = relationship(secondary=links)


class Order(Base):
    __tablename__ = "orders"
    reference: Mapped[str] = mapped_column(String(20))
    email: Mapped[str] = mapped_column(String(80))
    status: Mapped[Status]
    due: Mapped[dt.date | None]
    product_id: Mapped[int | None] = mapped_column(ForeignKey("product.id"))
    product: Mapped[Product | None] = relationship()


class Auth(AuthProvider):
    async def login(self, username, password, remember_me, request):
        if (username, password) != ("admin", "shop-admin-pass"):
            raise LoginFailed("Invalid username or password")
        request.session["user"] = username

    async def logout(self, request):
        request.session.clear()

    async def authenticate(self, request):
        return AdminUser(username="admin") if request.session.get("user") else None


if sys.argv[1] == "seed":
    Base.metadata.create_all(engine)
    cats = [
        Category(name=n, description=d)
        for n, d in [
            ("Lighting", "Lamps and bulbs"),
            ("Furniture", "Desks and seats"),
            ("Stationery", "Paper and pens"),
        ]
    ]
    tags = [Tag(name=n) for n in ["Bestseller", "Clearance", "Recycled", "New"]]
    rows = [
        ("Desk lamp", 34.5, 40, 0),
        ("Floor lamp", 89.9, 12, 0),
        ("LED bulb", 4.25, 300, 0),
        ("Standing desk", 420.5, 5, 1),
        ("Office chair", 159.5, 18, 1),
        ("Bookshelf", 75.5, 0, 1),
        ("Notebook", 3.5, 500, 2),
        ("Fountain pen", 24.9, 35, 2),
        ("Stapler", 8.75, 60, 2),
        ("Desk organiser", 14.5, 22, 2),
        ("Footrest", 29.5, 9, 1),
        ("Clip lamp", 17.5, 27, 0),
    ]
    products = [
        Product(id=i + 1, name=n, price=p, stock=s, active=s > 0, category=cats[c], tags=[tags[i % 4]])
        for i, (n, p, s, c) in enumerate(rows)
    ]
    orders = [
        Order(
            reference=f"ORD-{1001 + i}",
            email=f"{w}@example.com",
            status=list(Status)[i % 3],
            due=dt.date(2026, 3, 2 + 3 * i),
            product=products[i],
        )
        for i, w in enumerate(["purchasing", "office", "studio", "library", "reception", "workshop"])
    ]
    with Session(engine) as s:
        s.add_all(cats + tags + products + orders)
        s.commit()
else:
    app = Starlette(routes=[Route("/", lambda r: RedirectResponse("/admin/"))])
    admin = Admin(
        engine,
        title="Shop Admin",
        secret_key="test-only",
        auth_provider=Auth(),
        middlewares=[Middleware(SessionMiddleware, secret_key="test-only")],
    )
    for model, icon in [(Product, "box"), (Category, "folder"), (Tag, "tag"), (Order, "cart-shopping")]:
        admin.add_view(ModelView(model, icon=f"fa fa-{icon}"))
    admin.mount_to(app)
    uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[1]))
