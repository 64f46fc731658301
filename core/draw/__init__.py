"""One renderer: the frame, the canvas, fonts, cells and widgets."""
