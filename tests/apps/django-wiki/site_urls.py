from django.conf import settings
from django.conf.urls.static import static
from django.urls import include, path

urlpatterns = [
    *static(settings.MEDIA_URL, document_root=settings.MEDIA_ROOT),
    path("notifications/", include("django_nyt.urls")),
    path("", include("wiki.urls")),
]
