"""The card reader's ONNX weights."""
