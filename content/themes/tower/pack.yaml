name: The Leaking Tower
about: A wizard's tower, leaning badly, where time, gravity and ideas drip through the floors and the housework carries on alone.
entrance: The front door is behind a row of buckets. You start up the stairs with the rain, which is also going up.
way_out: Behind a curtain, some spilt gravity is running uphill. You sit in it and are poured out of the chimney.
