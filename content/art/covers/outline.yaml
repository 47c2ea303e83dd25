# For a place that has an outline of its own and no cover.
size: 100,116
ground: sunburst
strokes: |
  put cutaway 50,112 .92
  put tumble 22,12 .14 150; put flail 50,10 .14 200; put leap 78,13 .14 120
  =1.6 line box .4,.4 99.6,115.6
