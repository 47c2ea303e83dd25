theme: tower
name: The Leaking Tower
landmark: tower
site: tower
about: A wizard's tower, sunk to the attic, where time, gravity and ideas drip through the floors and the housework carries on alone.
entrance: Only the attic is still above ground. You climb in by the skylight, against rain that is going up.
way_out: Behind a curtain, some spilt gravity is running uphill. You sit in it and are poured out of the chimney.
