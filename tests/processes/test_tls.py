import json
import subprocess

from tests.support import LIVE_SERVER, cli, write


def test_a_server_that_speaks_tls_is_found_and_trusted_only_when_asked(tmp_path):
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", "key.pem"]
    subprocess.run(["openssl", "req", "-x509", *key, "-subj", "/CN=test", "-out", "cert.pem"], cwd=tmp_path, check=True)
    steps = "steps: [{open: /}, {see: Vault}, {see_url: 'https://*'}, {request: GET /}]"
    files = {
        "fast-browser.yaml": json.dumps({"server": {"command": [*LIVE_SERVER, ".", "${port}", "cert.pem", "key.pem"]}}),
        "index.html": "<h1>Vault</h1>",
        "trusting.yaml": f"ignore_https_errors: true\n{steps}",
        "wary.yaml": steps,
    }
    runs = cli("--format", "json", "--workers", "1", ".", cwd=write(tmp_path, files)).runs
    assert runs["trusting"]["status"] == "passed", runs["trusting"]["failure"]
    assert "ignore_https_errors: true" in runs["wary"]["failure"]["hint"]
