import json

import jsonschema
import pytest
from ruamel.yaml import YAML

from tests.support import ROOT


@pytest.mark.parametrize(
    ("kind", "example", "needed"),
    [
        ("change", "_changes/wider-button.yaml", "capture"),
        ("reference", "_design/shop.yaml", "image"),
        ("manifest", "_baselines/baseline/shop.json", "viewport"),
        ("approved-reference", "_design/_baselines/shop.yaml.approved.json", "image_sha256"),
    ],
)
def test_the_examples_fit_the_published_schemas(kind, example, needed):
    schema = json.loads((ROOT / f"schemas/{kind}.schema.json").read_text())
    data = YAML(typ="safe").load(ROOT / "scenarios/layout" / example)
    jsonschema.validate(data, schema)
    del data[needed]
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(data, schema)
