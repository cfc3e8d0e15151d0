#!/usr/bin/env bash
# Make an environment for the peers, apart from gliomask's own: install.sh FOLDER
set -euo pipefail
python3 -m venv "$1"
"$1/bin/pip" install -q torch==2.13.0
# These would otherwise replace torch with a build of their own choosing.
"$1/bin/pip" install -q --no-deps monai nnunetv2 dynamic-network-architectures acvl-utils batchgeneratorsv2 deepbet
"$1/bin/pip" install -q numpy scipy nibabel SimpleITK batchgenerators scikit-image scikit-learn pandas tqdm einops \
    blosc2 connected-components-3d matplotlib seaborn tifffile imagecodecs requests pyyaml fill_voids \
    fft-conv-pytorch graphviz yacs brats-evaluation
