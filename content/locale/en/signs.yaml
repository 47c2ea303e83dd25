# What is lettered in the drawings: Latin letters, digits, spaces, ! ? and -. Five letters fit well.
gap: GAP       # at a chasm's edge
due: DUE       # stamped on a bill
free: FREE!    # over a trap's bait
upper: KEEP     # the upper board by the quicksand
lower: "OFF"   # and the one under it
tar: NO!       # by a tar pit
wet: WET       # by wet plaster
thin: THIN     # on ice
laugh: HA      # a heckler
fail: FAIL     # the danger chart's axis
