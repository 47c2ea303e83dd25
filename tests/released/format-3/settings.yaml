back_right: 1.5
back_down: -0.5
