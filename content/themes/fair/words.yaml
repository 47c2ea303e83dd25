fair-gossip:
  - Mrs Tibbet
  - Widow Gammage
  - Auntie Vi
  - Nurse Crake
  - Granny Mould
fair-veg:
  - turnip
  - leek
  - beetroot
  - parsnip
  - swede
  - onion
fair-preserve:
  - damson
  - gooseberry
  - rhubarb
  - marrow and ginger
  - nettle
fair-rosette:
  - Best Effort
  - Most Moist
  - Heaviest Sow
  - Commended Tuber
  - Funniest Shape
