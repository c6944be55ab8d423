from allauth.account.models import EmailAddress
from django.contrib.auth.models import User
from machina.apps.forum.models import Forum

Forum.objects.create(name="Gardening", type=Forum.FORUM_POST)
bob = User.objects.create_user("bob", "bob@example.test", "compost-heap-42")
EmailAddress.objects.create(user=bob, email=bob.email, verified=True, primary=True)
