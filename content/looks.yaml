# Each theme's look: two spot colours, a display face, and the strips that stand in for the usual
# waves, spikes and rock. An accent is also used for small type, so it must be dark enough to read.
usual: {accent: "#b0322a", liquid: "#a3d2df", font: DelveMarker}
plain:
  accent: "#3d3a35"
  liquid: "#e6f0f3"
  font: Delve
  ornaments: [rule, rule, rule]
  outlined: true
bathhouse:
  accent: "#c02f66"
  liquid: "#9fe0dc"
  font: DelveDeco
  walls: tiles
  ornaments: [bubbles, meander, tiles]
brewery:
  accent: "#a04a10"
  liquid: "#b7cbd8"
  font: DelveSlab
  walls: staves
  ornaments: [foam, pipe, casks]
cathedral:
  accent: "#27459a"
  liquid: "#a9d6c2"
  font: DelveRoman
  walls: gothic
  ornaments: [arcade, railings, quatrefoils]
fair:
  accent: "#1b7a3a"
  liquid: "#b9e0f5"
  font: DelveScript
  walls: canvas
  ornaments: [awning, bunting, lanterns]
tower:
  accent: "#6b3a9e"
  liquid: "#aed3f2"
  font: DelveMarker
  walls: masonry
  ornaments: [drips, battlements, stars]
whale:
  accent: "#b0322a"
  liquid: "#a3d2df"
  font: DelveFatface
  walls: flesh
  ornaments: [waves, teeth, fishbones]
