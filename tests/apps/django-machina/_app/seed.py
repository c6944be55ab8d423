# ruff: noqa: E402
# Django must be set up before its models are imported.
import django

django.setup()
from django.contrib.auth.models import User
from machina.core.db.models import get_model as g

F, T, P = g("forum", "Forum"), g("forum_conversation", "Topic"), g("forum_conversation", "Post")
a = User.objects.create_superuser("moderator", "moderator@example.com", "garden-pass-1")
m = User.objects.create_user("member", "member@example.com", "garden-pass-1")
c = F.objects.create(name="Growing", type=1)


def forum(n, d):
    return F.objects.create(name=n, description=d, type=0, parent=F.objects.get(pk=c.pk)).pk


v = forum("Vegetables", "From seed to table")
f = forum("Flowers", "Borders and pots")
t = forum("Tools", "Buying and mending")


def topic(f, s, *posts, ok=True):
    t = T.objects.create(forum=F.objects.get(pk=f), poster=m, subject=s, type=0, status=0, approved=ok)
    for i, x in enumerate(posts):
        P.objects.create(topic=t, poster=a if i % 2 else m, subject=("Re: " if i else "") + s, content=x, approved=ok)


topic(v, "Tomato leaves turning yellow", "The lower leaves went yellow this week.", "Try feeding them weekly.")
topic(v, "Best spade for clay", "Which spade lasts in heavy clay?")
topic(f, "When to prune roses", "Is February too early?")
topic(f, "Tulip bulbs to swap", "I have forty spare bulbs.", ok=False)
topic(t, "Cheap watches for sale", "Buy watches today.", ok=False)
