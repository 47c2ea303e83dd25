# What is said of a theme's drawings, site and cover.
misshapen-step: {say: "this step has too much or too little. Write it as `{example}`."}
never-drawn: {say: "'{name}' has no line or shape that is always drawn. Add one."}
no-sheet: {say: "`{key}` needs a `sheet` to stand on. Add one, or delete this."}
outline-off-sheet:
  say: the outline must lie on the sheet, and fill {share:.0%} of it. Change one of them, or delete `sheet`.
