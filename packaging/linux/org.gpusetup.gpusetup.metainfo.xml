<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.gpusetup.gpusetup</id>
  <name>GPU Setup</name>
  <summary>Get your graphics card ready for machine learning</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      GPU Setup detects the graphics card, and picks a driver, CUDA, cuDNN and PyTorch that work together. It installs
      them, proves that they work, and can take them back. It also finds and mends faults in set-ups that others made.
    </p>
  </description>
  <launchable type="desktop-id">org.gpusetup.gpusetup.desktop</launchable>
  <provides>
    <binary>gpusetup</binary>
    <binary>gpusetup-wizard</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
