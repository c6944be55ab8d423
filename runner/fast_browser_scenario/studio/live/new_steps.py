"""Steps on their way into the editor. A password among them goes into a private file, never into the scenario.

The command `record` names an environment variable instead, which cannot be set without a terminal.
"""

from itertools import count
from pathlib import Path

from ...authoring.draft import Draft
from ...authoring.visit import readable_secrets
from ...authoring.yaml_writer import comment, step_yaml
from ...core.files import write_atomically
from ...spec.plan import PlannedRun
from ..project import Project
from ..protocol import NewSecret, Refused, WrittenSteps

_SECRETS_FOLDER = "_secrets"


class NewSteps(Draft):
    def __init__(self, project: Project, planned: PlannedRun) -> None:
        super().__init__(planned.name, project_secrets=readable_secrets(planned.settings))
        self.file, self._project = planned.path, project

    @property
    def text(self) -> str:
        return "".join(
            step_yaml(entry.step) if entry.step else comment(self.without_secrets(entry.remark))
            for entry in self._with_fills_joined()
        )

    def with_secrets_kept(self) -> WrittenSteps:
        """Raises Refused and OSError."""
        values = {name: value for value, name in self._secret_names.items() if name in self.secrets}
        secrets = [NewSecret(name=name, file=self._keep(name, value)) for name, value in values.items()]
        return WrittenSteps(text=self.text, secrets=secrets)

    def _keep(self, name: str, value: str) -> str:
        folder = self.file.parent / _SECRETS_FOLDER
        if not self._project.holds(folder):
            raise Refused(f"The password cannot be kept, because {_SECRETS_FOLDER} leads outside the project.")
        self._project.redactor.add_secret(value)
        files = (folder / f"{name}{'' if number == 1 else f'-{number}'}.txt" for number in count(1))
        file = next(each for each in files if not each.exists() or each.read_bytes() == value.encode())
        write_atomically(folder / ".gitignore", "*\n")
        write_atomically(file, value)
        return Path(_SECRETS_FOLDER, file.name).as_posix()
