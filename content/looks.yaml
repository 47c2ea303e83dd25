# The looks that are no theme's. Each has the keys of a theme's look.yaml.
usual: {}
plain:
  accent: "#3d3a35"
  liquid: "#e6f0f3"
  font: text
  ornaments: [rule, rule, rule]
  outlined: true
