"""Make accounts, folders and files. Imported inside Django's shell."""

from io import BytesIO

from django.contrib.auth.models import Group, User
from django.core.files.base import ContentFile
from filer.models import File, Folder, Image, ThumbnailOption
from PIL import Image as Picture

admin = User.objects.create_superuser("admin", "admin@example.com", "admin-pass")
User.objects.create_user("editor", "editor@example.com", "editor-pass", is_staff=True)
User.objects.create_user("viewer", "viewer@example.com", "viewer-pass")
Group.objects.create(name="Editors")
ThumbnailOption.objects.create(name="Teaser", width=320, height=180)
folders = {name: Folder.objects.create(name=name, owner=admin) for name in ("Archive", "Documents", "Photos")}
for name in ("handbook.txt", "old-prices.txt", "press-release.txt"):
    content = ContentFile(f"Contents of {name}\n".encode(), name=name)
    File.objects.create(folder=folders["Documents"], owner=admin, original_filename=name, file=content)
for name, colour in (("banner.png", "teal"), ("logo.png", "orange")):
    buffer = BytesIO()
    Picture.new("RGB", (640, 400), colour).save(buffer, "PNG")
    content = ContentFile(buffer.getvalue(), name=name)
    Image.objects.create(
        folder=folders["Photos"], owner=admin, original_filename=name, file=content, mime_type="image/png"
    )
