"""Reports on the installed PyTorch. training.py describes the answer."""

import importlib.util
from typing import List

import torch
import training
from torch.nn import functional


def backend() -> str:
    for attribute, name in (("hip", "rocm"), ("cuda", "cuda"), ("xpu", "xpu")):
        if getattr(torch.version, attribute, None):
            return name
    return "xpu" if "xpu" in torch.__version__ else "cpu"


def try_companions() -> None:
    """A torchvision from another build imports, and fails only when one of its operators is called."""
    if importlib.util.find_spec("torchvision"):
        importlib.import_module("torchvision.ops").nms(torch.tensor([[0.0, 0.0, 1.0, 1.0]]), torch.ones(1), 0.5)
    if importlib.util.find_spec("torchaudio"):
        importlib.import_module("torchaudio")


def build_facts() -> training.Facts:
    facts: training.Facts = {"version": str(torch.__version__), "backend": backend()}
    if facts["backend"] == "cuda":
        # torch.cuda.get_arch_list() is empty on a computer without a GPU.
        facts["targets"] = (torch._C._cuda_getArchFlags() or "").split()
        facts["cuda"] = torch.version.cuda
        facts["cudnn"] = torch._C._cudnn.getVersionInt()
    try:
        try_companions()
    except Exception as error:
        facts["companion_error"] = training.describe(error)
    return facts


def train(device: str) -> List[float]:
    images, labels, kernel, dense = (torch.tensor(array).to(device) for array in training.problem())
    images = images.permute(0, 3, 1, 2).contiguous()
    weights = [kernel.permute(3, 2, 0, 1).contiguous().requires_grad_(), dense.requires_grad_()]
    optimizer = torch.optim.SGD(weights, lr=training.RATE)
    losses = []
    for _ in range(training.STEPS):
        optimizer.zero_grad()
        features = torch.tanh(functional.conv2d(images, weights[0])).flatten(1)
        loss = functional.cross_entropy(features @ weights[1], labels)
        loss.backward()
        optimizer.step()
        losses.append(loss.item())
    return losses


def list_gpus() -> List[training.Device]:
    kind = "xpu" if backend() == "xpu" else "cuda"
    api = getattr(torch, kind)
    api.init()  # raises with the cause, where is_available() only says no
    return [(api.get_device_name(index), f"{kind}:{index}") for index in range(api.device_count())]


training.report(build_facts(), train, "cpu", list_gpus)
