#!/usr/bin/env bash
# Gradescope runs this once, to build the image. There is nothing to download.
set -euo pipefail
cd "${AUTOGRADER_DIR:-/autograder}/source"
chmod +x inarow
# If the binary cannot run here, the build fails, and not a student's submission.
./inarow --version
