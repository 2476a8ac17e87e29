"""Reports on the installed TensorFlow. training.py describes the answer."""

import os
from typing import List

import training

os.environ["TF_FORCE_GPU_ALLOW_GROWTH"] = "true"  # others may be using the GPU

import tensorflow as tf

# Otherwise an operation that can't run on the GPU silently runs on the CPU.
tf.config.set_soft_device_placement(False)


def build_facts() -> training.Facts:
    info = tf.sysconfig.get_build_info()
    facts: training.Facts = {"version": tf.__version__, "backend": "cuda" if info.get("is_cuda_build") else "cpu"}
    if "cuda_compute_capabilities" in info:  # here, compute_80 stands for machine code as well as PTX
        facts["targets"] = [target.replace("compute_", "sm_") for target in info["cuda_compute_capabilities"]]
    return facts


def train(device: str) -> List[float]:
    images, labels, *weights = training.problem()
    with tf.device("/CPU:0"):
        wanted = tf.one_hot(labels, training.CLASSES)
    losses = []
    with tf.device(device):
        weights = [tf.identity(array) for array in weights]
        for _ in range(training.STEPS):
            with tf.GradientTape() as tape:
                tape.watch(weights)
                features = tf.reshape(tf.tanh(tf.nn.conv2d(images, weights[0], 1, "VALID")), (len(labels), -1))
                loss = tf.reduce_mean(tf.nn.softmax_cross_entropy_with_logits(wanted, features @ weights[1]))
            weights = [old - training.RATE * slope for old, slope in zip(weights, tape.gradient(loss, weights))]
            losses.append(float(loss))
    return losses


def list_gpus() -> List[training.Device]:
    return [(device.name, device.name) for device in tf.config.list_logical_devices("GPU")]


training.report(build_facts(), train, "/CPU:0", list_gpus)
