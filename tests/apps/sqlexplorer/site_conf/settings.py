import os
from pathlib import Path

DATA = str(Path(os.environ["APP_DATA"]).resolve())
SECRET_KEY = "only-for-tests"
DEBUG = True
ALLOWED_HOSTS = ["127.0.0.1", "localhost"]
INSTALLED_APPS = [
    "django.contrib." + a for a in ["admin", "auth", "contenttypes", "sessions", "messages", "staticfiles"]
] + ["explorer"]
MIDDLEWARE = [
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
]
ROOT_URLCONF = "site_conf.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.static",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
DATABASES = {
    "default": {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA + "/app.db"},
    "shop": {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA + "/shop.db"},
}
STATIC_URL = "/static/"
USE_TZ = True
TIME_ZONE = "UTC"
EXPLORER_CONNECTIONS = {"Shop": "shop"}
EXPLORER_DEFAULT_CONNECTION = "shop"
EXPLORER_ENABLE_ANONYMOUS_STATS = False
EXPLORER_DB_CONNECTIONS_ENABLED = True
