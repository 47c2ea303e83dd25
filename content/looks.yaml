# The looks that are no theme's. Each has the keys of a theme's look.yaml.
usual: {}
plain:
  accent: "#3d3a35"
  liquid: "#e6f0f3"
  font: text
  ornaments: [rule, rule, rule]
  outlined: true
tome:
  accent: "#6e1f1b"
  liquid: "#f3ead8"
  font: roman
  serif: true
  ornaments: [rule, rule, rule]
  outlined: true
survey:
  accent: "#1f5582"
  liquid: "#e2eef7"
  font: slab
  ornaments: [rule, rule, rule]
  outlined: true
