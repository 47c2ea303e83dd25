# The colours of drawings. A look gives its own `red` and `water`.
colour: {ink: "#17140f", paper: "#ffffff", water: "#a3d2df", red: "#b0322a", pale-ink: "#cfcdc8", pale-red: "#ecccca"}
# In mono these are black, and every other is white.
black: [ink, red, liquid-black]
# Liquids are about as pale as the water, so that black lines and a red tunic show on them. Each has a texture
# that tells it apart in mono: little `lines` that repeat along slanting rows, a `gap` apart.
liquids:
  red: {colour: "#de7f6d", gap: 4.4, lines: "-1.3,1.3 1.3,-1.3"}
  green: {colour: "#b2cb8e", gap: 7.5, lines: "-1,-1 0,.8 1,-1"}
  brown: {colour: "#bf9a6e", gap: 3.4, lines: "-.2,0 .2,0"}
  black: {colour: "#3b3733", gap: 9, lines: "-1.6,0 1.6,0"}
  white: {colour: "#fbf6e6", gap: 13, lines: "-1.6,.4 -.8,-.4 .8,-.4 1.6,.4"}
  gold: {colour: "#efd27a", gap: 8, lines: "0,-.8 .7,-.4 .7,.4 0,.8 -.7,.4 -.7,-.4 0,-.8"}
  pink: {colour: "#f2bfc4", gap: 7.5, lines: "-.8,0 .8,0 | 0,-.8 0,.8"}
  purple: {colour: "#b9a0cb", gap: 5.4, lines: "-1,-1 1,1 | 1,-1 -1,1"}
  grey: {colour: "#c4c3bd", gap: 4.6, lines: "0,-1.1 0,1.1"}
