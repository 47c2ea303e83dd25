name: The Dead Whale
about: A mile of beached whale, with everything she ever swallowed still inside and much of it still living there.
entrance: Her jaw is propped open with a mast. Wipe your feet on the tongue, shipmates, and take your hats off.
way_out: A rumble, a long sad note, and she puts you out through the blowhole on to the beach. Gulls gather.
tags: [animal-harm, corpses, gore]
