"""The toolkit that scenes are built from: the display, input, the canvas and widgets."""
