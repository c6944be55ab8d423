"""The set-up that django-wiki's own guide gives. Data lives in the working folder."""

from pathlib import Path

SECRET_KEY = "made-up"
DEBUG = True
ALLOWED_HOSTS = ["127.0.0.1"]
SITE_ID = 1
USE_TZ = True
TIME_ZONE = "UTC"
ROOT_URLCONF = "site_urls"
STATIC_URL = "/static/"
MEDIA_URL = "/media/"
MEDIA_ROOT = Path("media").resolve()
LOGIN_REDIRECT_URL = "/"
DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": "wiki.db",
        "OPTIONS": {"timeout": 20, "transaction_mode": "IMMEDIATE"},
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.AutoField"
WIKI_REVISIONS_PER_HOUR = WIKI_REVISIONS_PER_MINUTES = 10000
INSTALLED_APPS = (
    [
        f"django.contrib.{a}"
        for a in ["auth", "contenttypes", "sessions", "messages", "staticfiles", "sites", "humanize", "admin"]
    ]
    + ["django_nyt", "mptt", "sekizai", "sorl.thumbnail", "wiki"]
    + [f"wiki.plugins.{p}" for p in ["attachments", "notifications", "images", "macros", "links", "help"]]
)
MIDDLEWARE = [
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "sekizai.context_processors.sekizai",
                *[f"django.template.context_processors.{p}" for p in ["i18n", "media", "request", "static", "tz"]],
            ]
        },
    }
]
