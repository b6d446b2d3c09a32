channels: [conda-forge]
dependencies: [python=3.12, pytorch-cpu, numpy, numba, py-opencv=*=headless*, onnx]
