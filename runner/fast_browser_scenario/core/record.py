"""The base of everything that is written to disk as JSON."""

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    """Plain data. Unknown keys are passed over, so a release may add keys without a new format version."""

    # Validators are built on first use: most commands touch few of these models.
    model_config = ConfigDict(defer_build=True)
