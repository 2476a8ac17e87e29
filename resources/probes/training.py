"""What the three framework probes share. They run on whichever Python the install has, back to 3.6.

Each prints one JSON answer: the build's facts (version, backend, and if known cuda, cudnn, targets), "cpu" and
"gpus". A run is {"name", "losses"} or {"name", "error"}. The arguments are the devices' numbers, or "all".
"""

import json
import math
import sys
from typing import Any, Callable, Dict, List, Sequence, Tuple

import numpy

STEPS = 8
RATE = 0.1
CLASSES = 4

Facts = Dict[str, Any]
Device = Tuple[str, Any]  # a name, and the framework's handle


def problem() -> Tuple[Any, Any, Any, Any]:
    """Images (NHWC), labels, convolution weights (HWIO) and dense weights: the same on every device."""
    random = numpy.random.RandomState(0)
    return (
        random.randn(32, 8, 8, 3).astype("float32"),
        random.randint(CLASSES, size=32).astype("int64"),
        (0.2 * random.randn(3, 3, 3, 8)).astype("float32"),
        (0.05 * random.randn(6 * 6 * 8, CLASSES)).astype("float32"),
    )


def describe(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"[:600]


def _run(device: Device, train: Callable[[Any], List[float]]) -> Facts:
    try:
        return {"name": device[0], "losses": [loss if math.isfinite(loss) else None for loss in train(device[1])]}
    except Exception as error:  # whatever it is, it is this device's result
        return {"name": device[0], "error": describe(error)}


def report(
    facts: Facts, train: Callable[[Any], List[float]], cpu: Any, list_gpus: Callable[[], Sequence[Device]]
) -> None:
    facts["cpu"] = _run(("CPU", cpu), train)
    wanted = sys.argv[1:]
    try:
        gpus = list_gpus() if wanted else []
    except Exception as error:
        gpus = []
        facts["gpu_error"] = describe(error)
    facts["gpus"] = [_run(gpu, train) for index, gpu in enumerate(gpus) if "all" in wanted or str(index) in wanted]
    print("\ngpusetup-answer " + json.dumps(facts))
