"""Runs the catalog's refresh against sources in a folder."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CATALOG = Path(__file__).parents[2] / "resources/catalog/catalog.json"


class RefreshTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.catalog = Path(shutil.copy(CATALOG, self.folder))

    def refresh(self, **sources):
        given = dict.fromkeys(["cuda_redist", "cudnn_redist", "pypi", "torch_index", "pci_ids"], "") | sources
        options = [f"--{name.replace('_', '-')}={value}" for name, value in given.items()]
        command = [sys.executable, "-B", "-m", "catalog_refresh", f"--gpusetup={os.environ['GPUSETUP']}"]
        return subprocess.run([*command, f"--file={self.catalog}", *options], capture_output=True, text=True)

    def test_new_releases_and_cards_reach_the_plan(self):
        for name in ("13.0.9", "99.0.0"):
            (self.folder / f"redistrib_{name}.json").write_text("{}")
        (self.folder / "pci.ids").write_text("10de  NVIDIA\n\t27ff  AD104 [GeForce RTX 4075]\n")
        result = self.refresh(cuda_redist=self.folder, pci_ids=self.folder / "pci.ids")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn("CUDA 99.0.0 needs a new series", result.stdout)
        question = ["plan", "--json", "--gpu=RTX 4075", "--driver=580", "--cuda=13.0", "--torch=none"]
        plan = json.loads(subprocess.check_output([os.environ["GPUSETUP"], *question, f"--catalog={self.catalog}"]))
        self.assertEqual((plan["cuda"]["version"], plan["gpus"][0]["compute_capability"]), ("13.0.9", "8.9"))

    def test_a_source_that_is_missing_changes_nothing(self):
        self.assertEqual(self.refresh(pci_ids=self.folder / "absent").returncode, 1)
        self.assertEqual(self.catalog.read_bytes(), CATALOG.read_bytes())


if __name__ == "__main__":
    unittest.main()
