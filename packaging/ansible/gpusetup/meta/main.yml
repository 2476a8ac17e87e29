---
galaxy_info:
  author: The gpusetup contributors
  description: Install a driver, CUDA, cuDNN and PyTorch that work together
  license: MIT
  min_ansible_version: "2.14"
