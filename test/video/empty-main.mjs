// Electron with no window, for its JPEG encoder.
