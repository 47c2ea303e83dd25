# What must follow each verb or form of the strokes: points, and perhaps a number with its smallest value.
put: {least_points: 1, most_points: 1, smallest: 0.001, example: "put duck 50,90 .4"}
dots: {least_points: 1, number: true, example: "dots 2 40,50 60,50"}
spots: {least_points: 1, number: true, example: "spots 2 40,50 60,50"}
eyes: {least_points: 1, number: true, smallest: 0.1, example: "eyes 5 40,30 60,30"}
teeth: {least_points: 2, most_points: 2, number: true, smallest: 1, example: "teeth 5 30,60 70,60"}
bricks: {least_points: 2, number: true, smallest: 2, example: "bricks 3 10,10 90,90"}
hatch: {least_points: 1, smallest: 1, example: "hatch 3 10,10 90,10 50,90"}
box: {least_points: 2, most_points: 2, example: "paper box 10,20 90,80"}
oval: {least_points: 1, most_points: 2, number: true, example: "paper oval 50,50 20"}
tube: {least_points: 3, example: "paper tube 8,4 50,20 50,90"}
rays: {least_points: 4, most_points: 4, number: true, smallest: 2, example: "line rays 5 10,10 10,90 90,10 90,90"}
puff: {least_points: 2, smallest: 2, example: "paper puff 9 10,80 50,40 90,80"}
shag: {least_points: 2, smallest: 2, example: "paper shag 9 10,80 50,40 90,80"}
poly: {least_points: 2, example: "line poly 10,10 50,90 90,10"}
