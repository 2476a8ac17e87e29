---
gpusetup_is_portable: "{{ gpusetup_package.endswith('.tar.xz') }}"
gpusetup_program: "{{ '/opt/gpusetup-program/bin/gpusetup' if gpusetup_is_portable else 'gpusetup' }}"
