"""NVIDIA's PCI ids and product names, from pci.ids."""

import re
from collections.abc import Iterator

from . import remote
from .document import Record

NOT_A_GPU = re.compile(r"audio|usb|ucsi|bridge|switch|controller|host|reserved|initial", re.I)


def gpus_from_pci_ids(catalog: Record, location: str) -> Iterator[str]:
    text = remote.read(location).decode("utf-8", "replace")
    block = re.search(r"^10de .*\n((?:[\t#].*\n)+)", text, re.M)
    if block is None:
        yield f"{location} has no section for NVIDIA"
        return
    chips = {entry["chip"]: entry for entry in catalog["nvidia_chips"]}
    known = {device["id"] for entry in chips.values() for device in entry["devices"]}
    newest = max(known)
    for device, chip, name in re.findall(r"^\t([0-9a-f]{4})  (\S+)(?: \[(.+)])?$", block[1], re.M):
        if device in known or NOT_A_GPU.search(name):
            continue
        entry = chips.get(chip) or chips.get(re.sub(r"(GLM|GL|BM|M)$", "", chip))
        if entry:
            entry["devices"].append({"id": device, "listed": name} if name else {"id": device})
            entry["devices"].sort(key=lambda record: record["id"])
        elif device > newest:
            yield f"10de:{device} has the new chip {chip}: add it with its compute capability"
