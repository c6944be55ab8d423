import os
import socket

c = get_config()  # noqa: F821 (JupyterHub provides it)
scratch = os.environ["HUB_SCRATCH"]


def port(name):
    if name in os.environ:
        return int(os.environ[name])
    with socket.socket() as s:
        s.bind(("127.0.0.1", 0))
        return s.getsockname()[1]


c.JupyterHub.bind_url = "http://127.0.0.1:" + os.environ.get("HUB_PORT", "8000")
c.JupyterHub.hub_bind_url = f"http://127.0.0.1:{port('HUB_INNER_PORT')}"
c.ConfigurableHTTPProxy.api_url = f"http://127.0.0.1:{port('HUB_PROXY_PORT')}"
c.JupyterHub.authenticator_class = "dummy"
c.DummyAuthenticator.password = "hub-test-password"
c.Authenticator.admin_users = {"admin"}
c.Authenticator.allowed_users = {"teacher", "analyst", "editor", "intern", "student1", "student2", "student3"}
c.Authenticator.allow_all = False
c.Authenticator.allow_existing_users = True
c.JupyterHub.load_groups = {
    "students": {"users": ["student1", "student2", "student3"]},
    "staff": {"users": ["teacher", "editor"]},
}
c.JupyterHub.allow_named_servers = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = scratch + "/home/{username}"
c.Spawner.args = ["--allow-root"]
c.Spawner.default_url = "/tree"
c.Spawner.http_timeout = 90
c.Spawner.env_keep = ["PATH", "LANG"]
if "HUB_USER_PORT" in os.environ:
    c.Spawner.port = port("HUB_USER_PORT")
