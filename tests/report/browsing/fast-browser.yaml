# test_html.py writes the reports into _site.
server: {static: _site}
fail_on: [page_error, console_error, failed_request]
timeouts: {step: 30s, navigation: 60s, browser: 60s, scenario: 3m}
