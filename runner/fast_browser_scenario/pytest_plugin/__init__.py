"""Scenario files as pytest items. Every pytest session loads this file, so it does nothing until it is asked."""

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("fast-browser-scenario")
    group.addoption("--fast-browser", action="store_true", help="Collect the scenario files in the given paths.")
    group.addoption(
        "--fast-browser-options", default="", metavar="FLAGS", help="Flags for them, such as '--headed --retries 1'."
    )
    parser.addini("fast_browser_paths", "Folders whose scenario files are always collected.", type="paths")
    parser.addini("fast_browser_options", "Flags for scenarios, before --fast-browser-options.", type="args")


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("--fast-browser") or config.getini("fast_browser_paths"):
        from .items import Scenarios

        config.pluginmanager.register(Scenarios(config))
