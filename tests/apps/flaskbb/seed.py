import os

from flaskbb import create_app
from flaskbb.forum.models import Forum, Post, Topic
from flaskbb.utils.populate import create_user

with create_app(os.environ["FLASKBB_SETTINGS"]).app_context():
    users = {n: create_user(n, "trial-pass-1", n + "@example.com", "member") for n in ("gardener", "baker", "cyclist")}
    forum = Forum(title="Hobbies", description="Things to do at the weekend", category_id=1, position=2)
    forum.save()
    for who, title, text in [
        ("gardener", "Growing tomatoes", "Which soil suits a sunny balcony?"),
        ("baker", "Sourdough starter", "Mine smells of vinegar after a week."),
        ("cyclist", "Cheap bicycle parts", "Visit my shop for bargains."),
    ]:
        Topic(title=title).save(user=users[who], forum=forum, post=Post(content=text))
