"""Runs bukuserver with its fetching of pages turned off, whatever a form asks for."""

import buku

buku.fetch_data = lambda url, *args, **kwargs: buku.FetchResult(url)
from bukuserver.server import cli  # noqa: E402 (it takes fetch_data as it is imported)

cli()
