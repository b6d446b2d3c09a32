from torch import nn


def convolution(inputs, outputs, halve=False):
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, 3, 1 + halve, 1, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)
    )
