landscape: true
flip: short-edge
tagged: true
