name: The Bankrupt Bathhouse
about: A grand spa that lost its money, its guests and most of its floors, and remains delighted to serve you.
entrance: The boards over the door swing inward. Warm steam takes your coats. "We have missed you," says the house, through its drains, and it will keep talking.
way_out: A laundry chute delivers you to the street, damp and lightly scented. Behind you, the drains whisper, "Do come again."
