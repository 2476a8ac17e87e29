---
# The .deb or the portable .tar.xz, on the controller. Leave it empty if gpusetup is on the hosts already.
gpusetup_package: ""
# The keys of an answer file, and of the site's policy. Write versions in quotes.
gpusetup_answers: {}
gpusetup_policy: {}
# You accept NVIDIA's licences for these hosts.
gpusetup_accept_license: false
# Whether Ansible may restart a host for its new driver.
gpusetup_reboot: false
# A folder on the controller that gets each host's report, for gpusetup fleet.
gpusetup_reports: ""
