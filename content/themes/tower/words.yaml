tower-tea:
  - camomile
  - nettle tea
  - beef tea
  - stewed breakfast blend
tower-view:
  - a breezy hilltop
  - your mother's garden
  - a goat fair
  - next summer
tower-unwritten:
  - a promising title
  - half a dedication
  - some good intentions
  - an index
tower-vanished:
  - a rival's bassoon
  - some unwanted rhubarb
  - a nephew's pottery
  - the west wing
