from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin, UserAdmin
from django.contrib.auth.models import Group, User
from django.db.models import TextField
from unfold.admin import ModelAdmin, TabularInline
from unfold.contrib.filters.admin import RangeNumericFilter, RelatedDropdownFilter
from unfold.contrib.forms.widgets import WysiwygWidget
from unfold.forms import AdminPasswordChangeForm, UserChangeForm, UserCreationForm

from .models import Order, OrderLine, Product, Supplier, Tag

admin.site.unregister([User, Group])


@admin.register(User)
class U(UserAdmin, ModelAdmin):
    form = UserChangeForm
    add_form = UserCreationForm
    change_password_form = AdminPasswordChangeForm


@admin.register(Group)
class G(GroupAdmin, ModelAdmin):
    pass


@admin.register(Supplier)
class S(ModelAdmin):
    list_display = ["name", "email"]
    search_fields = ["name"]


@admin.register(Tag)
class T(ModelAdmin):
    search_fields = ["name"]


@admin.register(Product)
class P(ModelAdmin):
    list_display = ["name", "supplier", "price", "active"]
    search_fields = ["name"]
    autocomplete_fields = ["supplier", "tags"]
    list_filter = [("supplier", RelatedDropdownFilter), ("price", RangeNumericFilter), "active"]
    list_filter_submit = True
    fieldsets = [
        (None, {"fields": ["name", "supplier"]}),
        ("Selling", {"classes": ["tab"], "fields": ["price", "active", "tags"]}),
        ("Details", {"classes": ["tab"], "fields": ["description", "datasheet"]}),
    ]
    formfield_overrides = {TextField: {"widget": WysiwygWidget}}


class L(TabularInline):
    model = OrderLine
    extra = 0


@admin.register(Order)
class OrderAdmin(ModelAdmin):
    list_display = ["reference", "status", "delivery", "due_date"]
    list_filter = ["status"]
    search_fields = ["reference"]
    inlines = [L]
    radio_fields = {"delivery": admin.HORIZONTAL}
    actions = ["ship"]

    @admin.action(description="Mark as shipped")
    def ship(s, r, q):
        s.message_user(r, f"{q.update(status='Shipped')} orders were shipped.")
