# The theme's colours and lettering. docs/themes.md describes this file, site.yaml, cover.yaml and art/.
accent: "#0b6e75"   # also used for small type, so keep it dark
liquid: "#cfe6a8"
font: script
walls: {around: saucer, back: tiles, roof: dome}   # `saucer` is in art/drawings.yaml
ornaments: [suds, spikes, tiles]
friezes:
  suds: =3 water oval 20,28 17 | 56,20 12 | 84,32 11
