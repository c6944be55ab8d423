"""Trains the network that tells icons by their shape, scores it on sets that it has not seen, and writes it out."""

import base64
import json
import sys
from pathlib import Path

import numpy as np
import torch
from labels import NAMES
from torch import Tensor, nn
from torch.nn import functional

OUTPUT = Path(__file__).parents[2] / "web/reader/names/shape-network.ts"
UNSEEN_SETS = {"ep", "iconoir", "pajamas", "prime", "radix-icons"}
SIDE = 20
LAYERS = [(16, 4, 2), (24, 3, 1), (40, 3, 2), (len(NAMES), 3, 1)]
"""Channels, kernel and stride."""
STEPS, BATCH = 9000, 192
LEAST_CERTAINTY = 0.8


def network() -> nn.Sequential:
    layers: list[nn.Module] = []
    for (inputs, *_), (channels, kernel, stride) in zip([(1,), *LAYERS], LAYERS, strict=False):
        layers += [nn.Conv2d(inputs, channels, kernel, stride), nn.BatchNorm2d(channels), nn.ReLU()]
    return nn.Sequential(*layers[:-2], nn.Flatten())


def varied(pixels: Tensor) -> Tensor:
    """A little moved, stretched and turned, with thinner or thicker lines."""
    count = len(pixels)
    warp = torch.eye(2, 3) + torch.randn(count, 2, 3) * 0.04
    moved = functional.grid_sample(pixels, functional.affine_grid(warp, list(pixels.shape), False), align_corners=False)
    return (moved ** torch.exp(torch.randn(count, 1, 1, 1) * 0.4)).clamp(0, 1)


def trained(pixels: Tensor, labels: Tensor) -> nn.Sequential:
    model = network()
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.01, total_steps=STEPS)
    chances = torch.bincount(labels)[labels] ** -0.25  # The named pictures are few among the others.
    for batch in torch.multinomial(chances, STEPS * BATCH, replacement=True).split(BATCH):
        optimiser.zero_grad()
        functional.cross_entropy(model(varied(pixels[batch])), labels[batch]).backward()
        optimiser.step()
        schedule.step()
    return model.eval()


def in_bytes(model: nn.Sequential) -> list[dict[str, object]]:
    """Rounds the model's own weights too, so that the score is that of what is shipped."""
    layers = []
    for index, (_, kernel, stride) in enumerate(LAYERS):
        layer = model[3 * index]
        if index < len(LAYERS) - 1:
            layer = model[3 * index] = nn.utils.fuse_conv_bn_eval(layer, model[3 * index + 1])
            model[3 * index + 1] = nn.Identity()
        scale = float(f"{layer.weight.abs().max() / 127:.5g}")
        steps = (layer.weight / scale).round().clamp(-127, 127)
        layer.weight.copy_(steps * scale)
        weights = base64.b64encode((steps + 128).to(torch.uint8).numpy().tobytes()).decode()
        biases = [round(bias, 3) for bias in layer.bias.tolist()]
        layers.append({"kernel": kernel, "stride": stride, "scale": scale, "biases": biases, "weights": weights})
    return layers


def report(model: nn.Sequential, pixels: Tensor, labels: Tensor, names: list[str]) -> None:
    certainty, said = model(pixels).softmax(1).max(1)
    said[certainty < LEAST_CERTAINTY] = 0
    for name, label, answer in zip(names, labels, said, strict=True):
        if answer not in (0, label):
            print(f"{name} is taken for {NAMES[answer]}")
    for title, group in [("pictures that it knows", labels > 0), ("other icons", labels == 0)]:
        right, wrong = ((said > 0) & group & fits for fits in (said == labels, said != labels))
        print(f"Of {group.sum()} {title}: {right.sum()} named rightly, {wrong.sum()} given another name")


def main(folder: Path) -> None:
    torch.manual_seed(1)
    torch.set_num_threads(1)
    icons = np.load(folder / "icons.npz")
    pixels = torch.tensor(icons["pixels"]).reshape(-1, 1, SIDE, SIDE) / 255
    labels = torch.tensor(icons["labels"])
    unseen = torch.tensor([name.partition(":")[0] in UNSEEN_SETS for name in icons["names"]])
    model = trained(pixels[~unseen], labels[~unseen])
    with torch.no_grad():
        shipped = {"names": NAMES, "leastCertainty": LEAST_CERTAINTY, "layers": in_bytes(model)}
        report(model, pixels[unseen], labels[unseen], list(icons["names"][unseen.numpy()]))
    header = "// Written by scripts/icon-shapes/run. Do not edit."
    OUTPUT.write_text(f"{header}\n\nexport const NETWORK = {json.dumps(shipped)};\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
