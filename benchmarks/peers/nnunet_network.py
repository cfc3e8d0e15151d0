"""nnU-Net's default 3D network for BraTS, which a recipe can name as `peers.nnunet_network:network`."""

from dynamic_network_architectures.architectures.unet import PlainConvUNet
from torch import nn


def network(in_channels, out_channels, deep_supervision=True):
    return PlainConvUNet(
        in_channels,
        n_stages=6,
        features_per_stage=(32, 64, 128, 256, 320, 320),
        conv_op=nn.Conv3d,
        kernel_sizes=3,
        strides=(1, 2, 2, 2, 2, 2),
        n_conv_per_stage=2,
        num_classes=out_channels,
        n_conv_per_stage_decoder=2,
        conv_bias=True,
        norm_op=nn.InstanceNorm3d,
        norm_op_kwargs={"affine": True},
        nonlin=nn.LeakyReLU,
        nonlin_kwargs={"inplace": True},
        deep_supervision=deep_supervision,
    )
