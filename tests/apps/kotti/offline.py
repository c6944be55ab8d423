"""Keeps Kotti off the network: no Gravatar pictures."""

from kotti.views.util import TemplateAPI


class API(TemplateAPI):
    def avatar_url(self, *args, **kwargs):
        return "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='14' height='14'/%3E"
