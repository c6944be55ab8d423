# mypy: disable-error-code="empty-body"
"""What `prove` asks the page, to compare two runs."""

from .calls import Script

script = Script("page-lines")


@script.command
def page_lines(*, limit: int) -> list[str]:
    """The visible text, up to so many characters, without what fields hold."""
