minor-saint:
  - Saint Ulp
  - Saint Grizel
  - Saint Odbert
  - Saint Murrin
  - Saint Thrupp
  - Saint Wenna
saintly-charge:
  - lost gloves
  - damp matches
  - second cousins
  - mild rashes
  - late carts
  - stuck drawers
relic-part:
  - kneecap
  - eyebrow
  - earlobe
  - toenail
  - spare chin
  - elbow
small-sin:
  - humming
  - second helpings
  - dawdling
  - sitting comfortably
  - looking pleased
  - warm feet
sermon-subject:
  - brevity
  - dryness
  - moderation
  - humility
  - listening
