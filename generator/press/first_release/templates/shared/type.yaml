# The paragraph styles. They make the CSS, and the press measures text by them before laying it out.
# face: regular, italic, bold, black or marker. scale multiplies the frame's type size.
# gap (below), left and right are in em. label is the face of the run-in label; caps sets it in small capitals; stop follows it.
title: {tag: h1, face: marker, scale: 1, leading: 1.08, gap: 0.1}
masthead: {tag: h1, face: marker, scale: 1, leading: 1.05, gap: 0}
heading: {tag: h2, face: marker, scale: 1.7, leading: 1.15, gap: 0}
subheading: {tag: h4, face: black, scale: 1.15, leading: 1.2, gap: 0.3}
strap: {face: black, leading: 1.2, gap: 0.15}
room: {tag: h3, face: black, scale: 1.35, leading: 1.25, gap: 0.15, left: 1.55}
name: {tag: h3, face: black, scale: 1.45, leading: 1.1, gap: 0.05}
big-name: {tag: h3, face: marker, scale: 2.4, leading: 1.1, gap: 0}
card-title: {face: black, leading: 1.02, gap: 0}
who: {face: bold, gap: 0.15}
aloud: {face: italic, gap: 0.35}
text: {gap: 0.45}
note: {gap: 0.25, caps: true}
rule: {gap: 0, left: 0.65, caps: true}
warning: {face: bold, gap: 0.2, caps: true}
exit: {stop: ":", gap: 0, left: 0.65}
band: {stop: ".", face: bold, label: black, caps: true, leading: 1.5, gap: 0.25}
cards: {face: bold, leading: 1.5, gap: 0}
edge: {gap: 0.3, right: 3.4, caps: true}
big-edge: {gap: 0.8, right: 6.6, caps: true}
reaction: {gap: 0.2, caps: true}
rolled: {gap: 0.2, left: 0.65, caps: true}
numbered: {gap: 0.25, left: 1.7}
entry: {gap: 0.22, left: 1.7}
listing: {gap: 0.25, left: 1.7, right: 2.6}
contents: {face: bold, gap: 0.4, right: 2}
small: {gap: 0}
item: {gap: 0.1, left: 0.9}
trinket: {face: black, scale: 1.25, leading: 1.08, gap: 0.35}
ledger: {face: bold, gap: 0, right: 0.1}
minor: {tag: h2, face: marker, scale: 1.3, leading: 1.12, gap: 0.1}
keyed: {label: black, gap: 0, left: 1.6}
