# The backgrounds that a cover can name, as sketches in the units of its strokes.
sunburst: |
  18x put sunbeam 50,88 1 0>340
  36x put sun-line 50,88 1 0>350     # for mono; they stop short of the title
stained-glass: 8x put pane 42,48 1 0>315; =.85 line oval 42,48 30 | 42,48 39 | 42,48 48
tiling: |
  8x put wall-tiles 5,10>80; 9x put wall-tiles 10,5>85; put floor-tiles 5,90 | 10,95 | 5,100
  =.3 line rays 21 5,5 95,5 5,105 95,105 | 19 5,5 5,105 95,5 95,105
  =.7 paper box 0,0 100,5 | 0,105 100,110 | 0,0 5,110 | 95,0 100,110
  10x =.7 red box 5>95,0 10>100,5 | 0>90,105 5>95,110; 11x =.7 red box 0,5>105 5,10>110 | 95,0>100 100,5>105
rain: 150x put raindrop 29~27,63~61
downpour: 150x put raindrop 50.5~48.5,23~21
ale: wash liquid-gold poly 17,40 73,40 70,101 20,101; 46x put fizz 45~22,74~24
