"""What a browser must be able to do for a tab to serve one run after another."""

from abc import ABC, abstractmethod
from collections.abc import Collection


class TabCleaner(ABC):
    """For the only tab of a context, from before its first navigation."""

    @property
    @abstractmethod
    def has_had_company(self) -> bool:
        """Whether a worker, or a frame in another process, has ever run in the context."""

    @abstractmethod
    async def clear(self, origin: str) -> bool:
        """On a blank page: forget history, all cookies and this origin's storage. False if some storage is left."""

    @abstractmethod
    async def clear_cache(self) -> None:
        """Forget every stored answer, in the renderer's memory too."""

    @abstractmethod
    async def clear_cache_before_fetch_of(self, urls: Collection[str]) -> None:
        """From now on, in place of earlier addresses. A script's `fetch` may ask for a stored answer unconfirmed."""

    @abstractmethod
    def close(self) -> None:
        """The context is about to be closed."""
