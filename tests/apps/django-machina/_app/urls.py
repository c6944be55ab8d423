from django.conf import settings
from django.conf.urls.static import static
from django.contrib import admin
from django.urls import include, path
from machina import urls

urlpatterns = [
    path("admin/", admin.site.urls),
    path("", include(urls)),
    *static(settings.MEDIA_URL, document_root=settings.MEDIA_ROOT),
]
