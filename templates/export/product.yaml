# The two maps alone, on their way to being PNG files.
size: a4
layout: fit
adventure: false
