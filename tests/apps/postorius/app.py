# Django's models can be imported only once it is set up.
# ruff: noqa: E402
"""Postorius, with only the REST part of Mailman: no queue runner starts, so no mail is ever sent."""

import os
import pathlib
import queue
import sys
import threading
from wsgiref.simple_server import make_server

port, home = sys.argv[1], pathlib.Path(sys.argv[2]).resolve()
cfg = home / "mailman.cfg"
ready = queue.Queue()


def core():
    try:
        server = make_server("127.0.0.1", int(os.environ.get("CORE_PORT", 0)), None)
        cfg.write_text(
            f"[mailman]\nlayout: here\nsite_owner: admin@example.com\n[paths.here]\nvar_dir: {home}/var\n"
            f"[mta]\nincoming: mailman.mta.null.NullMTA\n"
            f"[webservice]\nhostname: 127.0.0.1\nport: {server.server_port}\n"
        )
        from mailman.core.initialize import initialize

        initialize(str(cfg))
        from mailman.rest.wsgiapp import make_application

        server.set_app(make_application())
    except BaseException:
        ready.put(None)
        raise
    ready.put(server.server_port)
    server.serve_forever()


threading.Thread(target=core, daemon=True).start()
core_port = ready.get() or sys.exit(1)

import django
from django.conf import settings

settings.configure(
    DEBUG=False,
    SECRET_KEY="only-for-tests",
    ALLOWED_HOSTS=["127.0.0.1", "localhost"],
    SITE_ID=1,
    ROOT_URLCONF=__name__,
    MAILMAN_REST_API_URL=f"http://127.0.0.1:{core_port}",
    MAILMAN_REST_API_USER="restadmin",
    MAILMAN_REST_API_PASS="restpass",
    POSTORIUS_TEMPLATE_BASE_URL=f"http://127.0.0.1:{port}",
    HYPERKITTY_ENABLE_GRAVATAR=False,
    GRAVATAR_URL="/",
    GRAVATAR_SECURE_URL="/",
    STATIC_URL="/static/",
    USE_TZ=True,
    TIME_ZONE="UTC",
    EMAIL_BACKEND="django.core.mail.backends.dummy.EmailBackend",
    DEFAULT_AUTO_FIELD="django.db.models.AutoField",
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": home / "web.db"}},
    INSTALLED_APPS=[
        f"django.contrib.{a}"
        for a in ["admin", "auth", "contenttypes", "sessions", "sites", "messages", "staticfiles", "humanize"]
    ]
    + ["postorius", "django_mailman3", "django_gravatar", "allauth", "allauth.account", "allauth.socialaccount"],
    MIDDLEWARE=[
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.common.CommonMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.middleware.locale.LocaleMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
        "django.contrib.messages.middleware.MessageMiddleware",
        "allauth.account.middleware.AccountMiddleware",
        "postorius.middleware.PostoriusMiddleware",
    ],
    TEMPLATES=[
        {
            "BACKEND": "django.template.backends.django.DjangoTemplates",
            "APP_DIRS": True,
            "OPTIONS": {
                "context_processors": [
                    "django.template.context_processors.i18n",
                    "django.template.context_processors.static",
                    "django.template.context_processors.request",
                    "django.contrib.auth.context_processors.auth",
                    "django.contrib.messages.context_processors.messages",
                    "django_mailman3.context_processors.common",
                    "postorius.context_processors.postorius",
                ]
            },
        }
    ],
    AUTHENTICATION_BACKENDS=[
        "django.contrib.auth.backends.ModelBackend",
        "allauth.account.auth_backends.AuthenticationBackend",
    ],
    LOGIN_URL="account_login",
    LOGIN_REDIRECT_URL="list_index",
    LOGOUT_URL="account_logout",
    MESSAGE_TAGS={40: "danger"},
    ACCOUNT_AUTHENTICATION_METHOD="username_email",
    ACCOUNT_EMAIL_REQUIRED=True,
    LOGGING={
        "version": 1,
        "disable_existing_loggers": False,
        "handlers": {"c": {"class": "logging.StreamHandler"}},
        "loggers": {"django.request": {"handlers": ["c"]}},
    },
)
django.setup()

from django.core.management import call_command
from django.urls import include, path
from django.views.generic import RedirectView

urlpatterns = [
    path("", RedirectView.as_view(pattern_name="list_index")),
    path("postorius/", include("postorius.urls")),
    path("", include("django_mailman3.urls")),
    path("accounts/", include("allauth.urls")),
]

if port != "seed":
    call_command("runserver", f"127.0.0.1:{port}", "--noreload", "--insecure", "--skip-checks")
    sys.exit()

call_command("migrate", verbosity=0)
from allauth.account.models import EmailAddress
from django.contrib.auth.models import User
from django_mailman3.lib.mailman import get_mailman_client
from django_mailman3.models import MailDomain

admin = User.objects.create_superuser("admin", "admin@example.com", "sample-pass-123")
EmailAddress.objects.create(user=admin, email=admin.email, verified=True, primary=True)
domain = get_mailman_client().create_domain("example.com", description="Main domain")
MailDomain.objects.create(site_id=1, mail_domain="example.com")
for name, about in [
    ("announce", "News and releases"),
    ("garden", "Talk about plants"),
    ("support", "Questions and answers"),
]:
    mlist = domain.create_list(name)
    mlist.settings["description"] = about
    mlist.settings["subscription_policy"] = "moderate"
    mlist.settings.save()
    mlist.add_owner("admin@example.com")
    for who in ["billing", "office", "sales"]:
        mlist.subscribe(f"{who}@example.com", pre_verified=True, pre_confirmed=True, pre_approved=True)
    if name == "garden":
        for who in ["nursery", "orchard", "promo"]:
            mlist.subscribe(f"{who}@example.com", pre_verified=True, pre_confirmed=True)
        import email

        from mailman.app.moderator import hold_message
        from mailman.config import config
        from mailman.email.message import Message
        from mailman.interfaces.listmanager import IListManager
        from zope.component import getUtility

        for who, subject in [
            ("seeds", "Tomato seeds to swap"),
            ("offers", "Cheap watches"),
            ("tools", "Spade to borrow"),
        ]:
            msg = email.message_from_string(
                f"From: {who}@example.com\nTo: garden@example.com\nSubject: {subject}\n"
                f"Message-ID: <{who}@example.com>\n\nPlease reply by Friday.\n",
                Message,
            )
            hold_message(
                getUtility(IListManager).get("garden@example.com"),
                msg,
                {"moderation_reasons": ["The message is not from a list member"]},
                "The message is not from a list member",
            )
        config.db.commit()
cfg.unlink()
