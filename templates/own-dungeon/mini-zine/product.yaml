layout: fit
impose: mini-zine
steps: [size-9, size-8, size-7]
overflow: refuse
too_long: "{name}"
